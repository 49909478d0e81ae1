/** The first byte of every message. */
export const KIND = {
  /** JSON, either way. Its value never changes, so that any page can be told to reload. */
  control: 0,
  pose: 1,
  acknowledge: 2,
  ping: 3,
  resync: 4,
  keyframe: 5,
  inputFrame: 6,
  pong: 7,
  claim: 8,
} as const;

/** Bytes that are not a message. Its text says why, and is safe to show and to log. */
export class ProtocolError extends Error {
  override readonly name = "ProtocolError";
}
