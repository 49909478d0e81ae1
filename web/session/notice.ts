import { signal } from "@preact/signals";
import type { Refusal } from "../../shared/protocol/control/messages.ts";
import { refusalText } from "./words/refusal_text.ts";

/** Milliseconds. Long enough to read two lines from across a room. */
const NOTICE_MS = 6000;

/** The one line that the page has to say: a refusal while it holds, or a piece of news. */
export class Notice {
  readonly text = signal("");
  #refusal: Refusal | undefined;
  #timer: number | undefined;

  /** On the join form a refusal `stays`, since it is the answer to the button that was pressed. */
  follow(refusal: Refusal | undefined, stays: boolean): void {
    if (refusal === this.#refusal) return;
    this.#refusal = refusal;
    this.tell(refusal ? refusalText(refusal) : "", stays);
  }

  tell(text: string, stays = false): void {
    clearTimeout(this.#timer);
    this.text.value = text;
    if (text && !stays) this.#timer = setTimeout(() => this.text.value = "", NOTICE_MS);
  }
}
