/** The world's state in a snapshot. It is sent seldom, so it goes as JSON, which is exact. */
import { createBall } from "../../physics/ball.ts";
import { createCollider } from "../../physics/collider.ts";
import { MAX_PLAYERS } from "../../world/arena.ts";
import { createPlayer, createWorldState, PHASES, type WorldState } from "../../world/world.ts";
import { ProtocolError } from "../kinds.ts";

const BLANK = createWorldState(0);
const BLANK_PLAYER = createPlayer(0, "camera");
const BLANK_BALL = createBall({});
const BLANK_COLLIDER = createCollider({});

/** The config may be large, and is left out for a reader who has it. */
export function encodeState(world: WorldState, withConfig: boolean): Uint8Array {
  const { tick, seed, phase, countdown, countdownLength, round, players, nextId, state } = world;
  const all = { tick, seed, phase, countdown, countdownLength, round, players, nextId, state };
  return new TextEncoder().encode(JSON.stringify({
    ...all,
    config: withConfig ? world.config : undefined,
    balls: world.balls.map((ball) => traitsOf(ball, BLANK_BALL)),
    colliders: world.colliders.map((collider) => traitsOf(collider, BLANK_COLLIDER)),
  }));
}

/** `config` is the one that stands if the state brings none. */
export function decodeState(bytes: Uint8Array, config: unknown): WorldState {
  const world = like(BLANK, parse(bytes), "state");
  if (world.config === undefined) world.config = config;
  like(BLANK.round, world.round, "round");
  for (const player of world.players) {
    const { slot } = like(BLANK_PLAYER, player, "player");
    if (!Number.isInteger(slot) || slot < 0 || slot >= MAX_PLAYERS) refuse("a player's slot");
  }
  world.balls = world.balls.map((ball) => like(BLANK_BALL, createBall(ball ?? {}), "ball"));
  world.colliders = world.colliders.map((collider) =>
    like(BLANK_COLLIDER, createCollider(collider ?? {}), "collider")
  );
  if (!Number.isSafeInteger(world.tick) || world.tick < 0) refuse("the tick");
  if (!PHASES.includes(world.phase)) refuse("the phase");
  return world;
}

/** The fields in which a thing differs from a blank one. */
function traitsOf<Thing extends object>(thing: Thing, blank: Thing): Partial<Thing> {
  const traits: Partial<Thing> = {};
  for (const key in blank) if (thing[key] !== blank[key]) traits[key] = thing[key];
  return traits;
}

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new ProtocolError("Cannot read snapshot: its state is not JSON");
  }
}

/** Checks that a value has each field of a model, with the same type. A null there allows any. */
function like<Model extends object>(model: Model, value: unknown, what: string): Model {
  if (typeof value !== "object" || value === null) refuse(`the ${what}`);
  for (const key in model) {
    if (model[key] === null || typeOf((value as Model)[key]) === typeOf(model[key])) continue;
    refuse(`the ${what}'s ${key}`);
  }
  return value as Model;
}

function typeOf(value: unknown): string {
  if (typeof value === "number" && !Number.isFinite(value)) return "infinite";
  return Array.isArray(value) ? "array" : value === null ? "null" : typeof value;
}

function refuse(what: string): never {
  throw new ProtocolError(`Cannot read snapshot: ${what} is missing or malformed`);
}
