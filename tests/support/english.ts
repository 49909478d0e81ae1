/** Import this where the page's code runs with no server to fetch a catalogue from. */
import compile from "icu-minify/compile";
import { entry, room } from "../../web/language/catalogues/en.ts";
import { catalogue } from "../../web/language/messages.ts";

export const ENGLISH: Record<string, string> = { ...entry, ...room };

export function useMessages(tag: string, messages: Record<string, string>): void {
  const compiled = Object.entries(messages).map(([key, text]) => [key, compile(text)]);
  catalogue.value = { tag, locale: tag, messages: Object.fromEntries(compiled) };
}

useMessages("en", ENGLISH);
