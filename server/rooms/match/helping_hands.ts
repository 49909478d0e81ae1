import { tweenAt } from "../../../shared/body/body.ts";
import type { Game } from "../../../shared/world/game.ts";
import { laneOf, type Tally, type World } from "../../../shared/world/world.ts";
import type { RoomRecord } from "../../store/record.ts";
import { Hold } from "./gestures/hold.ts";
import { hasArmsOut } from "./gestures/postures.ts";
import { ticks } from "./waits.ts";

/** Misses in a round that bring an offer: at least so many, and one for every so many successes. */
const STRUGGLE = { misses: 3, successesEach: 3 };

/** Ticks for which arms are held out to accept. A card under one of the hands takes longer. */
const ACCEPT_TICKS = ticks(0.8);

/** Who has the helping hand, and who is offered it under a round's results. Ids are of seats. */
export class HelpingHands {
  #offers = new Map<number, Hold>();
  /** The result that the offers were made for. */
  #offeredAfter: RoomRecord["result"] = null;
  /** Those who have switched it off, and are not asked again this evening. */
  readonly #declined = new Set<number>();

  constructor(private readonly record: RoomRecord, private readonly world: World) {}

  isOffered(id: number): boolean {
    return this.#offers.has(id);
  }

  /** A person's seat has the same id whenever they come back, so a regular keeps it. */
  set(id: number, helped: boolean): void {
    const { record } = this;
    const people = [...record.guests, ...record.bans].flatMap(({ places }) => places);
    record.helped = record.helped.filter((other) =>
      other !== id && people.some((person) => person.id === other)
    );
    if (helped) return void record.helped.push(id);
    this.#declined.add(id);
    this.#offers.delete(id);
  }

  /** Makes, ends and hears offers, which stand while `isOpen`. Says whether anything changed. */
  look(isOpen: boolean, game: Game): boolean {
    const result = isOpen ? this.record.result : null;
    if (result === this.#offeredAfter) return this.#offers.size > 0 && this.#watchArms();
    const before = this.#offers.size;
    this.#offeredAfter = result;
    this.#offers = new Map((result ? this.#strugglers(game) : []).map((id) => [id, new Hold()]));
    return before + this.#offers.size > 0;
  }

  #strugglers(game: Game): number[] {
    const { seats, tallies, helped } = this.record;
    return tallies.filter((tally) => keepsMissing(tally, game)).map(({ seat }) => seat).filter((
      id,
    ) =>
      !helped.includes(id) && !this.#declined.has(id) &&
      seats.some((seat) => seat.id === id && seat.input !== "bot")
    );
  }

  #watchArms(): boolean {
    const { record, world } = this;
    const accepting = record.seats.filter(({ id, slot, input }) => {
      const hold = this.#offers.get(id);
      if (!hold || input !== "camera" || record.helped.includes(id)) return false;
      const body = tweenAt(world.bodies[slot], world.tick);
      const isOut = body !== undefined && hasArmsOut(body, laneOf(world, slot).span);
      return hold.look(isOut, world.tick) >= ACCEPT_TICKS;
    });
    for (const { id } of accepting) this.set(id, true);
    return accepting.length > 0;
  }
}

/** In a game with no balls, a success is anything else that it counts. */
export function keepsMissing(
  { hits, movingTicks, counts: { misses = 0, ...counts } }: Tally,
  game: Pick<Game, "successes"> = {},
): boolean {
  const successes = game.successes
    ? counts[game.successes] ?? 0
    : Math.max(hits, ...Object.values(counts));
  return movingTicks > 0 && misses >= Math.max(STRUGGLE.misses, successes / STRUGGLE.successesEach);
}
