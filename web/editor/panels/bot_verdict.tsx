import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { hasHoop } from "../../../shared/games/registry.ts";
import { t } from "../../language/messages.ts";
import { Icon } from "../../ui/components/icon.tsx";
import type { Workbench } from "../model/workbench.ts";
import type { Outcome } from "../trial/local_round.ts";
import { TRIES, tryWithBots } from "../trial/verdict.ts";

/** Players in each team that tries it. */
const TEAMS = [1, 4];

/** Has bots try the level, and says how they did, until the level changes. */
export function BotVerdict({ bench }: { bench: Workbench }): JSX.Element {
  const level = bench.level.value;
  /** By team. Undefined until it is asked for. */
  const outcomes = useSignal<readonly Outcome[] | undefined>(undefined);
  useEffect(() => () => outcomes.value = undefined, [level]);
  const isBusy = outcomes.value !== undefined && outcomes.value.length < TEAMS.length;

  async function ask(): Promise<void> {
    if (!hasHoop(level)) return bench.complain(t("editor.needsHoop"));
    let mine: readonly Outcome[] = outcomes.value = [];
    for (const players of TEAMS) {
      const outcome = await tryWithBots(level, players, () => outcomes.value === mine);
      if (!outcome || outcomes.value !== mine) return;
      mine = outcomes.value = [...mine, outcome];
    }
  }

  return (
    <>
      <button type="button" aria-busy={isBusy} onClick={ask}>
        <Icon name="bot" />
        {isBusy ? t("verdict.busy") : t("verdict.ask")}
      </button>
      <div class="verdict" role="status">
        {outcomes.value?.map(({ finished, seconds, baskets }, team) => (
          <p key={team} class={finished ? "row can" : "row cannot"}>
            <Icon name={finished ? "check" : "close"} />
            <span>
              <strong>
                {t(finished ? "verdict.can" : "verdict.cannot", { count: TEAMS[team] })}
              </strong>
              <span class="soft small">
                {finished
                  ? t("verdict.took", { count: Math.ceil(seconds) })
                  : t("verdict.most", { tries: TRIES, baskets })}
              </span>
            </span>
          </p>
        ))}
      </div>
    </>
  );
}
