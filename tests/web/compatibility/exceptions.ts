/** Features that one of the oldest browsers lacks, by their paths in MDN's data, and why each may stay. */

const arrays = ["at", "findLast", "findLastIndex", "toReversed", "toSorted", "toSpliced", "with"];

/** `web/polyfills` supplies these. */
export const SUPPLIED = [
  ...arrays.map((name) => `javascript.builtins.Array.${name}`),
  "javascript.builtins.Object.hasOwn",
  "javascript.builtins.String.toWellFormed",
  "javascript.builtins.Intl.Segmenter",
  "javascript.builtins.Intl.Segmenter.segment",
  "api.AbortSignal.timeout_static",
  "api.CanvasRenderingContext2D.roundRect",
  "api.OffscreenCanvasRenderingContext2D.roundRect",
  "api.Path2D.roundRect",
  "api.HTMLDialogElement.showModal",
  "api.HTMLDialogElement.close",
  "api.HTMLDialogElement.open",
];

/** Styles that a browser may pass over with no harm. Give such a selector a rule of its own. */
export const COSMETIC = [
  "css.at-rules.media.forced-colors",
  "css.properties.accent-color",
  "css.properties.appearance.auto",
  "css.properties.cursor",
  "css.properties.font-family.ui-rounded",
  "css.properties.overflow-wrap.anywhere",
  "css.properties.overscroll-behavior",
  "css.properties.scrollbar-color",
  "css.properties.text-wrap",
  "css.properties.user-select.all",
  "css.properties.word-break.auto-phrase",
  "css.selectors.backdrop",
  "css.selectors.focus-visible",
];

/** Where this is undefined, the page offers no full screen. */
export const FEATURE_TESTS = ["api.Document.fullscreenEnabled"];

/** The file or package does without these where they are missing, or never reaches them. */
export const GUARDED: Record<string, string[]> = {
  "web/audio/sound.ts": ["api.AudioContext.outputLatency"],
  "web/render/canvas/sprite.ts": ["api.OffscreenCanvas"],
  "web/session/page/full_screen.ts": [
    "api.Document.exitFullscreen",
    "api.Document.fullscreenElement",
    "api.Element.requestFullscreen",
  ],
  "web/session/page/wake_lock.ts": [
    "api.Navigator.wakeLock",
    "api.WakeLock",
    "api.WakeLockSentinel",
  ],
  "web/ui/keepsakes/keepsake_card.tsx": ["api.Navigator.canShare", "api.Navigator.share"],
  // It is fetched only where there is WebCodecs, and the page only writes files with it.
  "mediabunny": [
    ...["Video", "Audio"].flatMap((kind) =>
      [`${kind}Encoder`, `${kind}Decoder`, `Encoded${kind}Chunk`].map((name) => `api.${name}`)
    ),
    "api.AudioData",
    "api.MediaStreamTrackProcessor",
    "api.OffscreenCanvas",
    "api.VideoFrame",
    "javascript.builtins.ArrayBuffer.resize",
    "javascript.builtins.ArrayBuffer.transferToFixedLength",
    "javascript.builtins.Atomics.wait",
    "javascript.builtins.DisposableStack.dispose",
    "javascript.builtins.Symbol.dispose",
  ],
  "@preact/signals": ["javascript.builtins.Symbol.dispose"],
  "@preact/signals-core": [
    "javascript.builtins.Symbol.dispose",
    "javascript.builtins.DisposableStack",
  ],
  "fflate/browser": ["javascript.builtins.Error.captureStackTrace"],
  // Only in its `url` check, which the page leaves out.
  "valibot": ["api.URL.canParse_static"],
};
