/** Brings a record of an earlier version up to today's. The result is checked like any other. */
import * as v from "valibot";

/** What changes of version 1. Its other fields pass through. */
const Version1 = v.looseObject({
  version: v.literal(1),
  settings: v.looseObject({}),
  best: v.record(v.string(), v.number()),
  nextGuest: v.number(),
  guests: v.array(v.looseObject({ id: v.number(), played: v.boolean() })),
  seats: v.array(
    v.looseObject({ id: v.number(), slot: v.number(), name: v.string(), guest: v.unknown() }),
  ),
  bans: v.array(v.string()),
  tallies: v.array(v.looseObject({ hits: v.number(), passes: v.number(), saves: v.number() })),
  party: v.nullable(v.looseObject({ scores: v.array(v.number()) })),
  round: v.nullable(v.looseObject({ elapsed: v.number() })),
  result: v.nullable(v.looseObject({ players: v.unknown() })),
});

/** Every party of version 1 played these. */
const VERSION_1_PARTY = ["keep-up", "rally", "meadow", "hoops"];

function fromVersion1(old: v.InferOutput<typeof Version1>): object {
  const { party, round, result } = old;
  const tallies = old.tallies.map(({ passes, saves, ...tally }) => {
    // Movement was not counted, so whoever had touched a ball is taken to have played.
    const ticks = tally.hits > 0 ? round?.elapsed ?? 0 : 0;
    return { ...tally, seenTicks: ticks, movingTicks: ticks, counts: { passes, saves } };
  });
  return {
    ...old,
    version: 2,
    settings: { ...old.settings, playlist: "party", hostPauses: false, hostChooses: false },
    deck: { draws: 0, played: VERSION_1_PARTY.slice(0, party?.scores.length ?? 0) },
    ...membersFromVersion1(old),
    tallies,
    configs: {},
    helped: [],
    kept: false,
    usedAt: null,
    scrapbook: { parties: [], days: 0, badges: [], newBadges: [], progress: {} },
    practised: VERSION_1_PARTY.filter((game) => game in old.best),
    pause: null,
    party: party && {
      ...party,
      games: VERSION_1_PARTY,
      tallies: result ? tallies : [],
      setting: null,
      finale: result && party.scores.length >= VERSION_1_PARTY.length ? result.players : null,
    },
  };
}

/** Version 1 knew names only of seats, and of a ban only the hash of its token. */
function membersFromVersion1(old: v.InferOutput<typeof Version1>): object {
  const guests = old.guests.map((guest) => {
    const places = old.seats.filter((seat) => seat.guest === guest.id)
      .map(({ id, slot, name }) => ({ id, slot, name })).sort((a, b) => a.id - b.id);
    return { ...guest, letIn: guest.played, name: places.at(0)?.name ?? "", places };
  });
  const stranger = { founder: false, played: false, letIn: false, name: "", places: [] };
  const bans = old.bans.map((tokenHash, n) => ({ id: old.nextGuest + n, tokenHash, ...stranger }));
  return { guests, bans, nextGuest: old.nextGuest + bans.length };
}

const AwardsInEnglish = v.array(v.looseObject({ award: v.string(), detail: v.string() }));

/** Awards were stored as a title and a line. An id is its title in camel case. */
function withAwardIds(awards: unknown): unknown {
  if (!v.is(AwardsInEnglish, awards)) return awards;
  return awards.map(({ award, detail, ...player }) => { // The title has since gone to another award.
    const title = detail === "Calm in all the chaos" ? "Calm Head" : award;
    const id = title.toLowerCase().replace("'", "").replace(
      / (.)/g,
      (_, letter) => letter.toUpperCase(),
    );
    return { ...player, award: id, amount: Number(detail.replace(/\D/g, "")) };
  });
}

const WithAwards = v.looseObject({
  result: v.nullable(v.looseObject({ players: v.unknown() })),
  party: v.nullable(v.looseObject({ finale: v.unknown() })),
});

export function migrate(json: unknown): unknown {
  const record = v.is(Version1, json) ? fromVersion1(json) : json;
  if (!v.is(WithAwards, record)) return record;
  const { result, party } = record;
  return {
    ...record,
    result: result && { ...result, players: withAwardIds(result.players) },
    party: party && { ...party, finale: withAwardIds(party.finale) },
  };
}
