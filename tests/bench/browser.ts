/** What the page costs a phone: delay and pose rate beside the bare landmarker, script, and bytes. */
import { GAMES } from "../../shared/games/registry.ts";
import { startServer, type TestServer } from "../support/servers/server.ts";
import { danceLag } from "./browser/dance_lag.ts";
import { downloadSizes } from "./browser/download_sizes.ts";
import { firstHit } from "./browser/first_hit.ts";
import { frameCosts } from "./browser/frame_costs.ts";
import { race } from "./browser/race.ts";
import { slowScreen } from "./browser/slow_screen.ts";

async function danceFigures(server: TestServer, quick: boolean): Promise<object> {
  const dance = await danceLag(server, quick ? 2 : 5);
  console.log("The drawn hand behind a dancer's, over whole movements:");
  console.table(dance);
  return { dance };
}

/** Each runs one part of the benchmark, prints it, and gives its keys. */
const PARTS: Record<string, (server: TestServer, quick: boolean) => Promise<object>> = {
  race,
  dance: danceFigures,
  bytes: downloadSizes,
  arrival: firstHit,
};

/** Each runs for the games that are picked, which are labelled as in `frames hoops`. */
const PARTS_BY_GAME = { frames: frameCosts, screen: slowScreen };

/** `only` is a regular expression. It picks parts by their labels, and leaves out all else. */
export async function run({ quick, only }: { quick: boolean; only?: string }): Promise<object> {
  const isPicked = (label: string) => new RegExp(only ?? "", "i").test(label);
  const parts = Object.keys(PARTS).filter(isPicked).map((name) => PARTS[name]);
  for (const [name, part] of Object.entries(PARTS_BY_GAME)) {
    const games = GAMES.map(({ id }) => id).filter((id) => isPicked(`${name} ${id}`));
    if (games.length > 0) parts.push((server, quick) => part(server, games, quick));
  }
  if (parts.length === 0) {
    const labels = [...Object.keys(PARTS), ...Object.keys(PARTS_BY_GAME).map((n) => `${n} GAME`)];
    throw new Error(`Cannot find a part that matches ${only}. The parts are ${labels.join(", ")}`);
  }
  const server = await startServer();
  try {
    const figures = {};
    for (const part of parts) Object.assign(figures, await part(server, quick));
    return figures;
  } finally {
    await server.stop();
  }
}
