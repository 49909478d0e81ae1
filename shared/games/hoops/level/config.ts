/** The levels that a room has in place of the built-in ones. */
import * as v from "valibot";
import { LEVELS } from "./built_in.ts";
import { LevelError } from "./fault.ts";
import { type Level, MAX_LEVELS } from "./level.ts";
import { packLevel, unpackLevel } from "./packed.ts";
import { readLevel } from "./schema.ts";

/** Packed, since a room's record is copied and stored every second, and this goes to every page. */
export interface LevelsConfig {
  readonly levels: readonly string[];
}

const ConfigSchema = v.object({ levels: v.array(v.string()) });

/** A config never changes, so each is unpacked once, and no level is ever copied with a world. */
const unpacked = new WeakMap<LevelsConfig, readonly Level[]>();

/** The config of levels that have been checked. */
export function configOf(levels: readonly Level[]): LevelsConfig {
  const config = { levels: levels.map(packLevel) };
  unpacked.set(config, levels);
  return config;
}

/** The config of a list of levels as JSON. @throws {LevelError} */
export function readLevels(list: readonly unknown[]): LevelsConfig {
  return configOf(readEach(list, readLevel));
}

/** Checks a config that was stored or sent. With none, the built-in levels are played. */
export function readLevelsConfig(config: unknown): LevelsConfig | null {
  if (config === undefined || config === null) return null;
  if (!v.is(ConfigSchema, config)) throw new LevelError({ rule: "notPacked" });
  levelsIn(config);
  return config;
}

/** The levels of a config that has been checked, in the order of play. */
export function levelsIn(checked: unknown): readonly Level[] {
  const config = checked as LevelsConfig | null;
  if (!config) return LEVELS;
  let levels = unpacked.get(config);
  if (!levels) unpacked.set(config, levels = readEach(config.levels, unpackLevel));
  return levels;
}

function readEach<Item>(list: readonly Item[], read: (item: Item) => Level): Level[] {
  if (list.length < 1 || list.length > MAX_LEVELS) {
    throw new LevelError({ rule: "count", value: list.length, most: MAX_LEVELS });
  }
  return list.map((item, index) => {
    try {
      return read(item);
    } catch (error) {
      throw error instanceof LevelError
        ? new LevelError({ ...error.fault, level: index + 1 })
        : error;
    }
  });
}
