/** Whether the games reward skill, share the play fairly and end. `GAME=id` plays just one. */
import { GAMES } from "../../shared/games/registry.ts";
import { STYLES } from "../support/play_round.ts";
import { type Cell, formatCell, HEADING, outerShare, playCell } from "./games/cell.ts";
import { finishLevels } from "./games/hoops_levels.ts";

const TEAMS = [1, 2, 4, 8];
const ROUNDS = 40;
const QUICK_ROUNDS = 6;

const MIN_OUTER_SHARE = 0.5;
const MAX_STUCK_SECONDS = 3;

export async function run({ quick }: { quick: boolean }): Promise<object> {
  const only = Deno.env.get("GAME");
  const games = GAMES.filter(({ id }) => !only || id === only);
  const rounds = quick ? QUICK_ROUNDS : ROUNDS;
  const cells: Cell[] = [];
  const failures: string[] = [];
  console.log(`Means of ${rounds} seeded rounds of at most 75 s, on normal.\n\n${HEADING}`);
  for (const { id, scored } of games) {
    for (const players of TEAMS) {
      const team = STYLES.map((style) => playCell(id, players, style, rounds));
      console.log(team.map(formatCell).join("\n"));
      cells.push(...team);
      failures.push(...faultsOf(team, scored).map((fault) => `${id} with ${players}: ${fault}`));
    }
  }
  const levels = games.some(({ id }) => id === "hoops") ? finishLevels(rounds) : [];
  if (levels.length > 0) console.log("\nHoops level          bots finished seconds");
  for (const { name, players, finished, seconds } of levels) {
    const figures = [`${players}`, `${(finished * 100).toFixed(0)}%`, seconds.toFixed(1)];
    console.log(name.padEnd(16), ...figures.map((figure) => figure.padStart(8)));
    if (finished === 0) failures.push(`hoops with ${players}: ${name} was never finished`);
  }
  console.log(`\n${failures.length > 0 ? failures.join("\n") : "Every check holds."}`);
  return await Promise.resolve({ rounds, failures, cells, levels });
}

function faultsOf(team: Cell[], scored: boolean): string[] {
  const [still, flail, aim] = team;
  const faults = [];
  if (scored && aim.score <= flail.score) faults.push("aiming does not beat flailing");
  if (scored && flail.score <= still.score) faults.push("flailing does not beat standing still");
  for (const cell of team) {
    if (cell.unfinished > 0) faults.push(`${cell.unfinished} rounds did not end (${cell.style})`);
    if (cell.stuckSeconds > MAX_STUCK_SECONDS) faults.push(`a ball was stuck (${cell.style})`);
    if (cell.touches > 0 && outerShare(cell) < MIN_OUTER_SHARE) {
      faults.push(`an outer lane had under half of an even share (${cell.style})`);
    }
  }
  return faults;
}
