/**
 * Makes the docs' pictures. Drawn figures stand before a real camera page, bots join them on a real
 * server, and a watcher films each game. The stage then draws the film frame by frame, so that the
 * pictures are as smooth on a slow machine as on a fast one.
 */
import { Buffer } from "node:buffer";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import type { Mode } from "../../shared/games/modes.ts";
import { GAMES } from "../../shared/games/registry.ts";
import type { View } from "../../web/net/view.ts";
import { BotRoom } from "../support/servers/bot_room.ts";
import { launchBrowser } from "../support/browser/browser.ts";
import { ROOT } from "../support/data.ts";
import { figureVideo } from "../support/camera/figure_video.ts";
import { declareFont } from "../support/stage/font.ts";
import { DEVICES, Guest } from "../support/browser/guest.ts";
import { programPath } from "../support/programs.ts";
import { startServer } from "../support/servers/server.ts";
import { openStage } from "../support/stage/stage_shot.ts";
import { until } from "../support/until.ts";
import { film, liveliest } from "./film.ts";

const IMAGES = join(ROOT, "docs", "images");
const FILM_SECONDS = 10;
/** Ticks at the start of each round that are left out, since little has happened by then. */
const OPENING = 180;
/** Ticks of each game in the animation, and between its frames: 15 a second. */
const CLIP_TICKS = 72;
const FRAME_TICKS = 4;
/** Ticks drawn before a picture, for trails and sparks to build up. */
const RUN_UP = 22;
const MAX_ANIMATION_BYTES = 2_000_000;

const scratch = await Deno.makeTempDir({ prefix: "aloft-pictures-" });

/** Has ffmpeg write one of the pictures, and gives its size in bytes. */
async function convert(name: string, args: string[]) {
  const { success, stderr } = await new Deno.Command(programPath("ffmpeg"), {
    args: ["-y", "-loglevel", "error", ...args, join(IMAGES, name)],
  }).output();
  if (!success) throw new Error(`Cannot make ${name}: ${new TextDecoder().decode(stderr)}`);
  const { size } = await Deno.stat(join(IMAGES, name));
  console.log(`docs/images/${name}: ${Math.round(size / 1000)} kB`);
  return size;
}

/** Saves it with 256 colours, which keeps it small. */
async function saveStill(png: Uint8Array, name: string) {
  await Deno.writeFile(join(scratch, name), png);
  const palette = "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=3";
  await convert(name, ["-i", join(scratch, name), "-vf", palette]);
}

/** Draws views in turn, and gives a PNG after the run-up and then after every `FRAME_TICKS`. */
async function* draw(browser: Browser, views: View[], names: string[], width: number) {
  const viewport = { width, height: width * 9 / 16 };
  const { page, stage } = await openStage(browser, { players: 0 }, { viewport });
  await declareFont(page);
  await page.evaluate(() => Promise.all([...document.fonts].map((face) => face.load())));
  await stage.evaluate((stage, names) => void (stage.options = { names }), names);
  for (let from = 0, to = RUN_UP; to <= views.length; from = to, to += FRAME_TICKS) {
    const json = JSON.stringify(
      views.slice(from, to),
      (_, value) => value instanceof Float64Array ? [...value] : value,
    );
    const png = await stage.evaluate((stage, json) => {
      const key = (name: string, value: number[]) =>
        name === "joints" ? Float64Array.from(value) : value;
      return stage.show(JSON.parse(json, key));
    }, json);
    yield Buffer.from(png, "base64");
  }
  await page.close();
}

/** Plays each game, and photographs the TV in the lobby. Gives the films, and the names by slot. */
async function play(browser: Browser) {
  const server = await startServer({ args: ["--public-url", "https://aloft.example"] });
  try {
    const room = await BotRoom.open(server, "party");
    const url = `${server.url}/r/${room.code}`;
    await room.addBots(1);
    const phone = await Guest.open(browser, `${url}?tv`, DEVICES.phone);
    await phone.join("Join with camera", "Otter");
    await until("the camera's player", async () => {
      const { players } = await server.state(room.code);
      return players[1]?.segments.length > 0;
    });
    await room.addBots(2);

    const tv = await Guest.open(browser, `${url}/screen`, {
      viewport: { width: 1280, height: 720 },
    });
    await tv.isInRoom();
    await tv.page.mouse.click(400, 200);
    await tv.page.waitForTimeout(1500);
    await saveStill(await tv.page.screenshot(), "screenshot.png");
    await tv.close();

    const films = new Map<string, View[]>();
    for (const { id } of GAMES) {
      await room.play(id as Mode);
      films.set(id, await film(room, FILM_SECONDS));
    }
    const names: string[] = [];
    for (const { slot, name } of room.host.room!.players) names[slot] = name;
    await phone.close();
    room.close();
    return { films, names };
  } finally {
    await server.stop();
  }
}

await Deno.mkdir(IMAGES, { recursive: true });
const browser = await launchBrowser({ camera: await figureVideo() });
try {
  const { films, names } = await play(browser);
  let frames = 0;
  for (const [id, views] of films) {
    const played = views.slice(OPENING);
    for await (const png of draw(browser, liveliest(played, RUN_UP, 12), names, 960)) {
      await saveStill(png, `${id}.png`);
    }
    for await (const png of draw(browser, liveliest(played, RUN_UP + CLIP_TICKS), names, 704)) {
      await Deno.writeFile(join(scratch, `${frames++}.png`), png);
    }
  }
  const input = ["-framerate", `${60 / FRAME_TICKS}`, "-i", join(scratch, "%d.png")];
  // A GIF of this size would be a third as wide.
  for (const quality of ["55", "40", "25", "10"]) {
    const webp = ["-c:v", "libwebp", "-pix_fmt", "yuv420p", "-quality", quality, "-loop", "0"];
    if (await convert("play.webp", [...input, ...webp]) < MAX_ANIMATION_BYTES) break;
  }
} finally {
  await browser.close();
  await Deno.remove(scratch, { recursive: true });
}
Deno.exit(0);
