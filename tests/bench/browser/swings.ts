import { type DrawnPerson, figureVideo } from "../../support/camera/figure_video.ts";

/** Frames of the video, at 30 a second, from one swing to the next, and that a swing takes. */
const PERIOD = 19;
const SWING = 4;
/** Degrees that the arm turns in a frame: about 3 m/s at the hand. */
const TURN = 9;

/** A lamp in the top left corner: the shirt of a doll too small for the model to find. */
export function lamp(isLit: boolean): DrawnPerson {
  const shirt = isLit ? "#ffffff" : "#000000";
  return { x: 8, y: 2, span: 44, left: [70, 70], right: [30, 20], shirt };
}

/**
 * A still figure whose left arm swings up, rests, swings down and rests. A lamp in the top left
 * corner turns light or dark in the very frame in which a swing begins.
 */
export function swingVideo(): Promise<string> {
  return figureVideo({
    seconds: PERIOD * 2 / 30,
    scene(seconds) {
      const frame = Math.round(seconds * 30);
      const isUp = frame < PERIOD;
      const done = Math.min(frame % PERIOD + 1, SWING);
      const angle = 70 + TURN * (isUp ? done : SWING - done);
      const person = { x: 320, y: 160, span: 350, left: [angle, angle], right: [30, 20] } as const;
      return [person, lamp(isUp)];
    },
  });
}

/** When a swing began in the camera's picture. */
export interface Swing {
  atMs: number;
  isUp: boolean;
}

/** The height of the hand, y down and in any unit, as of when it became known or was drawn. */
export interface Sample {
  atMs: number;
  y: number;
}

/** The share of a swing that counts as having moved. Tracking noise stays below it. */
const ONSET = 0.03;

/**
 * Milliseconds from the start of each swing to the first sample that moves towards it, and goes on
 * to pass half way. A swing that was not followed at all counts as its whole length.
 */
export function delays(swings: Swing[], samples: Sample[]): number[] {
  return swings.slice(0, -1).flatMap(({ atMs, isUp }, index) => {
    const endMs = swings[index + 1].atMs;
    const rest = samples.findLast((sample) => sample.atMs <= atMs);
    const during = samples.filter((sample) => sample.atMs > atMs && sample.atMs <= endMs);
    if (!rest) return [];
    const moved = during.map(({ y }) => isUp ? rest.y - y : y - rest.y);
    const whole = Math.max(0, ...moved);
    if (whole === 0) return [endMs - atMs];
    let first = moved.findIndex((way) => way > whole / 2);
    while (first > 0 && moved[first - 1] > whole * ONSET) first--;
    return [during[first].atMs - atMs];
  });
}
