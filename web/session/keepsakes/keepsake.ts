import { signal } from "@preact/signals";
import type { Subject } from "./album.ts";

/** Why there is no file: the page saw nothing, the browser has no encoder, or something broke. */
export type Fault = "unseen" | "unsupported" | "failed";

const EXTENSIONS: Readonly<Record<string, string>> = {
  "video/mp4": "mp4",
  "video/webm": "webm",
  "image/jpeg": "jpg",
};

/** A clip or a still picture, from when it is asked for. It lives in this page's memory. */
export class Keepsake {
  /** From 0 to 1. */
  readonly progress = signal(0);
  readonly made = signal<{ file: File; url: string } | undefined>(undefined);
  readonly fault = signal<Fault | undefined>(undefined);
  readonly #lifetime = new AbortController();
  /** Aborts when it is discarded. */
  readonly signal = this.#lifetime.signal;

  constructor(
    readonly kind: "clip" | "picture",
    readonly subject: Subject,
    readonly withPhotos = false,
  ) {}

  /** Waits for the file, or for why there is none. It never rejects. */
  async settle(making: Promise<Blob | Fault>): Promise<void> {
    const blob = await making.catch((error): Fault => {
      if (!this.signal.aborted) console.error(error);
      return "failed";
    });
    if (this.signal.aborted) return;
    if (typeof blob === "string") return void (this.fault.value = blob);
    const { isParty, score } = this.subject.outcome;
    const about = isParty ? "party" : this.subject.moments[0].game;
    const name = `aloft-${about}-${score}.${EXTENSIONS[blob.type]}`;
    const file = new File([blob], name, { type: blob.type });
    this.made.value = { file, url: URL.createObjectURL(file) };
  }

  discard(): void {
    this.#lifetime.abort();
    const made = this.made.peek();
    if (made) URL.revokeObjectURL(made.url);
  }
}
