/** Feeds the bare landmarker the camera's newest frame whenever it is free, and draws nothing. */
import type { Probe } from "./probe.ts";

declare const probe: Probe;

const video = document.createElement("video");
const worker = new Worker(`/bare_worker${location.search}`, { type: "module" });
let isBusy = false;
let hasNewFrame = false;

async function replicator() {
  if (isBusy || !hasNewFrame) return;
  isBusy = true;
  hasNewFrame = false;
  // A camera's first frame may be announced before it can be read.
  const frame = await createImageBitmap(video).catch(() => null);
  if (frame) worker.postMessage(frame, [frame]);
  else isBusy = false;
}

worker.onmessage = ({ data: y }) => {
  if (y !== null) probe.samples.push({ atMs: performance.now(), y });
  isBusy = false;
  replicator();
};

navigator.mediaDevices.getUserMedia({ video: { width: 640, height: 480 } }).then((stream) => {
  video.muted = true;
  video.srcObject = stream;
  video.play();
  video.requestVideoFrameCallback(function announce() {
    video.requestVideoFrameCallback(announce);
    hasNewFrame = true;
    replicator();
  });
});
