/** MediaPipe's Pose Landmarker as its guide sets it up, on the CPU. It answers with a hand's height. */
import { PoseLandmarker } from "@mediapipe/tasks-vision";

const LEFT_INDEX_FINGER = 19;

const landmarker = PoseLandmarker.createFromOptions(
  { wasmLoaderPath: `${location.origin}/wasmLoader`, wasmBinaryPath: `${location.origin}/wasm` },
  {
    baseOptions: { modelAssetPath: location.search.slice(1), delegate: "CPU" },
    runningMode: "VIDEO",
  },
);

addEventListener("message", async ({ data: frame }: MessageEvent<ImageBitmap>) => {
  const { landmarks } = (await landmarker).detectForVideo(frame, performance.now());
  frame.close();
  postMessage(landmarks[0]?.[LEFT_INDEX_FINGER].y ?? null);
});
