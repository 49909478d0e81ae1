import type { Mode } from "../../../shared/games/modes.ts";
import { HeadlessPlayer } from "./headless_player.ts";
import type { TestServer } from "./server.ts";
import { until } from "../until.ts";

/** A room on a real server, run by a host who has no page and takes no seat. */
export class BotRoom {
  private constructor(readonly code: string, readonly host: HeadlessPlayer) {}

  static async open(server: TestServer, mode: Mode = "classic"): Promise<BotRoom> {
    const { code, hostToken } = await server.createRoom({ mode });
    const host = await HeadlessPlayer.open({ url: server.url, code, hostToken });
    await until("the host's welcome", () => host.status === "connected");
    return new BotRoom(code, host);
  }

  async addBots(count: number): Promise<void> {
    const players = this.host.room!.players.length + count;
    for (let bot = 0; bot < count; bot++) this.host.command({ type: "add-bot" });
    await until("the bots", () => this.host.room!.players.length === players);
  }

  /** Changes to a game that can't be lost, and waits until it is in play. */
  async play(mode: Mode): Promise<void> {
    const { host } = this;
    host.command({ type: "settings", mode, difficulty: "cant-lose" });
    await until(`${mode} to be chosen`, () => host.room!.settings.mode === mode);
    if (host.room!.phase === "lobby") host.start();
    host.command({ type: "skip-practice" });
    await until(mode, () => host.room!.phase === "playing" && host.room!.game === mode);
  }

  close(): void {
    this.host.dispose();
  }
}
