/** The real server, started as `deno task start` starts it. */
import { join as joinPath } from "node:path";
import { createPoseInput } from "../../../shared/body/pose.ts";
import type { GameId } from "../../../shared/games/registry.ts";
import { quantise } from "../../../shared/protocol/grid.ts";
import { encodePose } from "../../../shared/protocol/play.ts";
import { releaseOf } from "../../support/servers/headless_player.ts";
import { startServer, type TestServer } from "../../support/servers/server.ts";
import { join } from "./aloft_client.ts";
import { type Contender, fillRoom, openSocket, PLAYERS } from "./contender.ts";

/** Takes the certificate that the server made for itself, as a guest does at the warning. */
function clientTrusting({ dataDir }: TestServer): Deno.HttpClient {
  const { cert } = JSON.parse(Deno.readTextFileSync(joinPath(dataDir, "certificate.json")));
  return Deno.createHttpClient({ caCerts: [cert] });
}

export async function startAloft(
  { game, tls }: { game: GameId; tls: boolean },
): Promise<Contender> {
  const server = await startServer({
    tls,
    args: ["--trust-proxy", "127.0.0.1"],
    denoArgs: ["--preload", import.meta.resolve("./probe.ts")],
  });
  const release = await releaseOf(server.url);
  const client = tls ? clientTrusting(server) : undefined;
  let made = 0;
  const running = new Set<string>();
  return {
    url: server.url,
    pack: (pose) => encodePose(0, quantise(createPoseInput(), pose, 0, 2), 0),
    async createRoom() {
      // Each room has an address of its own, or the limits on one address would stop us.
      const headers = { "x-forwarded-for": `10.0.${++made >> 8}.${made & 255}` };
      const body = JSON.stringify({ mode: game });
      const response = await fetch(`${server.url}/api/rooms`, { method: "POST", headers, body });
      const { code, error } = await response.json();
      if (error) throw new Error(error);
      const url = `${tls ? server.secureUrl : server.url}/play/${code}`;
      return () =>
        fillRoom(async () => {
          const socket = await openSocket(url, { headers, client });
          socket.onclose = () => running.delete(code);
          running.add(code);
          return await join(socket, release);
        });
    },
    async verify() {
      const states = await Promise.all([...running].map((code) => server.state(code)));
      const isWhole = (player: { segments: [] }) => player.segments.length > 20;
      const inPlay = states.filter(({ phase, players }) =>
        phase === "playing" && players.filter(isWhole).length === PLAYERS
      );
      // A room may be between two rounds.
      if (inPlay.length > 0.9 * states.length) return;
      throw new Error(
        `Cannot trust Aloft's figures: ${inPlay.length} of ${states.length} rooms are in full play`,
      );
    },
    stop: () => server.stop(),
  };
}
