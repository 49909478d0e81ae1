/** Whether a game suits a beginner and every way of playing, and needs the whole team. */
import { type Style, WAYS } from "../../support/players/styles.ts";
import type { Cell } from "./cell.ts";
import { mean, playRounds, roundsFor, scoreOf } from "./rounds.ts";

const TEAM = 4;

const MIN_FIRST_TIMER_SECONDS = 50;
const MIN_WAY_SHARE = 0.7;

export interface Fairness {
  game: string;
  /** How long a lone first-timer lasts, on each setting that can be lost. Means. */
  firstTimerSeconds: { easy: number; normal: number; hard: number };
  /** The share of their rounds on normal that last 50 s or more. */
  firstTimerLasts: number;
  /** Two of four play that way: their points over those of the two who stand at a camera. */
  ways: Record<string, number>;
  /** The score of four of whom one stands still, over that of four who aim. */
  withIdler: number;
  /** Of a lone player with one arm: their score with the helping hand, over that without. */
  helpedGain: number;
}

/** `cells` are the game's own. `rounds` is the number that a lone player plays. */
export function measureFairness(game: string, cells: Cell[], rounds: number): Fairness {
  const [easy, normal, hard] = (["easy", "normal", "hard"] as const).map((difficulty) =>
    playRounds(game, rounds, () => ({ style: "first-timer", difficulty }))
      .map(({ seconds }) => seconds)
  );
  const teamRounds = roundsFor(TEAM, rounds);
  const idling = playRounds(game, teamRounds, (round) => ({
    style: team((slot) => slot === round % TEAM ? "still" : "aim"),
  }));
  const oneArmed = (helped: boolean) =>
    mean(playRounds(game, rounds, () => ({ style: "one-armed", helped })), scoreOf);
  const whole = cells.find(({ players, style }) => players === TEAM && style === "aim")!;
  return {
    game,
    firstTimerSeconds: {
      easy: mean(easy, Number),
      normal: mean(normal, Number),
      hard: mean(hard, Number),
    },
    firstTimerLasts: mean(normal, (seconds) => Number(seconds >= MIN_FIRST_TIMER_SECONDS)),
    ways: Object.fromEntries(WAYS.map((way) => [way, shareOf(game, way, teamRounds)])),
    withIdler: mean(idling, scoreOf) / whole.score,
    helpedGain: oneArmed(true) / oneArmed(false),
  };
}

function team(styleOf: (slot: number) => Style): Style[] {
  return Array.from({ length: TEAM }, (_, slot) => styleOf(slot));
}

/** The two ways swap lanes from round to round, so that neither has the better ones. */
function shareOf(game: string, way: Style, rounds: number): number {
  const isOther = (round: number, slot: number) => (round + slot) % 2 === 0;
  const played = playRounds(game, rounds, (round) => ({
    style: team((slot) => isOther(round, slot) ? way : "aim"),
  }));
  const points = (other: boolean) =>
    mean(
      played,
      ({ world }, round) =>
        mean(world.players, ({ slot, points }) => isOther(round, slot) === other ? points : 0),
    );
  return points(true) / points(false);
}

/** Written so that a figure which is not a number, as when nobody earns points, is a fault. */
export function unfairnessOf({ firstTimerSeconds, ways, withIdler }: Fairness): string[] {
  const checks: [holds: boolean, fault: string][] = [
    [firstTimerSeconds.normal >= MIN_FIRST_TIMER_SECONDS, "a lone first-timer lasts under 50 s"],
    [withIdler < 1, "one of four who does nothing does not lower the score"],
    ...Object.entries(ways).map(([way, share]): [boolean, string] => [
      share >= MIN_WAY_SHARE,
      `a player earns under 70% of a standing one's points (${way})`,
    ]),
  ];
  return checks.filter(([holds]) => !holds).map(([, fault]) => fault);
}

export function formatFairness(fairness: Fairness): string {
  const { game, firstTimerSeconds: { easy, normal, hard }, firstTimerLasts, ways } = fairness;
  const percent = (share: number) => `${(share * 100).toFixed(0)}%`;
  const shares = Object.entries(ways).map(([way, share]) => `${way} ${percent(share)}`);
  return [
    `a lone first-timer lasts ${normal.toFixed(0)} s, and 50 s in ${percent(firstTimerLasts)} ` +
    `of rounds (easy ${easy.toFixed(0)} s, hard ${hard.toFixed(0)} s)`,
    `of a standing player's points: ${shares.join(", ")}`,
    `with one of four idle: ${percent(fairness.withIdler)} of the score`,
    `with one arm, the helping hand makes ${percent(fairness.helpedGain)} of the score`,
  ].map((line) => `${game}: ${line}`).join("\n");
}
