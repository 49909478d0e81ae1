import type { JSX } from "preact";
import { formatDay, t } from "../../language/messages.ts";
import { listRooms } from "../../net/client/storage.ts";
import { storage } from "../../session/page/device.ts";
import { keepingLanguage, pathOf } from "../../session/page/route.ts";

/** The rooms that this browser has been in, and that should still be there. */
export function MyRooms(): JSX.Element | null {
  const rooms = listRooms(storage, Date.now());
  if (rooms.length === 0) return null;
  return (
    <nav class="my-rooms" aria-label={t("home.myRooms")}>
      <h2 class="label small">{t("home.myRooms")}</h2>
      <ul>
        {rooms.map(({ code, kept, usedAt, names }) => (
          <li key={code}>
            <a class="button" href={keepingLanguage(pathOf({ code }))}>
              <b translate={false}>{code}</b>
              {names.length > 0 && (
                <small class="who" translate={false} dir="auto">{names.join(", ")}</small>
              )}
              <small>
                {kept ? formatDay(usedAt) : t("home.justNow")}
              </small>
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
