import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { playCue } from "../../audio/cues.ts";
import type { Sound } from "../../audio/sound.ts";
import { FRAMES_PER_SECOND } from "../../replay/video/film.ts";
import type { Brush } from "../canvas/brush.ts";
import { Scene } from "../stage/scene.ts";
import { type Shot, shotsOf } from "./shots.ts";
import type { Story } from "./story.ts";

/** A clip is watched on a phone, so its small type is as large as a phone's. */
const ZOOM = 1.6;

/** Moves a scene through a story's shots, a frame at a time. It sounds, and draws nothing. */
export class Projector {
  readonly scene: Scene;
  readonly frames: number;
  frame = -1;
  shot: Shot;
  frameInShot = -1;
  readonly #coming: Shot[];

  constructor(private readonly story: Story, brush: Brush, sound: Sound) {
    this.scene = new Scene(brush, sound);
    this.scene.zoom = ZOOM;
    this.#coming = shotsOf(story);
    this.frames = this.#coming.reduce((sum, { frames }) => sum + frames, 0);
    this.shot = this.#coming.shift()!;
  }

  advance(): void {
    const { scene } = this;
    this.frame++;
    if (++this.frameInShot === this.shot.frames) {
      this.shot = this.#coming.shift()!;
      this.frameInShot = 0;
    }
    if (this.frameInShot === 0) scene.cut();

    const { moment, from, speed } = this.shot;
    const elapsed = speed / FRAMES_PER_SECOND;
    if (moment) {
      const tickAt = (frame: number): number => from + frame * elapsed * TICKS_PER_SECOND;
      const view = moment.highlight.viewAt(tickAt(this.frameInShot - 1), tickAt(this.frameInShot));
      return scene.advance(view, moment.art, elapsed);
    }
    if (this.frameInShot === 0) {
      scene.effects.confetti(140);
      playCue(scene.sound, this.story.outcome.isParty ? "finale" : "won");
    }
    scene.effects.advance(elapsed);
  }
}
