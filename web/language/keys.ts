/** What the compiler knows of the catalogue: its keys, and the values that each message takes. */
import type { entry, room } from "./catalogues/en.ts";

type English = typeof entry & typeof room;

export type Key = keyof English;

/** Another language. A key that it lacks is served in English, and fails a test. */
export type Translation = { readonly [K in Key]?: string };

/** What stands between each `{` of a message and the next `}`. */
type Braced<Message> = Message extends `${string}{${infer Rest}`
  ? (Rest extends `${infer Inside}}${string}` ? Inside : never) | Braced<Rest>
  : never;

/** A value's name is one word in lower case. Anything else in braces is a branch of a plural. */
type Name<Text> = Text extends `${string}${" " | "#" | "{"}${string}` | Capitalize<Text & string>
  ? never
  : Text;

type NumberName<Inside> = Inside extends `${infer Text}, ${"plural" | "number"}${string}`
  ? Name<Text>
  : never;

type TextName<Inside> = Inside extends `${infer Text}, select,${string}` ? Name<Text>
  : Name<Inside>;

type Values<Inside> =
  & Record<NumberName<Inside> & string, number>
  & Record<Exclude<TextName<Inside>, NumberName<Inside>> & string, string | number>;

/** The arguments after a key: its values, or nothing if it takes none. */
export type ValuesOf<K extends Key> = [Braced<English[K]>] extends [never] ? []
  : [values: Values<Braced<English[K]>>];

/** The keys of messages with no markup. */
export type TextKey = { [K in Key]: English[K] extends `${string}</${string}` ? never : K }[Key];

/** The keys of messages with no markup and no values, for tables. */
export type PlainKey = {
  [K in TextKey]: English[K] extends `${string}{${string}` ? never : K;
}[TextKey];
