import { poseRig } from "../body/body.ts";
import type { Ball } from "../physics/ball.ts";
import { bodyParts } from "../body/body_parts.ts";
import { emit, type TickEvent } from "../physics/scene.ts";
import { simulate } from "../physics/simulate.ts";
import { countActivity } from "./activity.ts";
import type { Game } from "./game.ts";
import { grantClaim } from "./hit_claim.ts";
import { byId, playerAt, type World } from "./world.ts";

/** Ticks. A player's contact with a ball is a hit if they have had none with it for this long. */
export const HIT_GAP = 10;

/** The `touchedAt` of a player who never touched the ball. */
const LONG_AGO = -1000;

/**
 * Moves a world on by one tick. The same state and inputs give the same bits on every engine.
 *
 * To the physics' events it adds `hit`: a copy of each `contact` that counts as one. A game ends
 * its round early by setting `world.phase` to `results`.
 */
export function step(world: World, game: Game): void {
  world.tick++;
  if (world.events.length > 0) world.events.length = 0;
  if (world.phase === "countdown") {
    if (--world.countdown <= 0) world.phase = "playing";
    return;
  }
  if (world.phase !== "playing" && world.phase !== "lobby") return;

  const { round, rigs, bodies, players } = world;
  for (let slot = 0; slot < rigs.length; slot++) {
    if (game.solidLimbs) poseRig(rigs[slot], bodies[slot], world.tick);
    else rigs[slot].motion = undefined;
  }
  for (let i = 0; i < players.length; i++) {
    rigs[players[i].slot].parts = bodyParts(players[i].helped);
  }
  game.steer?.(world, world.state);
  simulate(world);
  countHits(world);
  if (world.claims.length > 0) judgeClaims(world);
  countActivity(world);
  game.judge(world, world.state);
  if (++round.elapsed >= round.length && round.length > 0) world.phase = "results";
}

function countHits(world: World): void {
  for (let i = 0, count = world.events.length; i < count; i++) {
    if (world.events[i].kind === "contact") countHit(world, world.events[i]);
  }
}

/** Most claims are of a hit that the physics has made anyway, and change nothing. */
function judgeClaims(world: World): void {
  const { events } = world;
  for (const claim of world.claims) {
    const ball = claim.tick === world.tick && byId(world.balls, claim.ball);
    if (!ball || !wouldBeHit(world, ball, claim.slot)) continue;
    if (grantClaim(world, ball, claim)) countHit(world, events[events.length - 1]);
  }
}

function wouldBeHit({ tick }: World, { touchedAt }: Ball, slot: number): boolean {
  return tick - (touchedAt[slot] ?? LONG_AGO) > HIT_GAP;
}

function countHit(world: World, contact: TickEvent): void {
  const { slot } = contact;
  const ball = byId(world.balls, contact.id)!;
  const isHit = wouldBeHit(world, ball, slot);
  while (ball.touchedAt.length <= slot) ball.touchedAt.push(LONG_AGO);
  ball.touchedAt[slot] = world.tick;
  ball.lastSlot = slot;
  if (!isHit) return;
  emit(world, "hit", contact);
  const player = playerAt(world, slot);
  if (!player) return;
  player.hits++;
  player.hardestHit = Math.max(player.hardestHit, Math.round(contact.value));
}
