import { type SeenHand, seenHands } from "../../kit/seen_hands.ts";
import { type Ball, NONE } from "../../physics/ball.ts";
import type { Collider } from "../../physics/collider.ts";
import { overlaps, overlapsCircle } from "../../physics/overlap.ts";
import { emit, type TickEvent } from "../../physics/scene.ts";
import { byId, earn, removeById, type World } from "../../world/world.ts";
import { levelOf, pieceOf, throwSwitches } from "./court.ts";
import type { HoopsState } from "./state.ts";

const COIN_POINTS = 10;
const BRICK_POINTS = 5;

/** A magnet that is set off grows by this many units a tick, up to this radius, and is gone. */
const MAGNET_GROWTH = 14;
export const MAGNET_REACH = 480;

/** Ticks that switches stay on once let go: time for a lone player to press one, then shoot. */
export const SWITCH_TICKS = 330;

/** Ticks. A hand that merely happens to be on a switch must not open gates that nobody has seen. */
const SHOW_GATES_TICKS = 80;

/** Units. A hand presses a switch from this far off. */
const HAND_RADIUS = 36;

/** Answers a ball that reached a coin, a magnet, a switch or a brick. */
export function setOff(world: World, state: HoopsState, piece: Collider, ball: Ball): void {
  const { id, kind, x, y } = piece;
  const cause = { id: ball.id, slot: ball.lastSlot };
  if (kind === "coin") collect(world, state, piece, cause);
  else if (kind === "switch") press(world, state, piece, cause.slot);
  else if (kind === "brick") {
    removeById(world.colliders, id);
    state.taken.push(id);
    earn(world, cause.slot, BRICK_POINTS);
    emit(world, "brick", { ...cause, other: id, x, y, value: BRICK_POINTS });
  } else if (kind === "magnet" && !byId(state.magnets, id)) {
    const radius = Math.max(piece.radius, Math.min(piece.halfX, piece.halfY));
    Object.assign(piece, { shape: "circle", solid: false, halfX: 0, halfY: 0, radius });
    state.taken.push(id);
    state.magnets.push({ id, slot: cause.slot });
    emit(world, "magnet", { ...cause, other: id, x, y });
  }
}

/** Grows each magnet that was set off. It collects every coin that it overlaps. */
export function runMagnets(world: World, state: HoopsState): void {
  for (let i = state.magnets.length - 1; i >= 0; i--) {
    const { id, slot } = state.magnets[i];
    const magnet = byId(world.colliders, id)!;
    magnet.radius = Math.min(magnet.radius + MAGNET_GROWTH, MAGNET_REACH);
    const coins = world.colliders.filter((coin) => coin.kind === "coin" && overlaps(magnet, coin));
    for (const coin of coins) collect(world, state, coin, { id: NONE, slot });
    if (magnet.radius < MAGNET_REACH) continue;
    removeById(world.colliders, id);
    state.magnets.splice(i, 1);
  }
}

/** Keeps the switches on while a hand is on one, and lets them run down when none is. */
export function runSwitches(world: World, state: HoopsState): void {
  const { switchedOn } = state;
  for (let index = 0; index < switchedOn.length; index++) {
    if (switchedOn[index] === 0 || --switchedOn[index] > 0) continue;
    throwSwitches(world, state, index + 1, false);
    emit(world, "switch-off");
  }
  if (state.age < SHOW_GATES_TICKS || !world.colliders.some(isSwitch)) return;
  const hands = seenHands(world);
  for (let hand = 0; hand < hands.length; hand++) {
    const pressed = switchUnder(world, hands[hand]);
    if (pressed) press(world, state, pressed, hands[hand].slot);
  }
}

function isSwitch({ kind }: Collider): boolean {
  return kind === "switch";
}

function switchUnder({ colliders }: World, hand: SeenHand): Collider | undefined {
  for (let i = 0; i < colliders.length; i++) {
    const piece = colliders[i];
    if (isSwitch(piece) && overlapsCircle(piece, hand.x, hand.y, HAND_RADIUS)) return piece;
  }
  return undefined;
}

function press(world: World, state: HoopsState, lever: Collider, slot: number): void {
  const { id, x, y } = lever;
  const { channel } = pieceOf(levelOf(world), lever)!;
  if (state.switchedOn[channel - 1] === 0) {
    throwSwitches(world, state, channel, true);
    emit(world, "switch-on", { other: id, slot, x, y });
  }
  state.switchedOn[channel - 1] = SWITCH_TICKS;
}

function collect(
  world: World,
  state: HoopsState,
  coin: Collider,
  cause: Pick<TickEvent, "id" | "slot">,
): void {
  removeById(world.colliders, coin.id);
  state.taken.push(coin.id);
  earn(world, cause.slot, COIN_POINTS);
  const x = coin.x + coin.offsetX;
  const y = coin.y + coin.offsetY;
  emit(world, "coin", { ...cause, other: coin.id, x, y, value: COIN_POINTS });
}
