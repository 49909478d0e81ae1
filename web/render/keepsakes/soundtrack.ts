import { TICK_SECONDS } from "../../../shared/physics/tick.ts";
import { tonesAt } from "../../audio/music/compose.ts";
import { LOBBY_TUNE, type Tune } from "../../audio/music/tune.ts";
import { Tape } from "../../audio/tape.ts";
import { FRAMES_PER_SECOND } from "../../replay/video/film.ts";
import type { Brush } from "../canvas/brush.ts";
import { Projector } from "./projector.ts";
import type { Story } from "./story.ts";

/** How much of the tune plays: as late in a round, and as under the results. */
const PLAY_INTENSITY = 0.7;
const ENDING_INTENSITY = 0.1;

/** The sounds of a story's play, over each game's tune. The bar runs on across a cut. */
export function soundtrackOf(story: Story, brush: Brush): Promise<AudioBuffer> {
  const tape = new Tape();
  const projector = new Projector(story, brush, tape);
  for (let frame = 0, step = 0, stepAt = 0; frame < projector.frames; frame++) {
    const seconds = tape.position = frame / FRAMES_PER_SECOND;
    projector.advance();
    if (stepAt >= seconds + 1 / FRAMES_PER_SECOND) continue;
    const tune = tuneOf(projector);
    const intensity = projector.shot.moment ? PLAY_INTENSITY : ENDING_INTENSITY;
    tape.position = stepAt;
    for (const tone of tune ? tonesAt(tune, step, intensity) : []) tape.play(tone);
    step++;
    stepAt += (tune ?? LOBBY_TUNE).stepTicks * TICK_SECONDS;
  }
  return tape.render(projector.frames / FRAMES_PER_SECOND);
}

/** Null while a game has stopped its music. */
function tuneOf({ shot, scene }: Projector): Tune | null {
  const art = shot.moment?.art;
  return art?.tuneNow ? art.tuneNow(scene.view.world) : art?.tune ?? LOBBY_TUNE;
}
