import { Buffer } from "node:buffer";
import type { IncomingMessage } from "node:http";
import { Refusal } from "../responses/refusal.ts";

/** A look at a body, once it is `past` so many bytes, which may refuse the rest. */
export interface Checkpoint {
  readonly past: number;
  check(soFar: Buffer): Refusal | undefined;
}

/** A request's body. One over `limit` bytes is refused as soon as that shows, and left unread. */
export function readBody(
  request: IncomingMessage,
  limit: number,
  checkpoint?: Checkpoint,
): Promise<Uint8Array<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    const refuse = (why?: Refusal): void => {
      request.pause().removeAllListeners("data");
      const message = `Cannot read the request: its body is over the limit of ${limit} bytes`;
      reject(why ?? new Refusal(413, "body_too_large", message));
    };
    if (Number(request.headers["content-length"]) > limit) return refuse();
    const chunks: Buffer[] = [];
    let length = 0;
    request.on("data", (chunk: Buffer) => {
      length += chunk.length;
      if (length > limit) return refuse();
      chunks.push(chunk);
      if (!checkpoint || length <= checkpoint.past) return;
      const refusal = checkpoint.check(Buffer.concat(chunks));
      checkpoint = undefined;
      if (refusal) refuse(refusal);
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("error", () => {
      reject(new Refusal(400, "bad_request", "Cannot read the request: its body was cut short"));
    });
  });
}
