import { placeHand } from "../../../shared/body/hands.ts";
import { createPose } from "../../../shared/body/pose.ts";
import { JOINT } from "../../../shared/body/skeleton.ts";
import { TICK_MS } from "../../../shared/physics/tick.ts";
import { random } from "../../../shared/world/random.ts";
import { SimParty } from "../../support/rooms/sim_party.ts";
import { JITTER } from "./cell.ts";

/** Units from one pose to the next, so that where the hand is drawn tells which poses are shown. */
const STRIDE = 10;
const POSES = 150;

/**
 * For each pose of a hand that moves steadily, the milliseconds from its being sent to the first
 * frame in which a watcher draws the hand all the way there.
 */
export async function screenDelays(roundTripMs: number, seed: number): Promise<number[]> {
  const party = await SimParty.open(seed);
  const player = await party.join({ roundTripMs, jitter: JITTER });
  const screen = await party.join({ roundTripMs, jitter: JITTER }, { watcher: true });
  const pose = createPose();
  const sentAt: number[] = [];
  const delays: number[] = [];
  await party.clock.advance(random(party.source) * 100);
  party.repeat(() => 1000 / 30, () => {
    placeHand(pose, "l", 100 + sentAt.length * STRIDE, 600);
    sentAt.push(party.clock.now());
    player.client.predictor.sendPose(
      player.client.seats[0].slot,
      pose,
      1000 / 30,
      player.clock.now(),
    );
  });
  await party.clock.advance(random(party.source) * TICK_MS);
  party.repeat(() => TICK_MS, () => {
    const { seen, joints } = screen.client.predictor.view(screen.clock.now())!.bodies[0].pose;
    while (seen && joints[JOINT.l_hand * 2] >= 100 + delays.length * STRIDE) {
      delays.push(party.clock.now() - sentAt[delays.length]);
    }
  });
  await party.clock.advance(POSES * 1000 / 30);
  return delays.slice(30);
}
