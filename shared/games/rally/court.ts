/** Rally's court and its paddles, which come and go with the players. */
import { NONE } from "../../physics/ball.ts";
import { clamp } from "../../physics/clamp.ts";
import type { Collider } from "../../physics/collider.ts";
import { TICK_SECONDS } from "../../physics/tick.ts";
import { ARENA_HEIGHT, ARENA_WIDTH, laneAt, MAX_PLAYERS } from "../../world/arena.ts";
import { addCollider, byId, type World, type WorldState } from "../../world/world.ts";
import { settingOf } from "./levels.ts";

/** Units from a side's edge to its two rows: clear of the score, and far enough apart to react. */
const ROW_DEPTHS = [150, 330];
export const TEAM_ROWS = ROW_DEPTHS.map((depth) => ARENA_HEIGHT - depth);
export const RIVAL_ROWS = ROW_DEPTHS;

/** Units: half of a paddle's thickness. */
export const PADDLE_RADIUS = 18;

/** A player's paddle has this id plus their slot. Spare ones follow, then the computer's. */
const TEAM_ID = 100;
const SPARE_ID = TEAM_ID + MAX_PLAYERS;
export const RIVAL_ID = 120;

/** A side never has fewer paddles. */
const MIN_PADDLES = 2;

/** Units, by the number of paddles. All of them end to end would cover under 60% of the width. */
const TEAM_WIDTHS = [0, 0, 300, 240, 200, 170, 148, 132, 120];

/** The factor on the width of a helped player's paddle, which is their hand here. */
const HELPED_WIDTH = 1.4;

/** The slot whose colour a paddle has, or `NONE` for a spare one or the computer's. */
export function ownerOf({ id }: Collider): number {
  return id >= TEAM_ID && id < SPARE_ID ? id - TEAM_ID : NONE;
}

export function paddleOf(world: WorldState, slot: number): Collider | undefined {
  return byId(world.colliders, TEAM_ID + slot);
}

export function isPaddle({ kind }: Collider): boolean {
  return kind === "paddle" || kind === "rival";
}

/** Units from a paddle's centre to the tip of either round end. */
export function halfWidthOf(paddle: Collider): number {
  return paddle.halfX + paddle.radius;
}

/** Gives the team one paddle for each player, and the computer two. */
export function fitPaddles(world: World): void {
  const { players, colliders } = world;
  const count = Math.max(players.length, MIN_PADDLES);
  const idAt = (index: number): number =>
    index < players.length ? TEAM_ID + players[index].slot : SPARE_ID + index;
  const { teamWidth, rivalWidth } = settingOf(world);
  for (let index = 0; index < count; index++) {
    const id = idAt(index);
    const x = id < SPARE_ID ? laneAt(index, players.length).centre : ARENA_WIDTH / 6;
    const width = TEAM_WIDTHS[count] * teamWidth * (players[index]?.helped ? HELPED_WIDTH : 1);
    fit(world, id, "paddle", x, rowOf(index, count), width);
  }
  for (let row = 0; row < MIN_PADDLES; row++) {
    fit(world, RIVAL_ID + row, "rival", ARENA_WIDTH / 2, RIVAL_ROWS[row], rivalWidth);
  }
  for (let c = colliders.length - 1; c >= 0; c--) {
    let wanted = colliders[c].kind !== "paddle";
    for (let index = 0; index < count; index++) wanted ||= colliders[c].id === idAt(index);
    if (!wanted) colliders.splice(c, 1);
  }
}

/** The outer lanes play further in. More paddles there would mostly block their friends' shots. */
function rowOf(index: number, count: number): number {
  const winger = index === count - 1 || (index === 0 && count > MIN_PADDLES);
  return TEAM_ROWS[winger ? 1 : 0];
}

function fit(world: World, id: number, kind: string, x: number, y: number, width: number): void {
  const paddle = byId(world.colliders, id) ??
    addCollider(world, { id, kind, shape: "capsule", x, radius: PADDLE_RADIUS });
  paddle.y = y;
  paddle.halfX = Math.round(width / 2) - PADDLE_RADIUS;
}

/** Sets a paddle moving sideways towards `x`, at no more than `speed` units a second. */
export function drive(paddle: Collider, x: number, speed: number): void {
  const half = halfWidthOf(paddle);
  paddle.vx = clamp((clamp(x, half, ARENA_WIDTH - half) - paddle.x) / TICK_SECONDS, -speed, speed);
}
