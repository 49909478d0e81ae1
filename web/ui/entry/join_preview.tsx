import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { MAX_PLAYERS } from "../../../shared/world/arena.ts";
import { t } from "../../language/messages.ts";
import { preloadModel } from "../../pose/download.ts";
import { cameraObstacle } from "../../pose/problem.ts";
import { config } from "../../session/page/device.ts";
import type { Session } from "../../session/session.ts";
import { Invite } from "../lobby/invite.tsx";
import { Roster } from "../lobby/roster.tsx";

/** What the join form shows of the room. The model downloads meanwhile, as a name is typed. */
export function JoinPreview({ session }: { session: Session }): JSX.Element {
  useEffect(() => {
    const { connection } = navigator as { connection?: { saveData?: boolean } };
    if (!cameraObstacle() && !connection?.saveData) void preloadModel(config.pose);
  }, []);
  return (
    <>
      {session.isHost.value && (
        <div class="card join-preview-invite">
          <Invite session={session} />
        </div>
      )}
      {session.room.value!.players.length > 0 && <Roster session={session} />}
      {session.room.value!.players.length >= MAX_PLAYERS && <p class="error">{t("lobby.full")}</p>}
    </>
  );
}
