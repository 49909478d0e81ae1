import { TestNginx } from "./nginx.ts";
import { TestRedis } from "./redis.ts";
import { startServer, type TestServer } from "./server.ts";
import { until } from "../until.ts";

/** Real servers that share a real Redis, behind the documented nginx, all on loopback. */
export class TestCluster {
  readonly redis = new TestRedis();
  readonly nginx = new TestNginx();
  readonly servers: TestServer[] = [];
  /** What the servers that have since been replaced printed. */
  #pastOutput = "";

  static async start(size: number): Promise<TestCluster> {
    const cluster = new TestCluster();
    try {
      await cluster.redis.start();
      // In turn, so that only the first has to build the page.
      while (cluster.servers.length < size) cluster.servers.push(await cluster.#startServer());
      await cluster.nginx.start(cluster.servers.map((server) => server.port));
      return cluster;
    } catch (error) {
      await cluster.stop();
      throw error;
    }
  }

  /** All that every server has printed. */
  get output(): string {
    return this.#pastOutput + this.servers.map((server) => server.output).join("");
  }

  /** A sample of `/metrics`, summed over the servers. */
  async total(sample: string): Promise<number> {
    const values = await Promise.all(this.servers.map((server) => server.metric(sample)));
    return values.reduce((sum, value) => sum + value);
  }

  /** The index of the server that holds the room's lease. */
  async ownerOf(code: string): Promise<number> {
    const { index } = await until(`an owner of ${code}`, async () => {
      const url = await this.redis.command("GET", `aloft:lease:${code}`);
      const index = this.servers.findIndex((server) => server.url === url);
      return index >= 0 && { index };
    });
    return index;
  }

  /** Ends a server if it still runs, and starts another on its port. */
  async replace(index: number, signal: Deno.Signal = "SIGKILL"): Promise<void> {
    const old = this.servers[index];
    await old.stop(signal);
    this.servers[index] = await this.#startServer(old.port);
    this.#pastOutput += old.output;
  }

  async stop(): Promise<void> {
    await Promise.all(this.servers.map((server) => server.stop("SIGKILL")));
    await Promise.all([this.nginx.stop(), this.redis.stop()]);
  }

  #startServer(port?: number): Promise<TestServer> {
    return startServer({ port, args: ["--redis", this.redis.url, "--trust-proxy", "127.0.0.1"] });
  }
}
