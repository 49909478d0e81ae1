/** A room as its pages see it, and as the HTTP API shows it. */
import { sampleBody } from "../../shared/body/body.ts";
import { createPose } from "../../shared/body/pose.ts";
import {
  hasJoint,
  hasSegment,
  JOINT_NAMES,
  type JointName,
  SEGMENTS,
} from "../../shared/body/skeleton.ts";
import type { Mode } from "../../shared/games/modes.ts";
import { type GameId, LEVEL_GAME, levelsIn } from "../../shared/games/registry.ts";
import type {
  GuestsView,
  GuestView,
  Input,
  PageRole,
  PlayerView,
  RoomView,
} from "../../shared/protocol/control/messages.ts";
import { lifetimeMs } from "../../shared/protocol/room_lifetime.ts";
import { type Phase, playerAt, type World } from "../../shared/world/world.ts";
import type { GuestRecord } from "../store/record.ts";
import { type ColliderState, colliderState } from "./collider_state.ts";
import { nextGame } from "./match/party.ts";
import { absentRegulars } from "./members/regulars.ts";
import type { RoomContext } from "./room_context.ts";

/** The public shape of `GET /api/rooms/CODE/state`. */
export interface RoomState {
  code: string;
  mode: Mode;
  game: GameId;
  /** ISO 8601: when the room would go if all left now. */
  expiresAt: string;
  phase: Phase;
  tick: number;
  score: number;
  players: PlayerState[];
  balls: { id: number; x: number; y: number; vx: number; vy: number; r: number }[];
  colliders: ColliderState[];
}

export interface PlayerState {
  id: number;
  name: string;
  input: Input;
  connected: boolean;
  hits: number;
  joints: Partial<Record<JointName, [number, number]>>;
  segments: [JointName, JointName][];
}

export function roomView(context: RoomContext): RoomView {
  const { record, world, host, rounds } = context;
  const levels = record.configs[LEVEL_GAME.id];
  return {
    code: record.code,
    settings: record.settings,
    kept: record.kept,
    scrapbook: record.scrapbook,
    hasPassword: record.passwordHash !== null,
    phase: rounds.phase,
    game: world.round.game as GameId,
    nextGame: nextGame(record),
    players: playerViews(context),
    host: host.holder,
    watchers: seatless(context, "player").length,
    levels: levels ? levelsIn(levels).map(({ name }) => name) : [],
    ...rounds.standings,
    startsIn: rounds.startsIn,
    pause: record.pause,
    practice: rounds.practice,
    isOpenToChoice: rounds.isOpenToChoice,
    votes: context.voting.view,
    laneCards: context.bodyControls.view,
  };
}

export function guestsView(context: RoomContext): GuestsView {
  const holder = context.guests.withId(context.host.holder);
  const view = ({ id, name }: GuestRecord): GuestView => ({ id, name });
  return {
    watchers: seatless(context, "player").map(view),
    screens: seatless(context, "screen").map(view),
    removed: context.record.bans.map(view).reverse(),
    regulars: absentRegulars(context.record),
    isOwner: holder !== undefined && context.host.isOwner(holder),
  };
}

/** `usedAt` is when the room was last in use, in milliseconds since 1970. */
export function roomState(context: RoomContext, usedAt: number): RoomState {
  const { record, world, rounds } = context;
  return {
    code: record.code,
    mode: record.settings.mode,
    game: world.round.game as GameId,
    expiresAt: new Date(usedAt + lifetimeMs(record.kept)).toISOString(),
    phase: rounds.phase,
    tick: world.tick,
    score: rounds.practice ? 0 : world.round.score,
    players: playerViews(context).map(({ id, slot, name, input, connected }) => ({
      id,
      name,
      input,
      connected,
      hits: rounds.practice ? 0 : playerAt(world, slot)?.hits ?? 0,
      // An empty room has stopped its clock, so a body there would never time out.
      ...connected ? skeletonOf(world, slot) : { joints: {}, segments: [] },
    })),
    balls: world.balls.map(({ id, x, y, vx, vy, radius }) => ({ id, x, y, vx, vy, r: radius })),
    colliders: world.colliders.map(colliderState),
  };
}

/** The guests whose page in this role is in the room, and has no seat. */
function seatless({ presence, guests }: RoomContext, role: PageRole): GuestRecord[] {
  return presence.clients
    .filter((client) => client.role === role && client.entered && !client.quiet)
    .map((client) => client.guest!)
    .filter(({ id }) => role !== "player" || !guests.hasSeat(id));
}

function playerViews(context: RoomContext): PlayerView[] {
  const { record, seating, presence, rounds, helpingHands } = context;
  return seating.shown.map((seat) => ({
    ...seat,
    person: seating.personOf(seat),
    connected: seat.guest === null || presence.isPresent(seat.guest, "player"),
    ready: (rounds.readiness.ready >> seat.slot & 1) === 1,
    helped: record.helped.includes(seat.id),
    isOfferedHelp: helpingHands.isOffered(seat.id),
    isVoter: rounds.isWaiting && (rounds.voters >> seat.slot & 1) === 1,
    hint: presence.clientsOf(seat.guest, "player").flatMap(({ quiet, hints }) => quiet ? [] : hints)
      .find(({ slot }) => slot === seat.slot)?.hint ?? null,
  }));
}

function skeletonOf(world: World, slot: number): Pick<PlayerState, "joints" | "segments"> {
  const { joints, seen } = sampleBody(world.bodies[slot], world.tick, createPose());
  const place = (joint: number): number[] =>
    [joints[joint * 2], joints[joint * 2 + 1]].map(Math.round);
  return {
    joints: Object.fromEntries(
      JOINT_NAMES.flatMap((name, joint) => hasJoint(seen, joint) ? [[name, place(joint)]] : []),
    ),
    segments: SEGMENTS.filter((segment) => hasSegment(seen, segment))
      .map(({ from, to }) => [JOINT_NAMES[from], JOINT_NAMES[to]]),
  };
}
