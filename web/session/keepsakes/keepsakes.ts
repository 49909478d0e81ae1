import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { RoomView } from "../../../shared/protocol/control/room_view.ts";
import type { ArtLoader } from "../../games/art_loader.ts";
import { Album, type Subject } from "./album.ts";
import { type Fault, Keepsake } from "./keepsake.ts";

/** Files that are held, at a few megabytes each: a party's four rounds, its clip and its picture. */
const MAX_KEPT = 6;

/** The clips and pictures of this stay in a room. They are made and kept whatever the room does. */
export class Keepsakes {
  readonly #album = new Album();
  readonly reel = this.#album.reel;
  /** The round or party whose results are on. */
  readonly subject = signal<Subject | undefined>(undefined);
  /** The newest first. */
  readonly all = signal<readonly Keepsake[]>([]);
  /** Clips are made one at a time, since a phone has few encoders. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly room: ReadonlySignal<RoomView | undefined>,
    private readonly art: ArtLoader,
    lifetime: AbortSignal,
  ) {
    const end = effect(() => void (this.subject.value = this.#album.follow(room.value)));
    lifetime.addEventListener("abort", () => {
      end();
      this.#keep([]);
    });
  }

  /** Makes what the results offer, unless that has been asked for already. Call it in a tap. */
  ask(): void {
    const subject = this.subject.peek();
    if (!subject || this.all.peek().some((kept) => kept.subject === subject)) return;
    const clip = new Keepsake("clip", subject);
    const picture = subject.outcome.isParty ? [new Keepsake("picture", subject)] : [];
    // There is no trying again for what was never seen.
    const earlier = this.all.peek().filter(({ fault }) => fault.peek() !== "unseen");
    this.#keep([clip, ...picture, ...earlier].slice(0, MAX_KEPT));
    for (const keepsake of [...picture, clip]) this.#make(keepsake);
  }

  /** Makes one again, in its place. Call it in a tap. */
  remake(old: Keepsake, withPhotos = old.withPhotos): void {
    const keepsake = new Keepsake(old.kind, old.subject, withPhotos);
    this.#keep(this.all.peek().map((kept) => kept === old ? keepsake : kept));
    this.#make(keepsake);
  }

  #keep(kept: readonly Keepsake[]): void {
    for (const old of this.all.peek()) if (!kept.includes(old)) old.discard();
    this.all.value = kept;
  }

  #make(keepsake: Keepsake): void {
    void keepsake.settle(
      keepsake.kind === "clip"
        ? this.#makeClip(keepsake)
        : import("./studio.ts").then(({ stillOf }) => stillOf(keepsake.subject.outcome)),
    );
  }

  async #makeClip(keepsake: Keepsake): Promise<Blob | Fault> {
    if (keepsake.subject.moments.length === 0) return "unseen";
    const audio = new AudioContext();
    audio.resume().catch(() => {});
    const clip = this.#queue.then(async () => {
      const { makeClip } = await import("./studio.ts");
      return makeClip(keepsake, this.art, {
        signal: keepsake.signal,
        audio,
        onProgress: (share) => keepsake.progress.value = share,
        isBusy: () => ["countdown", "playing"].includes(this.room.peek()?.phase ?? ""),
      });
    }).finally(() => void audio.close());
    this.#queue = clip.catch(() => {});
    return await clip;
  }
}
