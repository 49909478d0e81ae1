/** Draws a preset's games as cards are dealt: from a deck that is shuffled only once it is empty. */
import type { Preset } from "../../../shared/games/playlists.ts";
import type { Game } from "../../../shared/world/game.ts";
import { random } from "../../../shared/world/random.ts";

type Source = { seed: number };

/** `played` holds the ids of the games dealt since the last shuffle, the latest last. */
export function drawGames<G extends Game>(
  preset: Preset,
  games: readonly G[],
  played: readonly string[],
  seed: number,
): G[] {
  const source = { seed };
  const pool = games.filter((game) => preset.suits?.(game) ?? true);
  const rounds = preset.isBreak ? preset.rounds : Math.min(preset.rounds, pool.length);
  const drawn: G[] = [];
  const deal = (deck: G[]): void => {
    const needsRest = drawn.length > 0 ? drawn.at(-1)!.effort === "tiring" : preset.isBreak;
    drawn.push(...arrange(deck, needsRest ?? false, source));
  };
  deal(pool.filter(({ id }) => !played.includes(id)));
  while (drawn.length < rounds) {
    // A new deck has the latest games at the bottom, so that none comes twice in quick succession.
    const latest = drawn.length > 0 ? drawn.map(({ id }) => id) : played.slice(-1);
    const recent = latest.slice(-(preset.isBreak ? Math.ceil(pool.length / 2) : rounds));
    deal(pool.filter(({ id }) => !recent.includes(id)));
    deal(pool.filter(({ id }) => recent.includes(id)));
  }
  if (preset.isBreak && drawn[0].effort === "tiring") {
    drawn.unshift(pool.find((game) => game.effort !== "tiring") ?? drawn[0]);
  }
  return drawn.slice(0, rounds);
}

/** The games dealt since the last shuffle, once this one has been played too. */
export function withPlayed<Id>(played: readonly Id[], game: Id): Id[] {
  return played.includes(game) ? [game] : [...played, game];
}

/** Shuffles games, with the most restful that is left after each tiring one, and first if asked. */
function arrange<G extends Game>(games: readonly G[], needsRest: boolean, source: Source): G[] {
  const deck = shuffle(games, source);
  const of = (effort: Game["effort"]): G[] =>
    deck.filter((game) => (game.effort ?? "moderate") === effort);
  const tiring = of("tiring");
  const calm = [...of("restful"), ...of("moderate")];
  const first = needsRest ? calm.splice(0, 1) : [];
  const pairs = tiring.splice(0, calm.length).map((game) => [game, calm.shift()!]);
  return [
    ...first,
    ...shuffle([...pairs, ...calm.map((game) => [game])], source).flat(),
    ...tiring,
  ];
}

function shuffle<T>(items: readonly T[], source: Source): T[] {
  return items.map((item) => ({ item, rank: random(source) }))
    .sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}
