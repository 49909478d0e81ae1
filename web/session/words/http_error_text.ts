import { DEFAULT_LANGUAGE } from "../../../shared/protocol/languages.ts";
import { language, t } from "../../language/messages.ts";

/** The API's errors are in English. Any other language says what the status means. */
export function httpErrorText(status: number, english: string): string {
  if (language.value === DEFAULT_LANGUAGE) return english;
  if (status === 429) return t("server.tooMany");
  return t(status === 0 ? "server.silent" : status >= 500 ? "server.busy" : "server.refused");
}
