import { tweenAt } from "../../../shared/body/body.ts";
import type { World } from "../../../shared/world/world.ts";
import type { RoomRecord } from "../../store/record.ts";
import type { Idleness } from "./idleness.ts";
import { ticks } from "./waits.ts";

/** Ticks of play without anyone at a camera, after which the others have gone on without them. */
const MISSED_TICKS = ticks(20);

/** Tells who is there to play a round, and whether that is enough for it to go on. */
export class Attendance {
  /** By guest: how far the round had got when someone was last seen at that camera. */
  readonly #seenAt = new Map<number | null, number>();
  /** One bit for each slot of a person who is in the picture or has hands in use. */
  present = 0;
  /** Whether anyone is playing. */
  isEnough = false;

  constructor(
    private readonly record: RoomRecord,
    private readonly world: World,
    private readonly idleness: Idleness,
  ) {}

  beginRound(): void {
    this.#seenAt.clear();
  }

  /** While a camera stands empty, it takes more than sitting there to keep the round going. */
  look(attending: number): void {
    const { players, bodies, tick, round } = this.world;
    const occupied = new Set<number | null>();
    this.present = 0;
    for (const { slot, input } of players) {
      if (!((attending & ~this.idleness.idle) >> slot & 1)) continue;
      if (input === "camera") {
        if (!tweenAt(bodies[slot], tick)?.seen) continue;
        occupied.add(this.record.seats.find((seat) => seat.slot === slot)?.guest ?? null);
      }
      this.present |= 1 << slot;
    }
    for (const guest of occupied) this.#seenAt.set(guest, round.elapsed);
    const isAnyoneMissed = [...this.#seenAt].some(([guest, seenAt]) =>
      !occupied.has(guest) && round.elapsed - seenAt < MISSED_TICKS
    );
    this.isEnough = (isAnyoneMissed ? this.present & ~this.idleness.still : this.present) !== 0;
  }
}
