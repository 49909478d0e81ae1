import assert from "node:assert/strict";
import { join } from "node:path";
import { selfSign } from "../../../server/http/tls/self_sign.ts";
import { ROOT } from "../data.ts";
import { programPath } from "../programs.ts";
import { freePort } from "./server.ts";
import { until } from "../until.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

export interface NginxOptions {
  /** Serves under /games/aloft, with the locations that docs/hosting.md gives. */
  path?: "kept" | "stripped";
  /** Passes Host on without its port, as many configurations do. */
  dropPort?: boolean;
}

function documentedIn(page: string): string {
  return /```nginx\r?\n(.*?)```/s.exec(Deno.readTextFileSync(join(ROOT, "docs", page)))![1];
}

/** nginx on loopback, running the configuration that docs/operations.md gives to operators. */
export class TestNginx {
  readonly #ports = { plain: freePort(), secure: freePort() };
  /** For headless players, which have no way to accept a self-signed certificate. */
  readonly url = `http://127.0.0.1:${this.#ports.plain}`;
  readonly secureUrl = `https://127.0.0.1:${this.#ports.secure}`;
  readonly #folder = Deno.makeTempDirSync({ prefix: "aloft-nginx-" });
  #process?: Deno.ChildProcess;

  constructor(private readonly options: NginxOptions = {}) {}

  async start(serverPorts: number[]): Promise<this> {
    const now = Date.now();
    const pem = await selfSign(["127.0.0.1"], new Date(now - DAY_MS), new Date(now + DAY_MS));
    Deno.writeTextFileSync(join(this.#folder, "cert.pem"), pem.cert);
    Deno.writeTextFileSync(join(this.#folder, "key.pem"), pem.key);
    Deno.writeTextFileSync(join(this.#folder, "nginx.conf"), this.#configuration(serverPorts));
    this.#process = new Deno.Command(programPath("nginx"), {
      args: ["-p", this.#folder, "-c", "nginx.conf", "-e", "error.log"],
      stdin: "null",
    }).spawn();
    await until("nginx answer", async () => (await fetch(`${this.url}/metrics`)).text());
    return this;
  }

  async stop(): Promise<void> {
    try {
      this.#process?.kill("SIGKILL");
    } catch {
      // It never started, and has printed why.
    }
    await this.#process?.status;
    await Deno.remove(this.#folder, { recursive: true });
  }

  #configuration(serverPorts: number[]): string {
    const { path, dropPort } = this.options;
    let documented = documentedIn("operations.md");
    if (path) {
      const locations = documentedIn("hosting.md")
        .replace("http://aloft;", path === "kept" ? "$&" : "http://aloft/;");
      documented = documented.replace(/location \/ \{.*/s, () => `${locations}}`);
    }
    if (dropPort) documented = documented.replaceAll("$http_host", "$host");
    const { plain, secure } = this.#ports;
    const site = documented
      .replace(/server 10\.0\.0\.2:8000.*/g, "")
      .replace(
        /server 10\.0\.0\.1:8000(.*)/g,
        serverPorts.map((port) => `server 127.0.0.1:${port}$1`).join("\n"),
      )
      .replace("listen 443", `listen 127.0.0.1:${plain}; listen 127.0.0.1:${secure}`)
      .replaceAll("/etc/ssl/aloft", this.#folder);
    assert.doesNotMatch(site, /^\s*(listen|server) (?!127\.0\.0\.1:|\{)/m, "off loopback");
    const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
      .map((name) => `${name}_temp_path ${join(this.#folder, name)};`);
    return `daemon off; master_process off; pid nginx.pid;
      events { worker_connections 4096; }
      http { access_log off; ${scratch.join(" ")}\n${site} }`;
  }
}
