/** Finds text that a translation would leave in English, or cut short. */
import type { Page } from "playwright-core";
import { PSEUDO_LANGUAGE } from "../../../shared/protocol/languages.ts";

/** Call before the page loads. It notes the text that is painted on any canvas. */
export function watchPaintedText(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    const painted = new Set<string>();
    Object.assign(self, { painted });
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...args) {
      painted.add(args[0]);
      fillText.apply(this, args);
    };
  });
}

/** Changes the browser's language under an open page, and waits for the page to follow. */
export async function usePseudoLanguage(page: Page, isOn: boolean): Promise<void> {
  await page.evaluate((tag) => {
    Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
    return new Promise<void>((resolve) => {
      new MutationObserver((_, observer) => {
        if (document.documentElement.lang !== tag) return;
        observer.disconnect();
        Reflect.get(self, "painted").clear();
        resolve();
      }).observe(document.documentElement, { attributeFilter: ["lang"] });
      dispatchEvent(new Event("languagechange"));
    });
  }, isOn ? PSEUDO_LANGUAGE : "en");
}

/** Everything that the page shows, paints or tells a screen reader. It is sent as text. */
export function allTexts(): string[] {
  const LABELS = ["aria-label", "aria-valuetext", "alt", "title", "placeholder"];
  const texts = [...document.querySelectorAll("#app *, dialog, dialog *")]
    // A language's name is in that language.
    .filter((element) => element.closest("[lang]") === document.documentElement)
    .flatMap((element) => [
      ...LABELS.map((label) => element.getAttribute(label) ?? ""),
      ...[...element.childNodes].map((node) => node instanceof Text ? node.data : ""),
    ]);
  return [document.title, ...texts, ...Reflect.get(self, "painted")];
}

/** The pseudo-language has no plain Latin letter, so any that is not in `names` is English. */
export function englishIn(texts: readonly string[], names: readonly string[]): string[] {
  const known = RegExp(names.map((name) => RegExp.escape(name)).join("|"), "gi");
  return [...new Set(texts)].filter((text) => /[a-z]{2}/i.test(text.replace(known, "")));
}

/** Words that stick out of their button, or out of a box that hides the rest. It is sent as text. */
export function clippedTexts(): string[] {
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const clipped: string[] = [];
  while (walker.nextNode()) {
    const { parentElement: parent, textContent: text } = walker.currentNode;
    const isShown = parent!.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    // A player's name is in a `bdi`, and a level's in the `h1`. A long one ends in an ellipsis.
    if (!isShown || parent!.closest(".for-screen-readers, bdi, .editor h1")) continue;
    range.selectNode(walker.currentNode);
    const lines = [...range.getClientRects()];
    for (let box = parent; box && box !== root; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      if (overflowY === "auto" || overflowY === "scroll") break;
      if (overflowX === "visible" && !box.matches("button, label, li, .choice-card")) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const sticksOut = (line: DOMRect) =>
        line.left < left - 1 || line.right > right + 1 ||
        line.y + line.height / 2 < top || line.y + line.height / 2 > bottom;
      if (right > left && lines.some(sticksOut)) clipped.push(`"${text}" is clipped`);
    }
  }
  return [...new Set(clipped)];
}
