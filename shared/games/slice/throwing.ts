/** Lobs a volley to everybody in the picture, each within their own reach. */
import { paceAt } from "../../kit/helping_hand.ts";
import { poseOf } from "../../kit/poses.ts";
import { placeInReach, sideInReach, usualChest } from "../../kit/reach.ts";
import { NONE } from "../../physics/ball.ts";
import { clamp } from "../../physics/clamp.ts";
import { emit } from "../../physics/scene.ts";
import { laneAt, MAX_PLAYERS } from "../../world/arena.ts";
import { chance } from "../../world/random.ts";
import { laneOf, type World } from "../../world/world.ts";
import { createFruit, type Fruit, PLAIN_KINDS } from "./fruit.ts";
import { drink } from "./jug.ts";
import { FIRST_STAGE, settingOf, tempoOf } from "./stages.ts";
import type { SliceState } from "./state.ts";

/** Units, for a lone player. Fruit shrinks with a crowd's bodies, by less than they do. */
const RADIUS = 56;
const GIANT_RADIUS = 125;

/** Arm spans from the chest that a giant's rind comes within, however wide the lanes. */
const GIANT_REACH = 0.42;

/** Every so many volleys is of giants, which rise and fall this much more slowly. */
const GIANT_EVERY = 5;
const GIANT_SLOWNESS = 1.5;

/** Ticks between the volleys of a frenzy, and by which the lanes' throws are out of step. */
const FRENZY_GAP = 58;
const STAGGER = 24;

/** Units that a fruit goes sideways as it falls, at most: in still air, and in the wind. */
const DRIFT = { still: 50, wind: 330 };

/** Players from which bunches are smaller, since they would hide each other. */
const CROWD = 4;

/** The most that is thrown to one player at once, for numbering. */
const IDS_EACH = 8;

export function throwVolley(world: World, state: SliceState): void {
  const slots = world.players.map(({ slot }) => slot).filter((slot) => poseOf(world, slot));
  if (slots.length === 0) return;
  const isFrenzy = state.frenzy > 0;
  const hasGiants = ++state.volleys % GIANT_EVERY === 0 && !isFrenzy &&
    world.round.level >= FIRST_STAGE.giants;
  const paired = hasGiants ? throwGiants(world, state, slots) : [];
  for (const slot of slots) if (!paired.includes(slot)) throwBunch(world, state, slot);
  if (isFrenzy) drink(state);
  const gap = settingOf(world).gap * tempoOf(world) * (hasGiants ? GIANT_SLOWNESS + 0.4 : 1);
  state.wait = state.frenzy > 0 ? FRENZY_GAP : Math.round(gap);
  emit(world, "volley", { value: Number(hasGiants) });
}

function scaleFor(span: number): number {
  return 0.4 + 0.6 * span / laneAt(0, 1).span;
}

function lob(world: World, state: SliceState, place: number, traits: Partial<Fruit>): void {
  const fruit = createFruit(traits);
  fruit.id = (state.volleys * MAX_PLAYERS + fruit.slot) * IDS_EACH + place;
  const slowness = (fruit.kind === "giant" ? GIANT_SLOWNESS : 1) * tempoOf(world);
  const pace = paceAt(world, laneOf(world, fruit.slot).centre);
  fruit.rise = Math.round(settingOf(world).rise * slowness / pace);
  fruit.peak += world.round.elapsed + fruit.rise;
  state.fruits.push(fruit);
}

/** A column of fruit on one side of a player, for one swing, and perhaps a bomb on the other. */
function throwBunch(world: World, state: SliceState, slot: number): void {
  const { level, difficulty } = world.round;
  const { reaches, volleys, frenzy } = state;
  const roll = (what: number): number => chance(world.seed + what, slot, volleys);
  const { centre, width, span } = laneOf(world, slot);
  const radius = Math.round(RADIUS * scaleFor(span));
  const room = width / 2 - radius;
  const inLane = (x: number): number => Math.round(clamp(x, centre - room, centre + room));
  // Neighbours mirror each other, so that nobody's bomb is beside a friend's fruit.
  const turn = Math.floor(centre / width) + Math.round(chance(world.seed, -1, volleys));
  const side = sideInReach(world, reaches, slot, turn % 2 ? -1 : 1);
  const { x, y } = placeInReach(world, reaches, slot, side * (0.65 + roll(1) * 0.3), roll(2) * 0.7);
  const full = world.players.length < CROWD ? 3 : 2;
  const most = level >= FIRST_STAGE.bunches ? full + 1 : 2;
  const size = frenzy > 0 ? full : volleys < 3 ? 1 : 1 + Math.floor(roll(3) * most);
  const wind = level >= FIRST_STAGE.wind ? DRIFT.wind : DRIFT.still;
  const drift = Math.round((roll(4) * 2 - 1) * wind);
  const peak = Math.floor(roll(5) * STAGGER);
  for (let place = 0; place < size; place++) {
    const isStar = level >= FIRST_STAGE.stars && roll(10 + place) < 0.3;
    const step = (place - (size - 1) / 2) * radius;
    lob(world, state, place, {
      kind: isStar ? "star" : PLAIN_KINDS[Math.floor(roll(20 + place) * PLAIN_KINDS.length)],
      slot,
      x: Math.round(inLane(x) + step * (roll(6) - 0.5)),
      y: Math.round(y + step * (size > 3 ? 1.4 : 1.8)),
      drift: drift + Math.round(step / 2),
      radius,
      peak,
    });
  }

  // A crowd shares its hearts, so each of them gets fewer bombs.
  const bombs = settingOf(world).bombs * 2 / (1 + world.players.length);
  const hasBegun = level >= FIRST_STAGE.bombs || difficulty === "hard";
  if (!hasBegun || frenzy > 0 || roll(7) >= bombs) return;
  const chest = usualChest(world, reaches, slot);
  const away = {
    x: inLane(2 * chest.x - x),
    y: Math.round(chest.y - span * (0.18 + 0.1 * roll(8))),
  };
  lob(world, state, size, { kind: "bomb", slot, ...away, radius, peak });
}

/** One between each two neighbours, or one over a lone player. Gives those who have one. */
function throwGiants(world: World, state: SliceState, slots: number[]): number[] {
  const paired = [];
  // With an odd number, the ends take turns to be left out.
  const first = slots.length > 1 ? slots.length % 2 * (state.volleys / GIANT_EVERY % 2) : 0;
  for (let i = first; i < Math.max(1, slots.length - 1); i += 2) {
    const [slot, partner = NONE] = slots.slice(i, i + 2);
    const left = usualChest(world, state.reaches, slot);
    const right = partner === NONE ? left : usualChest(world, state.reaches, partner);
    const { span, width, centre } = laneOf(world, slot);
    if (partner !== NONE && laneOf(world, partner).centre - centre > width * 1.5) continue;
    lob(world, state, 0, {
      kind: "giant",
      slot,
      partner,
      x: Math.round((left.x + right.x) / 2),
      y: Math.round((left.y + right.y) / 2 - span * (partner === NONE ? 0.3 : 0.2)),
      radius: Math.round(
        Math.max(
          GIANT_RADIUS * scaleFor(span),
          partner === NONE ? 0 : width / 2 - span * GIANT_REACH,
        ),
      ),
    });
    paired.push(slot, partner);
  }
  return paired;
}
