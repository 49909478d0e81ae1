/** Plain text for what the rules know only by an id. A test holds that every id has its words. */
import type { Hint } from "../../shared/body/hints.ts";
import type { Award } from "../../shared/world/awards.ts";
import type { Key } from "./keys.ts";
import { catalogue, formatMessage, t } from "./messages.ts";

export function gameName(game: string): string {
  return formatMessage(`${game}.name`) as string;
}

/** One short line on how to play. */
export function gameGoal(game: string): string {
  return formatMessage(`${game}.goal`) as string;
}

/** Why a round has ended when the team has no life left. */
export function defeatText(game: string): string {
  const key = `${game}.defeat` as Key;
  return key in catalogue.value.messages ? formatMessage(key) as string : t("cue.outOfLives");
}

export function hintText(hint: Hint): string {
  return t(`hint.${hint}`);
}

export function awardTitle({ award }: Award): string {
  return formatMessage(`award.${award}`) as string;
}

/** One short line under the title. */
export function awardDetail({ award, amount }: Award): string {
  return formatMessage(`award.${award}.detail`, { amount }) as string;
}

/** The name and the hint of a level that comes with the game, by the name in its data. */
export function builtInLevelWords({ name }: { name: string }): { name: string; hint: string } {
  const id = name.toLowerCase().replace(/\W+(\w?)/g, (_, letter) => letter.toUpperCase());
  return {
    name: formatMessage(`builtIn.${id}`) as string,
    hint: formatMessage(`builtIn.${id}.hint`) as string,
  };
}
