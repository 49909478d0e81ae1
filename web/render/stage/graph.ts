import type { PlainKey } from "../../language/keys.ts";
import { t } from "../../language/messages.ts";
import type { Context } from "../canvas/sprite.ts";

const COLUMNS = 100;
/** Each column holds the largest value of this many seconds, so that no spike is missed. */
const COLUMN_SECONDS = 0.05;
/** Units. */
const PLOT_HEIGHT = 48;

/** A labelled plot of one figure over the last five seconds. */
export class Graph {
  static readonly WIDTH = 320;
  static readonly HEIGHT = 86;
  readonly #values = new Float32Array(COLUMNS);
  #column = 0;

  /** The plot's top stands for `least`, or for the largest value if that is more. */
  constructor(
    readonly label: PlainKey,
    readonly unit: PlainKey,
    readonly colour: string,
    readonly least: number,
  ) {}

  /** Adds the value at a time, and draws with the top left corner at (0, `top`). */
  draw(context: Context, top: number, seconds: number, value: number): void {
    const values = this.#values;
    const column = Math.floor(seconds / COLUMN_SECONDS);
    if (column !== this.#column) values.copyWithin(0, 1).fill(0, -1);
    this.#column = column;
    values[COLUMNS - 1] = Math.max(values[COLUMNS - 1], Math.abs(value));

    context.fillStyle = this.colour;
    context.fillText(`${t(this.label)} ${Math.round(value)} ${t(this.unit)}`, 0, top, Graph.WIDTH);
    const most = Math.max(this.least, ...values);
    const bottom = top + 26 + PLOT_HEIGHT;
    context.beginPath();
    context.moveTo(0, bottom + 2);
    values.forEach((each, index) =>
      context.lineTo(index / (COLUMNS - 1) * Graph.WIDTH, bottom - each / most * PLOT_HEIGHT)
    );
    context.lineTo(Graph.WIDTH, bottom + 2);
    context.fill();
  }
}
