/** Judges hands against notes. */
import { tweenAt } from "../../body/body.ts";
import { hasJoint, JOINT } from "../../body/skeleton.ts";
import { countMiss, GENTLE_PACE, handRadius, isHelped } from "../../kit/helping_hand.ts";
import { poseOf } from "../../kit/poses.ts";
import { length } from "../../physics/ball.ts";
import { emit } from "../../physics/scene.ts";
import { count, earn, laneOf, playerAt, type World } from "../../world/world.ts";
import { STEP_TICKS } from "./chart.ts";
import { noteRadius, partnerOf } from "./placing.ts";
import type { BeatState, Note } from "./state.ts";

/** Ticks either way in which a hand plays a note. The narrowest is 167 ms. */
const WINDOWS = { "cant-lose": 14, easy: 14, normal: 12, hard: 10 };

/** Ticks after the window's centre up to which a hand is right on the beat. */
const ON_THE_BEAT = 4;

/** Ticks. A longer gap between poses is a stall, and says nothing of the device's usual lag. */
const MAX_LAG = 8;

/** Ticks for which a note stays after its end, for the other end of a tie to be played. */
const LINGER = 32;

/** The share of its length for which a held note must be covered, to count as held to the end. */
const HELD_ENOUGH = 0.7;

export const POINTS = { near: 2, onTheBeat: 4, heldStep: 2, shared: 6 };

/** The wrist, middle and tip of each hand. */
const HAND_PARTS = [JOINT.l_wrist, JOINT.r_wrist].flatMap((wrist) => [wrist, wrist + 1, wrist + 2]);

/**
 * Ticks by which a player's limbs trail them. Their device has predicted over the delay that it
 * measures, and what is left is about the time from one of its poses to the next.
 */
function lagOf(world: World, slot: number): number {
  return Math.min(tweenAt(world.bodies[slot], world.tick)?.duration ?? 0, MAX_LAG);
}

function isCovered(world: World, { slot, x, y }: Note): boolean {
  const pose = poseOf(world, slot);
  if (!pose) return false;
  const { joints, seen } = pose;
  const near = noteRadius(world, slot) + handRadius(world, slot);
  for (const joint of HAND_PARTS) {
    const distance = length(joints[joint * 2] - x, joints[joint * 2 + 1] - y);
    if (distance <= near && hasJoint(seen, joint)) return true;
  }
  return false;
}

export function judgeNotes(world: World, state: BeatState): void {
  const { notes } = state;
  let kept = 0;
  for (const note of notes) {
    const isStale = !playerAt(world, note.slot) || laneOf(world, note.slot).centre !== note.lane;
    if (!isStale && world.round.elapsed <= note.due + note.hold + LINGER) notes[kept++] = note;
  }
  notes.length = kept;
  for (const note of notes) {
    note.covered = isCovered(world, note);
    if (note.stage === "played") sustain(world, state, note);
    else if (note.stage !== "missed") listen(world, state, note);
  }
}

function listen(world: World, state: BeatState, note: Note): void {
  const { slot, x, y, due, covered } = note;
  const { elapsed, difficulty } = world.round;
  const window = WINDOWS[difficulty] / (isHelped(world, slot) ? GENTLE_PACE : 1);
  const late = elapsed - due - lagOf(world, slot);
  if (note.stage === "coming") {
    if (late > window) return miss(world, state, note);
    if (!covered || late < -window) return;
    note.stage = "touched";
    // Ahead of the beat where it can be, so that a page has time to sound it just on the beat.
    emit(world, "touched", { slot, x, y, value: due });
  }
  if (elapsed >= due && (covered || late >= ON_THE_BEAT)) {
    play(world, state, note, covered && late <= ON_THE_BEAT);
  }
}

function play(world: World, state: BeatState, note: Note, isOnTheBeat: boolean): void {
  const { slot, x, y } = note;
  const other = partnerOf(state.notes, note);
  // Two hands share one note's points, so that those who have one pointer earn as much.
  const share = other?.slot === slot ? 0.5 : 1;
  const value = (isOnTheBeat ? POINTS.onTheBeat : POINTS.near) * share * state.multiplier;
  note.stage = "played";
  state.played++;
  state.playedAt[slot] = world.round.elapsed;
  earn(world, slot, value);
  count(world, slot, "notes");
  if (isOnTheBeat) count(world, slot, "onTheBeat");
  emit(world, isOnTheBeat ? "perfect" : "played", { slot, x, y, value });
  if (++state.streaks[slot] % 10 === 0) {
    emit(world, "streak", { slot, x, y, value: state.streaks[slot] });
  }
  if (other?.stage !== "played" || other.slot === slot) return;
  const bonus = POINTS.shared * state.multiplier;
  for (const each of [slot, other.slot]) {
    earn(world, each, bonus);
    count(world, each, "duets");
  }
  emit(world, "duet", { slot, x: (x + other.x) / 2, y: (y + other.y) / 2, value: bonus * 2 });
}

function sustain(world: World, state: BeatState, note: Note): void {
  const { slot, x, y, due, hold, covered } = note;
  const age = world.round.elapsed - due;
  if (age > hold) return;
  if (covered) note.held++;
  if (covered && age % STEP_TICKS === 0) {
    state.playedAt[slot] = world.round.elapsed;
    earn(world, slot, POINTS.heldStep * state.multiplier);
    emit(world, "sustained", { slot, x, y, value: age / STEP_TICKS });
  }
  if (age < hold || note.held < hold * HELD_ENOUGH) return;
  count(world, slot, "holds");
  emit(world, "held", { slot, x, y });
}

/** A note that came while its player was out of the picture is held against nobody. */
function miss(world: World, state: BeatState, note: Note): void {
  const { slot, x, y } = note;
  note.stage = "missed";
  if (!poseOf(world, slot)) return;
  state.missed++;
  state.streaks[slot] = 0;
  countMiss(world, slot);
  emit(world, "missed", { slot, x, y });
}
