/** `connect-src` is what keeps MediaPipe's usage reports, or anything else, from leaving. */
function policy(sockets: string): string {
  return [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "worker-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' blob: data:",
    "media-src 'self' blob:",
    `connect-src 'self' blob:${sockets}`,
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

/** On every response, since a worker obeys the policy on its own script and not the page's. */
export const SECURITY_HEADERS: Readonly<Record<string, string>> = {
  "content-security-policy": policy(""),
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "permissions-policy": "camera=(self), microphone=(), geolocation=()",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
};

/** Older Safari does not count a page's own sockets as `'self'`, so the page's policy names them. */
export function pagePolicy(opened: URL): string {
  const nameable = /^[\w.-]+$/.test(opened.hostname);
  return policy(nameable ? ` ${opened.origin.replace(/^http/, "ws")}` : "");
}

/** Half a year. Sent only with a trusted certificate, since it takes away the way past a warning. */
export const STRICT_TRANSPORT = "max-age=15552000";
