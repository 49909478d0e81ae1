/**
 * Consonants only, so that no code is a word, and none that is taken for a digit or for another
 * letter from across a room (B 8, G 6, L 1, S 5, Z 2, V U).
 */
const CODE_ALPHABET = "CDFHJKMNPQRTWX";

/** Letters. There are 35,595 of the shortest codes; longer ones are for when those are scarce. */
export const CODE_LENGTH = { shortest: 4, longest: 6 };

const LETTERS = `[A-Z]{${CODE_LENGTH.shortest},${CODE_LENGTH.longest}}`;
const BARE = new RegExp(`^${LETTERS}$`);
const LINKED = new RegExp(`(?:/|%2F)R(?:/|%2F)(${LETTERS})(?![A-Z0-9])`);

/** Rude and hateful words that can still be read with their vowels left out. */
const RUDE =
  /F[CKQX][CKQX]|PH[CKQ]|[CKQ]NT|D[CK]K|C[CK]K|KK|XXX|TWT|WNK|WTF|PRN|PRC?K|RTRD|CHNK|CRP|DMN|MF[CKR]|THC|FTW|RP[DR]|JW|HH|KMT|PD[FP]/;

/** A new code. `random` gives numbers from 0 up to 1. */
export function createRoomCode(random: () => number, length = CODE_LENGTH.shortest): string {
  while (true) {
    let code = "";
    while (code.length < length) {
      code += CODE_ALPHABET[Math.floor(random() * CODE_ALPHABET.length)];
    }
    if (!RUDE.test(code)) return code;
  }
}

/**
 * The code in whatever was typed or pasted: any case or width, with spaces or dashes, or a whole
 * link. Any letters pass, so that a mistyped code is answered with "no such room".
 */
export function parseRoomCode(text: string): string | undefined {
  const plain = text.normalize("NFKC").replace(/\p{Cf}/gu, "").toUpperCase();
  const linked = LINKED.exec(plain);
  if (linked) return linked[1];
  const letters = plain.replace(/[\s\p{P}\u2212\u30fc]/gu, "");
  return BARE.test(letters) ? letters : undefined;
}
