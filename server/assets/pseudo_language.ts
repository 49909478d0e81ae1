const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒĝĥíĵķĺɱñöþɋŕšŧüṽŵẋýžÅƁÇÐÉƑĜĤÍĴĶĹṀÑÖÞɊŔŠŦÜṼŴẊÝŽ";

/** Every other vowel is doubled, and each word of over three letters gains one more: a third longer. */
function stretch(word: string): string {
  let vowels = 0;
  const long = word.replace(/[aeiou]/g, (vowel) => vowels++ % 2 === 0 ? vowel + vowel : vowel) +
    (word.length > 3 ? word.at(-1) : "");
  return Array.from(long, (letter) => ACCENTED[PLAIN.indexOf(letter)]).join("");
}

/**
 * An ICU message with no plain Latin letter left in its words. Braces hold names and words by turns,
 * as in `{count, plural, one {# ball}}`, so the words are those at an even depth.
 */
function pseudoTranslate(message: string): string {
  let depth = 0;
  return message.replace(/<\/?\w+>|[{}]|[a-z]+/gi, (token) => {
    if (token === "{") depth++;
    else if (token === "}") depth--;
    else if (depth % 2 === 0 && !token.startsWith("<")) return stretch(token);
    return token;
  });
}

export function pseudoCatalogue(english: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(english).map(([key, text]) => [key, pseudoTranslate(text)]),
  );
}
