import type { Hint } from "../../../shared/body/hints.ts";
import { TICKS_PER_SECOND } from "../../../shared/physics/tick.ts";
import type { PlayerResult, RoomView } from "../../../shared/protocol/control/room_view.ts";
import type { Phase, WorldState } from "../../../shared/world/world.ts";
import { countOf } from "../../render/stage/phase_overlays.ts";
import { HintQueue } from "./hint_queue.ts";

/** Something to say, in no language yet. */
export type Prompt =
  | { readonly kind: "goal"; readonly game: string }
  | { readonly kind: "count"; readonly count: number }
  | { readonly kind: "go" }
  /** With one person in the room, there is no need to say whose it is. */
  | { readonly kind: "hint"; readonly hint: Hint; readonly name?: string }
  | { readonly kind: "awards"; readonly players: readonly PlayerResult[] };

export interface Mouthpiece {
  readonly isSpeaking: boolean;
  /** Says it in place of whatever was being said. */
  say(prompt: Prompt): void;
  hush(): void;
}

type Scene = Phase | "finale" | "held";

/** The first number that is said. A countdown that begins above it is one to a new game. */
const FIRST_COUNT = 3;
/** For the cue of a win or a loss to ring out. */
const AWARDS_DELAY_MS = 1500;

/** Decides what is said aloud, and when. A goal is never cut short by its own countdown. */
export class Announcer {
  readonly #hints = new HintQueue();
  #scene: Scene | undefined;
  #count = 0;
  #awardsAt = Infinity;
  #lastKind: Prompt["kind"] | undefined;

  constructor(private readonly mouthpiece: Mouthpiece) {}

  /** Call once a frame. */
  follow(world: Readonly<WorldState>, room: RoomView, nowMs: number): void {
    const scene = sceneOf(world, room);
    if (scene !== this.#scene) this.#enter(scene, world, nowMs);

    const count = scene === "countdown" ? countOf(world) : 0;
    if (count !== this.#count && count > 0 && count <= FIRST_COUNT) {
      this.#sayUnlessAtGoal({ kind: "count", count });
    }
    this.#count = count;

    if (nowMs >= this.#awardsAt) this.#sayAwards(room);

    this.#hints.follow(room.players, nowMs);
    const isBusy = scene === "held" || scene === "countdown" || this.#awardsAt !== Infinity;
    if (!isBusy && !this.mouthpiece.isSpeaking) this.#sayHint(room, nowMs);
  }

  #enter(scene: Scene, world: Readonly<WorldState>, nowMs: number): void {
    const before = this.#scene;
    this.#scene = scene;
    // After a pause, or a reload, the awards are old news.
    const hasAwards = (scene === "results" || scene === "finale") && before && before !== "held";
    this.#awardsAt = hasAwards ? nowMs + AWARDS_DELAY_MS : Infinity;

    if (scene === "playing" && before === "countdown") this.#sayUnlessAtGoal({ kind: "go" });
    else if (scene === "countdown" && world.countdownLength > FIRST_COUNT * TICKS_PER_SECOND) {
      this.#say({ kind: "goal", game: world.round.game });
    } else if (scene !== "playing") this.mouthpiece.hush();
  }

  #sayAwards({ party, result, players: seats }: RoomView): void {
    this.#awardsAt = Infinity;
    const players = (party?.finale ?? result?.players ?? [])
      .filter(({ slot }) => seats.some((seat) => seat.slot === slot && seat.input !== "bot"));
    if (players.length > 0) this.#say({ kind: "awards", players });
  }

  #sayHint({ players }: RoomView, nowMs: number): void {
    const player = this.#hints.take(nowMs);
    if (!player?.hint) return;
    const isAlone = players.every((other) => other.id === player.id || other.input === "bot");
    this.#say({ kind: "hint", hint: player.hint, name: isAlone ? undefined : player.name });
  }

  #sayUnlessAtGoal(prompt: Prompt): void {
    if (this.#lastKind !== "goal" || !this.mouthpiece.isSpeaking) this.#say(prompt);
  }

  #say(prompt: Prompt): void {
    this.#lastKind = prompt.kind;
    this.mouthpiece.say(prompt);
  }
}

/** The count follows the world as it is drawn. Results wait for the room, which has the awards. */
function sceneOf(world: Readonly<WorldState>, room: RoomView): Scene {
  if (room.pause) return "held";
  if (world.phase !== "results") return world.phase;
  return room.party?.finale ? "finale" : room.result ? "results" : "playing";
}
