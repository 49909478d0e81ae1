import type { Mode } from "../../../shared/games/modes.ts";
import { TICK_MS } from "../../../shared/physics/tick.ts";
import { ROUND_SECONDS } from "../../../shared/protocol/control/wire.ts";
import { random } from "../../../shared/world/random.ts";
import { Predictor } from "../../../web/net/prediction/predictor.ts";
import type { View } from "../../../web/net/view.ts";
import { type SimDevice, SimParty } from "../../support/rooms/sim_party.ts";
import { aimer, dancer, film } from "./players.ts";
import { score } from "./score.ts";
import { Sightings } from "./sightings.ts";
import { Truth } from "./truth.ts";

export interface Network {
  name: string;
  /** Players take these in turn. */
  roundTripsMs: number[];
  /** Whether each link stalls for 300 ms about every ten seconds. */
  stalls?: boolean;
}

export interface Setup {
  players: number;
  network: Network;
  /** In Classic players dance. In any other game they aim. */
  game?: Mode;
  posesPerSecond?: number;
  /** The play goes on until the server has made this many. */
  hits: number;
}

export const JITTER = 0.2;
const WARM_UP_MS = 3000;

/** Plays a game, and scores what each player was shown. */
export async function playCell(setup: Setup, seed = 1) {
  const { viewers, truth, first, last } = await record(setup, seed);
  return {
    ours: score(viewers.map(({ ours }) => ours), truth, first, last),
    plain: score(viewers.map(({ plain }) => plain), truth, first, last),
  };
}

/** What each player was shown, what really happened, and the first and last ticks that count. */
export async function record(setup: Setup, seed: number) {
  const { players, network, game = "classic", posesPerSecond = 30, hits } = setup;
  const party = await SimParty.open(seed, game);
  const truth = await Truth.of(party);
  const seats = [];
  for (let index = 0; index < players; index++) {
    const plain = new Predictor(() => {});
    const roundTripMs = network.roundTripsMs[index % network.roundTripsMs.length];
    const onSnapshot = (message: Uint8Array) => plain.receive(message, party.clock.now());
    seats.push({
      plain,
      device: await party.join({ roundTripMs, jitter: JITTER }, { onSnapshot }),
    });
  }
  const viewers = seats.map(({ device, plain }, index) => {
    const viewer = watch(party, device, plain);
    const player = game === "classic"
      ? dancer(party, index, players)
      : aimer(device, seed, () => viewer.view);
    film(party, device, player, posesPerSecond);
    if (network.stalls) {
      party.repeat(() => 5000 + random(party.source) * 10_000, () => device.link.stall(300));
    }
    return viewer;
  });

  if (game !== "classic") await startRound(party, seats[0].device);
  const before = truth.hits.length;
  await party.clock.advance(WARM_UP_MS);
  const first = party.room.state().tick;
  const wanted = truth.hits.length + hits;
  for (const { ours, plain } of viewers) ours.jumps.length = plain.jumps.length = 0;
  const isOver = () => party.room.state().phase === "results";
  while (truth.hits.length < wanted && !isOver()) await party.clock.advance(1000);
  const last = party.room.state().tick;
  await party.clock.advance(2000);

  const counted = party.room.state().players.reduce((sum, player) => sum + player.hits, 0);
  const replayed = truth.hits.length - (game === "classic" ? 0 : before);
  if (Math.abs(counted - replayed) > players) {
    throw new Error(`Cannot score: the room counts ${counted} hits, and its replay ${replayed}`);
  }
  return { viewers, truth, first, last };
}

/** Starts the longest round that can't be lost, and waits out its countdown. */
async function startRound(party: SimParty, { client }: SimDevice): Promise<void> {
  client.command({ type: "settings", difficulty: "cant-lose", roundSeconds: ROUND_SECONDS.max });
  client.start();
  while (party.room.state().phase !== "playing") await party.clock.advance(100);
}

/** Draws sixty frames a second, as our client and as one that only interpolates snapshots. */
function watch(party: SimParty, { client, clock }: SimDevice, interpolating: Predictor) {
  const { slot } = client.seats[0];
  const viewer = {
    ours: new Sightings(slot),
    plain: new Sightings(slot),
    view: undefined as View | undefined,
  };
  party.clock.after(random(party.source) * TICK_MS, () =>
    party.repeat(() => TICK_MS, () => {
      const view = viewer.view = client.predictor.view(clock.now())!;
      const own = view.bodies.find(({ mine }) => mine)!;
      viewer.ours.watch(view, own, clock.now());
      viewer.plain.watch(interpolating.view(party.clock.now())!, own, clock.now());
    }));
  return viewer;
}
