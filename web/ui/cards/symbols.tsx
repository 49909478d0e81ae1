/** The pictures of the cards that have no game on them, for those who can't read the word. */
import type { JSX } from "preact";
import type { Difficulty } from "../../../shared/world/world.ts";

/** Seconds that fill the stopwatch. */
const FULL_DIAL = 120;

const FLAME = "M0-15C3-8 9-4 9 4A9 9 0 0 1-9 4C-9 0-7-3-4-5-4-2-3-1-2 0-3-6-2-11 0-15Z";
const FLAMES = { "easy": 1, "normal": 2, "hard": 3 };

/** Outlines to fill, in a box of 64 by 36 about the origin. */
// deno-fmt-ignore
const SHAPES = {
  heart: "M0 15C-24-2-15-23 0-9 15-23 24-2 0 15Z",
  more: "M-17-14L-1 0-17 14ZM2-14L18 0 2 14Z",
  back: "M-18 0L-3-14V-5H17V5H-3V14Z",
  play: "M-10-15L16 0-10 15Z",
  skip: "M-14-14L8 0-14 14ZM10-14H15V14H10Z",
  cards: "M-16-16H-2V-2H-16ZM2-16H16V-2H2ZM-16 2H-2V16H-16ZM2 2H16V16H2Z",
  hat: "M0-10L13 16H-13ZM0-17a4 4 0 1 0 .1 0ZM-20-8a3 3 0 1 0 .1 0ZM19-12a3 3 0 1 0 .1 0ZM23 3a2.5 2.5 0 1 0 .1 0ZM-23 6a2 2 0 1 0 .1 0Z",
  teddy: "M-12-17a5.5 5.5 0 1 0 .1 0ZM12-17a5.5 5.5 0 1 0 .1 0ZM0-12a14 14 0 1 0 .1 0ZM-5.5-4a2.5 2.5 0 1 1-.1 0ZM5.5-4a2.5 2.5 0 1 1-.1 0ZM0 3a4 3.5 0 1 1-.1 0Z",
  chair: "M-11-17H-7V1H12V17H8V6H-7V17H-11Z",
  star: "M0-17a4 4 0 1 0 .1 0ZM-15-14L0-6 15-14 16-11 4-3V3L12 15 9 17 0 7-9 17-12 15-4 3V-3L-16-11Z",
  stars: "M-16-17a4 4 0 1 0 .1 0ZM-29-14L-16-6-3-14-2-11-12-3V3L-4 15-7 17-16 7-25 17-28 15-20 3V-3L-30-11ZM16-17a4 4 0 1 0 .1 0ZM3-14L16-6 29-14 30-11 20-3V3L28 15 25 17 16 7 7 17 4 15 12 3V-3L2-11Z",
  list: "M-16-14H-11V-9H-16ZM-6-14H16V-9H-6ZM-16-2H-11V3H-16ZM-6-2H16V3H-6ZM-16 10H-11V15H-16ZM-6 10H16V15H-6Z",
  cross: "M-14-9L-9-14 0-5 9-14 14-9 5 0 14 9 9 14 0 5-9 14-14 9-5 0Z",
} as const;

function Picture({ children }: { children: JSX.Element | JSX.Element[] }): JSX.Element {
  return <svg class="card-symbol" viewBox="-32 -18 64 36">{children}</svg>;
}

export function Shape({ name }: { name: keyof typeof SHAPES }): JSX.Element {
  return (
    <Picture>
      <path d={SHAPES[name]} />
    </Picture>
  );
}

/** One flame to three, or a heart where nothing can be lost. */
export function Flames({ difficulty }: { difficulty: Difficulty }): JSX.Element {
  if (difficulty === "cant-lose") return <Shape name="heart" />;
  const count = FLAMES[difficulty];
  return (
    <Picture>
      {Array.from(
        { length: count },
        (_, index) => (
          <path
            key={index}
            d={FLAME}
            transform={`translate(${(index - (count - 1) / 2) * 21} 1)`}
          />
        ),
      )}
    </Picture>
  );
}

/** A stopwatch, the fuller the longer. */
export function Dial({ seconds }: { seconds: number }): JSX.Element {
  return (
    <Picture>
      <path d="M-4-18H4V-14H-4Z" />
      <circle cy="2" r="14" fill="none" stroke-width="3" />
      <circle
        cx="-2"
        r="5"
        fill="none"
        stroke-width="10"
        stroke-dasharray={`${10 * Math.PI * seconds / FULL_DIAL} 99`}
        transform="rotate(-90)"
      />
    </Picture>
  );
}
