import { join } from "node:path";
import { assembleTask, taskFault } from "./task_file.ts";

export interface PoseModelOptions {
  /** Where the assembled model is kept between starts. */
  readonly cacheDir: string;
  /** A Pose Landmarker `.task` file to serve instead of the built-in one. */
  readonly file?: string;
}

/** The number rises whenever the weights or their assembly change. */
const CACHE_NAME = "pose_landmarker_lite.2.task";

/** Throws one line if `file` is not a Pose Landmarker's `.task` file. */
export async function readOwnModel(file: string): Promise<Uint8Array<ArrayBuffer>> {
  const refuse = (why: string): Error => new Error(`Cannot use the model ${file}: ${why}`);
  const bytes = await Deno.readFile(file).catch((error: Error) => {
    throw refuse(error instanceof Deno.errors.NotFound ? "there is no such file" : error.message);
  });
  const fault = taskFault(bytes);
  if (fault !== null) throw refuse(`${fault}; give a MediaPipe Pose Landmarker .task file`);
  return bytes;
}

/** The cache only saves time, so a full or read-only disk is no reason not to start. */
async function keep(bytes: Uint8Array, cacheDir: string): Promise<void> {
  const draft = join(cacheDir, `${CACHE_NAME}.${crypto.randomUUID()}`);
  try {
    await Deno.mkdir(cacheDir, { recursive: true });
    await Deno.writeFile(draft, bytes);
    await Deno.rename(draft, join(cacheDir, CACHE_NAME));
  } catch {
    await Deno.remove(draft).catch(() => {});
  }
}

/** The bytes of the `.task` file that browsers load. Throws a one-line error for a bad `file`. */
export async function loadPoseModel(
  { cacheDir, file }: PoseModelOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  if (file !== undefined) return await readOwnModel(file);
  const cached = await Deno.readFile(join(cacheDir, CACHE_NAME)).catch(() => null);
  if (cached !== null && taskFault(cached) === null) return cached;
  const bytes = await assembleTask();
  await keep(bytes, cacheDir);
  return bytes;
}
