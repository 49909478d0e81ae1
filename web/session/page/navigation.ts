import { batch, signal } from "@preact/signals";
import { keepingLanguage, parseRoute, pathOf, type RoomRoute } from "./route.ts";

/** Where the page is. It moves without a load, so that the tap which moved it still allows sound. */
export const route = signal(parseRoute(location));

/** Counts the moves. Each is a fresh try, even at the same room. */
export const moves = signal(0);

/** Set while Back must not leave the room without a question. */
let askToLeave: (() => void) | undefined;

addEventListener("popstate", () => {
  if (!askToLeave) return move(parseRoute(location));
  pushSpareEntry();
  askToLeave();
});

function move(next: RoomRoute | undefined): void {
  batch(() => {
    route.value = next;
    moves.value++;
  });
}

/** Goes to a room, or with none to the home page. */
export function goTo(next?: RoomRoute): void {
  const method = history.state?.spare ? "replaceState" : "pushState";
  history[method]({ ...history.state, spare: false }, "", keepingLanguage(pathOf(next)));
  move(next);
}

/** Changes the way of being in the same room, so that a reload comes back to it. */
export function amendRoute(next: RoomRoute): void {
  history.replaceState(history.state, "", keepingLanguage(pathOf(next)));
  route.value = next;
}

/** Makes the browser's Back call `ask` and stay in the room, until the returned function is called. */
export function askBeforeBack(ask: () => void): () => void {
  askToLeave = ask;
  if (!history.state?.spare) pushSpareEntry();
  return () => askToLeave = undefined;
}

/** A page can't refuse Back. It can give it a second entry at the same address to use up. */
function pushSpareEntry(): void {
  history.pushState({ ...history.state, spare: true }, "", keepingLanguage(pathOf(route.value)));
}
