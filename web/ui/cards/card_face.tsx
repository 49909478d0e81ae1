import type { JSX } from "preact";
import type { PresetId } from "../../../shared/games/playlists.ts";
import type { Card } from "../../../shared/protocol/cards/menus.ts";
import { isChosen, OPTIONS, OWN_LIST } from "../../../shared/protocol/cards/options.ts";
import type { RoomSettings, RoomView } from "../../../shared/protocol/control/room_view.ts";
import { settingInForce } from "../../../shared/protocol/control/setting.ts";
import type { ArtLoader } from "../../games/art_loader.ts";
import { t } from "../../language/messages.ts";
import { Fitted } from "../components/fitted.tsx";
import { Icon } from "../components/icon.tsx";
import { Emblem } from "../components/player_chip.tsx";
import { describeChoice, describeLength } from "../lobby/modes.ts";
import { GamePicture } from "./game_picture.tsx";
import { Dial, Flames, Shape } from "./symbols.tsx";

const PRESET_SHAPES = {
  "party": "hat",
  "little-ones": "teddy",
  "seated": "chair",
  "break-10": "star",
  "break-20": "stars",
} as const satisfies Record<PresetId, string>;

interface Face {
  readonly label: string;
  /** What a screen reader calls it, if that is more than its label. */
  readonly name?: string;
  /** Its colour, by a class of the style sheet. */
  readonly tone: "party" | "game" | "difficulty" | "length" | "go" | "stop" | "plain";
  readonly picture: JSX.Element;
}

/** How a card looks. One that opens a menu shows what the room is set to. */
export function faceOf(card: Card, settings: RoomSettings, art: ArtLoader): Face {
  switch (card.kind) {
    case "vote": {
      const face = faceOfSetting(card.option.change, art);
      return { ...face, name: t("card.vote", { name: face.label }) };
    }
    case "open":
      return faceOfMenu(card.menu, settings, art);
    case "confirm":
      return { label: t("card.endParty"), tone: "stop", picture: <Shape name="cross" /> };
    case "cancel":
      return { label: t("card.partyOn"), tone: "go", picture: <Shape name="hat" /> };
    case "more":
      return { label: t("card.more"), tone: "plain", picture: <Shape name="more" /> };
    case "back":
      return { label: t("card.back"), tone: "plain", picture: <Shape name="back" /> };
    case "resume":
      return { label: t("card.playOn"), tone: "go", picture: <Shape name="play" /> };
  }
}

function faceOfMenu(menu: "home" | keyof typeof OPTIONS, room: RoomSettings, art: ArtLoader): Face {
  const { mode } = room;
  const { difficulty, roundSeconds } = settingInForce(room);
  switch (menu) {
    case "home":
      return { label: t("card.choose"), tone: "plain", picture: <Shape name="cards" /> };
    case "parties":
      return { label: t("card.parties"), tone: "party", picture: <Shape name="hat" /> };
    case "games": {
      const { change } = OPTIONS.games.find(({ change }) => change.mode === mode) ??
        OPTIONS.games[0];
      return { ...faceOfSetting(change, art), label: t("card.games") };
    }
    case "difficulties": {
      const face = faceOfSetting({ difficulty }, art);
      return { ...face, name: t("card.difficulty", { name: face.label }) };
    }
    case "lengths": {
      const face = faceOfSetting({ roundSeconds }, art);
      return { ...face, name: t("card.length", { name: face.label }) };
    }
  }
}

function faceOfSetting(change: Partial<RoomSettings>, art: ArtLoader): Face {
  // A party with no playlist named is the host's own list.
  const { mode = "party", playlist = [], difficulty, roundSeconds } = change;
  if (difficulty) {
    const picture = <Flames difficulty={difficulty} />;
    return { label: t(`difficulty.${difficulty}`), tone: "difficulty", picture };
  }
  if (roundSeconds) {
    const picture = <Dial seconds={roundSeconds} />;
    return { label: describeLength(roundSeconds), tone: "length", picture };
  }
  const label = describeChoice({ mode, playlist }).name;
  if (mode === "party") {
    const shape = typeof playlist === "string" ? PRESET_SHAPES[playlist] : "list";
    return { label, tone: "party", picture: <Shape name={shape} /> };
  }
  return { label, tone: "game", picture: <GamePicture key={mode} game={mode} art={art} /> };
}

/** Whether a card stands for what the room is set to: the option itself, or its kind of game. */
export function isCurrent(card: Card, settings: RoomSettings): boolean {
  if (card.kind === "vote") return isChosen(card.option, settings);
  return card.kind === "open" && card.menu === (settings.mode === "party" ? "parties" : "games");
}

interface Props {
  readonly card: Card;
  readonly face: Face;
  readonly room: RoomView;
}

/** The inside of a card: its picture, its word, a tick if it is what is set, and who wants it. */
export function CardFace({ card, face, room }: Props): JSX.Element {
  const options = "option" in card
    ? [card.option]
    : card.kind === "open" && card.menu !== "home"
    ? [...OPTIONS[card.menu], ...card.menu === "parties" ? [OWN_LIST] : []]
    : [];
  const votes = room.votes.filter((vote) => options.some(({ id }) => id === vote.option));
  const others = votes.reduce((sum, vote) => sum + vote.others, 0);
  return (
    <>
      <span class="card-picture" aria-hidden="true">{face.picture}</span>
      <Fitted class="card-label">{face.label}</Fitted>
      {isCurrent(card, room.settings) && (
        <span class="card-tick">
          <Icon name="check" />
        </span>
      )}
      {votes.length > 0 && (
        <span class="card-votes">
          {votes.flatMap(({ slots }) => slots).map((slot) => <Emblem key={slot} slot={slot} />)}
          {others > 0 && <Icon name="eye" />}
          {others > 1 && others}
        </span>
      )}
    </>
  );
}
