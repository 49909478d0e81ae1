/** Runs in the browser: lists what a frame draws, and where, in the order of drawing. */
import { TAG_HEIGHT } from "../../../web/render/avatar/name_tag.ts";
import { Brush, TEXT_ROOM } from "../../../web/render/canvas/brush.ts";
import { letteringWidth } from "../../../web/render/canvas/lettering.ts";

/** A box, by its middle, in the arena's units. */
export interface Mark {
  kind: "text" | "tag" | "sprite";
  text: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

const SHIFTS = { left: 0.5, centre: 0, right: -0.5 };

export function marksOf(draw: () => void): Mark[] {
  const marks: Mark[] = [];
  const { text, sprite } = Brush.prototype;
  Brush.prototype.text = (text, x, y, size, _colour, align = "centre", room = TEXT_ROOM) => {
    const width = Math.min(room, letteringWidth(text, size));
    marks.push({ kind: "text", text, x: x + SHIFTS[align] * width, y, width, height: size });
  };
  Brush.prototype.sprite = ({ width, height }, x, y, scale = 1) => {
    const kind = height === TAG_HEIGHT && width > height ? "tag" : "sprite";
    marks.push({ kind, text: `a ${kind}`, x, y, width: width * scale, height: height * scale });
  };
  try {
    draw();
  } finally {
    Object.assign(Brush.prototype, { text, sprite });
  }
  return marks;
}
