function channel(colour: string, index: number): number {
  return parseInt(colour.slice(1 + index * 2, 3 + index * 2), 16);
}

/** The `#rrggbb` colour that lies `share` of the way from one such colour to another. */
export function mix(from: string, to: string, share: number): string {
  const blended = [0, 1, 2].map((index) =>
    Math.round(channel(from, index) * (1 - share) + channel(to, index) * share)
  );
  return `#${blended.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** A `#rrggbb` colour with an opacity from 0 to 1. It makes a string, so keep it out of frames. */
export function fade(colour: string, opacity: number): string {
  return colour + Math.round(opacity * 255).toString(16).padStart(2, "0");
}
