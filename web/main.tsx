import { render } from "preact";
import { withoutBase } from "../shared/protocol/base_path.ts";
import { isEditorPath } from "../shared/protocol/editor_link.ts";
import { BASE_PATH } from "./net/transport/base_path.ts";
import { needsPolyfills } from "./polyfills/needed.ts";
import { loadLanguage } from "./session/page/language.ts";
import { App } from "./ui/app.tsx";
import { survivePageTranslation } from "./ui/page_translation.ts";
import { guardTaps } from "./ui/tap_guard.ts";

const root = document.getElementById("app")!;

function start(): void {
  guardTaps();
  survivePageTranslation(root);
  if (!isEditorPath(withoutBase(location.pathname, BASE_PATH))) return render(<App />, root);
  import("./editor/mod.tsx").then(({ startEditor }) => startEditor(root)).catch(showFailure);
}

function showFailure(): void {
  root.textContent = root.dataset.failure!;
}

Promise.all([loadLanguage("entry"), needsPolyfills() && import("./polyfills/mod.ts")])
  .then(start, showFailure);
