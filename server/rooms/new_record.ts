import type { Mode } from "../../shared/games/modes.ts";
import type { Playlist } from "../../shared/games/playlists.ts";
import { LEVEL_GAME, type LevelsConfig } from "../../shared/games/registry.ts";
import { ROUND_SECONDS } from "../../shared/protocol/control/wire.ts";
import { RECORD_VERSION, type RoomRecord } from "../store/record.ts";
import { createToken, hashPassword, hashToken } from "./members/secrets.ts";

/** What the maker of a room may choose. */
export interface RoomRequest {
  readonly mode?: Mode;
  readonly playlist?: Playlist;
  readonly password?: string;
  readonly levels?: LevelsConfig;
  readonly keep?: boolean;
}

/** The record of a room that nobody has entered, and the token that makes its maker the host. */
export async function createRecord(
  { code, mode = "party", playlist = "party", keep = false, password, levels }: RoomRequest & {
    code: string;
  },
): Promise<{ record: RoomRecord; hostToken: string }> {
  const hostToken = createToken();
  const record: RoomRecord = {
    version: RECORD_VERSION,
    code,
    hostTokenHash: hashToken(hostToken),
    passwordHash: password ? await hashPassword(password) : null,
    kept: keep,
    usedAt: Date.now(),
    scrapbook: { parties: [], days: 0, badges: [], newBadges: [], progress: {} },
    settings: {
      mode,
      playlist,
      difficulty: "normal",
      roundSeconds: ROUND_SECONDS.usual,
      locked: false,
      codeHidden: false,
      hostPauses: false,
      hostChooses: false,
    },
    nextGuest: 1,
    nextSeat: 1,
    guests: [],
    host: null,
    handedOver: false,
    seats: [],
    helped: [],
    bans: [],
    best: {},
    configs: levels ? { [LEVEL_GAME.id]: levels } : {},
    deck: { draws: 0, played: [] },
    practised: [],
    pause: null,
    party: null,
    round: null,
    tallies: [],
    result: null,
  };
  return { record, hostToken };
}
