import type { Mode } from "../../games/modes.ts";
import type { Setting } from "./room_view.ts";

/** What a best score is kept under. One that was stored with no setting is under its mode alone. */
export function bestKey(mode: Mode, { difficulty, roundSeconds }: Setting): string {
  return `${mode}/${difficulty}/${roundSeconds}`;
}
