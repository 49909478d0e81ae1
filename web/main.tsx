import { render } from "preact";
import { App } from "./ui/app.tsx";
import { guardTaps } from "./ui/tap_guard.ts";

guardTaps();
render(<App />, document.getElementById("app")!);
