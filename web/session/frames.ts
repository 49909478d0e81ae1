import { computed, effect, untracked } from "@preact/signals";
import { hasRounds } from "../../shared/games/modes.ts";
import { isInUse } from "../../shared/protocol/cards/menus.ts";
import type { Hint } from "../../shared/body/hints.ts";
import { pageClock } from "../net/frame_clock.ts";
import type { CameraPicture } from "../render/stage/camera_picture.ts";
import { type DrawOptions, Stage } from "../render/stage/stage.ts";
import type { ActionPhoto } from "./action_photo.ts";
import { HandPlay } from "./hand_play.ts";
import { preferences, sound } from "./page/device.ts";
import type { Session } from "./session.ts";
import { narrate } from "./speech/narration.ts";

/**
 * Plays the hands and draws the arena at the screen's rate, until `lifetime` aborts. With no canvas
 * it only follows a round for its best moment, and has only the hands to play between rounds.
 */
export function runFrames(
  session: Session,
  canvas: HTMLCanvasElement | null,
  photo: ActionPhoto,
  lifetime: AbortSignal,
): void {
  const { client, camera } = session;
  const { reel } = session.keepsakes;
  const isPhone = matchMedia("(pointer: coarse)").matches;
  const isInRound = computed(() => {
    const room = session.room.value;
    return room !== undefined && hasRounds(room.game) && !["lobby", "results"].includes(room.phase);
  });
  /** With nothing to score, a phone or a camera saves its battery and stays cool. */
  const rests = computed(() => {
    const isSparing = session.cameraSeats.value.length > 0 || isPhone && !session.isTv.value;
    const phase = session.room.value?.phase;
    return isSparing && phase !== "playing" && phase !== "countdown";
  });
  const handLedId = computed(() => session.handLedSeat.value?.id);
  let hands: HandPlay | undefined;
  const stage = new Stage(canvas ?? document.createElement("canvas"), {
    sound,
    artOf: session.art.artOf,
    onBestMoment,
  });
  const speak = narrate(session, lifetime);
  const options = {
    names: [] as string[],
    hints: [] as (Hint | null)[],
    partyTotal: undefined as number | undefined,
    pausedBy: undefined as string | undefined,
    tried: undefined as number | undefined,
    cards: undefined as DrawOptions["cards"],
    cheer: client.cheer,
    debug: false,
    frugal: false,
    picture: null as CameraPicture | null,
    readyProgress: (slot: number) => client.readyProgress(slot),
  };
  let request = 0;

  function onBestMoment(): void {
    const tracker = camera.tracker.peek();
    if (tracker && preferences.peek().photo) reel.photo = photo.take(tracker.picture);
  }

  function frame(): void {
    request = requestAnimationFrame(frame);
    // Not the frame's own timestamp: that can be older than a pose which was already sent.
    const now = pageClock.startFrame();
    hands?.advance(now);
    if (!stage.governor.isDue(now, rests.value)) return;
    const view = client.predictor.view(now);
    if (view) reel.watch(view);
    if (!canvas) return view && stage.watch(view);
    const tracker = session.showsPicture.peek() ? camera.tracker.peek() : undefined;
    options.picture = tracker
      ? {
        source: tracker.picture,
        transform: tracker.pictureTransform(session.cameraSeats.peek()[0]?.person),
      }
      : null;
    options.frugal = camera.tracker.peek()?.isShortOfTime ?? false;
    options.cheer = client.cheer;
    options.debug = session.showsDebug.peek();
    stage.draw(view, now, options);
    if (view) speak(view, now);
    canvas.toggleAttribute("data-replay", stage.isReplaying);
  }

  const endings = [
    effect(() => {
      const { party, pause, practice, laneCards = [] } = session.room.value ?? {};
      options.partyTotal = party?.finale ? party.total : undefined;
      options.pausedBy = pause?.by;
      options.tried = practice?.tried;
      options.cards = laneCards.some(isInUse) ? "in-use" : laneCards[0] && "shown";
      options.names = [];
      options.hints = [];
      for (const { slot, name, hint } of session.room.value?.players ?? []) {
        options.names[slot] = name;
        options.hints[slot] = hint;
      }
    }),
    effect(() => {
      if (handLedId.value === undefined) return;
      const playing = new AbortController();
      hands = untracked(() => new HandPlay(session, playing.signal));
      return () => {
        hands = undefined;
        playing.abort();
      };
    }),
    effect(() => {
      const hasWork = canvas || isInRound.value || handLedId.value !== undefined;
      if (hasWork) request = requestAnimationFrame(frame);
      return () => cancelAnimationFrame(request);
    }),
  ];
  lifetime.addEventListener("abort", () => {
    for (const end of endings) end();
    stage.dispose();
  });
}
