/** Values as operators type them, in places that have no shell to tidy them. */
import { join } from "node:path";
import * as v from "valibot";

/** Without the quotes that cmd.exe, Docker's `--env-file` and the like pass on. */
export function unquote(text: string): string {
  return text.trim().replace(/^(["'])(.*)\1$/s, "$2").trim();
}

/** A path, in which `~` is the home folder. What else a shell would have replaced is refused. */
export function pathSchema(home: string | undefined): v.GenericSchema<string, string> {
  return v.pipe(
    v.string(),
    v.transform((path) => home && /^~($|[/\\])/.test(path) ? join(home, path.slice(1)) : path),
    v.check(
      (path) => !/^($|[~$"']|%\w+%)|"$/.test(path),
      "a path written out in full, with no variable, no ~ and no stray quote",
    ),
  );
}

/** A value that is safe to print: a URL's user, password and query are left out. */
export function withoutSecrets(text: string): string {
  if (text.includes("-----BEGIN")) return "…";
  return text.replace(/^(\w+:\/\/)?.*@/s, "$1…@").replace(/[?#].*/s, "…");
}

/**
 * A bare `/`, `#` or `?` in a password ends the host early. What is left may still be a URL, with a
 * part of the password as its port, so all that follows the host is checked too.
 */
export function isRedisUrl(text: string): boolean {
  const url = URL.parse(text);
  if (!url || !/^rediss?:$/.test(url.protocol) || !url.hostname) return false;
  if (!/^(\/\d*)?$/.test(url.pathname) || (url.search + url.hash).includes("@")) return false;
  try {
    decodeURIComponent(url.username + ":" + url.password);
    return true;
  } catch {
    return false;
  }
}
