import { ROUND_SECONDS } from "../../../shared/protocol/control/wire.ts";
import { RemotePlayer } from "../../support/servers/remote_player.ts";
import { until } from "../../support/until.ts";
import { Ledger } from "./ledger.ts";

/** Milliseconds without a snapshot, past which a player is not playing. Thirty come a second. */
const SILENT_MS = 400;

/** One room that plays Party after Party: two players on the network, and one of the server's bots. */
export class Party {
  readonly ledgers: Ledger[];

  static async host(origin: string, { http }: { http: boolean }): Promise<Party> {
    const response = await fetch(`${origin}/api/rooms`, { method: "POST" });
    const { code, hostToken, error } = await response.json();
    if (!response.ok) throw new Error(error);
    const host = await RemotePlayer.join({ origin, code, hostToken }, "Host");
    const guest = await RemotePlayer.join({ origin, code, http }, "Guest");
    host.client.command({ type: "settings", mode: "party", roundSeconds: ROUND_SECONDS.min });
    host.client.command({ type: "add-bot" });
    await until("the bot's seat", () => guest.client.room!.players.length === 3);
    return new Party(code, [host, guest]);
  }

  private constructor(readonly code: string, readonly players: RemotePlayer[]) {
    this.ledgers = players.map(({ client }) => {
      const ledger = new Ledger();
      ledger.note(client.room!);
      client.subscribe(() => ledger.note(client.room!));
      return ledger;
    });
  }

  /** A player was turned away for good, as when the room is said not to exist. */
  get isLost(): boolean {
    return this.players.some(({ client }) => client.status === "refused");
  }

  /** The host is host, and everyone gets snapshots and sees the rest, as only one arena allows. */
  get isWhole(): boolean {
    const now = performance.now();
    return this.players[0].client.isHost &&
      this.players.every((player) => player.seesEveryone && now - player.heardAt < SILENT_MS);
  }

  /** Starts the next round if none is running. */
  keepGoing(): void {
    const { client } = this.players[0];
    const { phase } = client.room!;
    if (client.status === "connected" && (phase === "lobby" || phase === "results")) client.start();
  }

  /** Asks for one more seat, so that a fault may fall between its storing and its showing. */
  addSeat(): void {
    const { client } = this.players[1];
    const { wanted } = client;
    if (wanted.length === 4) return;
    client.join([...wanted, { name: `Guest ${wanted.length + 1}`, input: "pointer" }]);
  }

  dispose(): void {
    for (const player of this.players) player.dispose();
  }
}
