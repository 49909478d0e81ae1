import { computed, effect } from "@preact/signals";
import { formatNumber, t } from "../../language/messages.ts";
import { awardTitle, gameGoal, hintText } from "../../language/phrases.ts";
import type { View } from "../../net/view.ts";
import { preferences, sound } from "../page/device.ts";
import type { Session } from "../session.ts";
import { Announcer, type Prompt } from "./announcer.ts";
import { speaker, voice } from "./device_voice.ts";

function linesOf(prompt: Prompt): string[] {
  switch (prompt.kind) {
    case "goal":
      return [gameGoal(prompt.game)];
    case "count":
      return [formatNumber(prompt.count)];
    case "go":
      return [t("cue.go")];
    case "hint":
      return [addressed(prompt.name, hintText(prompt.hint))];
    case "awards":
      return prompt.players.map((player) => addressed(player.name, awardTitle(player)));
  }
}

function addressed(name: string | undefined, text: string): string {
  return name ? t("speech.toPlayer", { name, text }) : text;
}

/**
 * Speaks the room's prompts for as long as this page sounds, with the music low under them. Call
 * what it gives once a frame.
 */
export function narrate(
  session: Session,
  lifetime: AbortSignal,
): (view: View, nowMs: number) => void {
  const inUse = computed(() =>
    preferences.value.speech && !session.muted.value ? voice.value : undefined
  );
  const announcer = new Announcer({
    get isSpeaking(): boolean {
      return speaker.isSpeaking;
    },
    say: (prompt) => inUse.value && speaker.say(linesOf(prompt), inUse.value),
    hush: () => speaker.hush(),
  });
  const end = effect(() => void (inUse.value || speaker.hush()));
  lifetime.addEventListener("abort", () => {
    end();
    speaker.hush();
    sound.musicDucked = false;
  });
  return ({ world }, nowMs) => {
    const room = session.room.peek();
    if (room) announcer.follow(world, room, nowMs);
    sound.musicDucked = speaker.isSpeaking;
  };
}
