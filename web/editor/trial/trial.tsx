import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../language/messages.ts";
import type { GameArt } from "../../render/art/game_art.ts";

import type { Workbench } from "../model/workbench.ts";
import type { CameraStatus } from "./camera_player.ts";
import type { Outcome } from "./local_round.ts";
import { runTrial, type Way } from "./run_trial.ts";

interface Props {
  readonly bench: Workbench;
  readonly art: GameArt;
  readonly way: Way;
  readonly onClose: () => void;
}

/** Plays the level that is being edited, and goes back to it at the end, on Escape or on Back. */
export function Trial({ bench, art, way, onClose }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const camera = useSignal<CameraStatus>("starting");
  useEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    function onEnd(outcome: Outcome): void {
      bench.tell(describeOutcome(outcome));
      onClose();
    }
    const [level, players] = [bench.level.value, bench.players.value];
    runTrial(canvas.current!, { level, players, way, art, camera, onEnd }, signal);
    addEventListener("keydown", ({ key }) => key === "Escape" && onClose(), { signal });
    canvas.current!.focus();
    return () => lifetime.abort();
  }, []);
  return (
    <main class="trial">
      <header class="row">
        <button type="button" onClick={onClose}>{t("trial.back")}</button>
        <p role="status">{way === "camera" ? describeCamera(camera.value) : t(`trial.${way}`)}</p>
      </header>
      <canvas ref={canvas} data-surface tabindex={-1} role="img" aria-label={t("trial.label")} />
    </main>
  );
}

function describeCamera(status: CameraStatus): string {
  if (status === "starting") return t("trial.starting");
  if (status === "looking") return t("trial.looking");
  if (status === "seen") return t("trial.seen");
  return t("trial.problem", {
    problem: t(`problem.${status}`),
    remedy: t(`problem.${status}.remedy`),
  });
}

function describeOutcome({ finished, seconds, baskets }: Outcome): string {
  if (finished) return t("trial.finished", { count: Math.ceil(seconds) });
  return t("trial.outOfTime", { baskets });
}
