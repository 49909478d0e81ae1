import type { Buffer } from "node:buffer";
import type { IncomingMessage } from "node:http";
import { readBody } from "../requests/body.ts";
import { Holdings } from "../limits/holdings.ts";
import { LARGE_BODIES_AT_ONCE, MAX_BODY_BYTES, MAX_LEVELS_BODY_BYTES } from "../limits/limits.ts";
import { Refusal } from "../responses/refusal.ts";

const TOO_LARGE = new Refusal(
  413,
  "body_too_large",
  `Cannot read the request: its body is over the limit of ${MAX_BODY_BYTES} bytes, or ${MAX_LEVELS_BODY_BYTES} with "levels"`,
);

const TOO_MANY = new Refusal(
  413,
  "body_too_large",
  `Cannot read the request: this address is sending ${LARGE_BODIES_AT_ONCE} large ones already; wait for those`,
  1,
);

/** Reads the bodies of API requests. Only one that has levels may be large. */
export class ApiBodies {
  readonly #large = new Holdings();

  async read(request: IncomingMessage, address: string): Promise<Uint8Array<ArrayBuffer>> {
    if (Number(request.headers["content-length"]) > MAX_LEVELS_BODY_BYTES) throw TOO_LARGE;
    let isLarge = false;
    const check = (soFar: Buffer): Refusal | undefined => {
      // All the other fields fit the usual limit, so this one has been named by now.
      if (!soFar.includes('"levels"')) return TOO_LARGE;
      if (this.#large.count(address) >= LARGE_BODIES_AT_ONCE) return TOO_MANY;
      this.#large.add(address);
      isLarge = true;
      return undefined;
    };
    try {
      return await readBody(request, MAX_LEVELS_BODY_BYTES, { past: MAX_BODY_BYTES, check });
    } finally {
      if (isLarge) this.#large.remove(address);
    }
  }
}
