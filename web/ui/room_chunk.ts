/** Everything that loads after the join form is shown. */
export { Arena } from "./play/arena.tsx";
export { JoinPreview } from "./entry/join_preview.tsx";
export { Refused } from "./entry/refused.tsx";
export { Session } from "../session/session.ts";
export { keepListed } from "../session/room_listing.ts";
