import type { ComponentChildren } from "preact";
import type { Key, ValuesOf } from "../../language/keys.ts";
import { formatMessage } from "../../language/messages.ts";

/** The markup that a message may have. `<name>` is for what a user typed, in any script. */
const TAGS = {
  b: (words: ComponentChildren) => <b>{words}</b>,
  kbd: (words: ComponentChildren) => <kbd>{words}</kbd>,
  name: (words: ComponentChildren) => <bdi translate={false}>{words}</bdi>,
  code: (words: ComponentChildren) => <span class="code" translate={false}>{words}</span>,
};

/** A message that has markup. Its values stay text. */
export function rich<K extends Key>(key: K, ...[values]: ValuesOf<K>): ComponentChildren {
  return formatMessage<ComponentChildren>(key, { ...TAGS, ...values as object });
}
