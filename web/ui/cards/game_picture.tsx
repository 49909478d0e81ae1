import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { GameId } from "../../../shared/games/registry.ts";
import { ARENA_HEIGHT, ARENA_WIDTH } from "../../../shared/world/arena.ts";
import type { ArtLoader } from "../../games/art_loader.ts";
import { type GameArt, HOW_TO_HEIGHT, HOW_TO_WIDTH } from "../../render/art/game_art.ts";
import { Brush } from "../../render/canvas/brush.ts";
import { cached, contextOf } from "../../render/canvas/sprite.ts";

/** Pixels: about a card's size on a TV. */
const WIDTH = 320;
const HEIGHT = 180;
/** Units of the how-to picture that fit across. Its edges are mostly scenery. */
const SHOWN_WIDTH = 820;
/** Seconds into the how-to picture, by when its move is under way. */
const MOMENT = 1.5;

/** A still of a game's how-to picture on its backdrop, painted once for all its cards. */
const stillOf = cached((art: GameArt): HTMLCanvasElement => {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const context = contextOf(canvas, true);
  context.lineCap = context.lineJoin = "round";
  context.save();
  context.scale(WIDTH / ARENA_WIDTH, HEIGHT / ARENA_HEIGHT);
  art.paintBackdrop(context);
  context.restore();
  const scale = WIDTH / SHOWN_WIDTH;
  const brush = new Brush(context);
  brush.setResolution(scale);
  context.translate((WIDTH - HOW_TO_WIDTH * scale) / 2, HEIGHT - HOW_TO_HEIGHT * scale);
  context.scale(scale, scale);
  art.drawHowTo?.(brush, MOMENT);
  return canvas;
});

/** Fetches the game's art if need be. Until that has come, it is blank. */
export function GamePicture({ game, art }: { game: GameId; art: ArtLoader }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current!.getContext("2d");
    let isWanted = true;
    void art.load(game).then((loaded) => {
      if (loaded && isWanted) context?.drawImage(stillOf(art.artOf(game)), 0, 0);
    });
    return () => void (isWanted = false);
  }, [game]);
  return <canvas ref={canvas} width={WIDTH} height={HEIGHT} />;
}
