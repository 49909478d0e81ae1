import type { ComponentChildren } from "preact";
import type { Key, ValuesOf } from "../../language/keys.ts";
import { formatMessage } from "../../language/messages.ts";

/**
 * The markup that a message may have: `<typed>` is for what a user typed, in any script, and
 * `<letters>` for a room's code. No value may have the name of a tag.
 */
const TAGS = {
  b: (words: ComponentChildren) => <b>{words}</b>,
  kbd: (words: ComponentChildren) => <kbd>{words}</kbd>,
  typed: (words: ComponentChildren) => <bdi translate={false}>{words}</bdi>,
  letters: (words: ComponentChildren) => <span class="code" translate={false}>{words}</span>,
};

/** A message that has markup. Its values stay text. */
export function rich<K extends Key>(key: K, ...[values]: ValuesOf<K>): ComponentChildren {
  return formatMessage<ComponentChildren>(key, { ...TAGS, ...values as object });
}
