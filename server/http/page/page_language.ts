import { catalogueUrl, matchLanguage } from "../../../shared/protocol/languages.ts";
import type { Assets } from "../../assets/assets.ts";
import { escapeHtml } from "../responses/refusal_page.ts";

/**
 * The page in the language that the request points to: the few words that need no script, and a
 * head start for the catalogue. The page has the last word, since only it knows a stored choice.
 */
export function htmlInLanguage(
  { html, languages, pageWords }: Assets,
  url: URL,
  acceptLanguage = "",
): string {
  // Browsers list them from the most wanted down.
  const accepted = acceptLanguage.split(",", 20).map((each) => each.split(";")[0]);
  const tag = matchLanguage([url.searchParams.get("lang"), ...accepted], languages);
  const blanks: Record<string, string> = {
    ...pageWords[tag],
    language: tag,
    catalogue: catalogueUrl(languages, tag, "entry"),
  };
  return html.replace(/\{\{ ?([\w.]+) ?\}\}/g, (_, key) => escapeHtml(blanks[key]));
}
