import { HEAD_RADIUS } from "../../../shared/body/skeleton.ts";
import { fade, mix } from "../canvas/colour.ts";
import { TAU } from "../canvas/easing.ts";
import { INK, PLAYER_STYLES } from "../canvas/palette.ts";
import { cached, type Sprite } from "../canvas/sprite.ts";

/** The shades of a slot's colour. */
export const inksOf = cached((slot: number) => {
  const { colour } = PLAYER_STYLES[slot];
  return {
    skin: colour,
    rim: mix(colour, INK, 0.3),
    shine: mix(colour, "#ffffff", 0.36),
    glove: mix(colour, "#ffffff", 0.7),
    emblem: mix(colour, INK, 0.85),
  };
});

/** Units. A body's rim lies inside its capsules, so what is seen is exactly what collides. */
export const RIM = 4;

/** By slot, and then by the colour of its rim. */
export const headSprite = cached((slot: number) =>
  cached((rim: string): Sprite => ({
    width: HEAD_RADIUS * 2 + 6,
    height: HEAD_RADIUS * 2 + 6,
    paint(context): void {
      const { skin, shine } = inksOf(slot);
      const light = HEAD_RADIUS * -0.4;
      const gradient = context.createRadialGradient(light, light, 0, light, light, HEAD_RADIUS);
      gradient.addColorStop(0, shine);
      gradient.addColorStop(1, skin);
      context.fillStyle = gradient;
      context.strokeStyle = rim;
      context.lineWidth = RIM;
      context.arc(0, 0, HEAD_RADIUS - RIM / 2, 0, TAU);
      context.fill();
      context.stroke();
    },
  }))
);

/** Units from the middle of the wisp's sprite up to where it leaves the body. */
export const WISP_DROP = 120;

/** A body without legs floats on this, as a genie does. It is plainly light, and not solid. */
export const wispSprite = cached((slot: number): Sprite => ({
  width: 130,
  height: WISP_DROP * 2,
  paint(context): void {
    context.translate(0, -WISP_DROP);
    const gradient = context.createLinearGradient(0, 0, 0, WISP_DROP * 2);
    gradient.addColorStop(0, fade(inksOf(slot).skin, 0.7));
    gradient.addColorStop(1, fade(inksOf(slot).skin, 0));
    context.fillStyle = gradient;
    context.fill(new Path2D("M-30 0C-66 100 40 140-16 240C72 180 56 70 30 0Z"));
    context.fill(new Path2D("M-20 0C-36 80 34 120 10 190C50 130 32 60 20 0Z"));
  },
}));
