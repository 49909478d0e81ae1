/** Calls to a worker's functions, and what it tells unasked. */
import { Problem, type ProblemKind, toProblem } from "../problem.ts";

/** Milliseconds after which a silent worker counts as dead. An old phone starts in a third of it. */
const PATIENCE_MS = 45_000;

type Functions = Record<string, (...args: never[]) => unknown>;

interface Request {
  readonly id: number;
  readonly name: string;
  readonly args: never[];
}

type Message<News> =
  | { readonly id: number; readonly value: unknown }
  | { readonly id: number; readonly problem: ProblemKind; readonly message: string }
  | { readonly news: News };

interface Call {
  resolve(value: unknown): void;
  reject(problem: Problem): void;
  readonly timer: ReturnType<typeof setTimeout>;
}

/** In a worker: answers calls to these functions, each as soon as it is done. */
export function serve(functions: Functions): void {
  addEventListener("message", async ({ data: { id, name, args } }: MessageEvent<Request>) => {
    try {
      postMessage({ id, value: await functions[name](...args) });
    } catch (error) {
      const { kind, message } = toProblem(error, "model");
      postMessage({ id, problem: kind, message });
    }
  });
}

/** In a worker: tells its owner something that was not asked for. */
export function tell<News>(news: News): void {
  postMessage({ news });
}

/** A worker that serves the functions `Api`. It knows which those are by its `name`. */
export class WorkerClient<Api extends Functions, News = never> {
  readonly #worker: Worker;
  readonly #calls = new Map<number, Call>();
  #lastId = 0;

  constructor(url: string, name: string, onNews?: (news: News) => void) {
    this.#worker = new Worker(url, { type: "module", name });
    this.#worker.onmessage = ({ data }: MessageEvent<Message<News>>) => {
      if ("news" in data) return onNews?.(data.news);
      const call = this.#settle(data.id);
      if ("value" in data) call?.resolve(data.value);
      else call?.reject(new Problem(data.problem, data.message));
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#abandonCalls(event.message || "its script did not load");
    };
    this.#worker.onmessageerror = () => this.#abandonCalls("its answer could not be read");
  }

  /** Throws at once if the arguments can't be sent. */
  call<Name extends keyof Api>(
    name: Name,
    args: Parameters<Api[Name]>,
    transfer: Transferable[] = [],
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    const id = ++this.#lastId;
    this.#worker.postMessage({ id, name, args }, transfer);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.#abandonCalls("it does not answer"), PATIENCE_MS);
      this.#calls.set(id, { resolve, reject, timer });
    });
  }

  /** Ending a worker, and with it its own, frees all of the model's memory. Closing the model does not. */
  close(): void {
    this.#worker.terminate();
    this.#abandonCalls("it was closed");
  }

  #settle(id: number): Call | undefined {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    clearTimeout(call?.timer);
    return call;
  }

  #abandonCalls(why: string): void {
    for (const id of this.#calls.keys()) {
      this.#settle(id)?.reject(new Problem("model", `Cannot use the pose worker: ${why}`));
    }
  }
}
