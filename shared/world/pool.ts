/** Enough for every kept tick of a page to lose a level's colliders. */
const MOST_SPARE = 8192;

/** Keeps things that are done with, to be overwritten in place of new ones. */
export class Pool<Item> {
  readonly #spare: Item[] = [];

  constructor(private readonly create: () => Item) {}

  take(): Item {
    return this.#spare.pop() ?? this.create();
  }

  give(item: Item): void {
    if (this.#spare.length < MOST_SPARE) this.#spare.push(item);
  }
}
