import type { Ball } from "./ball.ts";
import type { Collider } from "./collider.ts";
import { overlapsCircle } from "./overlap.ts";
import { emit, type Scene } from "./scene.ts";
import { measureCollider, NEVER, type Path, sweepCollider, TOUCHING } from "./sweep.ts";
import type { Touch } from "./touch.ts";

/** Reports each trigger that a ball reaches on a path, up to a time, unless it is in it already. */
export function enterTriggers(
  ball: Ball,
  path: Path,
  { triggers, triggerCount }: Touch,
  until: number,
  scene: Scene,
): void {
  for (let t = 0; t < triggerCount; t++) {
    const trigger = scene.colliders[triggers[t]];
    if (trigger.inside.includes(ball.id)) continue;
    const time = measureCollider(path, trigger, path.from).distance <= 0
      ? path.from
      : sweepCollider(path, trigger, until);
    if (time === NEVER) continue;
    trigger.inside.push(ball.id);
    emit(scene, "enter", {
      id: ball.id,
      other: trigger.id,
      x: path.x + path.dx * (time - path.from),
      y: path.y + path.dy * (time - path.from),
      time,
    });
  }
}

/** Reports each ball that ends the tick outside a trigger that it was in, or is gone. */
export function exitTriggers(scene: Scene): void {
  const { colliders } = scene;
  for (let c = 0; c < colliders.length; c++) {
    for (let i = colliders[c].inside.length - 1; i >= 0; i--) exitIfOut(scene, colliders[c], i);
  }
}

function exitIfOut(scene: Scene, trigger: Collider, index: number): void {
  const id = trigger.inside[index];
  const ball = scene.balls.find((ball) => ball.id === id);
  const stays = ball && !ball.ghost &&
    overlapsCircle(trigger, ball.x, ball.y, ball.radius + 2 * TOUCHING);
  if (stays) return;
  trigger.inside.splice(index, 1);
  emit(scene, "exit", { id, other: trigger.id, x: ball?.x, y: ball?.y });
}
