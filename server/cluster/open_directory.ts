import { randomInt } from "node:crypto";
import process from "node:process";
import type { Log } from "../log.ts";
import { metrics } from "../metrics.ts";
import { Ticker } from "../rooms/ticker.ts";
import type { RoomStore } from "../store/room_store.ts";
import { SqliteStore } from "../store/sqlite_store.ts";
import type { Directory } from "./directory.ts";
import { RoomDirectory } from "./room_directory.ts";

export interface DirectorySettings {
  readonly dataDir: string;
  /** With it, rooms are shared with other servers, and none is kept in `dataDir`. */
  readonly redisUrl?: string;
  /** How other servers reach this one. */
  readonly advertiseUrl: string;
  /** Names the page that this server serves. */
  readonly release: string;
  readonly maxKeptRooms?: number;
  readonly log: Log;
}

/** Rejects, with one line for the operator, if the store can't be used. */
export async function openDirectory(settings: DirectorySettings): Promise<Directory> {
  const ticker = new Ticker({
    onTick(durationMs: number, latenessMs: number): void {
      metrics.tickSeconds.observe(durationMs / 1000);
      metrics.tickLatenessSeconds.observe(latenessMs / 1000);
    },
  });
  const store = await openStore(settings);
  return new RoomDirectory({ ...settings, store, ticker, cpuTime, random });
}

async function openStore(settings: DirectorySettings): Promise<RoomStore> {
  if (settings.redisUrl === undefined) return await SqliteStore.open(settings.dataDir);
  // The client is large, and most servers never need it.
  const { RedisStore } = await import("../store/redis_store.ts");
  return await RedisStore.open(settings.redisUrl, settings.advertiseUrl);
}

function cpuTime(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/** A code is all that guards a room with no password, so the next one must not be guessable. */
function random(): number {
  return randomInt(2 ** 32) / 2 ** 32;
}
