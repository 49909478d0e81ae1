import type { Level } from "../../../shared/games/registry.ts";
import { pauseRound } from "../../../shared/world/round.ts";
import type { GameArt } from "../../render/art/game_art.ts";
import type { Brush } from "../../render/canvas/brush.ts";
import { Scene } from "../../render/stage/scene.ts";
import { sound } from "../../session/page/device.ts";
import { LocalRound } from "../trial/local_round.ts";

/** Draws a level with the game's own art, standing still, and with every piece present. */
export function drawLevel(brush: Brush, art: GameArt, level: Level): void {
  const pieces = level.pieces.map((piece) => ({ ...piece, present: "always" as const }));
  const round = new LocalRound({ ...level, pieces }, [], 1);
  pauseRound(round.world);
  const frame = new Scene(brush, sound);
  frame.view = round.view();
  frame.state = round.world.state;
  frame.calm = true;
  art.drawBehind?.(frame);
  art.drawInFront?.(frame);
}
