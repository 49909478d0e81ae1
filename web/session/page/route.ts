import { withoutBase } from "../../../shared/protocol/base_path.ts";
import { readRoomLink, type RoomLink } from "../../../shared/protocol/room_link.ts";
import { BASE_PATH } from "../../net/transport/base_path.ts";

export interface RoomRoute {
  readonly code: string;
  /** The big screen. */
  readonly screen?: boolean;
  /** Opened from the big screen's QR code: the arena and its sound are over there. */
  readonly besideTv?: boolean;
  /** Opened from another player's QR code. Their device is in earshot, and makes the sound. */
  readonly near?: boolean;
  /** A drawn figure stands in for the camera. */
  readonly demo?: boolean;
}

/** The room that an address names. Anything else is the home page. */
export function parseRoute(address: URL | Location, base = BASE_PATH): RoomRoute | undefined {
  const { code, words } = readLink(address, base);
  if (!code) return undefined;
  return {
    code,
    screen: words.some((word) => word.startsWith("scr")),
    besideTv: words.includes("tv"),
    near: words.includes("near"),
    demo: words.includes("demo"),
  };
}

/** What an address has in place of a code, or nothing if it is the home page's. */
export function triedCode(address: URL | Location, base = BASE_PATH): string {
  return readLink(address, base).tried;
}

/** The path of a room, or with none of the home page. */
export function pathOf(route?: RoomRoute): string {
  if (!route) return `${BASE_PATH}/`;
  const { code, screen, besideTv, near, demo } = route;
  const query = besideTv ? "?tv" : near ? "?near" : demo ? "?demo" : "";
  return `${BASE_PATH}/r/${code}${screen ? "/screen" : query}`;
}

/** The language that this page's address asks for. */
export function askedLanguage(): string | null {
  return new URLSearchParams(location.search).get("lang");
}

/** A path for this device to go on to, in the language that was asked for. Not for invitations. */
export function keepingLanguage(path: string): string {
  const asked = askedLanguage();
  return asked ? `${path}${path.includes("?") ? "&" : "?"}lang=${encodeURIComponent(asked)}` : path;
}

function readLink({ pathname, search }: URL | Location, base: string): RoomLink {
  return readRoomLink(withoutBase(pathname, base), search);
}
