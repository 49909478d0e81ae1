import { t } from "../../../language/messages.ts";

export function isByTouch(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

/** For a player with no camera. */
export function howToMove(): string {
  return isByTouch() ? t("play.byTouch") : t("play.byKeys");
}
