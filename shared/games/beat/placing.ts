/** Puts the song's notes round each player, a little before they are due. */
import { isHelped } from "../../kit/helping_hand.ts";
import { poseOf } from "../../kit/poses.ts";
import { placeInReach, reachesTwoPlaces, usualChest } from "../../kit/reach.ts";
import { NONE } from "../../physics/ball.ts";
import { clamp } from "../../physics/clamp.ts";
import { laneOf, type World, type WorldState } from "../../world/world.ts";
import { STEP_TICKS, writtenAt } from "./chart.ts";
import type { BeatState, Note } from "./state.ts";

/** Steps for which a note closes in: 1.3 s, and 2.1 s with the helping hand. */
const LEAD = { usual: 5, helped: 8 };

/** Ticks: two beats. */
export const HOLD_TICKS = STEP_TICKS * 4;

/** Shares of a player's reach. High and low are too far apart for a resting hand to cover both. */
const PLACES = {
  high: { out: 0.7, up: 0.72 },
  low: { out: 0.78, up: -0.62 },
  shared: { out: 0.95, up: 0.3 },
};

/** Units. */
export function noteRadius(world: WorldState, slot: number): number {
  return Math.max(42, laneOf(world, slot).span * 0.08);
}

/** Shows the notes whose time has come, to those who are in the picture. */
export function showNotes(world: World, state: BeatState): void {
  const { players, round: { elapsed, length } } = world;
  if (elapsed % STEP_TICKS !== 0) return;
  players.forEach(({ slot }, lane) => {
    const step = elapsed / STEP_TICKS + (isHelped(world, slot) ? LEAD.helped : LEAD.usual);
    const due = step * STEP_TICKS;
    const written = writtenAt(world, lane, step);
    if (!written || !poseOf(world, slot) || (length > 0 && due >= length)) return;
    // It may have been shown already, just before the helping hand was taken away.
    if (state.notes.some((note) => note.slot === slot && note.due === due)) return;

    const add = (side: number, { out, up }: typeof PLACES.high, traits?: Partial<Note>): void =>
      void state.notes.push({ ...createNote(world, state, slot, side * out, up), due, ...traits });
    const { kind, side, high } = written;
    const place = high ? PLACES.high : PLACES.low;
    const towards = (lane + Math.floor(step / 8)) % 2 === 0 ? 1 : -1;
    const neighbour = players[players.length === 2 ? 1 - lane : lane + towards];
    if (kind === "shared" && neighbour && poseOf(world, neighbour.slot)) {
      add(players.indexOf(neighbour) - lane, PLACES.shared, { partner: neighbour.slot });
    } else if (kind === "held") add(side, place, { hold: HOLD_TICKS });
    else if (kind !== "plain" && reachesTwoPlaces(world, state.reaches, slot)) {
      for (const each of [-1, 1]) add(each, place, { partner: slot });
    } else add(side, place);
  });
}

function createNote(world: World, state: BeatState, slot: number, out: number, up: number): Note {
  const { centre, width } = laneOf(world, slot);
  const { x, y } = placeInReach(world, state.reaches, slot, out, up);
  const chest = usualChest(world, state.reaches, slot);
  // In a crowd an arm reaches into the next lane, where a note would seem to be the neighbour's.
  const room = width / 2 - noteRadius(world, slot) * 0.6;
  return {
    slot,
    x: Math.round(clamp(x, chest.x - room, chest.x + room)),
    y,
    lane: centre,
    shownAt: world.round.elapsed,
    due: 0,
    hold: 0,
    held: 0,
    partner: NONE,
    covered: false,
    stage: "coming",
  };
}

/** The other end of a shared note, or of one for both hands. */
export function partnerOf(notes: readonly Note[], note: Note): Note | undefined {
  if (note.partner === NONE) return undefined;
  return notes.find((other) =>
    other !== note && other.due === note.due && other.slot === note.partner &&
    other.partner === note.slot
  );
}
