import { featureAt, lacking, MDN } from "../../web/compatibility/support.ts";

function missing(group: string, owners: object): string[] {
  return Object.entries(owners).flatMap(([owner, members]) =>
    [owner, ...Object.keys(members).map((member) => `${owner}.${member}`)]
      .filter((path) => featureAt(`${group}.${path}`) && lacking(`${group}.${path}`).length > 0)
  );
}

/** Runs in the page. */
function forget(paths: string[]): void {
  // deno-lint-ignore no-explicit-any
  const scope: any = globalThis;
  scope.TypedArray = Object.getPrototypeOf(Int8Array);
  const doomed = paths.flatMap((path) => {
    const [owner, member] = path.split(".");
    if (!member || owner === "Window") return [[globalThis, member ?? owner]];
    if (member.endsWith("_static")) return [[scope[owner], member.replace("_static", "")]];
    return [[scope[owner], member], [scope[owner]?.prototype, member]];
  });
  for (const [holder, name] of doomed) Reflect.deleteProperty(holder ?? {}, name);

  // As in Chromium 85.
  const add = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const known = typeof options === "object" ? { ...options, signal: undefined } : options;
    add.call(this ?? globalThis, type, listener, known);
  };
}

/**
 * An init script that deletes from today's Chromium every built-in that MDN says one of the oldest
 * browsers lacks. `<dialog>` stays, since no script can make the parser forget an element.
 */
export function oldBrowserScript(): string {
  const paths = [
    ...missing("api", MDN.api),
    ...missing("javascript.builtins", MDN.javascript.builtins),
  ]
    .filter((path) => !path.startsWith("HTMLDialogElement"));
  return `(${forget})(${JSON.stringify(paths)})`;
}
