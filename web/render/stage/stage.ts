import { clamp } from "../../../shared/physics/clamp.ts";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import { isLost, type Phase } from "../../../shared/world/world.ts";
import { MusicPlayer } from "../../audio/music/music_player.ts";
import type { Sound } from "../../audio/sound.ts";
import type { View } from "../../net/view.ts";
import { Highlight } from "../../replay/highlight.ts";
import { Replay } from "../../replay/replay.ts";
import type { GameArt } from "../art/game_art.ts";
import { drawHints } from "../avatar/hint_card.ts";
import type { Roster } from "../avatar/players.ts";
import { Governor } from "../canvas/governor.ts";
import { Surface } from "../canvas/surface.ts";
import { type CameraPicture, drawCameraPicture } from "./camera_picture.ts";
import { DebugOverlay } from "./debug_overlay.ts";
import { drawDefeat, drawFinale } from "./endings.ts";
import { Greetings } from "./greetings.ts";
import {
  drawCountdown,
  drawHeldPause,
  drawPause,
  drawReplayCaption,
  showsHowTo,
} from "./phase_overlays.ts";
import { PlayerCues } from "./player_cues.ts";
import { drawPractice } from "./practice_overlay.ts";
import { RoundCues } from "./round_cues.ts";
import { Scene } from "./scene.ts";

export interface StageOptions {
  readonly sound: Sound;
  /** The art to draw a game with now. With no game yet, that of the empty arena. */
  artOf(game?: string): GameArt;
  /** Called at each moment that is the best of its round so far. */
  onBestMoment?(): void;
}

export interface DrawOptions extends Roster {
  /** The party's total, during its finale. */
  readonly partyTotal?: number;
  /** Who has paused the room. A big screen's name is empty. */
  readonly pausedBy?: string;
  /** During a practice, one bit for each slot whose player has tried the move. */
  readonly tried?: number;
  /** Set while camera players have cards about them. */
  readonly cards?: "shown" | "in-use";
  /** The watchers' latest, which is a new object each time. */
  readonly cheer?: { readonly name: string };
  readonly debug?: boolean;
  /** Something else needs the processor more than the decoration does. */
  readonly frugal?: boolean;
  readonly picture?: CameraPicture | null;
}

/** Seconds. After a longer gap, effects go on from where they were. */
const LONGEST_STEP = 0.1;
/** After a gap this long, as for a hidden tab, what happened meanwhile is old news. */
const ABSENCE_MS = 2000;

/** Draws the room on a canvas of any size and shape, and makes its sounds. */
export class Stage {
  /** Ask it at each refresh whether to `draw`. Until then, all is drawn in full. */
  readonly governor = new Governor();
  readonly #options: StageOptions;
  readonly #surface: Surface;
  readonly #scene: Scene;
  #cues = new RoundCues();
  readonly #playerCues: PlayerCues;
  readonly #music: MusicPlayer;
  readonly #highlight = new Highlight();
  readonly #replay = new Replay(this.#highlight);
  readonly #greetings = new Greetings();
  readonly #debug = new DebugOverlay();
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #art: GameArt;
  #phase: Phase | undefined;
  #replaying = false;
  #drawnAt = -Infinity;

  /** CSS sets the canvas's size, and the stage its resolution. */
  constructor(canvas: HTMLCanvasElement, options: StageOptions) {
    this.#options = options;
    this.#art = options.artOf();
    this.#playerCues = new PlayerCues(options.sound);
    this.#music = new MusicPlayer(options.sound);
    this.#surface = new Surface(canvas);
    this.#scene = new Scene(this.#surface.brush, options.sound);
  }

  get isReplaying(): boolean {
    return this.#replaying;
  }

  /** Draws a frame. With no view yet, it draws the empty arena. */
  draw(view: View | undefined, nowMs: number, options: DrawOptions): void {
    const intervalMs = nowMs - this.#drawnAt;
    this.#drawnAt = nowMs;
    if (intervalMs > ABSENCE_MS) {
      this.#scene.cut();
      this.#cues = new RoundCues();
    }
    if (view) this.watch(view);
    this.#scene.zoom = this.#surface.begin(this.#art, this.governor.sharpness).zoom;
    this.#surface.brush.frugal = this.governor.isFrugal || options.frugal === true;
    this.#scene.calm = this.#reducedMotion.matches;
    try {
      if (view) this.#drawView(view, clamp(intervalMs / 1000, 0, LONGEST_STEP), options);
    } catch (error) {
      this.#surface.reset();
      throw error;
    } finally {
      this.#surface.end();
    }
  }

  /** Follows the round for its best moment, as `draw` does, for a page that shows no arena. */
  watch(view: View): void {
    const { world, confirmed } = view;
    // A round that is over in prediction alone may yet go on.
    const phase = world.phase === "results" ? confirmed.phase : world.phase;
    const art = this.#options.artOf(world.round.game);
    const isFresh = world.round.elapsed === 0 && phase !== this.#phase;
    if (art !== this.#art || isFresh) {
      this.#scene.cut();
      this.#highlight.reset();
    }
    if (phase !== this.#phase) {
      this.#highlight.finish();
      this.#replay.rewind();
    }
    this.#art = art;
    this.#phase = phase;
    const isContest = phase === "playing" && world.round.length > 0;
    if (isContest && this.#highlight.watch(view)) this.#options.onBestMoment?.();
  }

  dispose(): void {
    this.#surface.dispose();
  }

  #drawView(view: View, elapsed: number, options: DrawOptions): void {
    const scene = this.#scene;
    const art = this.#art;
    const phase = this.#phase!;
    const { partyTotal, pausedBy, tried } = options;
    const isFinale = partyTotal !== undefined;
    const replayed = phase === "results" && !isFinale
      ? this.#advanceReplay(elapsed, options)
      : undefined;
    if (this.#replaying !== (replayed !== undefined)) scene.cut();
    this.#replaying = replayed !== undefined;

    this.#music.follow(view, phase, art.tuneNow ? art.tuneNow(view.world) : art.tune);
    this.#playerCues.follow(view, options);
    scene.advance(replayed ?? view, art, replayed ? this.#replay.slow(elapsed) : elapsed);
    if (!replayed) this.#cues.follow(scene, isFinale ? "finale" : phase);
    if (!replayed && options.picture) drawCameraPicture(scene.brush.context, options.picture);
    this.#greetings.follow(scene, options.cheer, replayed !== undefined);
    const hasScore = !replayed && !isFinale && tried === undefined;
    scene.draw(art, options, hasScore && !showsHowTo(view.world, art));
    if (tried !== undefined && phase === "playing") drawPractice(scene, tried);
    scene.effects.draw(scene.brush, scene.zoom);

    if (pausedBy !== undefined) drawHeldPause(scene, pausedBy, options.cards !== undefined);
    else if (replayed) drawReplayCaption(scene, this.#replay.progress);
    else if (isFinale) drawFinale(scene, partyTotal);
    else if (phase === "results" && isLost(view.world.round)) drawDefeat(scene);
    else if (phase === "countdown") drawCountdown(scene, art);
    else if (phase === "paused") drawPause(scene);
    if (scene.view.world.phase !== "playing") drawHints(scene, options.hints);
    if (options.debug && !replayed) this.#debug.draw(scene);
  }

  #advanceReplay(elapsed: number, options: DrawOptions): View | undefined {
    if (options.pausedBy !== undefined || options.cards === "in-use") this.#replay.interrupt();
    for (let slot = 0; slot < MAX_PLAYERS; slot++) {
      const progress = options.readyProgress?.(slot) ?? 0;
      // Whoever is raising their hands for "again" needs to see themselves do it.
      if (progress > 0 && progress < 1) this.#replay.interrupt();
    }
    return this.#replay.advance(elapsed, !this.#scene.calm);
  }
}
