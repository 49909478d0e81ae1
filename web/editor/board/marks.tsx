/** What the board shows of pieces beyond their pictures: the selection, patrols and wiring. */
import type { JSX } from "preact";
import { centreOf, type Piece } from "../../../shared/games/registry.ts";
import type { Point } from "../../../shared/physics/slide.ts";
import { type Draft, selectedPieces } from "../model/edits.ts";
import { gripsOf, halfSize } from "../model/geometry.ts";

/** CSS pixels by which a grip stands off its piece, and its radius as drawn. */
export const GRIP_CLEAR_PX = 16;
const GRIP_PX = 8;

const TURN_ARROW = "M-4 1.5A4 4 0 1 0-3-3M-4-5v3h3";

const line = (from: Point, to: Point): string => `M${from.x} ${from.y}L${to.x} ${to.y}`;

/** `pixel` is the units in a CSS pixel. */
export function Marks({ draft, pixel }: { draft: Draft; pixel: number }): JSX.Element {
  const { pieces } = draft.level;
  const chosen = selectedPieces(draft);
  const [only] = chosen.length === 1 ? chosen : [];
  return (
    <g>
      <path class="patrol-line" d={pieces.map(patrolLine).join("")} />
      {only && <path class="wire" d={wires(only, pieces)} />}
      {pieces.map((piece, index) =>
        piece.present === "on" && <Outline key={index} piece={piece} look="waiting" />
      )}
      {chosen.map((piece, index) => <Outline key={index} piece={piece} look="selected" />)}
      {only && (only.offsetX !== 0 || only.offsetY !== 0) && (
        <>
          <path class="wire" d={line(only, centreOf(only))} />
          <circle class="pivot" cx={only.x} cy={only.y} r={4 * pixel} />
        </>
      )}
      {only && gripsOf(only, GRIP_CLEAR_PX * pixel).map(({ grip, at }, index) => (
        <g
          key={index}
          class={`grip ${typeof grip === "string" ? grip : "side"}`}
          transform={`translate(${at.x} ${at.y}) scale(${pixel})`}
        >
          <circle r={grip === "turn" ? GRIP_PX * 1.3 : GRIP_PX} />
          {grip === "turn" && <path d={TURN_ARROW} />}
        </g>
      ))}
    </g>
  );
}

/** A collider's very shape: a whole line for a solid, and a broken one for a trigger. */
function Outline({ piece, look }: { piece: Piece; look: string }): JSX.Element {
  const centre = centreOf(piece);
  const { x, y } = halfSize(piece);
  return (
    <rect
      class={`outline ${look} ${piece.solid ? "" : "trigger"}`}
      transform={`translate(${centre.x} ${centre.y}) rotate(${piece.angle})`}
      {...{ x: -x, y: -y, width: x * 2, height: y * 2, rx: piece.shape === "circle" ? x : 0 }}
    />
  );
}

function patrolLine(piece: Piece): string {
  const { patrol } = piece;
  if (!patrol) return "";
  const { x, y } = centreOf(piece);
  return line({ x: x - patrol.x, y: y - patrol.y }, { x: x + patrol.x, y: y + patrol.y });
}

/** Lines from a switch to what it works, or from a piece to the switches that work it. */
function wires(from: Piece, pieces: readonly Piece[]): string {
  const works = (lever: Piece, piece: Piece): boolean =>
    lever.kind === "switch" && piece.present !== "always" && piece.channel === lever.channel;
  return pieces.filter((other) => works(from, other) || works(other, from))
    .map((other) => line(centreOf(from), centreOf(other))).join("");
}
