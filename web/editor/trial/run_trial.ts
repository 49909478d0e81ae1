import type { Signal } from "@preact/signals";
import type { Level } from "../../../shared/games/registry.ts";
import { TICK_MS, TICK_SECONDS, TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import { ARENA_HEIGHT } from "../../../shared/world/arena.ts";
import { countDown } from "../../../shared/world/round.ts";
import { laneOf } from "../../../shared/world/world.ts";
import { Cadence } from "../../input/cadence.ts";
import { Hands } from "../../input/hands.ts";
import { listen } from "../../input/listen.ts";
import { t } from "../../language/messages.ts";
import type { GameArt } from "../../render/art/game_art.ts";
import { toArena } from "../../render/canvas/layout.ts";
import { Stage } from "../../render/stage/stage.ts";
import { sound } from "../../session/page/device.ts";
import { type CameraStatus, playByCamera } from "./camera_player.ts";
import { LocalRound, type Outcome } from "./local_round.ts";

/** Who plays the maker's lane. Bots play the others. */
export type Way = "pointer" | "camera" | "bot";

export interface TrialOptions {
  readonly level: Level;
  readonly players: number;
  readonly way: Way;
  readonly art: GameArt;
  readonly camera: Signal<CameraStatus>;
  onEnd(outcome: Outcome): void;
}

/** Ticks from being seen to play: time to step back from the keyboard. */
const CAMERA_COUNTDOWN = 3 * TICKS_PER_SECOND;
/** Ticks for which the end is shown. It is over before the level would start again. */
const LINGER_TICKS = 65;
/** Ticks that one frame makes up for. After a longer gap, such as a hidden tab, the game has waited. */
const MAX_CATCH_UP = 6;

/** Plays a level on a canvas, until it ends or `lifetime` aborts. */
export function runTrial(
  canvas: HTMLCanvasElement,
  { level, players, way, art, camera, onEnd }: TrialOptions,
  lifetime: AbortSignal,
): void {
  const mine = Math.floor((players - 1) / 2);
  const inputs = Array.from({ length: players }, (_, slot) => slot === mine ? way : "bot");
  const round = new LocalRound(level, inputs, Math.random() * 2 ** 31);
  const names = inputs.map((input) => input === "bot" ? t("trial.botName") : t("trial.yourName"));
  const stage = new Stage(canvas, { sound, artOf: () => art });
  const cadence = new Cadence();
  const move = way === "camera"
    ? playByCamera(round, mine, camera, lifetime)
    : way === "pointer"
    ? playByHand(round, mine, lifetime)
    : undefined;
  let waits = way === "camera";
  let steppedAt = performance.now();
  let lingered = 0;
  let request = requestAnimationFrame(frame);

  function step(): void {
    if (waits) countDown(round.world, CAMERA_COUNTDOWN);
    waits &&= camera.peek() !== "seen";
    move?.();
    round.step();
    if (round.outcome && ++lingered === LINGER_TICKS) onEnd(round.outcome);
  }

  function frame(nowMs: number): void {
    request = requestAnimationFrame(frame);
    if (!cadence.isDue(nowMs)) return;
    steppedAt = Math.max(steppedAt, nowMs - MAX_CATCH_UP * TICK_MS);
    for (; nowMs - steppedAt > TICK_MS / 2; steppedAt += TICK_MS) step();
    if (stage.governor.isDue(nowMs)) stage.draw(waits ? undefined : round.view(), nowMs, { names });
  }

  lifetime.addEventListener("abort", () => {
    cancelAnimationFrame(request);
    stage.dispose();
  });
}

/** Plays a slot by mouse, fingers or keys. Call what it returns before each step. */
function playByHand(round: LocalRound, slot: number, lifetime: AbortSignal): () => void {
  const hands = new Hands(laneOf(round.world, slot).centre, ARENA_HEIGHT * 0.72);
  listen(hands, (surface, x, y) => toArena(surface.getBoundingClientRect(), x, y), lifetime);
  return () => round.pose(slot, hands.advance(TICK_SECONDS, round.world.colliders), 1);
}
