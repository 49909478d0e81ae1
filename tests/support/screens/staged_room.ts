/** Shows a real page states of the room that would take minutes of play to reach. */
import type { Page } from "playwright-core";
import type { PlayerResult, RoomView } from "../../../shared/protocol/control/room_view.ts";
import { laneAt } from "../../../shared/world/arena.ts";

/** Call before the page loads. From then on, `stageRoom` can amend what the room tells it. */
export function allowStaging(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage")!;
    let changes = {};
    Object.defineProperty(WebSocket.prototype, "onmessage", {
      set(deliver) {
        const tell = (message: { room: object }) => {
          const json = JSON.stringify({ ...message, room: { ...message.room, ...changes } });
          deliver({ data: new TextEncoder().encode(`\0${json}`).buffer });
        };
        set!.call(this, (event: MessageEvent) => {
          const bytes = new Uint8Array(event.data);
          const message = bytes[0] === 0 && JSON.parse(new TextDecoder().decode(bytes.subarray(1)));
          if (!message?.room) return deliver(event);
          Reflect.set(self, "stageRoom", (next: object) => {
            changes = next;
            tell({ ...message, type: "room" });
          });
          Reflect.set(self, "socket", this);
          tell(message);
        });
      },
    });
  });
}

/** Lays these over every view of the room, in place of any earlier ones. */
export function stageRoom(page: Page, changes: Partial<RoomView>): Promise<void> {
  return page.evaluate((changes) => Reflect.get(self, "stageRoom")(changes), changes);
}

/** Closes the page's connection, and lets it make no other. */
export async function cutOff(page: Page): Promise<void> {
  await page.context().setOffline(true);
  await page.evaluate("socket.close(); WebSocket = class { close() {} }");
}

const SETTING = { difficulty: "cant-lose", roundSeconds: 75 } as const;
const GAMES = ["keep-up", "rally", "meadow", "hoops", "keep-up"] as const;

const AWARDS: PlayerResult[] = ([
  ["Grandma Josie", "starScorer", 12_480],
  ["Zoë", "teamPlayer", 31],
  ["Maximilian", "lifesaver", 12],
  ["Bot Puffin", "powerhouse", 38],
  ["Biscuit", "busyHands", 104],
  ["Comet", "liveWire", 61],
  ["Juniper", "starScorer", 340],
  ["Pip", "coolHead", 0],
] as const).map(([name, award, amount], slot) => ({ slot, name, award, amount, hits: 10 }));

export const STAGED_NAMES = AWARDS.map(({ name }) => name);

/** A party's second round, lost, with awards for this many. */
export function lostRound(players: number): Partial<RoomView> {
  return {
    phase: "results",
    startsIn: 14,
    result: {
      game: "rally",
      setting: SETTING,
      score: 10_250,
      lost: true,
      previousBest: 9_100,
      players: AWARDS.slice(0, players),
    },
    party: {
      games: GAMES,
      scores: [9_190, 10_250],
      total: 19_440,
      setting: SETTING,
      previousBest: null,
      finale: null,
      movedSeconds: null,
    },
  };
}

export function finale(players: number): Partial<RoomView> {
  const round = lostRound(players);
  const ending = { scores: [9_190, 10_250, 4_070, 5_720, 2_000], total: 31_230 };
  const party = { ...round.party!, ...ending, finale: AWARDS.slice(0, players) };
  return { ...round, startsIn: null, party };
}

/** Eight at cameras: the first has the games open, and those out of their way have a folded card. */
export function crowdAtCards(): Partial<RoomView> {
  const laneCards = [0, 3, 4, 5, 6, 7].map((slot) => {
    const { centre: x, shoulderY: y, span } = laneAt(slot, 8);
    const menu = { name: slot === 0 ? "games" : "folded", page: 0 } as const;
    return { slot, menu, x, y, span, small: slot > 0, held: slot === 0 ? 1 : null };
  });
  return { laneCards, votes: [{ option: "game/rally", slots: [1, 2, 4], others: 12 }] };
}

/** The end of a movement break, with a badge, and an offer of big hands to a camera player. */
export function endOfBreak(): Partial<RoomView> {
  const view = finale(2);
  const players = AWARDS.slice(0, 2).map(({ slot, name }) => ({
    ...{ id: slot, slot, name, input: "camera" as const, guest: 99, person: slot, hint: null },
    ...{ connected: true, ready: false, isVoter: true, helped: false, isOfferedHelp: slot === 1 },
  }));
  return {
    ...view,
    players,
    party: { ...view.party!, movedSeconds: 420 },
    best: { "rally/normal/75": 10_250, "hoops/cant-lose/120": 840 },
    scrapbook: {
      parties: [{ at: Date.UTC(2030, 0, 1), playlist: "break-10", total: 31_230, people: 2 }],
      badges: ["first-party", "on-the-move"],
      newBadges: ["on-the-move"],
      progress: { hoops: 4 },
    },
  };
}
