import type { Pose } from "../../../shared/body/pose.ts";

export const PLAYERS = 8;
export const POSES_PER_SECOND = 30;

/** Messages, and the bytes in them, counted at the clients. */
export const traffic = { messagesUp: 0, bytesUp: 0, messagesDown: 0, bytesDown: 0 };

/** A client that sends what a page would, and only counts what it gets, so that it costs little. */
export interface LoadClient {
  /** `pose` is the figure as this server's own client packs it. */
  send(packed: Uint8Array): void;
  close(): void;
}

/** A server in a process of its own, and the way to play on it. */
export interface Contender {
  /** Answers `/metrics` with its CPU time and resident memory. */
  readonly url: string;
  pack(pose: Pose): Uint8Array;
  /** Makes a room, and returns a function that fills it with players. */
  createRoom(): Promise<() => Promise<LoadClient[]>>;
  /** Throws unless the rooms really do the work that they are timed for. */
  verify(): Promise<void>;
  stop(): Promise<unknown>;
}

export function countUp({ length }: Uint8Array) {
  traffic.messagesUp++;
  traffic.bytesUp += length;
}

export function countDown({ byteLength }: ArrayBuffer) {
  traffic.messagesDown++;
  traffic.bytesDown += byteLength;
}

export function openSocket(url: string, options: WebSocketOptions = {}): Promise<WebSocket> {
  const socket = new WebSocket(url.replace(/^http/, "ws"), options);
  socket.binaryType = "arraybuffer";
  return new Promise((resolve, reject) => {
    socket.onopen = () => resolve(socket);
    socket.onerror = () => reject(new Error(`Cannot open a socket to ${url}`));
  });
}

export function fillRoom(join: () => Promise<LoadClient>): Promise<LoadClient[]> {
  return Promise.all(Array.from({ length: PLAYERS }, join));
}
