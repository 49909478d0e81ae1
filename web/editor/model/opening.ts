/** Brings levels to the workbench: from the last visit, a link or a file. */
import {
  type Level,
  LevelError,
  MAX_LEVEL_BYTES,
  readLevelFile,
  unpackLevel,
} from "../../../shared/games/registry.ts";
import { packedLevelIn } from "../../../shared/protocol/editor_link.ts";
import { t } from "../../language/messages.ts";
import { levelFaultText } from "../../session/words/level_fault_text.ts";
import { newLevel, type Workbench } from "./workbench.ts";

/** Opens the level with this id, or else the one saved last, or else a new one. */
export function openLatest(bench: Workbench, id?: string): void {
  const levels = [...bench.library.list().levels].sort((a, b) => b.savedAt - a.savedAt);
  const saved = levels.find((saved) => saved.id === id) ?? levels[0];
  bench.open(saved?.level ?? newLevel(), saved?.id);
}

/** Opens the level in a link's fragment, if it has one. */
export function openLink(bench: Workbench, fragment: string): void {
  const packed = packedLevelIn(fragment);
  if (packed !== undefined) adopt(bench, t("library.link"), () => unpackLevel(packed));
}

export async function openFile(bench: Workbench, file: File): Promise<void> {
  // One byte past the limit is enough to refuse it by.
  const bytes = await file.slice(0, MAX_LEVEL_BYTES + 1).arrayBuffer().catch(() => undefined);
  if (!bytes) return bench.complain(t("library.notRead", { source: file.name }));
  adopt(bench, file.name, () => readLevelFile(new Uint8Array(bytes)));
}

function adopt(bench: Workbench, source: string, read: () => Level): void {
  try {
    bench.adopt(read());
    bench.tell(t("library.opened", { source }));
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    bench.complain(t("library.notOpened", { source, why: levelFaultText(error.fault) }));
  }
}
