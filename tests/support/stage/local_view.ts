import { forgetBefore, sampleBody, schedulePose } from "../../../shared/body/body.ts";
import { placeHands } from "../../../shared/body/hands.ts";
import { copyPose, createPose, createPoseInput } from "../../../shared/body/pose.ts";
import { JOINT } from "../../../shared/body/skeleton.ts";
import { Bot, BOT_POSE_TICKS } from "../../../shared/bots/bot.ts";
import { hasRounds } from "../../../shared/games/modes.ts";
import { createRound, createWorld, setPlayers, type World } from "../../../shared/world/world.ts";
import type { View } from "../../../web/net/view.ts";
import { gameIn, startGame, stepGame } from "../world/games.ts";

export interface LocalOptions {
  game?: string;
  players?: number;
  seed?: number;
  /** Ticks. */
  countdown?: number;
  length?: number;
  /** Slots whose bots are cut off at the hips, and those shown as a pointer's hands. */
  seated?: number[];
  pointers?: number[];
}

/** A round that bots play with no server, seen as slot 0 would see it with no delay. */
export class LocalRound {
  readonly world: World;
  readonly #options: LocalOptions;
  readonly #bots: Bot[];
  readonly #events: View["events"] = [];

  constructor(options: LocalOptions = {}) {
    const { game = "classic", players = 4, seed = 1, countdown = 0, length = 4500 } = options;
    this.#options = options;
    this.world = createWorld(seed);
    this.#bots = Array.from({ length: players }, (_, slot) => new Bot(slot, seed));
    setPlayers(this.world, this.#bots.map(({ slot }) => ({ slot, input: "bot" })));
    startGame(this.world, createRound(game, "normal", hasRounds(game) ? length : 0), countdown);
  }

  step(): void {
    const { world } = this;
    if (world.tick % BOT_POSE_TICKS === 0) this.#bots.forEach((bot) => this.#pose(bot));
    stepGame(world);
    this.#events.push(...world.events);
  }

  /** The present, with the events since the last view. */
  view(): View {
    const { world } = this;
    const time = world.tick;
    return {
      time,
      game: gameIn(world),
      world,
      confirmed: world,
      balls: world.balls.map((ball) => ({ x: ball.x, y: ball.y, time, ball, world })),
      colliders: world.colliders.map((collider) => ({ x: collider.x, y: collider.y, collider })),
      bodies: world.players.map(({ slot }) => (
        {
          slot,
          mine: slot === 0,
          time,
          pose: sampleBody(world.bodies[slot], time, createPose()),
        }
      )),
      events: this.#events.splice(0),
      stats: { roundTripMs: 0, leadMs: 0, correction: 0, quality: "good" },
    };
  }

  #pose(bot: Bot): void {
    const input = { ...createPoseInput(), tick: this.world.tick + 1, duration: BOT_POSE_TICKS };
    copyPose(input, bot.pose(this.world, gameIn(this.world)));
    if (this.#options.seated?.includes(bot.slot)) input.seen &= (1 << JOINT.l_hip) - 1;
    if (this.#options.pointers?.includes(bot.slot)) {
      input.seen = 0;
      placeHands(input, input.joints[JOINT.r_hand * 2], input.joints[JOINT.r_hand * 2 + 1]);
    }
    schedulePose(this.world.bodies[bot.slot], input);
    forgetBefore(this.world.bodies[bot.slot], this.world.tick - 1);
  }
}
