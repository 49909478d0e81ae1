import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { awardDetail, awardTitle } from "../../language/phrases.ts";
import { Brush } from "../canvas/brush.ts";
import { font } from "../canvas/font.ts";
import { cached, type Context, contextOf, createLayer, finishLayer } from "../canvas/sprite.ts";
import type { Outcome } from "./story.ts";

interface Scenery {
  paintBackdrop(context: Context): void;
}

/** A canvas of the arena's shape that is not on the page, and is drawn on in arena units. */
export class Easel {
  readonly canvas = document.createElement("canvas");
  readonly brush = new Brush(contextOf(this.canvas, false));
  readonly pixelsPerUnit: number;

  readonly #backdropOf = cached((scenery: Scenery) => {
    const context = createLayer(this.canvas.width, this.canvas.height, false);
    this.#prepare(context);
    scenery.paintBackdrop(context);
    return finishLayer(context);
  }, 1);

  constructor(width: number) {
    this.pixelsPerUnit = width / ARENA_WIDTH;
    this.canvas.width = width;
    this.canvas.height = Math.round(ARENA_HEIGHT * this.pixelsPerUnit);
    this.brush.setResolution(this.pixelsPerUnit);
    this.#prepare(this.brush.context);
  }

  /** Covers the last picture with a backdrop. */
  begin(scenery: Scenery): void {
    this.brush.context.drawImage(this.#backdropOf(scenery), 0, 0, ARENA_WIDTH, ARENA_HEIGHT);
  }

  #prepare(context: Context): void {
    context.scale(this.pixelsPerUnit, this.pixelsPerUnit);
    context.lineCap = context.lineJoin = "round";
  }
}

/** A file can't be painted again when its font arrives. If it never does, the system's stands in. */
export async function loadFontFor({ title, team }: Outcome): Promise<void> {
  const words = [
    title,
    ...team.flatMap((each) => [each.name, awardTitle(each), awardDetail(each)]),
  ];
  await document.fonts.load(font(1), words.join(" ")).catch(() => {});
}
