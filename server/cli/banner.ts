import { renderUnicodeCompact } from "uqr";
import { type Endpoints, sharingFor } from "../http/addresses/sharing.ts";

/** White on black whatever the terminal's colours, since not every phone reads an inverted code. */
function inFixedColours(line: string): string {
  return Deno.noColor || !Deno.stdout.isTerminal() ? line : `\x1b[97;40m${line}\x1b[0m`;
}

/** What the terminal shows: the links, and the QR code of the one for friends. */
export function banner(localUrl: string, endpoints: Endpoints, shareCommand: string): string {
  const { origin, reach, selfSigned, alternatives } = sharingFor(new URL(localUrl), endpoints);
  const { basePath = "" } = endpoints;
  const row = (label: string, text: string): string => `  ${label.padEnd(19)}${text}`;
  const lines = ["", "  Aloft is running. Ctrl+C stops it.", ""];
  if (reach !== "machine") {
    const code = renderUnicodeCompact(origin + basePath, { border: 2 }).split("\n");
    lines.push(...code.map((line) => `  ${inFixedColours(line)}`), "");
  }
  lines.push(row("On this computer", localUrl + basePath));
  if (reach === "machine") {
    lines.push("", "  No other device can join: Aloft is listening on no network.");
  } else {
    lines.push(row(reach === "public" ? "From anywhere" : "On this Wi-Fi", origin + basePath));
    lines.push(...alternatives.map((other) => row("  or", `${other.origin} (${other.adapter})`)));
    if (selfSigned) {
      lines.push("", "  Each phone warns about the certificate: choose Advanced, then go on.");
    }
    if (origin.startsWith("http:")) {
      lines.push("", "  Browsers give no camera to an http:// link, so guests play by touch.");
    }
    if (reach === "network") lines.push(`  For friends elsewhere: ${shareCommand}`);
  }
  return `${lines.join("\n")}\n`;
}
