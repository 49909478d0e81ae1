import type { ServerResponse } from "node:http";
import { setImmediate } from "node:timers";
import type { Clock } from "../../../shared/protocol/clock.ts";
import { metrics } from "../../metrics.ts";
import { SYSTEM_CLOCK } from "../../rooms/ticker.ts";
import { DOWNLOAD_STALL_MS } from "../limits/limits.ts";

/** Bytes written at a time. The next slice waits until the network has taken this one. */
const SLICE = 64 * 1024;

/**
 * Slices that all downloads together may write in one turn of the event loop. The system takes
 * megabytes for each socket without a pause, and copying those for a crowd would hold up the ticks.
 */
const SLICES_A_TURN = 8;

/** Downloads that are ready for their next slice, longest waiting first. */
const ready: (() => void)[] = [];

function takeTurns(): void {
  const due = ready.splice(0, SLICES_A_TURN);
  if (ready.length > 0) setImmediate(takeTurns);
  for (const write of due) write();
}

/** Sends `body` as fast as the client reads it, with no copy, and cuts off one that has stopped. */
export function sendPaced(
  response: ServerResponse,
  body: Uint8Array,
  clock: Clock = SYSTEM_CLOCK,
): void {
  let sent = 0;
  let cancelTimeout = (): void => {};

  function giveUp(): void {
    metrics.refusals.inc({ reason: "download_stalled" });
    response.destroy();
  }

  function write(): void {
    if (response.destroyed) return;
    cancelTimeout = clock.after(DOWNLOAD_STALL_MS, giveUp);
    response.write(body.subarray(sent, sent += SLICE), (error) => {
      cancelTimeout();
      if (error) return;
      if (sent >= body.length) response.end();
      else queue();
    });
  }

  function queue(): void {
    if (ready.push(write) === 1) setImmediate(takeTurns);
  }

  response.on("close", () => cancelTimeout());
  queue();
}
