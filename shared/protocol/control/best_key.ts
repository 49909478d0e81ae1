import type { Mode } from "../../games/modes.ts";
import type { GameId } from "../../games/registry.ts";
import type { Setting } from "./room_view.ts";

/** What a best score is kept under. One that was stored with no setting is under its mode alone. */
export function bestKey(mode: Mode, { difficulty, roundSeconds }: Setting): string {
  return `${mode}/${difficulty}/${roundSeconds}`;
}

/** A party's total is compared only with those of the same games, in any order. */
export function partyBestKey(games: readonly GameId[], setting: Setting): string {
  return `${bestKey("party", setting)}/${[...games].sort().join("+")}`;
}
