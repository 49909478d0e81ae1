/** The team, cheering behind their awards, under their score. It ends a clip, and is a still too. */
import { ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { formatDay, formatNumber, t } from "../../language/messages.ts";
import { awardDetail, awardTitle } from "../../language/phrases.ts";
import { paintHills, paintSky } from "../art/night_sky.ts";
import { drawPuppet } from "../avatar/puppet.ts";
import { Brush } from "../canvas/brush.ts";
import { scatter } from "../canvas/easing.ts";
import { font } from "../canvas/font.ts";
import { letteringWidth, paintLettering } from "../canvas/lettering.ts";
import { GOLD, INK, PAPER, PLAYER_STYLES } from "../canvas/palette.ts";
import { type Context, paintGlow } from "../canvas/sprite.ts";
import { Easel, loadFontFor } from "./easel.ts";
import type { Member, Outcome } from "./story.ts";

const MIDDLE = ARENA_WIDTH / 2;
/** More than this many stand in two rows. */
const ROW_LENGTH = 4;
/** Units, before a plaque's scale. */
const PLAQUE_HEIGHT = 150;

export class TeamPicture {
  /** The figures are larger than in the arena, so their sprites are painted more finely. */
  readonly #figures: Brush;
  readonly #rows: (readonly Member[])[];
  readonly #figureScale: number;

  constructor(private readonly easel: Easel, private readonly outcome: Outcome) {
    const { team } = outcome;
    const half = Math.floor(team.length / 2);
    this.#rows = team.length > ROW_LENGTH ? [team.slice(0, half), team.slice(half)] : [team];
    this.#figureScale = team.length > ROW_LENGTH ? 1 : team.length > 2 ? 1.6 : 1.9;
    this.#figures = new Brush(easel.brush.context);
    this.#figures.setResolution(easel.pixelsPerUnit * this.#figureScale);
  }

  paintBackdrop(context: Context): void {
    const { title, score, isNewBest, date } = this.outcome;
    paintSky(context, "#1a1458", "#8a3a8c");
    paintGlow(context, MIDDLE, 760, 900, "#ff9f6b", 0.35);
    paintHills(context, 820, 50, "#3a2478", 1);
    paintHills(context, 940, 36, "#231a5c", 2);
    paintConfetti(context);
    const titleSize = Math.min(78, 78 * 1100 / letteringWidth(title, 78));
    paintLettering(context, title, MIDDLE, 84, titleSize, PAPER);
    const total = formatNumber(score);
    paintLettering(context, total, MIDDLE, 228, 150, GOLD);
    if (isNewBest) {
      const words = t("keepsake.newBest");
      const beside = MIDDLE + (letteringWidth(total, 150) + letteringWidth(words, 44)) / 2 + 40;
      paintLettering(context, words, beside, 228, 44, "#5cf2b4");
    }
    paintLettering(context, "Aloft", 160, 76, 46, GOLD);
    const day = formatDay(date.getTime(), { year: "numeric" });
    write(context, day, ARENA_WIDTH - 190, 90, 40, PAPER, 300);
  }

  /** They wave as `seconds` pass. */
  draw(seconds: number, drawBehind?: () => void): void {
    this.easel.begin(this);
    drawBehind?.();
    const isCrowd = this.#rows.length > 1;
    this.#rows.forEach((row, rowIndex) => {
      const spacing = Math.min(680, 1860 / (isCrowd ? ROW_LENGTH : row.length));
      const y = isCrowd ? 540 + rowIndex * 365 : 820;
      row.forEach((member, index) => {
        const x = MIDDLE + (index - (row.length - 1) / 2) * spacing;
        this.#drawFigure(member.slot, x, y, seconds);
        this.#drawPlaque(member, x, y, spacing - 28, isCrowd ? 1 : 1.35);
      });
    });
  }

  #drawFigure(slot: number, x: number, y: number, seconds: number): void {
    const { context } = this.#figures;
    const beat = seconds * 7 + slot * 1.9;
    const sway = Math.sin(beat) * 22;
    context.save();
    context.translate(x, y);
    context.scale(this.#figureScale, this.#figureScale);
    drawPuppet(this.#figures, {
      slot,
      mood: "joy",
      at: [sway / 5, -72 - Math.abs(Math.cos(beat)) * 8],
      left: [-104 + sway, -186],
      right: [104 + sway, -186],
    });
    context.restore();
  }

  /** `y` is its top. */
  #drawPlaque(member: Member, x: number, y: number, width: number, scale: number): void {
    const { brush } = this.easel;
    const { colour } = PLAYER_STYLES[member.slot];
    const height = PLAQUE_HEIGHT * scale;
    brush.box(x, y + height / 2, width, height, 30, colour);
    brush.box(x, y + height / 2, width - 10, height - 10, 25, INK);
    const line = (text: string, down: number, size: number, ink: string): void =>
      write(brush.context, text, x, y + down * scale, size * scale, ink, width - 44);
    line(member.name, 52, 44, colour);
    line(awardTitle(member), 95, 36, GOLD);
    line(awardDetail(member), 129, 25, PAPER);
  }
}

/** One centred line, made smaller if it would be wider than `width`. */
function write(
  context: Context,
  text: string,
  x: number,
  baseline: number,
  size: number,
  colour: string,
  width: number,
): void {
  context.font = font(size);
  context.font = font(size * Math.min(1, width / context.measureText(text).width));
  context.textAlign = "center";
  context.fillStyle = colour;
  context.fillText(text, x, baseline);
}

function paintConfetti(context: Context): void {
  for (let piece = 0; piece < 110; piece++) {
    context.save();
    context.translate(scatter(piece + 31) * ARENA_WIDTH, 140 + scatter(piece + 700) * 640);
    context.rotate(piece);
    context.globalAlpha = 0.35 + scatter(piece + 300) * 0.5;
    context.fillStyle = PLAYER_STYLES[piece % PLAYER_STYLES.length].colour;
    context.fillRect(-10, -5, 20, 10);
    context.restore();
  }
}

export async function stillOf(outcome: Outcome): Promise<Blob> {
  await loadFontFor(outcome);
  const easel = new Easel(ARENA_WIDTH);
  new TeamPicture(easel, outcome).draw(0);
  const blob = await new Promise<Blob | null>((resolve) =>
    easel.canvas.toBlob(resolve, "image/jpeg", 0.92)
  );
  if (!blob) throw new Error("The browser made no picture of the canvas");
  return blob;
}
