import type { LevelFault } from "../../../shared/games/registry.ts";
import { t } from "../../language/messages.ts";

/** What is wrong with a level, as a clause. Fields and their values stay as the file spells them. */
export function levelFaultText(fault: LevelFault): string {
  const { rule, field = "", value = "", least = 0, most = 0, piece, level } = fault;
  let why = t(`levelFault.${rule}`, { field, value, least, most });
  if (piece) why = t("levelFault.inPiece", { piece, why });
  return level ? t("levelFault.inLevel", { level, why }) : why;
}
