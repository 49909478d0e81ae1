/** The words of the language in use. A component that asks for one follows a change of language. */
import { computed, signal } from "@preact/signals";
import format, { type CompiledMessage, type FormatValues } from "icu-minify/format";
import { DEFAULT_LANGUAGE } from "../../shared/protocol/languages.ts";
import type { Key, TextKey, ValuesOf } from "./keys.ts";

export interface Catalogue {
  readonly tag: string;
  /** For numbers, dates and voices: the tag, with the user's region if it is known. */
  readonly locale: string;
  readonly messages: Readonly<Partial<Record<Key, CompiledMessage>>>;
}

export const catalogue = signal<Catalogue>({
  tag: DEFAULT_LANGUAGE,
  locale: DEFAULT_LANGUAGE,
  messages: {},
});

/** The tag of the language in use, such as `de` or `zh-Hans`. */
export const language = computed(() => catalogue.value.tag);

const made = new Map<string, unknown>();

/** An `Intl` object takes far longer to make than to use. */
function reused<Args extends unknown[], Made>(kind: string, Maker: new (...args: Args) => Made) {
  return (...args: Args): Made => {
    const key = kind + JSON.stringify(args);
    if (!made.has(key)) made.set(key, new Maker(...args));
    return made.get(key) as Made;
  };
}

const formatters = {
  getDateTimeFormat: reused("date", Intl.DateTimeFormat),
  getNumberFormat: reused("number", Intl.NumberFormat),
  getPluralRules: reused("plural", Intl.PluralRules),
};

/** For a key that the compiler can't check. One that is in no catalogue is given back. */
export function formatMessage<Element = string>(
  key: string,
  values?: FormatValues<Element>,
): string | Element | (string | Element)[] {
  const { locale, messages } = catalogue.value;
  const message = messages[key as Key] ?? key;
  return typeof message === "string" ? message : format(message, locale, values, { formatters });
}

/** A message as text. With no values it makes no garbage, so a frame may ask for it. */
export function t<K extends TextKey>(key: K, ...values: ValuesOf<K>): string;
export function t(key: Key, values?: FormatValues<string>): string {
  return formatMessage(key, values) as string;
}

/** 1,200 in English, and 1.200 in German. */
export function formatNumber(value: number): string {
  return formatters.getNumberFormat(catalogue.value.locale).format(value);
}

/** "29 Dec", for a time in milliseconds since 1970. */
export function formatDay(time: number, options?: Intl.DateTimeFormatOptions): string {
  const style = { day: "numeric", month: "short", ...options } as const;
  return formatters.getDateTimeFormat(catalogue.value.locale, style).format(time);
}

/** "Ada, Bo and Cy". */
export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(catalogue.value.locale).format(items);
}
