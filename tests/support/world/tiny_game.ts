/** Games of a few lines, each made to try one thing of the core, and a room's world to play them in. */
import { Replicator } from "../../../server/rooms/replicator.ts";
import { TICK_MS } from "../../../shared/physics/tick.ts";
import type { Game } from "../../../shared/world/game.ts";
import { startRound } from "../../../shared/world/round.ts";
import { createRound, createWorld, setPlayers } from "../../../shared/world/world.ts";
import { Predictor } from "../../../web/net/prediction/predictor.ts";
import { FakeClock } from "../fake_clock.ts";
import { SimLink } from "../rooms/sim_link.ts";

/** A scored game with no balls, which does nothing but what `rules` add. */
export function tinyGame(rules: Partial<Game>): Game {
  const plain = { id: "tiny", scored: true, solidLimbs: false };
  return { ...plain, start: () => ({}), judge() {}, ...rules };
}

/** A world in which two camera players have just begun a game. */
export function tinyWorld(game: Game, config?: unknown) {
  const world = createWorld(1);
  setPlayers(world, [0, 1].map((slot) => ({ slot, input: "camera" })));
  startRound(world, game, createRound(game.id, "normal", 0), 0, config);
  return world;
}

/** The real replicator and real predictors round a tiny game, 200 ms apart. */
export function tinyRoom(game: Game, config?: unknown) {
  const clock = new FakeClock();
  const world = tinyWorld(game, config);
  const replicator = new Replicator(world);
  function everyTick(callback: () => void) {
    clock.after(TICK_MS, () => (callback(), everyTick(callback)));
  }
  everyTick(() => replicator.step(game));

  function join(slot: number) {
    const { client, server } = new SimLink(clock, { roundTripMs: 200, jitter: 0 }, 1).open();
    const subscription = replicator.join(server);
    const predictor = new Predictor((bytes) => client.send(bytes), [game]);
    const received: Uint8Array[] = [];
    server.onMessage = (bytes) => replicator.receive(subscription, bytes, [slot], 0);
    client.onMessage = (bytes) => (received.push(bytes), predictor.receive(bytes, clock.now()));
    predictor.setSlots([slot]);
    return { predictor, received };
  }
  return { clock, world, replicator, everyTick, join };
}
