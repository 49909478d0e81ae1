import { Bot, BOT_POSE_TICKS } from "../../../shared/bots/bot.ts";
import type { Game } from "../../../shared/world/game.ts";
import type { World } from "../../../shared/world/world.ts";
import type { Replicator } from "../replicator.ts";

/** A room's bots. Their poses go through the replicator, so pages can't tell them from people. */
export class Bots {
  #bots: Bot[] = [];

  constructor(
    private readonly world: World,
    private readonly replicator: Replicator,
    private readonly random: () => number,
  ) {}

  /** Call after the world's players have changed. */
  seat(): void {
    this.#bots = this.world.players.filter(({ input }) => input === "bot").map(({ slot }) =>
      this.#bots.find((bot) => bot.slot === slot) ?? new Bot(slot, this.random() * 2 ** 31 | 0)
    );
  }

  /** Call before each step. */
  play(game: Game): void {
    if (this.world.tick % BOT_POSE_TICKS !== 0) return;
    for (const bot of this.#bots) {
      this.replicator.pose(bot.slot, bot.pose(this.world, game), BOT_POSE_TICKS);
    }
  }
}
