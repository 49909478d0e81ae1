import { t } from "../../language/messages.ts";

const WORDS = ["nice", "great", "super", "amazing", "onFire", "unstoppable"] as const;

/** A call-out for a combo, which grows with its level, from 0. */
export function praise(level: number): string {
  return t(`praise.${WORDS[Math.min(Math.max(Math.floor(level), 0), WORDS.length - 1)]}`);
}
