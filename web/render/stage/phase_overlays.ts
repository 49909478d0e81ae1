/** What covers the arena while the balls stand still: the countdown, the pause, the replay's caption. */
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import type { Game } from "../../../shared/world/game.ts";
import type { WorldState } from "../../../shared/world/world.ts";
import { t } from "../../language/messages.ts";
import { gameGoal, gameName } from "../../language/phrases.ts";
import { type Frame, type GameArt, HOW_TO_HEIGHT, HOW_TO_WIDTH } from "../art/game_art.ts";
import { fade } from "../canvas/colour.ts";
import { easePop } from "../canvas/easing.ts";
import { cachedPerFont } from "../canvas/font.ts";
import { letteringWidth, paintLettering } from "../canvas/lettering.ts";
import { GOLD, INK, PAPER } from "../canvas/palette.ts";
import type { Sprite } from "../canvas/sprite.ts";
import { paintWrapped } from "../canvas/wrap.ts";

/** Units. The card leaves the bottom of the arena free, so that players see themselves. */
const CARD_WIDTH = HOW_TO_WIDTH + 100;
const CARD_HEIGHT = HOW_TO_HEIGHT + 300;
const PICTURE_TOP = 150 - CARD_HEIGHT / 2;
const MAX_CARD_ZOOM = 1.36;
const SHADE = fade(INK, 0.55);

const GOAL_TYPE = { size: 46, lineHeight: 56, width: HOW_TO_WIDTH };
/** Units. A game's name stays clear of the count beside it. */
const NAME_WIDTH = 700;

const cardSprite = cachedPerFont(({ id }: Game): Sprite => ({
  width: CARD_WIDTH + 8,
  height: CARD_HEIGHT + 8,
  paint(context): void {
    context.roundRect(-CARD_WIDTH / 2, -CARD_HEIGHT / 2, CARD_WIDTH, CARD_HEIGHT, 56);
    context.fillStyle = "#1d2252";
    context.fill();
    context.strokeStyle = "#4a52a3";
    context.lineWidth = 6;
    context.stroke();
    context.beginPath();
    context.roundRect(-HOW_TO_WIDTH / 2, PICTURE_TOP, HOW_TO_WIDTH, HOW_TO_HEIGHT, 32);
    context.fillStyle = INK;
    context.fill();
    const name = gameName(id);
    const size = Math.min(86, NAME_WIDTH / letteringWidth(name, 1));
    paintLettering(context, name, 0, PICTURE_TOP - 74, size, PAPER);
    context.fillStyle = PAPER;
    paintWrapped(context, gameGoal(id), CARD_HEIGHT / 2 - 60, GOAL_TYPE);
  },
}));

/** The number that the countdown shows. */
export function countOf(world: Readonly<WorldState>): number {
  return Math.max(1, Math.ceil(world.countdown / TICKS_PER_SECOND));
}

function drawCount({ brush, view, calm }: Frame, x: number, y: number, radius: number): void {
  const count = countOf(view.world);
  const age = count - view.world.countdown / TICKS_PER_SECOND;
  brush.disc(x, y, radius * 1.16, INK);
  brush.ring(x, y, radius, radius * 0.16, GOLD, calm ? 1 : 1 - age);
  brush.text(`${count}`, x, y, radius * 1.1 * (calm ? 1 : easePop(0.3 + age * 3)), GOLD);
}

/** A new round counts down beside a picture of how to play; one that resumes just counts. */
export function showsHowTo({ phase, round }: Readonly<WorldState>, art: GameArt): boolean {
  return phase === "countdown" && round.elapsed === 0 && art.drawHowTo !== undefined;
}

export function drawCountdown(frame: Frame, art: GameArt): void {
  const { brush, calm, view: { world } } = frame;
  const { context } = brush;
  if (!showsHowTo(world, art)) return drawCount(frame, ARENA_WIDTH / 2, 400, 150);
  const seconds = (world.countdownLength - world.countdown) / TICKS_PER_SECOND;
  const zoom = Math.min(frame.zoom, MAX_CARD_ZOOM);
  const scale = zoom * (calm ? 1 : 0.8 + 0.2 * easePop(seconds * 3));
  context.save();
  context.translate(ARENA_WIDTH / 2, 44 + CARD_HEIGHT / 2 * zoom);
  context.scale(scale, scale);
  context.imageSmoothingEnabled = true;
  brush.sprite(cardSprite(frame.view.game), 0, 0);
  drawCount(frame, CARD_WIDTH / 2 - 104, PICTURE_TOP - 74, 54);
  context.translate(-HOW_TO_WIDTH / 2, PICTURE_TOP);
  context.beginPath();
  context.roundRect(0, 0, HOW_TO_WIDTH, HOW_TO_HEIGHT, 32);
  context.clip();
  art.drawHowTo?.(brush, seconds);
  context.restore();
}

/** How to end a pause: for this device's players or, where it has none, for the room's. */
function wayBack({ view: { bodies, world } }: Frame): string {
  const mine = world.players.filter((_, lane) => bodies[lane]?.mine);
  const byCamera = (mine.length > 0 ? mine : world.players).some(({ input }) => input === "camera");
  return byCamera ? t("pause.stepBack") : t("pause.moveHands");
}

export function drawPause(frame: Frame): void {
  const { brush, zoom } = frame;
  brush.context.fillStyle = SHADE;
  brush.context.fillRect(0, 0, ARENA_WIDTH, ARENA_HEIGHT);
  brush.text(t("pause.paused"), ARENA_WIDTH / 2, 380, 160);
  brush.text(wayBack(frame), ARENA_WIDTH / 2, 540, 50 * Math.min(zoom, 1.5), GOLD);
}

const pausedBy = cachedPerFont((name: string) => t("pause.by", { name }), 1);

/** Says who paused, clear of the cards at the players' hands. `by` is empty for a big screen. */
export function drawHeldPause({ brush, zoom }: Frame, by: string, hasCards: boolean): void {
  brush.context.fillStyle = SHADE;
  brush.context.fillRect(0, 0, ARENA_WIDTH, ARENA_HEIGHT);
  brush.text(by ? pausedBy(by) : t("pause.paused"), ARENA_WIDTH / 2, 205, 96);
  if (!hasCards) return;
  brush.text(t("pause.holdCard"), ARENA_WIDTH / 2, 900, 50 * Math.min(zoom, 1.5), GOLD);
}

/** `progress` runs from 0 to 1. */
export function drawReplayCaption({ brush, zoom }: Frame, progress: number): void {
  const { context } = brush;
  brush.text(t("cue.bestMoment"), ARENA_WIDTH / 2, 80, 64 * Math.min(zoom, 1.4), GOLD);
  context.fillStyle = GOLD;
  context.fillRect(0, ARENA_HEIGHT - 14, ARENA_WIDTH * progress, 14);
}
