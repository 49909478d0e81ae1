import { devNull } from "node:os";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import type { ReadableStream as WebStream } from "node:stream/web";
import { setTimeout as sleep } from "node:timers/promises";
import { describeError } from "../log.ts";

/** Milliseconds. cloudflared gives its own request 15 s, and then has to connect. */
const PATIENCE = 45_000;

/**
 * Milliseconds that the link is held back. Its name resolves some seconds after it is printed, and
 * a resolver that is asked before then remembers the failure, so looking it up here would do harm.
 */
const NAME_DELAY = 6000;

/**
 * A quick tunnel's own choice is QUIC with no fallback, which fails where UDP is blocked. Without
 * `--config`, the user's own configuration would override `--url`, and publish another service.
 */
const FLAGS = ["--no-autoupdate", "--protocol", "http2", "--config", devNull];

/**
 * Deno runs a named program only if nothing in its environment steers the dynamic linker.
 * cloudflared's variables are configuration too; only those for reaching Cloudflare are passed on.
 */
const WITHHELD_VARIABLE = /^((DY)?LD_|TUNNEL_(?!EDGE_))/;

const HOW_TO_GET_IT = "Cannot share: cloudflared is not installed. Get it with " +
  "`brew install cloudflared` (macOS), `winget install Cloudflare.cloudflared` (Windows) or from " +
  "https://github.com/cloudflare/cloudflared/releases, and run this again. It needs no account.";

/** The address stands alone in a box. Error lines name api.trycloudflare.com, which is not it. */
const ADDRESS_LINE = /\|\s+(https:\/\/[\w.-]+)\s+\|/;

/** The address leads nowhere until this is printed. Older releases use the second wording. */
const CONNECTED_LINE = /Registered tunnel connection|Connection \S+ registered/;

/** A Cloudflare quick tunnel, run by the installed `cloudflared`. */
export class Tunnel {
  #process?: Deno.ChildProcess;
  #ended: Promise<void> = Promise.resolve();
  #lastLine = "nothing";

  /** Resolves to the public URL once it leads to `localUrl`. */
  async open(localUrl: string): Promise<string> {
    const process = this.#process = spawn(localUrl);
    console.log("Opening a tunnel…");
    const { promise, resolve } = Promise.withResolvers<string | undefined>();
    this.#ended = this.#read(process.stderr, resolve).finally(() => resolve(undefined));
    const timer = setTimeout(resolve, PATIENCE);
    const url = await promise;
    clearTimeout(timer);
    if (!url) {
      throw new Error(`Cannot share: cloudflared opened no tunnel, and said: ${this.#lastLine}`);
    }
    console.log("Waiting for its name to be known…");
    return await Promise.race([sleep(NAME_DELAY, url), this.lost()]);
  }

  /** Rejects if cloudflared ends, for the link is then dead. */
  async lost(): Promise<never> {
    await this.#ended;
    throw new Error(`Cannot go on sharing: cloudflared stopped, and said: ${this.#lastLine}`);
  }

  close(): void {
    try {
      // Asked politely, it waits half a minute for requests that have already ended.
      this.#process?.kill("SIGKILL");
    } catch {
      // It has ended already.
    }
  }

  async #read(output: ReadableStream, onConnected: (url: string) => void): Promise<void> {
    let url: string | undefined;
    for await (const line of createInterface(Readable.fromWeb(output as WebStream))) {
      if (line.trim()) this.#lastLine = line.replace(/^\S+Z [A-Z]{3} /, "");
      url ??= ADDRESS_LINE.exec(line)?.[1];
      if (url && CONNECTED_LINE.test(line)) onConnected(url);
    }
  }
}

function spawn(localUrl: string): Deno.ChildProcess {
  const env = Object.entries(Deno.env.toObject()).filter(([name]) => !WITHHELD_VARIABLE.test(name));
  try {
    return new Deno.Command("cloudflared", {
      args: ["tunnel", ...FLAGS, "--url", localUrl],
      clearEnv: true,
      env: Object.fromEntries(env),
      stdin: "null",
      stdout: "null",
      stderr: "piped",
    }).spawn();
  } catch (error) {
    const absent = error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotCapable;
    throw new Error(absent ? HOW_TO_GET_IT : `Cannot run cloudflared: ${describeError(error)}`);
  }
}
