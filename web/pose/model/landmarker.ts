import { PoseLandmarker } from "@mediapipe/tasks-vision";
import type { ModelFiles } from "../download.ts";
import type { Landmarks, Rect } from "../landmarks.ts";
import { Problem } from "../problem.ts";
import { createWebGl, isEmulated } from "./canvas.ts";

export type Delegate = "CPU" | "GPU";

/** What all threads share. The wasm is compiled once, however many landmarkers there are. */
export interface CompiledModel {
  readonly loaderUrl: string;
  readonly wasm: WebAssembly.Module;
  readonly model: Blob;
}

/** What every landmarker of one thread shares. */
export interface Runtime {
  readonly model: Uint8Array;
  instantiate(): Promise<unknown>;
}

/** MediaPipe posts usage data to Google every minute. This stops it before the CSP has to. */
function keepFetchAtHome(): void {
  const send = globalThis.fetch;
  if (send.name === "fetchAtHome") return;
  globalThis.fetch = function fetchAtHome(input, init): Promise<Response> {
    const url = new URL(input instanceof Request ? input.url : input, location.href);
    if (url.origin === location.origin || !url.protocol.startsWith("http")) {
      return send(input, init);
    }
    return Promise.reject(new TypeError(`Cannot fetch ${url.origin}: it is another origin`));
  };
}

export async function compileModel(loaderUrl: string, files: ModelFiles): Promise<CompiledModel> {
  const wasm = await WebAssembly.compile(await files.wasm.arrayBuffer());
  return { loaderUrl, wasm, model: files.model };
}

export async function loadRuntime({ loaderUrl, wasm, model }: CompiledModel): Promise<Runtime> {
  keepFetchAtHome();
  const [loader, weights] = await Promise.all([
    import(loaderUrl).catch((error: Error) => {
      throw new Problem("download", `Cannot download ${loaderUrl}: ${error.message}`);
    }),
    model.arrayBuffer(),
  ]);
  const instantiate = (): Promise<unknown> =>
    new Promise((resolve, reject) => {
      loader.default({
        instantiateWasm(imports: WebAssembly.Imports, done: (instance: unknown) => void): void {
          WebAssembly.instantiate(wasm, imports).then(done, reject);
        },
        // Its routine notices would show as errors in the console. Failures are thrown.
        printErr: console.debug,
      }).then(resolve, reject);
    });
  return { model: new Uint8Array(weights), instantiate };
}

/** One MediaPipe Pose Landmarker. It follows one person from frame to frame, and smooths them. */
export class Landmarker {
  readonly #task: PoseLandmarker;
  readonly #gl: WebGLRenderingContext | WebGL2RenderingContext;
  #stampMs = 0;

  private constructor(task: PoseLandmarker, gl: WebGLRenderingContext | WebGL2RenderingContext) {
    this.#task = task;
    this.#gl = gl;
  }

  static async create(runtime: Runtime, delegate: Delegate): Promise<Landmarker> {
    const gl = createWebGl();
    // Given no loader's path, the library takes its module from this global.
    Object.assign(globalThis, { ModuleFactory: runtime.instantiate });
    const task = await PoseLandmarker.createFromOptions(
      { wasmLoaderPath: "", wasmBinaryPath: "" },
      {
        baseOptions: { modelAssetBuffer: runtime.model, delegate },
        canvas: gl.canvas,
        runningMode: "VIDEO",
      },
    );
    return new Landmarker(task, gl);
  }

  get hasEmulatedGpu(): boolean {
    return isEmulated(this.#gl);
  }

  /** Finds the person in `image`, which shows the part `window` of the camera's picture. */
  find(image: TexImageSource, window: Rect, timeMs: number): Landmarks | null {
    // A stamp that fails to rise breaks the graph for good.
    this.#stampMs = Math.max(this.#stampMs + 1, Math.round(timeMs));
    const { landmarks } = this.#task.detectForVideo(image, this.#stampMs);
    if (this.#gl.isContextLost()) {
      throw new Problem("no-webgl", "Cannot track poses: the WebGL context was lost");
    }
    if (landmarks.length === 0) return null;
    return landmarks[0].map(({ x, y, visibility }) => {
      if (!Number.isFinite(x + y)) {
        throw new Problem("model", "Cannot track poses: the model's answer is not a number");
      }
      return { x: window.x + x * window.width, y: window.y + y * window.height, visibility };
    });
  }

  close(): void {
    try {
      this.#task.close();
    } catch {
      // A graph that has failed says so once more as it closes.
    }
    this.#gl.getExtension("WEBGL_lose_context")?.loseContext();
  }
}
