/**
 * A player's word that they hit a ball. They see a friend's moves a round trip late, so a ball that
 * came off a friend may be a little elsewhere in the room. A claim brings it to where they hit it.
 */
import { BODY_LINKS } from "../body/body_parts.ts";
import { type Ball, length, limitSpeed } from "../physics/ball.ts";
import { hasLink, type Rig } from "../physics/rig.ts";
import { emit, type Scene } from "../physics/scene.ts";
import { measureLink, NEVER, Path, sweepCollider } from "../physics/sweep.ts";
import { TICK_SECONDS } from "../physics/tick.ts";

/** An input to the step, as a pose is. */
export interface HitClaim {
  slot: number;
  ball: number;
  /** The tick in which it is judged: that of the hit, or the room's next if it came late. */
  tick: number;
  /** When the hit was: in which tick, and from 0 at its start to 1 at its end. */
  hitTick: number;
  time: number;
  /** Ticks from the player's newest snapshot to the hit, in which friends' moves were guessed. */
  guessed: number;
  /** The ball's centre at the touch, and the velocity with which it left. */
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** The direction of the normal, towards the ball. Its length means nothing. */
  nx: number;
  ny: number;
  /** The closing speed, in units a second. */
  value: number;
}

/** Ticks after its hit in which a claim still counts. Later, the ball would be seen to come back. */
export const MAX_CLAIM_AGE = 3;

/** Units that a claim may move a ball: for each tick that was guessed, and at most. */
const SHIFT_PER_TICK = 12;
export const MAX_SHIFT = 260;

/** Units between ball and limb that still make a touch, and more for each tick that the limb went on. */
const TOUCH_SLACK = 20;
const SLACK_PER_TICK = 50;

const path = new Path();

/**
 * Makes a claimed hit, after the physics of its tick, and says whether it did. The player's limb must
 * be at the touch, and the ball near it with no solid between. That leaves a forger nothing that they
 * could not do with poses, which can put a hand beside any ball and swing it at any speed.
 */
export function grantClaim(scene: Scene, ball: Ball, claim: HitClaim): boolean {
  const { slot, time, vx, vy, value } = claim;
  const age = scene.tick - claim.hitTick;
  const size = length(claim.nx, claim.ny);
  if (age < 0 || age > MAX_CLAIM_AGE || size === 0 || ball.ghost || ball.slipping) return false;
  if (!isOnLimb(scene.rigs[slot], ball, claim, TOUCH_SLACK + age * SLACK_PER_TICK)) return false;
  const seconds = (age + 1 - time) * TICK_SECONDS;
  const x = claim.x + vx * seconds;
  const y = claim.y + vy * seconds;
  const shift = Math.min(claim.guessed * SHIFT_PER_TICK, MAX_SHIFT);
  if (length(x - ball.x, y - ball.y) > shift || isBlocked(scene, ball, x, y)) return false;

  Object.assign(ball, { x, y, vx, vy });
  limitSpeed(ball, ball.maxSpeed);
  const nx = claim.nx / size;
  const ny = claim.ny / size;
  const rim = { x: claim.x - nx * ball.radius, y: claim.y - ny * ball.radius };
  emit(scene, "contact", { id: ball.id, slot, ...rim, nx, ny, time, value });
  return true;
}

function isOnLimb(rig: Rig, { radius }: Ball, { x, y, time }: HitClaim, slack: number): boolean {
  const { motion } = rig;
  if (!motion) return false;
  Object.assign(path, { x, y, dx: 0, dy: 0, from: 0, to: 1, radius });
  return BODY_LINKS.some((link) =>
    hasLink(motion, link) && measureLink(path, rig, link, time).distance <= slack
  );
}

/** Whether a solid lies on the straight way from a ball's centre to a point. */
function isBlocked({ colliders }: Scene, ball: Ball, x: number, y: number): boolean {
  const way = { dx: x - ball.x, dy: y - ball.y };
  Object.assign(path, { x: ball.x, y: ball.y, ...way, from: 0, to: 1, radius: 0 });
  return colliders.some((collider) => collider.solid && sweepCollider(path, collider, 1) !== NEVER);
}
