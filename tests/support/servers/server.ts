import { join } from "node:path";
import { ROOT } from "../data.ts";

export interface ServerOptions {
  /** More flags. They come last, so they win. */
  args?: string[];
  env?: Record<string, string>;
  /** By default a free one. */
  port?: number;
  /** By default a temporary folder, which `stop` removes. */
  dataDir?: string;
  /** Also serve HTTPS, with the server's own certificate. */
  tls?: boolean;
  task?: "start" | "share";
  /** Flags for Deno itself. */
  denoArgs?: string[];
  /** The limit on its open files. Not on Windows. */
  openFiles?: number;
}

/** Milliseconds. A first start installs packages, bundles the page and compresses the model. */
const START_PATIENCE = 180_000;

/** The arguments of one of the project's tasks, so that tests run with its very permissions. */
export function taskArguments(task: string): string[] {
  const { tasks } = JSON.parse(Deno.readTextFileSync(join(ROOT, "deno.json")));
  return tasks[task].command.split(" ").slice(1);
}

/** A real server process on loopback. */
export class TestServer {
  /** Such as `http://127.0.0.1:41234`. */
  url = "";
  secureUrl = "";
  port = 0;
  /** All that it has printed, on both streams. */
  output = "";
  readonly dataDir: string;
  readonly exited: Promise<Deno.CommandStatus>;
  #process: Deno.ChildProcess;
  #options: ServerOptions;
  #ownsDataDir: boolean;
  #listening = Promise.withResolvers<void>();

  constructor(options: ServerOptions) {
    this.#options = options;
    this.#ownsDataDir = !options.dataDir;
    this.dataDir = options.dataDir ?? Deno.makeTempDirSync({ prefix: "aloft-" });
    const inherited = Object.entries(Deno.env.toObject()).filter(([name]) => !/^ALOFT_/.test(name));
    const limited = ["sh", "-c", `ulimit -n ${options.openFiles} && exec "$0" "$@"`];
    const [program, ...launch] = [...options.openFiles ? limited : [], Deno.execPath()];
    this.#process = new Deno.Command(program, {
      args: [
        ...launch,
        ...taskArguments(options.task ?? "start").toSpliced(1, 0, ...options.denoArgs ?? []),
        ...["--host", "127.0.0.1", "--port", `${options.port ?? 0}`, "--data-dir", this.dataDir],
        ...(options.tls ? ["--tls-port", "0"] : ["--no-tls"]),
        ...(options.args ?? []),
      ],
      cwd: ROOT,
      clearEnv: true,
      env: { ...Object.fromEntries(inherited), NO_COLOR: "1", ...options.env },
      stdin: "null",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    const { stdout, stderr, status } = this.#process;
    this.exited = Promise.all([this.#collect(stdout), this.#collect(stderr)]).then(() => status);
  }

  get pid(): number {
    return this.#process.pid;
  }

  async #collect(stream: ReadableStream<BufferSource>): Promise<void> {
    for await (const text of stream.pipeThrough(new TextDecoderStream())) {
      this.output += text;
      const line = !this.url && this.output.match(/\{"time[^\n]*"event":"listening"[^\n]*\}\n/);
      if (!line) continue;
      const { port, tlsPort } = JSON.parse(line[0]);
      this.port = port;
      this.url = `http://127.0.0.1:${port}`;
      if (tlsPort) this.secureUrl = `https://127.0.0.1:${tlsPort}`;
      this.#listening.resolve();
    }
  }

  /** Resolves once it serves; rejects, with what it printed, if it exits first. */
  async ready(): Promise<this> {
    const timer = setTimeout(() => this.signal("SIGKILL"), START_PATIENCE);
    await Promise.race([this.#listening.promise, this.exited]);
    clearTimeout(timer);
    if (this.url) return this;
    const { code } = await this.stop();
    throw new Error(`Cannot start the server: it exited with ${code}\n${this.output}`);
  }

  signal(signal: Deno.Signal): void {
    try {
      this.#process.kill(signal);
    } catch {
      // It has exited already.
    }
  }

  /** Ends the process and starts another on the same port and data folder. */
  async restart(signal: Deno.Signal = "SIGTERM"): Promise<TestServer> {
    this.signal(signal);
    await this.exited;
    const next = new TestServer({ ...this.#options, port: this.port, dataDir: this.dataDir });
    next.#ownsDataDir = this.#ownsDataDir;
    this.#ownsDataDir = false;
    return await next.ready();
  }

  async stop(signal: Deno.Signal = "SIGTERM"): Promise<Deno.CommandStatus> {
    this.signal(signal);
    const timer = setTimeout(() => this.signal("SIGKILL"), 5000);
    const status = await this.exited;
    clearTimeout(timer);
    if (this.#ownsDataDir) await Deno.remove(this.dataDir, { recursive: true });
    this.#ownsDataDir = false;
    return status;
  }

  async createRoom(
    body: object = {},
  ): Promise<{ code: string; joinUrl: string; hostToken: string }> {
    return await this.#json("/api/rooms", { method: "POST", body: JSON.stringify(body) });
  }

  /** The room as `GET /api/rooms/CODE/state` gives it. */
  state(code: string, token?: string) {
    const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
    return this.#json(`/api/rooms/${code}/state`, { headers });
  }

  /** One sample of `/metrics`, such as `aloft_refusals_total{reason="flood"}`; 0 if absent. */
  async metric(sample: string): Promise<number> {
    const lines = (await (await fetch(`${this.url}/metrics`)).text()).split("\n");
    return Number(lines.find((line) => line.startsWith(`${sample} `))?.slice(sample.length) ?? 0);
  }

  async #json(path: string, init: RequestInit) {
    const response = await fetch(this.url + path, init);
    const body = await response.json();
    if (!response.ok) throw new Error(`${response.status}: ${body.error}`);
    return body;
  }
}

export function startServer(options: ServerOptions = {}): Promise<TestServer> {
  return new TestServer(options).ready();
}

/** A loopback port that was free a moment ago, for a program that can't pick its own. */
export function freePort(): number {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  listener.close();
  return listener.addr.port;
}
