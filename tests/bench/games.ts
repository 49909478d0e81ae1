/** Whether the games reward skill, share the play fairly and end. `GAME=id` plays just one. */
import { GAMES } from "../../shared/games/registry.ts";
import { type Cell, formatCell, HEADING, outerShare, playCell } from "./games/cell.ts";
import { type Fairness, formatFairness, measureFairness, unfairnessOf } from "./games/fairness.ts";
import { finishLevels } from "./games/hoops_levels.ts";
import { roundsFor } from "./games/rounds.ts";

const TEAMS = [1, 2, 4, 8];
const STYLES = ["still", "flail", "aim", "first-timer"] as const;

/** For a lone player. Teams play fewer. */
const ROUNDS = 40;
const QUICK_ROUNDS = 8;

const MIN_OUTER_SHARE = 0.5;
const MAX_STUCK_SECONDS = 3;

export async function run({ quick }: { quick: boolean }): Promise<object> {
  const games = gamesNamed(Deno.env.get("GAME")?.trim().toLowerCase());
  const rounds = quick ? QUICK_ROUNDS : ROUNDS;
  const cells: Cell[] = [];
  const fairness: Fairness[] = [];
  const failures: string[] = [];
  const counts = TEAMS.map((players) => roundsFor(players, rounds)).join(", ");
  console.log(
    `Means of ${counts} seeded rounds for ${TEAMS.join(", ")} players, of at most 75 s on normal.`,
  );
  for (const { id, scored } of games) {
    console.log(`\n${HEADING}`);
    const own = TEAMS.flatMap((players) => {
      const team = STYLES.map((style) => playCell(id, players, style, roundsFor(players, rounds)));
      console.log(team.map(formatCell).join("\n"));
      failures.push(...faultsOf(team, scored).map((fault) => `${id} with ${players}: ${fault}`));
      return team;
    });
    cells.push(...own);
    if (!scored) continue;
    const figures = measureFairness(id, own, rounds);
    console.log(formatFairness(figures));
    fairness.push(figures);
    failures.push(...unfairnessOf(figures).map((fault) => `${id}: ${fault}`));
  }
  const levels = finishLevels(games, rounds);
  if (levels.length > 0) console.log("\nLevel                bots finished seconds");
  for (const { name, players, finished, seconds } of levels) {
    const figures = [`${players}`, `${(finished * 100).toFixed(0)}%`, seconds.toFixed(1)];
    console.log(name.padEnd(16), ...figures.map((figure) => figure.padStart(8)));
    if (finished === 0) failures.push(`with ${players}: the level ${name} was never finished`);
  }
  console.log(`\n${failures.length > 0 ? failures.join("\n") : "Every check holds."}`);
  return await Promise.resolve({ rounds, failures, cells, levels, fairness });
}

function gamesNamed(only: string | undefined) {
  const games = GAMES.filter(({ id }) => !only || id === only);
  if (games.length > 0) return games;
  const ids = GAMES.map(({ id }) => id).join(", ");
  throw new RangeError(`Cannot play GAME=${only}: the games are ${ids}`);
}

function faultsOf(team: Cell[], scored: boolean): string[] {
  const [still, flail, aim] = team;
  const faults = [];
  if (scored && aim.score <= flail.score) faults.push("aiming does not beat flailing");
  if (scored && flail.score < still.score) faults.push("flailing loses to standing still");
  for (const cell of team) {
    if (cell.unfinished > 0) faults.push(`${cell.unfinished} rounds did not end (${cell.style})`);
    if (cell.stuckSeconds > MAX_STUCK_SECONDS) faults.push(`a ball was stuck (${cell.style})`);
    // Where there is nothing to touch, only those who aim earn enough for their shares to tell.
    if ((cell.touches > 0 || cell === aim) && outerShare(cell) < MIN_OUTER_SHARE) {
      faults.push(`an outer lane had under half of an even share (${cell.style})`);
    }
  }
  return faults;
}
