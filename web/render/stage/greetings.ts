import { ARENA_WIDTH } from "../../../shared/world/arena.ts";
import { playCue } from "../../audio/cues.ts";
import { t } from "../../language/messages.ts";
import type { Frame } from "../art/game_art.ts";
import { TAG_ROW_TOP } from "../art/reserved_rows.ts";
import { GOLD, PLAYER_STYLES } from "../canvas/palette.ts";
import { type HighFive, HighFives } from "./high_fives.ts";

const CHEER_COLOUR = "#ff9fdc";
/** Units from the arena's sides. Cheers come up there, by turns, and leave the middle to the game. */
const CHEER_INSET = 170;
/** Under the cards, and there for long enough to read a name. */
const CHEER_LABEL = { y: TAG_ROW_TOP - 60, size: 44, seconds: 2 };

/** Shows and sounds what people say to each other: high fives, and the watchers' cheers. */
export class Greetings {
  readonly #highFives = new HighFives();
  #frame!: Frame;
  /** Null until the first frame, whose cheer is an old one. */
  #cheer: object | undefined | null = null;
  #cheers = 0;

  /** `cheer` is the latest, and a new object for each. */
  follow(frame: Frame, cheer: { readonly name: string } | undefined, isReplay: boolean): void {
    this.#frame = frame;
    if (!isReplay) this.#highFives.look(frame.view.bodies, frame.view.time, this.#showHighFive);
    if (cheer && this.#cheer !== null && cheer !== this.#cheer) this.#showCheer(cheer.name);
    this.#cheer = cheer;
  }

  readonly #showHighFive = ({ x, y, slots }: HighFive): void => {
    const { effects, sound, view: { world, game } } = this.#frame;
    const isBot = (slot: number): boolean =>
      world.players.some((player) => player.slot === slot && player.input === "bot");
    if (slots.every(isBot)) return;
    slots.forEach((slot, index) =>
      effects.ring(x, y, PLAYER_STYLES[slot].colour, 110 + 70 * index)
    );
    // In a round there is a ball to watch, and a game may ask for joined hands.
    if (world.phase === "playing" && game.scored) return;
    effects.sparks(x, y, GOLD, 14);
    effects.popText(t("cue.highFive"), x, y - 70, GOLD, 56);
    playCue(sound, "highFive");
  };

  #showCheer(name: string): void {
    const { effects, sound } = this.#frame;
    const x = this.#cheers++ % 2 ? CHEER_INSET : ARENA_WIDTH - CHEER_INSET;
    effects.confetti(24, x, TAG_ROW_TOP);
    effects.popText(
      name ? t("cue.cheers", { name }) : t("cue.hooray"),
      x,
      CHEER_LABEL.y,
      CHEER_COLOUR,
      CHEER_LABEL.size,
      CHEER_LABEL.seconds,
    );
    playCue(sound, "cheer");
  }
}
