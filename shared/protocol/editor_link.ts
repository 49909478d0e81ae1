/** The level editor's path from the site's top. */
export const EDITOR_PATH = "/edit";

/** To be asked before `readRoomLink`, to which any lone word of four letters is a room's code. */
export function isEditorPath(path: string): boolean {
  return /^\/edit(or)?\/?$/i.test(path);
}

/** A level goes in the fragment, which reaches no server and has no limit that a proxy sets. */
export function levelFragment(packed: string): string {
  return `#level=${packed}`;
}

/** The packed level in a fragment, without any full stop or bracket that a chat has stuck on. */
export function packedLevelIn(fragment: string): string | undefined {
  return /level(?:=|%3D)([\w-]*)/i.exec(fragment)?.[1];
}
