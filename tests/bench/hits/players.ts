/** The people in a cell, and the camera that films them. */
import { copyPose, createPose, type Pose } from "../../../shared/body/pose.ts";
import { Bot, BOT_POSE_TICKS } from "../../../shared/bots/bot.ts";
import { laneAt } from "../../../shared/world/arena.ts";
import { random } from "../../../shared/world/random.ts";
import { createWorld } from "../../../shared/world/world.ts";
import type { View } from "../../../web/net/view.ts";
import { addNoise, loadTakes, playTake } from "../../support/world/mocap.ts";
import type { SimDevice, SimParty } from "../../support/rooms/sim_party.ts";

/** Fills in where a person is now. */
type Person = (pose: Pose) => void;

/** Units: the standard deviation of each joint's noise. */
const NOISE = 3;
/** Each dancer moves on to the next take this often, so that every take meets every neighbour. */
const TAKE_SECONDS = 15;

const TAKES = loadTakes();

/** Moves as in the takes, whatever the balls do. */
export function dancer(party: SimParty, lane: number, lanes: number): Person {
  const takes = TAKES.map((take) => ({ take, key: random(party.source) }))
    .sort((a, b) => a.key - b.key).map(({ take }) => take);
  return (pose) => {
    const seconds = party.clock.now() / 1000 + lane * 1.7;
    const take = takes[Math.floor(seconds / TAKE_SECONDS) % takes.length];
    playTake(take, seconds, laneAt(lane, lanes), pose);
  };
}

/** Plays as a bot does, but from the screen: it takes each ball to be where it was last drawn. */
export function aimer({ client }: SimDevice, seed: number, look: () => View | undefined): Person {
  const bot = new Bot(client.seats[0].slot, seed);
  const world = createWorld(0);
  const [before, after] = [createPose(), createPose()];
  let posedTo = NaN;
  return (pose) => {
    const view = look();
    if (!view) return;
    const balls = view.world.balls.map((ball) => {
      const drawn = view.balls.find((drawn) => drawn.ball.id === ball.id);
      return drawn ? { ...drawn.ball, x: drawn.x, y: drawn.y } : ball;
    });
    // A bot moves in steps of its own, and the camera catches it between two.
    for (posedTo ||= Math.floor(view.time); posedTo <= view.time; posedTo += BOT_POSE_TICKS) {
      copyPose(before, after);
      Object.assign(world, view.world, { balls, tick: posedTo });
      copyPose(after, bot.pose(world, view.game));
    }
    const left = before.seen ? Math.min(1, (posedTo - view.time) / BOT_POSE_TICKS) : 0;
    copyPose(pose, after);
    before.joints.forEach((was, i) => pose.joints[i] += (was - pose.joints[i]) * left);
  };
}

/** A camera whose frames come up to a quarter early or late, and that drops one in twenty. */
export function film(party: SimParty, device: SimDevice, person: Person, perSecond: number): void {
  const { client, clock } = device;
  const pose = createPose();
  let lastAt = clock.now();
  const nextFrame = () =>
    1000 / perSecond * (0.75 + random(party.source) / 2 + (random(party.source) < 0.05 ? 1 : 0));
  party.repeat(nextFrame, () => {
    person(pose);
    addNoise(pose, NOISE, party.source);
    client.predictor.sendPose(client.seats[0].slot, pose, clock.now() - lastAt, clock.now());
    lastAt = clock.now();
  });
}
