import { batch, signal } from "@preact/signals";
import { parseRoute, pathOf, type RoomRoute } from "./route.ts";

/** Where the page is. It moves without a load, so that the tap which moved it still allows sound. */
export const route = signal(parseRoute(location));

/** Counts the moves. Each is a fresh try, even at the same room. */
export const moves = signal(0);

addEventListener("popstate", () => move(parseRoute(location)));

function move(next: RoomRoute | undefined): void {
  batch(() => {
    route.value = next;
    moves.value++;
  });
}

/** Goes to a room, or with none to the home page. */
export function goTo(next?: RoomRoute): void {
  history.pushState(null, "", pathOf(next));
  move(next);
}

/** Changes the way of being in the same room, so that a reload comes back to it. */
export function amendRoute(next: RoomRoute): void {
  history.replaceState(null, "", pathOf(next));
  route.value = next;
}
