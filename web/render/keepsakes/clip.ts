/** Draws a story as a film, with the stage's own scene, on a canvas that is not on the page. */
import { clamp } from "../../../shared/physics/clamp.ts";
import { ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { Sound } from "../../audio/sound.ts";
import { type Film, FRAMES_PER_SECOND, VIDEO_WIDTH } from "../../replay/video/film.ts";
import type { Brush } from "../canvas/brush.ts";
import { easePop } from "../canvas/easing.ts";
import { PAPER } from "../canvas/palette.ts";
import { drawReplayCaption } from "../stage/phase_overlays.ts";
import { Easel, loadFontFor } from "./easel.ts";
import { Projector } from "./projector.ts";
import { soundtrackOf } from "./soundtrack.ts";
import type { Moment, Story } from "./story.ts";
import { TeamPicture } from "./team_picture.ts";

/** Seconds that a game's name is shown for, from the first frame: that is a chat's thumbnail. */
const TITLE_SECONDS = 1.2;
/** Seconds before a shot's end at which its photo comes up, which is about when it was taken. */
const PHOTO_SECONDS = 1.5;
/** Units along a photo's longer side. */
const PHOTO_SIZE = 520;

export async function filmOf(story: Story): Promise<Film> {
  await loadFontFor(story.outcome);
  const easel = new Easel(VIDEO_WIDTH);
  const team = new TeamPicture(easel, story.outcome);
  // A sound that is never unlocked is silent.
  const projector = new Projector(story, easel.brush, new Sound());
  return {
    canvas: easel.canvas,
    frames: projector.frames,
    soundtrack: await soundtrackOf(story, easel.brush),
    draw(frame): void {
      while (projector.frame < frame) projector.advance();
      const { shot, scene, frameInShot } = projector;
      if (shot.moment) return drawMoment(easel, projector, shot.moment);
      team.draw(frameInShot / FRAMES_PER_SECOND, () => scene.effects.draw(easel.brush, scene.zoom));
    },
  };
}

function drawMoment(easel: Easel, { scene, shot, frameInShot }: Projector, moment: Moment): void {
  const { brush } = easel;
  const isSlow = shot.speed < 1;
  const seconds = frameInShot / FRAMES_PER_SECOND;
  easel.begin(moment.art);
  scene.draw(moment.art, moment, !isSlow);
  scene.effects.draw(brush, scene.zoom);

  if (isSlow) drawReplayCaption(scene, frameInShot / shot.frames);
  else if (seconds < TITLE_SECONDS) {
    brush.context.globalAlpha = clamp((TITLE_SECONDS - seconds) * 4, 0, 1);
    brush.text(moment.title, ARENA_WIDTH / 2, 400, 120, PAPER);
    brush.context.globalAlpha = 1;
  }
  const shownFor = seconds - (shot.frames / FRAMES_PER_SECOND - PHOTO_SECONDS);
  if (moment.photo && shownFor > 0) drawPhoto(brush, moment.photo, easePop(shownFor * 4));
}

function drawPhoto(brush: Brush, photo: HTMLCanvasElement, scale: number): void {
  const { context } = brush;
  const unit = PHOTO_SIZE / Math.max(photo.width, photo.height);
  const [width, height] = [photo.width * unit, photo.height * unit];
  context.save();
  context.translate(ARENA_WIDTH - width / 2 - 70, height / 2 + 160);
  context.rotate(0.07);
  context.scale(scale, scale);
  brush.box(0, 0, width + 32, height + 32, 14, PAPER);
  context.drawImage(photo, -width / 2, -height / 2, width, height);
  context.restore();
}
