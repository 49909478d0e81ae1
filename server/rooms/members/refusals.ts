import type { Refusal, RefusalReason } from "../../../shared/protocol/control/messages.ts";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import { COMMAND_LIMIT } from "./client.ts";

const MESSAGES = {
  "locked": "This room is locked. Ask the host to unlock it.",
  "password-needed": "This room has a password. Ask the host for it.",
  "password-wrong": "That is not this room's password. Check it with the host.",
  "too-many-tries": "Too many wrong passwords came from your network. Try again in a minute.",
  "removed": "The host removed you from this room.",
  "crowded": "This room has as many watchers as it can hold. Try again when someone leaves.",
  "replaced": "This room is now open in another tab or window.",
  "outdated": "Aloft has been updated. This page will reload, and you keep your place.",
  "restarting": "The server is restarting. You will be back in a moment.",
  "silent": "The connection was closed because nothing came over it.",
  "flood": `Cannot take more than ${COMMAND_LIMIT.perSecond} commands a second.`,
  "full": `All ${MAX_PLAYERS} places are taken. You can watch until one is free.`,
  "not-stored": "The server cannot save your place just now. Trying again.",
  "deleted": "The host deleted this room.",
  "not-owner": "Only the room's own host can do that. You are standing in for them.",
  "keeping-forbidden": "Cannot keep the room: this server keeps no rooms.",
  "kept-rooms-full":
    "Cannot keep the room: this server keeps as many as it may. Delete an old one.",
  "store-down": "The server cannot save just now. Try again in a moment.",
  "not-host": "Only the host can do that.",
} satisfies Partial<Record<RefusalReason, string>>;

export function refusal(reason: keyof typeof MESSAGES): Refusal {
  return { reason, message: MESSAGES[reason] };
}

export function notPossible(message: string): Refusal {
  return { reason: "not-possible", message };
}
