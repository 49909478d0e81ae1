const WORDS = ["Nice!", "Great!", "Super!", "Amazing!", "On fire!", "Unstoppable!"];

/** A call-out for a combo, which grows with its level, from 0. */
export function praise(level: number): string {
  return WORDS[Math.min(Math.max(Math.floor(level), 0), WORDS.length - 1)];
}
