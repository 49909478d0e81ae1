import type { IncomingMessage } from "node:http";

/** Whether a person has opened this in a browser. They should see a page, and never JSON. */
export function wantsPage({ method, headers, url = "" }: IncomingMessage): boolean {
  const isRead = method === "GET" || method === "HEAD";
  return isRead && /\btext\/html\b/.test(headers.accept ?? "") && !url.includes("/api/rooms");
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Needs no other file, since the server may be giving none. It reloads after `retryAfter` seconds. */
export function refusalPage(message: string, retryAfter?: number): string {
  const text = escapeHtml(message);
  return `<!DOCTYPE html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
${retryAfter ? `<meta http-equiv="refresh" content="${retryAfter}">` : ""}
<title>Aloft</title>
<h1>Aloft</h1>
<p>${text}.${retryAfter ? " This page tries again by itself." : ""}</p>
</html>`;
}
