import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Level } from "../../../shared/games/registry.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import type { GameArt } from "../../render/art/game_art.ts";
import { Brush } from "../../render/canvas/brush.ts";
import { contextOf } from "../../render/canvas/sprite.ts";
import { drawLevel } from "./picture.ts";

interface Props {
  readonly art: GameArt;
  readonly level: Level;
  /** Units across the picture, which starts at the arena's top left. */
  readonly across?: number;
  /** Pixels across it. */
  readonly pixels: number;
}

/** A small picture of a level. Whatever holds it carries the words. */
export function Thumbnail({ art, level, across = ARENA_WIDTH, pixels }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = contextOf(canvas.current!, true);
    const brush = new Brush(context);
    const scale = pixels / across;
    brush.setResolution(scale);
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.clearRect(0, 0, across, across);
    context.lineCap = context.lineJoin = "round";
    drawLevel(brush, art, level);
  }, [level]);
  const height = Math.round(pixels * ARENA_HEIGHT / ARENA_WIDTH);
  return <canvas ref={canvas} width={pixels} height={height} aria-hidden="true" />;
}
