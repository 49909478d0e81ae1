/** Whole characters, as a reader counts them. As many as fit above a body in a crowded arena. */
const MAX_NAME_LENGTH = 14;
/** UTF-16 units in one character. The longest emoji has 15; more is a tower of accents. */
const MAX_CHARACTER_UNITS = 16;

/** Bots' names, and the room's last resort. Each language has a list as long. */
// deno-fmt-ignore
const FRIENDLY_NAMES = [
  "Otter", "Puffin", "Panda", "Koala", "Gecko", "Llama", "Robin", "Badger", "Dolphin", "Falcon",
  "Lemur", "Walrus", "Wombat", "Toucan", "Bison", "Heron", "Meerkat", "Narwhal", "Ocelot", "Penguin",
  "Quokka", "Raccoon", "Tapir", "Turtle", "Yak", "Zebra", "Alpaca", "Firefly", "Hedgehog", "Lynx",
];

/** A name to offer that nobody in `taken` has. `random` gives numbers from 0 up to 1. */
export function friendlyName(
  random: () => number,
  taken: readonly string[] = [],
  offered: readonly string[] = FRIENDLY_NAMES,
): string {
  const used = new Set(taken.map(likeness));
  const free = offered.filter((name) => !used.has(likeness(name)));
  const names = free.length > 0 ? free : offered;
  return names[Math.floor(random() * names.length)];
}

/** So many of them, all different. */
export function friendlyNames(
  count: number,
  random: () => number,
  taken: readonly string[],
  offered: readonly string[],
): string[] {
  const names: string[] = [];
  while (names.length < count) names.push(friendlyName(random, [...taken, ...names], offered));
  return names;
}

/** Which animal a bot is named after, by its place in the list, or -1 if it is no bot's name. */
export function botNameIndex(name: string): number {
  return name.startsWith("Bot ") ? FRIENDLY_NAMES.indexOf(name.slice(4)) : -1;
}

/** A name fit to show: on one line, unable to reorder the text around it, and short. May be empty. */
export function cleanName(typed: string, length: number = MAX_NAME_LENGTH): string {
  const text = typed.toWellFormed().normalize("NFC")
    .replace(/[\s\p{Cc}\u115f\u1160\u2800\u3164\uffa0]+/gu, " ")
    // Joiners and tags stay: emoji, flags and Persian are spelt with them.
    .replace(/(?![\u200c\u200d\u{e0020}-\u{e007f}])\p{Cf}/gu, "")
    .replace(/(\p{M}{3})\p{M}+/gu, "$1")
    .replace(/ +/g, " ")
    .trim();
  const name = characters(text)
    .filter((character) => character.length <= MAX_CHARACTER_UNITS)
    .slice(0, length).join("").trim();
  return /[\p{L}\p{N}\p{S}\p{P}]/u.test(name) ? name : "";
}

/** `name`, with a number after it if it could be mistaken for one in `taken`. */
export function distinctName(name: string, taken: readonly string[]): string {
  const used = new Set(taken.map(likeness));
  let candidate = name;
  for (let number = 2; used.has(likeness(candidate)); number++) {
    candidate = `${cleanName(name, MAX_NAME_LENGTH - 2)} ${number}`;
  }
  return candidate;
}

function characters(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Cyrillic and Greek letters, and digits, above the Latin letters that they pass for. */
const LOOK_ALIKES = "авекмнорстухѕјіαβεζηικμνορτυχ01i|";
const LATIN_TWINS = "abekmhopctyxsjlabezhlkmnoptyxolll";

/** The same for two names that look the same. */
function likeness(name: string): string {
  const plain = name.normalize("NFKC").toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");
  return Array.from(plain, (letter) => LATIN_TWINS[LOOK_ALIKES.indexOf(letter)] ?? letter).join("");
}
