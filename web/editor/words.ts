import type { Level, PieceKind } from "../../shared/games/registry.ts";

export const KIND_WORDS: Record<PieceKind, { name: string; does: string }> = {
  hoop: { name: "Hoop", does: "A ball that drops through it is a basket." },
  wall: { name: "Wall", does: "Balls bounce off it. Turn it to make a ramp." },
  brick: { name: "Brick", does: "It breaks when a ball hits it." },
  bumper: { name: "Bumper", does: "It kicks a ball away, faster than it came." },
  coin: { name: "Coin", does: "A ball that touches it earns points." },
  magnet: { name: "Magnet", does: "A ball sets it off, and it grabs the coins around it." },
  switch: { name: "Switch", does: "A hand or a ball on it opens the gates of its colour." },
  gate: { name: "Gate", does: "It is in the way until a switch of its colour is pushed." },
  spout: { name: "Spout", does: "Balls pour from it. A lone player gets only the leftmost." },
};

/** From the first channel. The colours are those of the game's own pictures. */
export const CHANNEL_WORDS = ["Green", "Pink", "Yellow", "Blue"];

export const NEEDS_HOOP = "This level needs a hoop before it can be played or shared.";

export function titleOf({ name }: Level): string {
  return name || "Untitled level";
}
