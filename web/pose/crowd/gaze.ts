import type { Rect } from "../landmarks.ts";
import type { Colour, Eyes, View } from "./eyes.ts";
import { areSame, bodyBoxes, describePerson, headBox, type Person } from "./person.ts";

/** People, beyond the first, whom one survey looks at. Each costs two looks. */
const MAX_RIVALS = 2;

/** One eye, and whom it follows. */
export class Gaze {
  person: Person | null = null;
  /** Whether the person was followed from the last frame, rather than found in this one. */
  followed = false;
  view: View = { window: { x: 0, y: 0, width: 0, height: 0 }, hidden: [] };
  readonly #eye: number;

  constructor(eye: number) {
    this.#eye = eye;
  }

  /** Finds the same person in a new frame. */
  async follow(eyes: Eyes, view: View, colour?: Colour): Promise<void> {
    await this.#look(eyes, view, colour);
    this.followed = true;
  }

  /** Looks for someone who is none of the `known`. */
  async search(eyes: Eyes, window: Rect, known: readonly Person[]): Promise<Person | null> {
    await this.release(eyes);
    const hidden = known.flatMap(bodyBoxes);
    const found = await this.#look(eyes, { window, hidden });
    if (found !== null && known.some((person) => areSame(person, found))) await this.release(eyes);
    return this.person;
  }

  /** Looks at who else there is, and settles on the one who scores most. */
  async survey(
    eyes: Eyes,
    window: Rect,
    known: readonly Person[],
    score: (of: Person) => number,
  ): Promise<void> {
    if (this.person === null) return;
    const first = { person: this.person, view: this.view };
    const { followed } = this;
    const seen = [first];
    while (seen.length <= MAX_RIVALS) {
      const person = await this.search(eyes, window, [
        ...known,
        ...seen.map(({ person }) => person),
      ]);
      if (person === null) break;
      seen.push({ person, view: this.view });
    }
    const best = seen.reduce((a, b) => score(b.person) > score(a.person) ? b : a);
    if (best.person === this.person) return;
    await this.release(eyes);
    const rivals = seen.filter((other) => other !== best).map(({ person }) => headBox(person));
    // A view in which someone was just found finds them again, but a followed one is a new search.
    const isNew = best === first && followed;
    await this.#look(
      eyes,
      isNew ? { window: best.view.window, hidden: [...best.view.hidden, ...rivals] } : best.view,
    );
    this.followed = isNew;
  }

  async release(eyes: Eyes): Promise<void> {
    if (this.person !== null) await eyes.forget(this.#eye);
    this.person = null;
  }

  async #look(eyes: Eyes, view: View, colour?: Colour): Promise<Person | null> {
    const landmarks = await eyes.look(this.#eye, view);
    this.view = view;
    this.followed = false;
    return this.person = landmarks && describePerson(landmarks, eyes, colour);
  }
}
