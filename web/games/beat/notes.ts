/** Draws notes, so that the game can be played by eye alone. */
import { noteRadius, partnerOf } from "../../../shared/games/beat/placing.ts";
import type { BeatState, Note } from "../../../shared/games/beat/state.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import type { Frame } from "../../render/art/game_art.ts";
import { roundTime } from "../../render/art/round_time.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { easePop, TAU } from "../../render/canvas/easing.ts";
import { GOLD, INK, PAPER, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { cached, type Sprite } from "../../render/canvas/sprite.ts";

/** Each about 60 units high: a quaver, a pair of them, a star to hold on to, and a heart. */
const SIGNS = {
  plain: "M-2-30h7c2 11 19 11 17 32-3-10-10-13-17-14v29a14 12 0 1 1-7-10z",
  both: "M-14-23l40-7v43a11 10 0 1 1-7-9v-19l-26 5v30a11 10 0 1 1-7-9z",
  held: "M0-32l9 20 22 2-17 15 5 22L0 16l-19 11 5-22-17-15 22-2z",
  shared: "M0 28C-44-2-26-40 0-16C26-40 44-2 0 28Z",
};

export type Sign = keyof typeof SIGNS;

/** Units: the radius at which a note is painted. */
const PAINTED = 56;

/** How much wider than its note a ring starts, in radii. */
const RING_START = 1.5;

export const signSprite = cached((colour: string): Sprite => ({
  width: 64,
  height: 68,
  paint(context): void {
    context.fillStyle = colour;
    context.fill(new Path2D(SIGNS.plain));
  },
}));

const noteSprite = cached((colour: string) =>
  cached((face: string) =>
    cached((sign: Sign): Sprite => ({
      width: PAINTED * 2 + 12,
      height: PAINTED * 2 + 12,
      paint(context): void {
        for (const [grown, fill] of [[5, INK], [0, colour], [-12, face]] as const) {
          context.fillStyle = fill;
          context.beginPath();
          context.arc(0, 0, PAINTED + grown, 0, TAU);
          context.fill();
        }
        context.fillStyle = sign === "shared" ? "#e8336d" : INK;
        context.fill(new Path2D(SIGNS[sign]));
      },
    }))
  )
);

/** `left` runs from 1 as the note appears to 0 on its beat. It turns gold under a hand. */
export function drawNote(
  brush: Brush,
  { slot, x, y, covered }: Pick<Note, "slot" | "x" | "y" | "covered">,
  sign: Sign,
  radius: number,
  left: number,
): void {
  const { colour } = PLAYER_STYLES[slot];
  const scale = radius / PAINTED * (left > 0.8 ? easePop((1 - left) * 5) : 1);
  // The later of two notes is the fainter, so that the eye goes to the next.
  brush.context.globalAlpha = clamp(2.2 - left * 2, 0, 1);
  brush.sprite(noteSprite(colour)(covered ? GOLD : PAPER)(sign), x, y, Math.max(scale, 0.05));
  brush.context.globalAlpha = clamp(1.6 - left * 1.6, 0, 1);
  if (left > 0) brush.ring(x, y, radius * (1 + RING_START * left), 13 - left * 7, colour);
  brush.context.globalAlpha = 1;
}

function signOf({ hold, partner, slot }: Note): Sign {
  return hold > 0 ? "held" : partner === slot ? "both" : partner >= 0 ? "shared" : "plain";
}

function isWaiting({ stage }: Note): boolean {
  return stage === "coming" || stage === "touched";
}

export function drawNotes(frame: Frame<BeatState>): void {
  const { brush, state: { notes }, view: { world } } = frame;
  const now = roundTime(frame.view);
  for (let index = notes.length - 1; index >= 0; index--) {
    const note = notes[index];
    const { x, y, due, hold, shownAt } = note;
    const isHolding = note.stage === "played" && now < due + hold;
    if (!isWaiting(note) && !isHolding) continue;
    const radius = noteRadius(world, note.slot);
    drawNote(brush, note, signOf(note), radius, clamp((due - now) / (due - shownAt), 0, 1));
    if (hold > 0) brush.ring(x, y, radius + 16, 16, GOLD, clamp(1 - (now - due) / hold, 0, 1));
  }
}

/** A ribbon in both players' colours joins the ends of a shared note. */
export function drawTies({ brush, state: { notes } }: Frame<BeatState>): void {
  for (const note of notes) {
    const other = isWaiting(note) && note.partner !== note.slot && partnerOf(notes, note);
    if (!other) continue;
    const x = (note.x + other.x) / 2;
    const y = (note.y + other.y) / 2;
    brush.capsule(note.x, note.y, x, y, 12, PLAYER_STYLES[note.slot].colour);
  }
}
