import { mix } from "../canvas/colour.ts";
import { TAU } from "../canvas/easing.ts";
import { cached, paintGlow, type Sprite } from "../canvas/sprite.ts";

/** The colour of a plain ball's edge and glow. Its heart is white, as no player's is. */
export const BALL_COLOUR = "#ffd98a";

/** A shining ball, by its colour and then its radius in units. */
export const ballSprite = cached((colour: string) =>
  cached((radius: number): Sprite => ({
    width: radius * 4,
    height: radius * 4,
    paint(context): void {
      paintGlow(context, 0, 0, radius * 2, colour, 0.85);
      const light = -radius * 0.3;
      const gradient = context.createRadialGradient(light, light, 0, light, light, radius * 1.4);
      gradient.addColorStop(0.15, "#ffffff");
      gradient.addColorStop(0.6, mix(colour, "#ffffff", 0.7));
      gradient.addColorStop(1, colour);
      context.fillStyle = gradient;
      context.arc(0, 0, radius, 0, TAU);
      context.fill();
    },
  }))
);
