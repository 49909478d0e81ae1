import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { loadPoseModel } from "../../../server/assets/pose_model/mod.ts";
import type { DrawnPerson } from "../../../web/pose/drawn/person.ts";
import type { Pixels } from "../../../web/pose/flow/patch.ts";
import type { Size } from "../../../web/pose/landmarks.ts";
import type { Detection } from "../../../web/pose/model/detector.ts";
import { type Visit, visit } from "../browser/browser.ts";
import { dataPath, ROOT } from "../data.ts";
import { programPath } from "../programs.ts";
import type { Frame, Lab, RawFrame } from "./page.ts";

export type { Frame, RawFrame };

type Served = { body: Uint8Array<ArrayBuffer> | string; type: string };

async function output(program: string, args: string[]) {
  const { success, stdout, stderr } = await new Deno.Command(program, { args, cwd: ROOT }).output();
  const log = new TextDecoder().decode(stderr);
  if (!success) throw new Error(`Cannot run ${program}: ${log}`);
  return { stdout, log };
}

/** Bundles with the project's own configuration, as the server does. */
async function bundle(entry: string): Promise<Served> {
  const args = ["bundle", "--config", "deno.json", "--platform", "browser", entry];
  return { body: (await output(Deno.execPath(), args)).stdout, type: "text/javascript" };
}

async function fromMediaPipe(name: string, type: string): Promise<Served> {
  const folder = join(ROOT, "node_modules", "@mediapipe", "tasks-vision", "wasm");
  return { body: await Deno.readFile(join(folder, name)), type };
}

/**
 * A page with the pose code alone, on loopback. It sends no Content-Security-Policy and forbids
 * HTTP caching, so that what the tests see is the pose code's own doing.
 */
export async function openPoseLab({ model }: { model?: Uint8Array<ArrayBuffer> } = {}) {
  model ??= await loadPoseModel({ cacheDir: join(tmpdir(), "aloft-pose-lab") });
  const files: Record<string, Served> = {
    "/": { body: `<!doctype html><script type="module" src="/page"></script>`, type: "text/html" },
    "/page": await bundle("tests/support/pose_lab/page.ts"),
    "/worker": await bundle("web/pose/worker.ts"),
    "/wasmLoader": await fromMediaPipe("vision_wasm_module_internal.js", "text/javascript"),
    "/wasm": await fromMediaPipe("vision_wasm_module_internal.wasm", "application/wasm"),
    "/model": { body: model, type: "application/octet-stream" },
  };
  const links = ["worker", "wasmLoader", "wasm", "model"]
    .map((name) => [name, { url: `/${name}`, bytes: files[`/${name}`].body.length }]);
  files["/assets.json"] = { body: JSON.stringify(Object.fromEntries(links)), type: "text/plain" };

  const requested: string[] = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    const { pathname } = new URL(request.url);
    requested.push(pathname);
    const file = files[pathname];
    if (!file) return new Response(null, { status: 404 });
    return new Response(file.body, {
      headers: { "content-type": file.type, "cache-control": "no-store" },
    });
  });
  const url = `http://127.0.0.1:${server.addr.port}`;

  return {
    url,
    /** What is served, by path. A test may change it. */
    files,
    requested,
    close: () => server.shutdown(),

    async visit(browser: Browser, address = url): Promise<Visit> {
      const seen = await visit(browser, address);
      await seen.page.waitForFunction("globalThis.lab");
      return seen;
    },

    /** Each frame of a recording, or those that an ffmpeg `filter` leaves, losslessly decoded. */
    async clip(name: string, filter = "null"): Promise<Frame[]> {
      const folder = await Deno.makeTempDir({ prefix: "aloft-clip-" });
      const { log } = await output(programPath("ffmpeg"), [
        ...["-i", dataPath("clips", name), "-vf", `${filter},showinfo`],
        ...["-fps_mode", "passthrough", "-compression_level", "1", join(folder, "%d.png")],
      ]);
      const frames = [...log.matchAll(/pts_time:([\d.]+)/g)].map(([, seconds], index) => {
        const body = Deno.readFileSync(join(folder, `${index + 1}.png`));
        files[`/clip/${name}/${index}`] = { body, type: "image/png" };
        return { url: `/clip/${name}/${index}`, atMs: Number(seconds) * 1000 };
      });
      await Deno.remove(folder, { recursive: true });
      return frames;
    },
  };
}

export type PoseLab = Awaited<ReturnType<typeof openPoseLab>>;

/** Each frame of a recording at half its size, as the patches see it. */
export async function halvedClip(name: string): Promise<Pixels[]> {
  const { stdout, log } = await output(programPath("ffmpeg"), [
    ...["-i", dataPath("clips", name), "-vf", "scale=iw/2:ih/2:flags=area,showinfo"],
    ...["-fps_mode", "passthrough", "-pix_fmt", "rgba", "-f", "rawvideo", "-"],
  ]);
  const [width, height] = log.match(/ s:(\d+)x(\d+)/)!.slice(1).map(Number);
  const bytes = 4 * width * height;
  return Array.from({ length: stdout.length / bytes }, (_, frame) => {
    const data = new Uint8ClampedArray(stdout.buffer, stdout.byteOffset + frame * bytes, bytes);
    return { width, height, data };
  });
}

declare const lab: Lab;

export function drawnFrames(
  scene: (seconds: number) => DrawnPerson[],
  { seconds = 1, fps = 10, size = { width: 640, height: 480 } as Size } = {},
): Frame[] {
  return Array.from(
    { length: Math.round(seconds * fps) },
    (_, frame) => ({ drawn: scene(frame / fps), size, atMs: 1000 * frame / fps }),
  );
}

export function detect(page: Page, frames: Frame[], people = 1): Promise<Detection[]> {
  return page.evaluate(({ frames, people }) => lab.detect(frames, people), { frames, people });
}

export function detectRaw(page: Page, frames: Frame[], people = 1): Promise<RawFrame[]> {
  return page.evaluate(({ frames, people }) => lab.detectRaw(frames, people), { frames, people });
}
