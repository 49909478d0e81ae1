/**
 * Every screen of the page, in an order in which three people can walk them. To add one, add a step
 * that leads there from the screen before it.
 */
import type { Guest } from "../browser/guest.ts";
import type { TestServer } from "../servers/server.ts";
import { EDITOR_SCREENS } from "./editor_screens.ts";
import { crowdAtCards, cutOff, endOfBreak, finale, lostRound, stageRoom } from "./staged_room.ts";

/** CSS pixels that are left inside a browser's own bars. */
export const SIZES = {
  "small-phone": { width: 375, height: 553 },
  "phone-on-its-side": { width: 844, height: 340 },
  "laptop": { width: 1366, height: 650 },
  "tv-at-2x": { width: 960, height: 540 },
  "tv": { width: 1920, height: 1080 },
  "zoomed-300": { width: 427, height: 200 },
};

export interface Cast {
  /** Makes the room, and is its big screen. */
  readonly tv: Guest;
  /** Plays by touch. */
  readonly phone: Guest;
  /** Plays with a camera that never starts. */
  readonly laptop: Guest;
  readonly server: TestServer;
  code: string;
}

export interface Screen {
  readonly name: string;
  readonly who: "tv" | "phone" | "laptop";
  /** Leads to it from the screen before, and waits for it. */
  reach(guest: Guest, cast: Cast): Promise<unknown>;
  /** Selectors of what must be wholly seen with no scrolling, unless the page is zoomed. */
  readonly inView?: readonly string[];
}

const TOOLS = ".toolbar button";
const RESULTS = [TOOLS, ".score", ".party li", ".awards li", ".prompt"];

const link = ({ server, code }: Cast, rest = "") => `${server.url}/r/${code}${rest}`;
const shows = ({ page }: Guest, selector: string) => page.locator(selector).first().waitFor();

async function stage(guest: Guest, room: Parameters<typeof stageRoom>[1], selector: string) {
  await stageRoom(guest.page, room);
  await shows(guest, selector);
}

export const SCREENS: readonly Screen[] = [
  {
    name: "home",
    who: "tv",
    inView: [".primary", "input"],
    reach: (tv, { server }) => tv.page.goto(server.url),
  },
  {
    name: "join-as-host",
    who: "tv",
    async reach(tv, cast) {
      cast.code = await tv.hostRoom();
      await shows(tv, ".qr");
    },
  },
  {
    name: "empty-lobby-tv",
    who: "tv",
    inView: [TOOLS, ".prompt", ".nudge"],
    async reach(tv, cast) {
      await tv.press("Use this screen as the TV");
      await tv.page.waitForURL(link(cast, "/screen"));
      // A TV that opens the link by itself has yet to be allowed to make a sound.
      await tv.page.reload();
      await tv.isInRoom();
    },
  },
  {
    name: "no-such-room",
    who: "phone",
    async reach(phone, { server, code }) {
      await phone.page.goto(`${server.url}/r/${code === "KQRT" ? "KQRW" : "KQRT"}`);
      await phone.sees("No such room");
    },
  },
  {
    name: "join",
    who: "phone",
    async reach(phone, cast) {
      await phone.page.goto(link(cast));
      await shows(phone, ".join form");
    },
  },
  {
    name: "lobby",
    who: "phone",
    inView: [TOOLS, ".prompt", ".panel > button"],
    async reach(phone) {
      await phone.join("Play without camera", "Grandma Josie");
      await phone.page.getByRole("img", { name: "The arena" }).click();
    },
  },
  {
    name: "cards",
    who: "phone",
    inView: [".card-row button"],
    reach: (phone) => phone.press("Games"),
  },
  {
    name: "paused-lobby",
    who: "phone",
    inView: [TOOLS, ".prompt"],
    async reach(phone) {
      await phone.press("Pause");
      await phone.sees("Paused by");
    },
  },
  {
    name: "crowd-at-cards-tv",
    who: "tv",
    inView: [".choice-card"],
    async reach(tv) {
      await tv.press("Resume");
      await shows(tv, ".card-row");
      await stage(tv, crowdAtCards(), ".held");
    },
  },
  {
    name: "options",
    who: "phone",
    async reach(phone, { tv }) {
      await stageRoom(tv.page, {});
      await phone.press("Options");
    },
  },
  {
    name: "leave",
    who: "phone",
    inView: ["dialog button"],
    async reach(phone) {
      await phone.press("Close");
      await phone.press("Leave");
    },
  },
  {
    name: "results-of-two",
    who: "phone",
    inView: [...RESULTS, ".panel > button"],
    async reach(phone) {
      await phone.press("Stay");
      await stage(phone, lostRound(2), ".awards");
    },
  },
  {
    name: "results-of-eight",
    who: "phone",
    inView: [...RESULTS, ".panel > button"],
    reach: (phone) => stage(phone, lostRound(8), ".awards.many"),
  },
  {
    name: "finale-tv",
    who: "tv",
    inView: RESULTS,
    async reach(tv, { phone }) {
      await stageRoom(phone.page, {});
      await stage(tv, finale(8), ".awards");
    },
  },
  {
    name: "end-of-break-tv",
    who: "tv",
    inView: [...RESULTS, ".help-offer"],
    reach: (tv) => stage(tv, endOfBreak(), ".help-offer"),
  },
  {
    name: "own-list-and-scrapbook",
    who: "tv",
    async reach(tv) {
      await tv.press("Host’s controls");
      await tv.choose("Own list");
      await tv.press("Host from another device");
      await tv.page.getByText("Badges, bests and past parties").click();
    },
  },
  {
    name: "camera-guide",
    who: "laptop",
    inView: [TOOLS, ".guide-hint"],
    async reach(laptop, cast) {
      await cast.tv.press("Close");
      await stageRoom(cast.tv.page, {});
      await laptop.page.goto(link(cast));
      await laptop.join("Join with camera", "Maximilian");
    },
  },
  {
    name: "camera-only",
    who: "laptop",
    inView: [TOOLS, ".guide-hint"],
    async reach(laptop) {
      await laptop.press("Options");
      await laptop.choose("Camera only: I can see a TV");
      await laptop.press("Close");
    },
  },
  {
    name: "camera-trouble",
    who: "laptop",
    async reach(laptop) {
      await laptop.page.evaluate(() => {
        navigator.mediaDevices.getUserMedia = () =>
          Promise.reject(new DOMException("In use", "NotReadableError"));
      });
      await laptop.press("Options");
      await laptop.choose("Back");
      await laptop.sees("Another app has the camera");
    },
  },
  {
    name: "phone-as-camera",
    who: "laptop",
    inView: ["dialog .qr"],
    reach: (laptop) => laptop.press("Use a phone as the camera"),
  },
  {
    name: "host-controls",
    who: "tv",
    async reach(tv) {
      await tv.press("Change the game");
      await tv.choose("Rally");
      await tv.choose("Can’t lose");
      for (let bot = 0; bot < 6; bot++) await tv.press("Add a bot");
    },
  },
  {
    name: "full-lobby-tv",
    who: "tv",
    inView: [TOOLS, ".prompt", ".play .roster li"],
    async reach(tv) {
      await tv.press("Close");
      await shows(tv, ".roster li:nth-child(8)");
    },
  },
  {
    name: "play-tv",
    who: "tv",
    inView: [TOOLS, ".goal", ".nudge"],
    async reach(tv, { phone }) {
      await phone.press("Options");
      await phone.press("Watch");
      await tv.press("Start");
      await tv.page.reload();
      await tv.isInRoom();
    },
  },
  {
    name: "latecomer",
    who: "phone",
    inView: [TOOLS, ".caption"],
    async reach(phone) {
      await shows(phone, "[data-phase=playing], [data-phase=paused]");
      await phone.press("Options");
      await phone.press("Play without camera");
      await phone.page.locator(".goal.new", { hasText: "Get the ball past the computer" })
        .waitFor();
    },
  },
  {
    name: "invitation-in-play",
    who: "phone",
    inView: [TOOLS],
    async reach(phone) {
      await phone.press("Invite");
    },
  },
  {
    name: "reconnecting",
    who: "phone",
    inView: [TOOLS, ".trouble p"],
    async reach(phone) {
      await phone.press("Invite");
      await cutOff(phone.page);
      await phone.sees("Reconnecting…");
    },
  },
  {
    name: "demo",
    who: "laptop",
    inView: [TOOLS, ".stand-in"],
    async reach(laptop, { server }) {
      await laptop.page.goto(server.url);
      await laptop.press("Try a demo");
      await shows(laptop, ".stand-in");
    },
  },
  ...EDITOR_SCREENS,
];
