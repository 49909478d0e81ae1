import { setTimeout as sleep } from "node:timers/promises";
import { MODES } from "../../../shared/games/modes.ts";
import { ROUND_SECONDS } from "../../../shared/protocol/control/wire.ts";
import { random } from "../../../shared/world/random.ts";
import { RemotePlayer } from "../../support/servers/remote_player.ts";

/** Things that happen in one room, a second apart: long enough for a round to end in many. */
const EVENTS = { least: 10, spread: 25 };

/** With a bot and the seats held for those who vanished, more would often find the room full. */
const MAX_GUESTS = 4;

export interface Tally {
  rooms: number;
  joins: number;
  snapshots: number;
  failures: string[];
}

export interface Venue {
  /** Any of these servers reaches any of the venue's rooms. */
  origins: string[];
  /** Whom the servers take the host for, so that the limit on one address's rooms is not met. */
  address: string;
  source: { seed: number };
  tally: Tally;
  isOver(): boolean;
}

/** Hosts room after room until the soak is over. */
export async function hostRooms(venue: Venue): Promise<void> {
  while (!venue.isOver()) {
    await hostRoom(venue).catch((error) => {
      venue.tally.failures.push(error.message);
      return sleep(1000);
    });
  }
}

/** One room's life: guests come on either transport, play, drop and go, with or without a word. */
async function hostRoom({ origins, address, source, tally, isOver }: Venue): Promise<void> {
  const pick = <T>(items: readonly T[]) => items[Math.floor(random(source) * items.length)];
  const response = await fetch(`${pick(origins)}/api/rooms`, {
    method: "POST",
    headers: { "x-forwarded-for": address },
    body: JSON.stringify({ mode: pick(MODES) }),
  });
  const { code, hostToken, error } = await response.json();
  if (!response.ok) throw new Error(error);
  tally.rooms++;

  const host = await RemotePlayer.join({ origin: pick(origins), code, hostToken }, "Host");
  const guests: RemotePlayer[] = [];
  function part(player: RemotePlayer | undefined): void {
    if (random(source) < 0.7) player?.client.leave();
    player?.dispose();
    tally.snapshots += player?.snapshots ?? 0;
  }
  async function arrive(): Promise<void> {
    if (guests.length === MAX_GUESTS) part(guests.shift());
    const watches = random(source) < 0.2 || host.client.room!.players.length === 8;
    const options = { origin: pick(origins), code, http: random(source) < 0.15 };
    guests.push(await RemotePlayer.join(options, ...watches ? [] : [`Guest ${tally.joins}`]));
    tally.joins++;
  }
  const events = [
    arrive,
    arrive,
    arrive,
    () => part(guests.shift()),
    () => part(guests.shift()),
    () => pick([host, ...guests]).cut(),
    () => pick(guests)?.mute(),
    async () => void await (await fetch(`${pick(origins)}/api/rooms/${code}/state`)).text(),
    async () => void await (await fetch(`${pick(origins)}/r/${code}`)).text(),
  ];
  try {
    host.client.command({ type: "settings", roundSeconds: ROUND_SECONDS.min });
    host.client.command({ type: "add-bot" });
    for (let left = EVENTS.least + EVENTS.spread * random(source); left > 0 && !isOver(); left--) {
      host.client.start();
      await Promise.all([pick(events)(), sleep(1000)]);
    }
  } finally {
    [host, ...guests].forEach(part);
  }
}
