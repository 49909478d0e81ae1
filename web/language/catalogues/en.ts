/** English, which every other language follows key for key. Messages are in ICU's format. */

/** What the home page and the join form say. Every visitor downloads it, so keep it short. */
// deno-fmt-ignore
export const entry = {
  "language.name": "English",
  "language.label": "Language",
  "language.failed": "That language did not load. Check your Wi-Fi.",

  "html.description": "A party game that you play with your body.",
  "html.tooOld": "This browser is too old for Aloft",
  "html.tooOldRemedy": "It needs Chrome 85, Safari 15, Firefox 100 or newer. Update this browser, or open the link on another device. For a TV, plug in a laptop or cast its screen.",
  "html.noScript": "Aloft needs JavaScript. Allow it for this page, then reload.",
  "html.failed": "The game did not load. Check your Wi-Fi, then reload this page.",
} as const;

/** All the rest, which loads behind the join form. */
// deno-fmt-ignore
export const room = {
  "cue.go": "Go!",
  "cue.seconds": "{count, plural, one {# second!} other {# seconds!}}",
} as const;
