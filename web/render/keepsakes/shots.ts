import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { FRAMES_PER_SECOND } from "../../replay/video/film.ts";
import type { Moment, Story } from "./story.ts";

/** Ticks of a moment that are shown: alone, as one of a party's, and again in slow motion. */
const ROUND_TICKS = 300;
const PARTY_TICKS = 240;
const SLOW_TICKS = 84;
/** The share of real speed. */
const SLOW_SPEED = 0.4;
/** Long enough to read the awards. */
const ENDING_FRAMES = 3.5 * FRAMES_PER_SECOND;

/** A run of frames that shows a moment or, with none, the team. */
export interface Shot {
  readonly moment?: Moment;
  readonly frames: number;
  /** Ticks into the moment at the first frame. */
  readonly from: number;
  readonly speed: number;
}

/** The last `ticks` of a moment, since its best comes just before its end. */
function tailOf(moment: Moment, ticks: number, speed: number): Shot {
  const { duration } = moment.highlight;
  const from = Math.max(0, duration - ticks);
  const frames = Math.ceil((duration - from) / TICKS_PER_SECOND / speed * FRAMES_PER_SECOND);
  return { moment, frames, from, speed };
}

/** Each moment at its real speed, a lone one again in slow motion, and then the team. */
export function shotsOf({ moments }: Story): Shot[] {
  const play = moments.length === 1
    ? [tailOf(moments[0], ROUND_TICKS, 1), tailOf(moments[0], SLOW_TICKS, SLOW_SPEED)]
    : moments.map((moment) => tailOf(moment, PARTY_TICKS, 1));
  return [...play, { frames: ENDING_FRAMES, from: 0, speed: 1 }];
}
