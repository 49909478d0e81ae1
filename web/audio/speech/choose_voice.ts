export type Voice = Pick<SpeechSynthesisVoice, "lang" | "localService" | "default" | "voiceURI">;

/** Apple lists its joke and robot voices first. Safari gives their ids, and Chrome their names. */
const NOVELTY =
  /\.eloquence\.|\.synthesis\.voice\.|^(Eddy|Flo|Grand[mp]a|Reed|Rocko|Sandy|Shelley)\b/;

/** Android writes `zh_CN_#Hans`, which `Intl.Locale` refuses. */
function partsOf(tag: string): string[] {
  return tag.toLowerCase().split(/[-_]/);
}

/**
 * The best voice for a language among those that work on the device itself: any other would send
 * the players' names to its maker. The accent is that of the browser's languages, if there is such
 * a voice, or else the language's commonest.
 */
export function chooseVoice<V extends Voice>(
  voices: readonly V[],
  language: string,
  browserLanguages: readonly string[],
): V | undefined {
  const [base] = partsOf(language);
  const speaksIt = (tag: string): boolean => partsOf(tag)[0] === base;
  const ownAccents = browserLanguages.filter(speaksIt).flatMap((tag) => partsOf(tag).slice(1));
  const commonest = new Intl.Locale(language).maximize().region?.toLowerCase();

  function merit(voice: V): number {
    const accents = partsOf(voice.lang).slice(1);
    return (NOVELTY.test(voice.voiceURI) ? 0 : 8) +
      (accents.some((accent) => ownAccents.includes(accent)) ? 4 : 0) +
      (accents.some((accent) => accent === commonest) ? 2 : 0) +
      (voice.default ? 1 : 0);
  }
  return voices
    .filter((voice) => voice.localService && speaksIt(voice.lang))
    .sort((a, b) => merit(b) - merit(a))[0];
}
