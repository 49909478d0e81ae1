import { JOINT } from "../../../shared/body/skeleton.ts";
import { TICK_MS } from "../../../shared/physics/tick.ts";
import { random } from "../../../shared/world/random.ts";
import { jointOf } from "../../../web/pose/retarget/joints.ts";
import { TV_DISPLAY_MS, tvDelayMs } from "../../../web/session/tv_delay.ts";
import { FilmedPlayer, type Movement, truePoses } from "../../support/camera/filmed.ts";
import type { CameraKind } from "../../support/camera/sim_camera.ts";
import { type SimDevice, SimParty } from "../../support/rooms/sim_party.ts";
import { pathOf, type Trace } from "./measures.ts";

export interface Setting {
  camera: CameraKind;
  /** The player watches a TV, and not their own device. */
  tv?: boolean;
  /** `device` predicts as if the player watched the device, whatever they do watch. */
  prediction: "on" | "off" | "device";
}

/** A home's Wi-Fi. */
const LINK = { roundTripMs: 20, jitter: 0.2 };
/** Milliseconds for which a player is filmed before they are measured. */
const WARM_UP_MS = 1500;
const TRUTH_STEP_MS = 10;
const WRISTS = [JOINT.l_wrist, JOINT.r_wrist];

/** One player with a camera in the real room, and the screen that they watch, on a fake clock. */
export class Studio {
  private constructor(
    readonly party: SimParty,
    readonly player: SimDevice,
    readonly screen: SimDevice,
    readonly setting: Setting,
  ) {}

  static async open(setting: Setting): Promise<Studio> {
    const party = await SimParty.open(1);
    const player = await party.join(LINK);
    const screen = setting.tv ? await party.join(LINK, { watcher: true }) : player;
    return new Studio(party, player, screen, setting);
  }

  /** Plays a movement, and gives each wrist as it was drawn sixty times a second between two times. */
  async film(movement: Movement, fromMs: number, toMs: number, seed: number): Promise<Trace[]> {
    const { party: { clock }, player, screen, setting } = this;
    const { predictor, seats: [{ slot }] } = player.client;
    const startMs = fromMs - WARM_UP_MS;
    const zeroMs = clock.now() - startMs;
    const filmed = new FilmedPlayer(movement, setting.camera, seed, startMs);
    const truth = truePoses(movement, startMs, toMs + 100, TRUTH_STEP_MS);
    const traces = WRISTS.map((wrist): Trace => {
      const path = pathOf(truth.map((pose) => jointOf(pose, wrist)), TRUTH_STEP_MS);
      return { drawn: [], trueAt: (ms) => path(ms - startMs) };
    });

    let drawAtMs = startMs + random({ seed }) * TICK_MS;
    while (drawAtMs < toMs) {
      const nowMs = Math.min(drawAtMs, filmed.dueAtMs);
      await clock.advance(zeroMs + nowMs - clock.now());
      if (nowMs < drawAtMs) {
        const { pose, intervalMs } = filmed.next((delayMs) => this.#leadMs(delayMs));
        predictor.sendPose(slot, pose, intervalMs, player.clock.now());
        continue;
      }
      drawAtMs += TICK_MS;
      const { pose } = screen.client.predictor.view(screen.clock.now())!.bodies[0];
      const atMs = nowMs + (setting.tv ? TV_DISPLAY_MS : 0);
      if (atMs < fromMs) continue;
      WRISTS.forEach((wrist, side) => traces[side].drawn.push({ ...jointOf(pose, wrist), atMs }));
    }
    return traces;
  }

  #leadMs(delayMs: number): number {
    const { player: { client, clock }, setting: { prediction, tv } } = this;
    if (prediction === "off") return 0;
    const isForTv = tv && prediction === "on";
    return delayMs + (isForTv ? tvDelayMs(client.predictor.stats(clock.now())) : 0);
  }
}
