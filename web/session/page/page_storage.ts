import type { KeyValueStorage } from "../../net/client/storage.ts";

/**
 * `localStorage` where it works. With cookies blocked even naming it throws, and a full one refuses
 * writes. What it won't take is kept in the tab's history entry, which outlives a reload.
 */
export function openStorage(): KeyValueStorage {
  const items: Record<string, string> = { ...history.state?.items };
  function keepInHistory(): void {
    if (Object.keys(items).length === 0) return;
    // Safari throws once a page has changed its history a hundred times in a row.
    attempt(() => history.replaceState({ ...history.state, items }, ""));
  }
  // Back and Forward come to an entry whose copy is older.
  addEventListener("popstate", keepInHistory);
  return {
    getItem: (key) => items[key] ?? attempt(() => localStorage.getItem(key)) ?? null,
    setItem(key: string, value: string): void {
      if (!(key in items) && attempt(() => localStorage.setItem(key, value)) !== null) return;
      items[key] = value;
      keepInHistory();
    },
  };
}

/** Gives null if the action throws. */
function attempt<T>(action: () => T): T | null {
  try {
    return action();
  } catch {
    return null;
  }
}
