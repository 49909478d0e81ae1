import { HAND_JOINTS, HANDS_ONLY, hasJoint } from "../../../shared/body/skeleton.ts";
import { ownerOf, RIVAL_ROWS } from "../../../shared/games/rally/court.ts";
import { MATCH_POINTS } from "../../../shared/games/rally/levels.ts";
import type { RallyState } from "../../../shared/games/rally/state.ts";
import { SERVE_TICKS } from "../../../shared/games/rally/volleys.ts";
import { NONE } from "../../../shared/physics/ball.ts";
import { clamp } from "../../../shared/physics/clamp.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { playerAt } from "../../../shared/world/world.ts";
import type { PlainKey } from "../../language/keys.ts";
import { t } from "../../language/messages.ts";
import type { DrawnCollider } from "../../net/view.ts";
import type { Frame, GameArt } from "../../render/art/game_art.ts";
import { BALL_COLOUR, ballSprite } from "../../render/balls/ball_sprite.ts";
import { PAPER, PLAYER_STYLES } from "../../render/canvas/palette.ts";
import { paintCourt, RIVAL_COLOUR, TEAM_COLOUR } from "./backdrop.ts";
import { drawHandle } from "./handle.ts";
import { drawHowTo } from "./how_to.ts";
import { drawPaddle, drawRival } from "./paddles.ts";
import { react } from "./reactions.ts";
import { tune } from "./tune.ts";

/** What to do about a paddle of mine that I am not holding, by my way of playing. */
const HINTS: Partial<Record<string, PlainKey>> = { camera: "rally.raise", pointer: "rally.drag" };

/** Units: the match's points lie between the computer's rows, clear of everybody's heads. */
const POINTS_Y = (RIVAL_ROWS[0] + RIVAL_ROWS[1]) / 2;
const POINT_PITCH = 46;

/** One side's points: a figure at the left (-1) or right (1) edge, its name, and lamps to fill. */
function drawPoints(
  { brush, zoom }: Frame,
  name: string,
  points: number,
  side: number,
  colour: string,
): void {
  const at = (inset: number): number => ARENA_WIDTH / 2 + side * (ARENA_WIDTH / 2 - inset);
  const size = 28 * Math.min(zoom, 1.5);
  brush.text(`${points}`, at(80), POINTS_Y, 84, colour);
  brush.text(name, at(140), POINTS_Y - 6 - size / 2, size, colour, side < 0 ? "left" : "right");
  for (let point = 0; point < MATCH_POINTS; point++) {
    brush.context.globalAlpha = point < points ? 0.9 : 0.16;
    brush.box(at(160 + point * POINT_PITCH), POINTS_Y + 28, POINT_PITCH - 10, 18, 6, colour);
  }
  brush.context.globalAlpha = 1;
}

/** Joins a held paddle to the hand that moves it: the higher of two, or the middle of a pair. */
function drawTether({ brush, view }: Frame, { x, y, collider }: DrawnCollider): void {
  const pose = view.bodies.find(({ slot }) => slot === collider.holder)?.pose;
  if (!pose) return;
  const hasBody = (pose.seen & ~HANDS_ONLY) !== 0;
  let handX = x, top = Infinity;
  for (const hand of HAND_JOINTS) {
    if (!hasJoint(pose.seen, hand) || pose.joints[hand * 2 + 1] >= top) continue;
    top = pose.joints[hand * 2 + 1];
    if (hasBody) handX = pose.joints[hand * 2];
  }
  if (top < Infinity) drawHandle(brush, [handX, top, x, y], collider.holder);
}

function drawHint({ brush, view, zoom }: Frame, { x, y, collider }: DrawnCollider): void {
  const slot = ownerOf(collider);
  if (!view.bodies.some((body) => body.mine && body.slot === slot)) return;
  const hint = HINTS[playerAt(view.world, slot)?.input ?? "bot"];
  if (!hint) return;
  const inside = clamp(x, 170 * zoom, ARENA_WIDTH - 170 * zoom);
  const { colour } = PLAYER_STYLES[slot];
  brush.text(t(hint), inside, y - 36 - 20 * zoom, 30 * zoom, colour, "centre", 330 * zoom);
}

/** The next ball to be served, in a ring that runs out, with an arrow the way it will go. */
function drawServe({ brush, state, view }: Frame<RallyState>): void {
  let wait = Infinity;
  for (const volley of state.volleys) if (volley.wait > 0) wait = Math.min(wait, volley.wait);
  if (wait > SERVE_TICKS || view.world.phase === "countdown") return;
  const x = ARENA_WIDTH / 2;
  const y = ARENA_HEIGHT / 2;
  const way = -state.served;
  brush.sprite(ballSprite(BALL_COLOUR)(view.world.balls[0].radius), x, y);
  brush.ring(x, y, 46, 6, PAPER, wait / SERVE_TICKS);
  brush.capsule(x - 20, y + way * 108, x, y + way * 128, 5, PAPER);
  brush.capsule(x + 20, y + way * 108, x, y + way * 128, 5, PAPER);
}

export const art: GameArt<RallyState> = {
  tune,
  bodyOpacity: 0.24,
  paintBackdrop: paintCourt,
  drawHowTo,
  react,

  drawBehind(frame): void {
    const { round } = frame.view.world;
    drawPoints(frame, t("rally.computer"), round.lost, 1, RIVAL_COLOUR);
    drawPoints(frame, t("rally.team"), round.won, -1, TEAM_COLOUR);
  },

  ballSkin: (ball) => ball.ghost ? null : undefined,

  drawInFront(frame): void {
    const { brush, view } = frame;
    for (const drawn of view.colliders) drawTether(frame, drawn);
    const lookX = view.balls[0]?.x ?? ARENA_WIDTH / 2;
    for (const drawn of view.colliders) {
      const { x, y, collider } = drawn;
      if (collider.kind === "rival") drawRival(brush, x, y, collider.halfX, lookX);
      if (collider.kind !== "paddle") continue;
      const held = collider.holder !== NONE;
      drawPaddle(brush, x, y, collider.halfX, held ? collider.holder : ownerOf(collider), held);
      if (!held && view.world.phase === "playing") drawHint(frame, drawn);
    }
    drawServe(frame);
  },
};
