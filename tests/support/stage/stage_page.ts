/** Runs in the browser: the real stage, drawing a round that bots play. See `stage_shot.ts`. */
import { GAME_IDS } from "../../../shared/games/modes.ts";
import { TICK_MS } from "../../../shared/physics/tick.ts";
import { pseudoCatalogue } from "../../../server/assets/pseudo_language.ts";
import { PSEUDO_LANGUAGE } from "../../../shared/protocol/languages.ts";
import { Sound } from "../../../web/audio/sound.ts";
import { ArtLoader } from "../../../web/games/art_loader.ts";
import type { View } from "../../../web/net/view.ts";
import { type DrawOptions, Stage } from "../../../web/render/stage/stage.ts";
import { ENGLISH, useMessages } from "../english.ts";
import { type LocalOptions, LocalRound } from "./local_view.ts";
import { type Mark, marksOf } from "./stage_marks.ts";

const NAMES = ["Otter", "Maple", "Zoë", "Puffin", "Biscuit", "Comet", "Juniper", "Pip"];

/** Ticks that are drawn before a picture, for trails and sparks to build up. */
const RUN_UP = 24;
/** Ticks. The stage is told of a longer run that is not drawn, so that it shows nothing stale. */
const SKIP = 120;

const art = new ArtLoader();

export class StagePage {
  readonly canvas = document.body.appendChild(document.createElement("canvas"));
  readonly sound = new Sound();
  readonly stage = new Stage(this.canvas, { sound: this.sound, artOf: art.artOf });
  readonly round: LocalRound;
  options: DrawOptions = { names: NAMES };
  #nowMs = 0;

  static async open(options: LocalOptions): Promise<StagePage> {
    await Promise.all(GAME_IDS.map((id) => art.load(id)));
    return new StagePage(options);
  }

  constructor(options: LocalOptions) {
    this.canvas.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%";
    this.round = new LocalRound(options);
  }

  usePseudoLanguage(): void {
    useMessages(PSEUDO_LANGUAGE, pseudoCatalogue(ENGLISH));
  }

  /** Plays on for some ticks, and draws the last `drawn` of them. */
  play(ticks: number, drawn = RUN_UP): void {
    if (ticks - drawn > SKIP) this.#nowMs += ticks * TICK_MS;
    for (let left = ticks; left > 0; left--) {
      this.round.step();
      if (left <= drawn) this.draw();
      else this.stage.watch(this.round.view());
    }
  }

  /** Draws the world as it is, so that a test may change it by hand first. */
  draw(afterMs = TICK_MS): void {
    this.stage.draw(this.round.view(), this.#nowMs += afterMs, this.options);
  }

  /** Where `draw` would put each word and picture. */
  marks(afterMs = TICK_MS): Mark[] {
    return marksOf(() => this.draw(afterMs));
  }

  /** Draws views from somewhere else, and gives the last as a PNG in base 64. */
  show(views: View[]): string {
    for (const view of views) this.stage.draw(view, this.#nowMs += TICK_MS, this.options);
    return this.canvas.toDataURL().split(",")[1];
  }

  /** The drawn red, green and blue at a point of the arena, on a canvas of the arena's shape. */
  pixel(x: number, y: number): number[] {
    const scale = this.canvas.width / 1920;
    const { data } = this.canvas.getContext("2d")!.getImageData(x * scale, y * scale, 1, 1);
    return [...data.subarray(0, 3)];
  }
}

Object.assign(globalThis, { StagePage });
