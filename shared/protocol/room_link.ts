import { parseRoomCode } from "./room_code.ts";

/** What can be read from a link, after all that chat apps and people do to one. */
export interface RoomLink {
  code?: string;
  /** What stands where the code should, to be shown if it is none. Empty for the home page. */
  tried: string;
  /** The words after it, in lower case: `screen`, `tv`, `demo`, and whatever else was stuck on. */
  words: string[];
}

/** Characters. Enough to recognise a mistake by, and too few to put a message on our page. */
const MAX_TRIED_LENGTH = 12;

const WORD = /[\p{L}\p{N}]+/gu;

/** Decodes what can be decoded: a link that was cut may end in the middle of a character. */
function decode(text: string): string {
  return text.replace(/(%[\da-f]{0,2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return " ";
    }
  });
}

/** The code at the start of a part of a path, with any text stuck on behind or spaces put in. */
function codeIn(part: string): string | undefined {
  const [first = ""] = part.match(WORD) ?? [];
  const beforeLowerCase = /^[A-Z]+?(?=[A-Z]?[a-z]{2})/.exec(first)?.[0] ?? "";
  return [beforeLowerCase, first, part.match(WORD)?.join("") ?? ""].map(parseRoomCode).find(
    Boolean,
  );
}

/** Reads a path from the site's top, with its query: `/r/CODE`, `/CODE`, or one of them mangled. */
export function readRoomLink(path: string, query = ""): RoomLink {
  // Mail filters encode a link a second time.
  const plain = (text: string): string =>
    decode(decode(text)).normalize("NFKC").replace(/\p{Cf}/gu, "");
  const parts = plain(path).split(/[/\\?#]/).filter((part) => part.match(WORD));
  // A link that was pasted twice, or Markdown's [link](link), has a whole one at its end.
  const marker = parts.map((part) => /^\W*(r|rooms?|join)\W*$/i.test(part)).lastIndexOf(true);
  const [part = "", ...rest] = parts.slice(marker + 1);
  const tried = part.match(WORD)?.join("") ?? "";
  // A file such as /favicon.ico, which browsers and crawlers ask for, is no room.
  const isFile = marker < 0 && /\.[a-z]{2,4}$/.test(part);
  return {
    code: isFile ? undefined : codeIn(part),
    tried: [...tried].slice(0, MAX_TRIED_LENGTH).join("").toUpperCase(),
    words: [...rest, ...plain(query).split(/[?&]/)]
      .map((each) => /^\W*([a-z]*)/.exec(each.toLowerCase())![1])
      .filter(Boolean),
  };
}
