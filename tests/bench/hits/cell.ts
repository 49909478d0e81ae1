import { createPose } from "../../../shared/body/pose.ts";
import { TICK_MS } from "../../../shared/physics/tick.ts";
import { laneAt } from "../../../shared/world/arena.ts";
import { random } from "../../../shared/world/random.ts";
import { Predictor } from "../../../web/net/prediction/predictor.ts";
import { addNoise, loadTakes, playTake, type Take } from "../../support/mocap.ts";
import { type SimDevice, SimParty } from "../../support/sim_party.ts";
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

export const JITTER = 0.2;
/** Units: the standard deviation of each joint's noise. */
const NOISE = 3;
/** Each player moves on to the next take this often, so that every take meets every neighbour. */
const TAKE_SECONDS = 15;
const WARM_UP_MS = 3000;

/** Plays Classic until the server has made `hits` hits, and scores what each player was shown. */
export async function playCell(players: number, network: Network, hits: number, seed = 1) {
  const party = await SimParty.open(seed);
  const truth = await Truth.of(party);
  const takes = loadTakes();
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
    const order = takes.map((take) => ({ take, key: random(party.source) }))
      .sort((a, b) => a.key - b.key).map(({ take }) => take);
    move(party, device, order, index, players);
    if (network.stalls) {
      party.repeat(() => 5000 + random(party.source) * 10_000, () => device.link.stall(300));
    }
    return watch(party, device, plain);
  });

  await party.clock.advance(WARM_UP_MS);
  const first = party.room.state().tick;
  const wanted = truth.hits.length + hits;
  for (const { ours, plain } of viewers) ours.jumps.length = plain.jumps.length = 0;
  while (truth.hits.length < wanted) await party.clock.advance(1000);
  const last = party.room.state().tick;
  await party.clock.advance(2000);

  const counted = party.room.state().players.reduce((sum, player) => sum + player.hits, 0);
  if (Math.abs(counted - truth.hits.length) > players) {
    throw new Error(
      `Cannot score: the room counts ${counted} hits, and its replay ${truth.hits.length}`,
    );
  }
  return {
    ours: score(viewers.map(({ ours }) => ours), truth, first, last),
    plain: score(viewers.map(({ plain }) => plain), truth, first, last),
  };
}

/** A camera at 30 frames a second, give or take a quarter, that drops one frame in twenty. */
function move(
  party: SimParty,
  device: SimDevice,
  takes: Take[],
  lane: number,
  lanes: number,
): void {
  const { client, clock } = device;
  const pose = createPose();
  let lastAt = clock.now();
  const nextFrame = () =>
    1000 / 30 * (0.75 + random(party.source) / 2 + (random(party.source) < 0.05 ? 1 : 0));
  party.repeat(nextFrame, () => {
    const seconds = party.clock.now() / 1000 + lane * 1.7;
    const take = takes[Math.floor(seconds / TAKE_SECONDS) % takes.length];
    addNoise(playTake(take, seconds, laneAt(lane, lanes), pose), NOISE, party.source);
    client.predictor.sendPose(client.seats[0].slot, pose, clock.now() - lastAt, clock.now());
    lastAt = clock.now();
  });
}

/** Draws sixty frames a second, as our client and as one that only interpolates snapshots. */
function watch(party: SimParty, { client, clock }: SimDevice, interpolating: Predictor) {
  const { slot } = client.seats[0];
  const viewer = { ours: new Sightings(slot), plain: new Sightings(slot) };
  party.clock.after(random(party.source) * TICK_MS, () =>
    party.repeat(() => TICK_MS, () => {
      const view = client.predictor.view(clock.now())!;
      const own = view.bodies.find(({ mine }) => mine)!;
      viewer.ours.watch(view, own, clock.now());
      viewer.plain.watch(interpolating.view(party.clock.now())!, own, clock.now());
    }));
  return viewer;
}
