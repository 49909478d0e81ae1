import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import type { Sound } from "../../audio/sound.ts";
import type { View } from "../../net/view.ts";
import { Effects } from "../art/effects.ts";
import type { Frame, GameArt } from "../art/game_art.ts";
import { drawHints } from "../avatar/hint_card.ts";
import { Players, type Roster } from "../avatar/players.ts";
import { Balls } from "../balls/balls.ts";
import type { Brush } from "../canvas/brush.ts";
import { drawHud } from "./hud.ts";
import { reactToTouch } from "./reactions.ts";

/** Draws a run of views, live or replayed, with all that lasts from one of them to the next. */
export class Scene implements Frame {
  readonly brush: Brush;
  readonly sound: Sound;
  readonly effects = new Effects();
  view!: View;
  state: unknown;
  seconds = 0;
  zoom = 1;
  calm = false;
  readonly #balls = new Balls();
  readonly #players = new Players();
  #score = 0;
  #lives = 0;
  #bump = 0;

  readonly hitsOf = (ballId: number): number => this.#balls.hitsOf(ballId);

  constructor(brush: Brush, sound: Sound) {
    this.brush = brush;
    this.sound = sound;
  }

  /** Forgets trails and sparks, for a view that does not follow from the last. */
  cut(): void {
    this.#balls.clear();
    this.effects.clear();
    this.#score = Infinity;
    this.#lives = 0;
  }

  /** Takes the next view, which comes `elapsed` seconds after the last, and answers its events. */
  advance(view: View, art: GameArt, elapsed: number): void {
    this.view = view;
    this.state = view.world.state;
    this.seconds = view.time / TICKS_PER_SECOND;
    this.effects.calm = this.calm;
    this.effects.frugal = this.brush.frugal;
    this.effects.advance(elapsed);
    this.#balls.follow(view.balls, view.time);
    for (const event of view.events) {
      this.#balls.notice(event, view.time);
      if (event.kind === "hit") this.#players.cheer(event.slot);
      if (art.react?.(this, event) !== true) reactToTouch(this, event);
    }

    const { score, lives } = view.world.round;
    this.#bump = score > this.#score ? 1 : Math.max(0, this.#bump - elapsed * 5);
    if (lives < this.#lives) this.#players.worry();
    this.#score = score;
    this.#lives = lives;
    this.#players.advance(this, elapsed);
  }

  /** Draws all that lies between the backdrop and the sparks. */
  draw(art: GameArt, roster: Roster, withHud: boolean): void {
    const { context } = this.brush;
    context.save();
    context.translate(this.effects.jolt, 0);
    art.drawBehind?.(this);
    this.#players.drawBodies(this, art.bodyOpacity ?? 1);
    this.#players.drawNames(this, roster);
    // In play a hint must hide no ball. At other times the stage draws it over all else.
    if (this.view.world.phase === "playing") drawHints(this, roster.hints);
    if (withHud && !art.hudInFront) this.#drawHud(art);
    this.effects.drawCallOut(this.brush);
    this.#balls.draw(this, art);
    art.drawInFront?.(this);
    if (withHud && art.hudInFront) this.#drawHud(art);
    context.restore();
  }

  #drawHud(art: GameArt): void {
    if (!this.view.game.scored) return;
    drawHud(this, this.#bump, art.deadline?.(this));
    art.drawHud?.(this);
  }
}
