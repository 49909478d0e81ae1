import { createClient } from "redis";

/** Milliseconds that Redis has to answer. One that hangs must look the same as one that is down. */
const ANSWER_TIMEOUT_MS = 1500;

/** Milliseconds between attempts to connect. Owners have to be back before the settling time ends. */
const RECONNECT_DELAY_MS = 200;

/** Attempts at start-up: enough for a Redis that was started at the same moment. */
const FIRST_ATTEMPTS = 10;

type Client = ReturnType<typeof newClient>;

/** A connection to Redis that mends itself, and meanwhile fails at once rather than queue. */
export class RedisLink {
  readonly #url: string;
  #client?: Client;
  #problem = "not connected";
  #retry?: ReturnType<typeof setTimeout>;
  #closed = false;

  static async open(url: string): Promise<RedisLink> {
    const link = new RedisLink(url);
    for (let attempt = 1; !await link.#connect(); attempt++) {
      if (attempt === FIRST_ATTEMPTS) throw new Error(link.#problem);
      await new Promise((resolve) => setTimeout(resolve, RECONNECT_DELAY_MS));
    }
    return link;
  }

  private constructor(url: string) {
    this.#url = url;
  }

  /** Runs a Lua script, which Redis does atomically. */
  async run<Reply>(script: string, keys: string[], args: string[]): Promise<Reply> {
    const client = this.#client;
    if (!client?.isReady) throw new Error(`Redis is out of reach (${this.#problem})`);
    const reply = client.eval(script, { keys, arguments: args });
    return await answerInTime(reply, (problem) => this.#drop(client, problem)) as Reply;
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    if (this.#client) this.#drop(this.#client, "the store is closed");
  }

  async #connect(): Promise<boolean> {
    const client = newClient(this.#url);
    client.on("error", (error: Error) => this.#drop(client, describe(error)));
    try {
      await answerInTime(client.connect(), () => {});
      if (this.#closed) throw new Error("the store is closed");
      this.#client = client;
      return true;
    } catch (error) {
      this.#drop(client, describe(error as Error));
      return false;
    }
  }

  #drop(client: Client, problem: string): void {
    this.#problem = problem;
    if (client.isOpen) client.destroy();
    if (client !== this.#client) return;
    this.#client = undefined;
    this.#reconnectSoon();
  }

  #reconnectSoon(): void {
    if (this.#closed) return;
    this.#retry = setTimeout(async () => {
      if (!await this.#connect()) this.#reconnectSoon();
    }, RECONNECT_DELAY_MS);
  }
}

// deno-lint-ignore explicit-function-return-type -- The library's type is a page of generics.
function newClient(url: string) {
  return createClient({
    url,
    disableOfflineQueue: true,
    maintNotifications: "disabled",
    socket: { reconnectStrategy: false, connectTimeout: ANSWER_TIMEOUT_MS },
  });
}

/** The client opens with HELLO, and an older Redis repeats that command back, password and all. */
function describe({ message, code, name }: Error & { code?: string }): string {
  if (/unknown command .?HELLO|NOPROTO/i.test(message)) {
    return "it is older than Redis 6, which is the oldest that Aloft can use. Upgrade it";
  }
  if (/^(WRONGPASS|NOAUTH)/.test(message)) {
    return "the password is missing or wrong. Give it as redis://:PASSWORD@HOST, " +
      "with / as %2F, # as %23 and % as %25";
  }
  // A host name with several addresses fails with an error that has a code and no message.
  return message || code || name;
}

/** Waits in two halves, so that a stall of this process alone is not blamed on Redis. */
function answerInTime<T>(answer: Promise<T>, onLate: (problem: string) => void): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => {
      const problem = `no answer in ${ANSWER_TIMEOUT_MS} ms`;
      reject(new Error(`Redis gave ${problem}`));
      onLate(problem);
    };
    let timer = setTimeout(() => {
      timer = setTimeout(giveUp, ANSWER_TIMEOUT_MS / 2);
    }, ANSWER_TIMEOUT_MS / 2);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
