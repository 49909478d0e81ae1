import type { GameId } from "../../shared/games/registry.ts";
import type { GameArt } from "../render/art/game_art.ts";
import { paintSky } from "../render/art/night_sky.ts";
import { GAME_ART } from "./registry.ts";

/** Stands in until a game's own art has come. The stage draws the bodies and balls by itself. */
const PLAIN_ART: GameArt = {
  paintBackdrop: (context) => paintSky(context, "#0a0e2a", "#35236e"),
};

/** Fetches games' art ahead of play, and keeps it. */
export class ArtLoader {
  readonly #loaded = new Map<string | undefined, GameArt>();

  /** Resolves with whether the art could be fetched. The browser fetches a module only once. */
  async load(game: GameId): Promise<boolean> {
    const module = await GAME_ART[game]().catch(() => undefined);
    if (module) this.#loaded.set(game, module.art);
    return module !== undefined;
  }

  readonly artOf = (game?: string): GameArt => this.#loaded.get(game) ?? PLAIN_ART;
}
