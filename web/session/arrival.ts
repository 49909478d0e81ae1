import { isPass, takePass } from "../net/client/pass.ts";
import { takeSeatKey } from "../net/client/seat_key.ts";
import { recallRoom } from "../net/client/storage.ts";
import { isDemo } from "./demo.ts";
import { storage } from "./page/device.ts";
import { amendRoute } from "./page/navigation.ts";
import type { RoomRoute } from "./page/route.ts";

export interface Arrival {
  readonly route: RoomRoute;
  /** The page goes straight in, so it shows no join form while it connects. */
  readonly skipsForm: boolean;
}

/** Squares a room's address with what this browser remembers, and takes any pass or key out of it. */
export function arriveAt(asked: RoomRoute): Arrival {
  const hasPass = isPass(location.hash);
  if (hasPass) takePass(storage, asked.code, location.hash);
  const hasKey = takeSeatKey(storage, asked.code, location.hash);
  const memory = recallRoom(storage, asked.code);
  const demo = !asked.screen && isDemo(memory, asked.demo === true);
  const route = { ...asked, demo };
  if (hasPass || hasKey || demo !== (asked.demo === true)) amendRoute(route);
  const skipsForm = demo || hasKey || asked.screen === true || memory.player?.joined === true;
  return { route, skipsForm };
}
