import { bodyParts } from "../../../shared/body/body_parts.ts";
import { hasJoint } from "../../../shared/body/skeleton.ts";
import { isHelped } from "../../../shared/kit/helping_hand.ts";
import type { TickEvent } from "../../../shared/physics/scene.ts";
import { TICK_SECONDS } from "../../../shared/physics/tick.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { t } from "../../language/messages.ts";
import type { DrawnCollider, View } from "../../net/view.ts";
import type { Frame } from "../art/game_art.ts";
import { TAU } from "../canvas/easing.ts";
import { INK } from "../canvas/palette.ts";
import type { Context } from "../canvas/sprite.ts";
import { Graph } from "./graph.ts";

const SOLID_COLOUR = "#39ff6a";
/** Triggers are dashed as well, so they differ without colour vision too. */
const TRIGGER_COLOUR = "#ff4dff";
const NORMAL_COLOUR = "#ffe600";
const DASHES = [16, 10];

/** Ticks for which a contact's normal stays up. */
const NORMAL_TICKS = 45;
/** Units. */
const NORMAL_LENGTH = 90;

/** Shows what the physics sees, and how the network is doing. */
export class DebugOverlay {
  #contacts: (TickEvent & { shownAt: number })[] = [];
  readonly #roundTrip = new Graph("debug.roundTrip", "debug.ms", "#38c8ff", 100);
  readonly #lead = new Graph("debug.lead", "debug.ms", "#ffd23f", 100);
  readonly #correction = new Graph("debug.correction", "debug.units", "#ff6b5e", 20);

  draw(frame: Frame): void {
    const { brush: { context }, view, zoom } = frame;
    context.save();
    context.fillStyle = INK + "66";
    context.fillRect(0, 0, ARENA_WIDTH, ARENA_HEIGHT);
    context.lineWidth = 3 * zoom;
    context.lineCap = "butt";
    for (const drawn of view.colliders) outlineCollider(context, drawn);
    context.setLineDash([]);
    if (view.game.solidLimbs) outlineBodies(context, view);
    outlineBalls(context, view, zoom);
    this.#drawNormals(context, view);
    this.#drawFigures(context, view, zoom);
    context.restore();
  }

  #drawNormals(context: Context, { events, time }: View): void {
    this.#contacts = this.#contacts.filter(({ shownAt }) =>
      Math.abs(time - shownAt) < NORMAL_TICKS
    );
    for (const event of events) {
      const isTouch = event.kind !== "hit" && (event.nx !== 0 || event.ny !== 0);
      if (isTouch) this.#contacts.push({ ...event, shownAt: time });
    }
    context.strokeStyle = NORMAL_COLOUR;
    context.beginPath();
    for (const { x, y, nx, ny } of this.#contacts) {
      const tipX = x + nx * NORMAL_LENGTH;
      const tipY = y + ny * NORMAL_LENGTH;
      context.moveTo(x, y);
      context.lineTo(tipX, tipY);
      context.moveTo(tipX - nx * 16 - ny * 10, tipY - ny * 16 + nx * 10);
      context.lineTo(tipX, tipY);
      context.lineTo(tipX - nx * 16 + ny * 10, tipY - ny * 16 - nx * 10);
    }
    context.stroke();
  }

  #drawFigures(context: Context, { stats, time, confirmed }: View, zoom: number): void {
    const seconds = time * TICK_SECONDS;
    context.translate(16, 16);
    context.imageSmoothingEnabled = true;
    context.scale(Math.min(zoom, 1.5), Math.min(zoom, 1.5));
    context.fillStyle = INK + "b3";
    context.fillRect(0, 0, Graph.WIDTH + 24, Graph.HEIGHT * 3 + 84);
    context.translate(12, 0);
    context.font = "600 20px ui-monospace, monospace";
    context.textAlign = "left";
    context.textBaseline = "top";
    context.fillStyle = "#ffffff";
    context.fillText(
      t("debug.tick", { tick: Math.floor(time), server: confirmed.tick }),
      0,
      12,
      Graph.WIDTH,
    );
    context.fillText(stats.quality, 0, 40);
    context.fillStyle = SOLID_COLOUR;
    context.fillText("solid", 150, 40);
    context.fillStyle = TRIGGER_COLOUR;
    context.fillText("trigger", 235, 40);
    this.#roundTrip.draw(context, 76, seconds, stats.roundTripMs);
    this.#lead.draw(context, 76 + Graph.HEIGHT, seconds, stats.leadMs);
    this.#correction.draw(context, 76 + Graph.HEIGHT * 2, seconds, stats.correction);
  }
}

function traceCapsule(
  context: Context,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  radius: number,
): void {
  const angle = Math.atan2(y2 - y1, x2 - x1);
  context.beginPath();
  context.arc(x1, y1, radius, angle + TAU / 4, angle - TAU / 4);
  context.arc(x2, y2, radius, angle - TAU / 4, angle + TAU / 4);
  context.closePath();
  context.stroke();
}

function outlineCollider(context: Context, drawn: DrawnCollider): void {
  const { shape, solid, offsetX, offsetY, halfX, halfY, cos, sin, radius } = drawn.collider;
  const x = drawn.x + offsetX;
  const y = drawn.y + offsetY;
  context.strokeStyle = solid ? SOLID_COLOUR : TRIGGER_COLOUR;
  context.setLineDash(solid ? [] : DASHES);
  if (shape !== "box") {
    return traceCapsule(context, x - halfX, y - halfY, x + halfX, y + halfY, radius);
  }
  context.save();
  context.transform(cos, sin, -sin, cos, x, y);
  context.strokeRect(-halfX, -halfY, halfX * 2, halfY * 2);
  context.restore();
}

function outlineBodies(context: Context, { bodies, world }: View): void {
  context.strokeStyle = SOLID_COLOUR;
  for (const { slot, pose: { joints, seen } } of bodies) {
    for (const { from, to, radius } of bodyParts(isHelped(world, slot)).flat()) {
      if (!hasJoint(seen, from) || !hasJoint(seen, to)) continue;
      const [x1, y1] = joints.subarray(from * 2);
      const [x2, y2] = joints.subarray(to * 2);
      traceCapsule(context, x1, y1, x2, y2, radius);
    }
  }
}

function outlineBalls(context: Context, { balls }: View, zoom: number): void {
  context.font = `700 ${30 * zoom}px ui-monospace, monospace`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (const { x, y, ball } of balls) {
    context.strokeStyle = ball.ghost ? "#9aa0b8" : SOLID_COLOUR;
    traceCapsule(context, x, y, x, y, ball.radius);
    context.strokeStyle = INK;
    context.fillStyle = "#ffffff";
    context.lineWidth *= 2;
    context.strokeText(`${ball.id}`, x, y);
    context.fillText(`${ball.id}`, x, y);
    context.lineWidth /= 2;
  }
}
