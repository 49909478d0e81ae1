import { Buffer } from "node:buffer";
import type { Socket } from "node:net";

/** Every socket reads into this one buffer. What is in it is gone by the next read. */
const buffer = Buffer.allocUnsafeSlow(64 * 1024);

interface Insides {
  readonly _handle?: { useUserBuffer?(buffer: Buffer): void } | null;
  [field: symbol]: unknown;
}

/**
 * Has a plain socket call `onRead` in place of emitting `data`, which spares each read a buffer of
 * its own and a trip through a stream. Node offers that as `onread`, but not for the sockets that a
 * server accepts, so this sets the fields that the option sets. Where they are not to be found, the
 * socket is left as it is.
 */
export function readInPlace(socket: Socket, onRead: (bytes: Buffer, length: number) => void): void {
  const insides = socket as unknown as Insides;
  const [bufferField, callbackField] = ["kBuffer", "kBufferCb"].map((name) =>
    Object.getOwnPropertySymbols(socket).find(({ description }) => description === name)
  );
  if (!bufferField || !callbackField || !insides._handle?.useUserBuffer) return;
  // What has been read already would be overtaken.
  if ("encrypted" in socket || socket.readableLength > 0) return;
  insides[bufferField] = buffer;
  insides[callbackField] = (length: number): void => onRead(buffer, length);
  insides._handle.useUserBuffer(buffer);
}
