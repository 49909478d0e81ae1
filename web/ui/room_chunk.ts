/** Everything that loads after the join form is shown. */
export { Arena } from "./play/arena.tsx";
export { Doorstep } from "./entry/join_preview.tsx";
export { Refused } from "./entry/refused.tsx";
export { Session } from "../session/session.ts";
