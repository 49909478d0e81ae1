import { render } from "preact";
import { needsPolyfills } from "./polyfills/needed.ts";
import { App } from "./ui/app.tsx";
import { survivePageTranslation } from "./ui/page_translation.ts";
import { guardTaps } from "./ui/tap_guard.ts";

const root = document.getElementById("app")!;

function start(): void {
  guardTaps();
  survivePageTranslation(root);
  render(<App />, root);
}

function showFailure(): void {
  root.textContent = "The game did not load. Check your Wi-Fi, then reload this page.";
}

if (needsPolyfills()) import("./polyfills/mod.ts").then(start, showFailure);
else start();
