import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { moves, route } from "../session/page/navigation.ts";
import { Home } from "./entry/home.tsx";
import { keepFocus } from "./focus_keeper.ts";
import { RoomScreen } from "./room_screen.tsx";

export function App(): JSX.Element {
  useEffect(keepFocus, []);
  useEffect(() => void scrollTo(0, 0), [moves.value]);
  return route.value ? <RoomScreen key={moves.value} route={route.value} /> : <Home />;
}
