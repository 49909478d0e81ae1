import { parseRoomCode } from "../../../shared/protocol/room_code.ts";

export interface RoomRoute {
  readonly code: string;
  /** The big screen. */
  readonly screen?: boolean;
  /** Opened from the big screen's QR code: the arena and its sound are over there. */
  readonly besideTv?: boolean;
  /** A drawn figure stands in for the camera. */
  readonly demo?: boolean;
}

/** The room that an address names. Anything else is the home page. */
export function parseRoute({ pathname, search }: URL | Location): RoomRoute | undefined {
  const [, typed, rest] = /^\/r\/([^/]+)(.*)/i.exec(pathname) ?? [];
  const code = typed && parseRoomCode(decode(typed));
  if (!code) return undefined;
  const query = new URLSearchParams(search);
  return {
    code,
    screen: /^\/screen/i.test(rest),
    besideTv: query.has("tv"),
    demo: query.has("demo"),
  };
}

export function pathOf(route: RoomRoute | undefined): string {
  if (!route) return "/";
  const { code, screen, besideTv, demo } = route;
  return `/r/${code}${screen ? "/screen" : besideTv ? "?tv" : demo ? "?demo" : ""}`;
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
