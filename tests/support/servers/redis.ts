import { createClient } from "redis";
import { programPath } from "../programs.ts";
import { freePort } from "./server.ts";
import { until } from "../until.ts";

/** A real redis-server on loopback. It writes nothing to disk until it is told to SAVE. */
export class TestRedis {
  readonly port = freePort();
  readonly url = `redis://127.0.0.1:${this.port}`;
  readonly #folder = Deno.makeTempDirSync({ prefix: "aloft-redis-" });
  #process?: Deno.ChildProcess;

  /** Starts it, or after `kill` starts it again on the same port. */
  async start(): Promise<this> {
    this.#process = new Deno.Command(programPath("redis-server"), {
      args: ["--bind", "127.0.0.1", "--port", `${this.port}`, "--save", "", "--dir", this.#folder],
      stdin: "null",
      stdout: "null",
    }).spawn();
    await until("Redis answer", () => this.command("PING"));
    return this;
  }

  /** Runs one command on a connection of its own. */
  async command(...args: string[]): Promise<unknown> {
    const client = createClient({ url: this.url, socket: { reconnectStrategy: false } });
    await client.on("error", () => {}).connect();
    try {
      return await client.sendCommand(args);
    } finally {
      client.destroy();
    }
  }

  signal(signal: Deno.Signal): void {
    this.#process?.kill(signal);
  }

  async kill(): Promise<void> {
    const process = this.#process;
    this.#process = undefined;
    process?.kill("SIGKILL");
    await process?.status;
  }

  async stop(): Promise<void> {
    await this.kill();
    await Deno.remove(this.#folder, { recursive: true });
  }
}
