/** Judges the statues while the giant looks. */
import type { Pose } from "../../body/pose.ts";
import { countMiss, GENTLE_PACE, isHelped } from "../../kit/helping_hand.ts";
import { usualChest } from "../../kit/reach.ts";
import { NONE } from "../../physics/ball.ts";
import { emit } from "../../physics/scene.ts";
import { count, earn, laneOf, type World } from "../../world/world.ts";
import { JOINED_IN, POINTS } from "./dancing.ts";
import { GRACE_TICKS, turnOf } from "./giant.ts";
import { distanceFrom, takeSample } from "./movement.ts";
import { partnerOf } from "./poses.ts";
import type { StatuesState } from "./state.ts";

/**
 * How far a statue may sway, besides three times its tracker's noise, in thousandths of an arm span,
 * and the share of the table that a lone player loses by being caught.
 */
const STRICTNESS = {
  "cant-lose": { sway: 90, setback: 0.05 },
  easy: { sway: 75, setback: 0.12 },
  normal: { sway: 45, setback: 0.2 },
  hard: { sway: 25, setback: 0.35 },
};
const NOISE_MARGIN = 3;

/** Samples away from where they froze at which a player is caught. One alone may be a glitch. */
const STRIKES = 2;

/** Samples, a second's worth, in which a statue must have been measured to earn anything. */
const LEAST_WATCHED = 10;

export function watchStatue(
  world: World,
  state: StatuesState,
  slot: number,
  pose: Readonly<Pose>,
): void {
  const dancer = state.dancers[slot];
  const helped = isHelped(world, slot);
  if (dancer.caught || (helped && state.age < GRACE_TICKS)) return;
  if (dancer.frozen.seen === 0) return takeSample(dancer.frozen, pose);
  const { sway, setback } = STRICTNESS[world.round.difficulty];
  const allowed = (sway + dancer.noise * NOISE_MARGIN) / (helped ? GENTLE_PACE : 1);
  dancer.watched++;
  if (distanceFrom(dancer.frozen, pose, laneOf(world, slot).span) <= allowed) return;
  if (++dancer.strikes < STRIKES) return;
  dancer.caught = true;
  // In a crowd somebody always moves, so each costs less.
  state.setback += setback * 2 / (world.players.length + 1);
  countMiss(world, slot);
  emit(world, "caught", { slot, ...usualChest(world, state.reaches, slot) });
}

/** Pays those who danced and then kept still. Standing there throughout earns nothing. */
export function payStatues(world: World, state: StatuesState): void {
  const { pose } = turnOf(state);
  for (const { slot } of world.players) {
    const { caught, watched, danced, posed } = state.dancers[slot];
    if (caught || watched < LEAST_WATCHED) continue;
    if (danced < JOINED_IN) {
      countMiss(world, slot);
      continue;
    }
    const partner = pose === "joined" ? partnerOf(world, slot, state.turn) : NONE;
    const isStruck = posed && (partner === NONE || isReadyToJoin(state, partner));
    const value = POINTS.statue + (isStruck ? POINTS.pose : 0);
    earn(world, slot, value);
    count(world, slot, "freezes");
    if (isStruck) count(world, slot, "poses");
    emit(world, "statue", { slot, ...usualChest(world, state.reaches, slot), value });
  }
}

/** A neighbour who could not be measured is not held against a player. */
function isReadyToJoin({ dancers }: StatuesState, slot: number): boolean {
  const { posed, watched, caught } = dancers[slot];
  return !caught && (posed || watched < LEAST_WATCHED);
}
