import type { ComponentChildren, JSX } from "preact";
import { t } from "../../language/messages.ts";
import { EMBLEM_SIZE, PLAYER_STYLES } from "../../render/canvas/palette.ts";

export function Emblem({ slot }: { slot: number }): JSX.Element {
  const { colour, emblem, name } = PLAYER_STYLES[slot];
  return (
    <svg
      class="emblem"
      viewBox={`0 0 ${EMBLEM_SIZE} ${EMBLEM_SIZE}`}
      role="img"
      aria-label={t(`emblem.${name}`)}
    >
      <path d={emblem} fill={colour} fill-rule="evenodd" />
    </svg>
  );
}

interface Props {
  readonly player: { readonly slot: number; readonly name: string };
  readonly children?: ComponentChildren;
}

/** A player as they appear everywhere: emblem, colour and name. */
export function PlayerChip({ player: { slot, name }, children }: Props): JSX.Element {
  return (
    <span class="player" style={{ "--colour": PLAYER_STYLES[slot].colour }}>
      <Emblem slot={slot} />
      <bdi translate={false}>{name}</bdi>
      {children}
    </span>
  );
}
