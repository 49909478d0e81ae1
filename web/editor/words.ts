import type { Level } from "../../shared/games/registry.ts";
import { t } from "../language/messages.ts";

export function titleOf({ name }: Level): string {
  return name || t("levels.untitled");
}
