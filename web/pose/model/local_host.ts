import type { Landmarks } from "../landmarks.ts";
import { type Context2d, createContext2d, fitCanvas } from "./canvas.ts";
import { type DelegateProbe, probeDelegate } from "./delegate_probe.ts";
import type { Host, HostSettings, Look } from "./host.ts";
import { type Delegate, Landmarker, loadRuntime, type Runtime } from "./landmarker.ts";

/** A featureless grey, in which the model sees nobody. */
const COVER = "#808080";

/** The landmarkers of the thread that it is made on. */
export class LocalHost implements Host {
  readonly #runtime: Runtime;
  readonly #delegate: Delegate;
  readonly #landmarkers: Landmarker[] = [];
  #madeContext: Context2d | undefined;
  #isClosed = false;

  private constructor(runtime: Runtime, delegate: Delegate) {
    this.#runtime = runtime;
    this.#delegate = delegate;
  }

  static async open(settings: HostSettings): Promise<Host> {
    return new LocalHost(await loadRuntime(settings), settings.delegate);
  }

  async add(): Promise<boolean> {
    const landmarker = await Landmarker.create(this.#runtime, this.#delegate);
    const { hasEmulatedGpu } = landmarker;
    if (this.#isClosed) landmarker.close();
    else this.#landmarkers.push(landmarker);
    return hasEmulatedGpu;
  }

  look(look: Look): Promise<Landmarks | null> {
    const { index, frame, view, nowMs } = look;
    try {
      return Promise.resolve(this.#landmarkers[index].find(this.#render(look), view.window, nowMs));
    } finally {
      frame.close();
    }
  }

  probeDelegate(): Promise<DelegateProbe> {
    return Promise.resolve(probeDelegate(this.#landmarkers[0], this.#context));
  }

  close(): void {
    this.#isClosed = true;
    for (const landmarker of this.#landmarkers) landmarker.close();
  }

  /** Made late, so that a browser which refuses all canvases is told that it lacks WebGL. */
  get #context(): Context2d {
    return this.#madeContext ??= createContext2d({ alpha: false });
  }

  /** One player in full view, the usual case, costs no copy. */
  #render({ frame, picture, view: { window, hidden } }: Look): TexImageSource {
    if (hidden.length === 0 && window.width === picture.width && window.x === 0 && window.y === 0) {
      return frame;
    }
    const context = this.#context;
    const zoom = frame.width / window.width;
    fitCanvas(context, frame.width, frame.height);
    context.fillStyle = COVER;
    context.fillRect(0, 0, frame.width, frame.height);
    context.setTransform(zoom, 0, 0, zoom, -window.x * zoom, -window.y * zoom);
    context.drawImage(frame, 0, 0, picture.width, picture.height);
    for (const { x, y, width, height } of hidden) context.fillRect(x, y, width, height);
    context.resetTransform();
    return context.canvas;
  }
}
