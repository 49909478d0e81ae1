/**
 * Every control message. What a page sends is described by a schema, which both checks it and gives
 * its type. The page imports only types from here, so the schemas cost it nothing.
 */
import * as v from "valibot";
import { GAME_IDS, MODES } from "../../games/modes.ts";
import { MAX_PLAYLIST_LENGTH, PRESET_IDS, SCORED_GAMES } from "../../games/playlists.ts";
import type { LevelFault } from "../../games/registry.ts";
import { MAX_PLAYERS } from "../../world/arena.ts";
import { MAX_MESSAGE_BYTES } from "../connection.ts";
import { ProtocolError } from "../kinds.ts";
import { HINTS } from "../../body/hints.ts";
import type { GuestsView, RoomView } from "./room_view.ts";
import {
  DIFFICULTIES,
  INPUTS,
  MAX_PASSWORD_LENGTH,
  MAX_SEATS_PER_CONNECTION,
  readControl,
  ROUND_SECONDS,
} from "./wire.ts";

export type * from "./room_view.ts";

/** UTF-16 units of a name as typed. The room cuts it to a much shorter one. */
const MAX_TYPED_NAME_LENGTH = 256;

const id = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const name = v.pipe(v.string(), v.maxLength(MAX_TYPED_NAME_LENGTH));
const input = v.picklist(INPUTS);
const token = v.pipe(v.string(), v.maxLength(128));

export const ModeSchema = v.picklist(MODES);
export const PlaylistSchema = v.union([
  v.picklist(PRESET_IDS),
  v.pipe(
    v.array(v.picklist(SCORED_GAMES.map(({ id }) => id))),
    v.minLength(1),
    v.maxLength(MAX_PLAYLIST_LENGTH),
  ),
]);
export const DifficultySchema = v.picklist(DIFFICULTIES);
export const PasswordSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_PASSWORD_LENGTH));
export const RoundSecondsSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(ROUND_SECONDS.min),
  v.maxValue(ROUND_SECONDS.max),
);

/** The part of a hello that no release may change, so that any page can be told to reload. */
const Greeting = v.object({ type: v.literal("hello"), protocol: v.number(), release: v.string() });

const Hello = v.object({
  ...Greeting.entries,
  /** Made by the page, so that a hello whose answer was lost can safely be said again. */
  token: v.pipe(token, v.minLength(22)),
  /** A second token that this browser has had in the room. Its guest becomes part of this one. */
  formerToken: v.optional(token),
  hostToken: v.optional(token),
  /** From the link with which the host moves their role to this browser. */
  roleToken: v.optional(token),
  /** The key under which another page has offered its seats. */
  seatKey: v.optional(token),
  password: v.optional(PasswordSchema),
  screen: v.boolean(),
  /** It chose to watch, before a reload or on its last connection. */
  watching: v.optional(v.boolean()),
  /** It left while it had no connection to say so on. */
  left: v.optional(v.boolean()),
});

/** An empty name is the one that this person had, or else one that the room makes up. */
const SeatRequestSchema = v.object({
  name,
  input,
  /** Which of the people at this device it is for. Without it, they are counted along the list. */
  person: v.optional(v.pipe(id, v.maxValue(MAX_SEATS_PER_CONNECTION - 1))),
});

const GuestCommandSchema = v.variant("type", [
  /** All the seats that this page wants. Those it holds keep their lanes. None is watching. */
  v.object({
    type: v.literal("seats"),
    seats: v.pipe(v.array(SeatRequestSchema), v.maxLength(MAX_SEATS_PER_CONNECTION)),
    /** What a watcher is called. */
    name: v.optional(name),
    /** Names in the page's language, for anyone who has none. */
    spareNames: v.optional(v.pipe(v.array(name), v.maxLength(MAX_SEATS_PER_CONNECTION))),
  }),
  /** Lets the first page whose hello has this key take its seats. Null takes the offer back. */
  v.object({ type: v.literal("offer-seats"), key: v.nullable(v.pipe(token, v.minLength(22))) }),
  /** The framing hints of all its players who have one. */
  v.object({
    type: v.literal("hints"),
    hints: v.pipe(
      v.array(v.object({ slot: id, hint: v.picklist(HINTS) })),
      v.maxLength(MAX_SEATS_PER_CONNECTION),
    ),
  }),
  v.object({ type: v.literal("ready"), ready: v.boolean() }),
  /** The host's starts the round. Anyone else's says that their seats are ready. */
  v.object({ type: v.literal("start") }),
  v.object({ type: v.literal("pause"), paused: v.boolean() }),
  /** For an `Option`, by its id. One that would end a party counts only with `sure`. */
  v.object({ type: v.literal("vote"), option: name, sure: v.optional(v.boolean()) }),
  v.object({ type: v.literal("skip-practice") }),
  v.object({ type: v.literal("cheer") }),
  /** For one of this page's own players. The host's may be for anyone. */
  v.object({ type: v.literal("helping-hand"), player: id, on: v.boolean() }),
  v.object({ type: v.literal("screen"), screen: v.boolean() }),
  v.object({ type: v.literal("hidden"), hidden: v.boolean() }),
  v.object({ type: v.literal("leave") }),
]);

const KeepingCommandSchema = v.variant("type", [
  v.object({ type: v.literal("keep"), kept: v.boolean() }),
  /** By the id of a `RegularView`. */
  v.object({ type: v.literal("forget"), person: id }),
  v.object({ type: v.literal("restart-levels"), game: v.picklist(GAME_IDS) }),
  /** The first browser to say hello with this as its `roleToken` gets the room. */
  v.object({ type: v.literal("offer-role"), token: v.pipe(token, v.minLength(22)) }),
  v.object({ type: v.literal("delete-room") }),
]);

const HostCommandSchema = v.variant("type", [
  ...KeepingCommandSchema.options,
  v.object({
    type: v.literal("settings"),
    mode: v.optional(ModeSchema),
    playlist: v.optional(PlaylistSchema),
    difficulty: v.optional(DifficultySchema),
    roundSeconds: v.optional(RoundSecondsSchema),
    locked: v.optional(v.boolean()),
    codeHidden: v.optional(v.boolean()),
    hostPauses: v.optional(v.boolean()),
    hostChooses: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal("password"), password: v.nullable(PasswordSchema) }),
  /** A bot just goes. A person's guest is banned. */
  v.object({ type: v.literal("remove"), player: id }),
  /** Puts a guest out, with all its seats and pages, until it is unbanned. */
  v.object({ type: v.literal("ban"), guest: id }),
  v.object({ type: v.literal("unban"), guest: id }),
  v.object({ type: v.literal("hand-over"), guest: id }),
  /** Every player's id, from left to right. */
  v.object({ type: v.literal("lanes"), players: v.pipe(v.array(id), v.maxLength(MAX_PLAYERS)) }),
  /** See `LevelsPart`. */
  v.object({ type: v.literal("levels"), at: id, total: id, text: v.string() }),
  v.object({ type: v.literal("add-bot") }),
  v.object({ type: v.literal("lobby") }),
]);

const ClientMessageSchema = v.variant("type", [
  Hello,
  ...GuestCommandSchema.options,
  ...HostCommandSchema.options,
]);

export const CLIENT_MESSAGE_TYPES: readonly string[] = ClientMessageSchema.options
  .map(({ entries }) => entries.type.literal);

export type Hello = v.InferOutput<typeof Hello>;
export type SeatRequest = v.InferOutput<typeof SeatRequestSchema>;
export type GuestCommand = v.InferOutput<typeof GuestCommandSchema>;
export type PartyCommand = Extract<
  GuestCommand,
  { type: "pause" | "vote" | "skip-practice" | "cheer" | "helping-hand" }
>;
export type KeepingCommand = v.InferOutput<typeof KeepingCommandSchema>;
export type HostCommand = v.InferOutput<typeof HostCommandSchema>;
export type ClientMessage = v.InferOutput<typeof ClientMessageSchema>;

/** Why something was refused, for a page to act on. */
export type RefusalReason =
  // The connection ends, and the page says why.
  | "missing" // no such room, or it has expired
  | "deleted"
  | "locked" // also refuses a watcher who asks for a seat
  | "password-needed"
  | "password-wrong"
  | "too-many-tries"
  | "removed"
  | "crowded" // no room for another watcher
  | "replaced" // opened in another tab
  | "outdated" // the page is from another release, and must reload
  // The connection ends, and the page dials again.
  | "restarting"
  | "silent"
  | "flood"
  | "bad-message"
  // The connection stays.
  | "full" // too few free seats
  | "not-stored" // the seat could not be saved; the page asks again
  | "not-host"
  | "not-owner" // the host is only standing in
  | "keeping-forbidden"
  | "kept-rooms-full"
  | "store-down"
  | "not-possible"
  // The page's own, while it can't reach the room.
  | "offline";

/** Which of the many things that are `not-possible` it was, or of the ways of being `full`. */
export type RefusalDetail =
  | "left"
  | "not-connected"
  | "host-stays"
  | "host-awaited"
  | "on-screen"
  | "paused"
  | "nobody"
  | "not-on-offer"
  | "not-joined"
  | "same-person"
  | "stale-offer"
  | "few-places"
  | "no-place-for-bot"
  | "levels-too-large"
  | "levels-lost"
  | "levels-too-soon";

/** Keys and values, which each page puts in its own words. */
export interface Refusal {
  readonly reason: RefusalReason;
  readonly detail?: RefusalDetail;
  /** The number that the detail speaks of. */
  readonly count?: number;
  readonly fault?: LevelFault;
  /** The page's own note of the error that it got in place of a connection. */
  readonly http?: { readonly status: number; readonly error: string };
}

export type ServerMessage =
  | { type: "welcome"; guest: number; name: string; room: RoomView }
  | { type: "room"; room: RoomView }
  | { type: "guests"; guests: GuestsView }
  /** The answer to `seats`, once they are stored and in the view, with what the guest is called. */
  | { type: "seated"; name: string }
  /** One bit for each slot whose player has a hand up to be ready. */
  | { type: "raised"; slots: number }
  /** From a watcher of this name. */
  | { type: "cheer"; name: string }
  | { type: "refused"; command: ClientMessage["type"]; refusal: Refusal }
  /** The last message of a connection. Its shape never changes. */
  | { type: "goodbye"; refusal: Refusal };

/** A hello from another release, whose other fields may mean anything. */
export interface ForeignHello {
  readonly type: "foreign-hello";
}

/** Checks a page's control message, or throws a `ProtocolError` that repeats none of its text. */
export function decodeClientMessage(
  bytes: Uint8Array,
  own: { protocol: number; release: string },
): ClientMessage | ForeignHello {
  if (bytes.length > MAX_MESSAGE_BYTES) {
    throw new ProtocolError(
      `Cannot read control message: it has ${bytes.length} bytes, and the limit is ${MAX_MESSAGE_BYTES}`,
    );
  }
  const json = readControl(bytes);
  if (v.is(Greeting, json) && (json.protocol !== own.protocol || json.release !== own.release)) {
    return { type: "foreign-hello" };
  }
  const result = v.safeParse(ClientMessageSchema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? "the message";
  throw new ProtocolError(
    `Cannot read control message: ${field} should be ${issue.expected ?? issue.type}`,
  );
}
