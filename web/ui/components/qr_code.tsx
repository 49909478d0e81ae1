import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../../language/messages.ts";
import { INK } from "../../render/canvas/palette.ts";

/** Modules of white around the code. With the card's dark edge, fewer make scanning slow. */
const QUIET_ZONE = 3;

export function QrCode({ link }: { link: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: QUIET_ZONE });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : "")
    );
    return { size, path: squares.join("") };
  }, [link]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("invite.qr")}>
      {/* A browser's forced dark mode darkens a background, but not a shape. */}
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill={INK} shape-rendering="crispEdges" />
    </svg>
  );
}
