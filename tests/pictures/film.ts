import { setTimeout as sleep } from "node:timers/promises";
import { TICK_MS, TICKS_PER_SECOND } from "../../shared/physics/tick.ts";
import type { View } from "../../web/net/view.ts";
import { Recording } from "../../web/replay/recording.ts";
import type { BotRoom } from "../support/servers/bot_room.ts";

/** What a watcher of a room is shown for some seconds, as one view for each tick. */
export async function film(room: BotRoom, seconds: number): Promise<View[]> {
  const seen: Recording[] = [];
  while (seen.length === 0 || seen.at(-1)!.time - seen[0].time < seconds * TICKS_PER_SECOND) {
    const view = room.host.predictor.view(performance.now());
    if (view && view.time > (seen.at(-1)?.time ?? 0)) {
      seen.push(new Recording());
      seen.at(-1)!.copy(view);
    }
    await sleep(TICK_MS / 2);
  }
  return Array.from({ length: seconds * TICKS_PER_SECOND }, (_, tick) => {
    const time = seen[0].time + tick;
    const after = seen.findIndex((view) => view.time > time);
    const [from, to] = [seen[after - 1], seen[after] ?? seen.at(-1)];
    const view = new Recording();
    view.copy(from ?? to);
    if (from) view.glide(to, (time - from.time) / (to.time - from.time));
    // The first view holds all that happened before the filming began.
    view.events = seen.slice(1)
      .filter((each) => each.time > time - 1 && each.time <= time)
      .flatMap(({ events }) => events);
    return view;
  });
}

/** The liveliest run of so many views: the one with the most hits and points in its `tail`. */
export function liveliest(views: View[], length: number, tail = length): View[] {
  const life = (end: number) => {
    const run = views.slice(end - tail, end);
    const hits = run.flatMap(({ events }) => events).filter(({ kind }) => kind === "hit");
    const isSeen = run.every(({ bodies }) => bodies.every(({ pose }) => pose.seen !== 0));
    const scored = run.at(-1)!.world.round.score > run[0].world.round.score;
    const balls = run.at(-1)!.balls.filter(({ y }) => y > 0).length;
    return hits.length + Number(scored) + balls / 3 + Number(isSeen) * 100;
  };
  let best = length;
  // The very last views are left out of the count, so that a hit's sparks have time to fly.
  for (let end = length; end <= views.length - 6; end++) if (life(end) > life(best)) best = end;
  return views.slice(best - length + 6, best + 6);
}
