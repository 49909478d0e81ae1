/** Plays scenes of drawn people through the crowd, with no model and on a fake clock. */
import { Crowd } from "../../../web/pose/crowd/crowd.ts";
import type { Colour, Eyes, View } from "../../../web/pose/crowd/eyes.ts";
import type { DrawnPerson } from "../../../web/pose/drawn/person.ts";
import { distance, middleOf, type Point, type Rect } from "../../../web/pose/landmarks.ts";
import { ARMS_DOWN, landmarksOf } from "./drawn_landmarks.ts";

export interface Extra extends DrawnPerson {
  readonly backTurned?: boolean;
}

export const PICTURE = { width: 640, height: 480 };
const FPS = 15;
export const TOPS: Record<string, Colour> = {
  red: [200, 60, 50],
  blue: [50, 120, 200],
  green: [60, 150, 70],
  yellow: [215, 170, 30],
};

export function someone(shirt: string, x: number, span = 300, y = 170): Extra {
  return { shirt, x, y, span, ...ARMS_DOWN };
}

function holds({ x, y, width, height }: Rect, point: Point) {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/**
 * Landmarkers with the real one's habits: each keeps to whoever is nearest to where it last looked,
 * sees nobody who is covered or tiny, and otherwise takes the first person in the list.
 */
export class SimulatedEyes implements Eyes {
  /** Those later in the list stand in front. */
  people: Extra[] = [];
  looks = 0;
  count = 5;
  /** Milliseconds that following takes. A search also runs the detector, and takes three times that. */
  lookMs = 20;
  clockMs = 0;
  #last: (Point | undefined)[] = [];

  now() {
    return this.clockMs;
  }

  look(eye: number, view: View) {
    return Promise.resolve(this.#find(eye, view));
  }

  #find(eye: number, { window, hidden }: View) {
    this.looks++;
    const visible = this.people.filter((person, index) => {
      const [nose] = landmarksOf(person);
      return holds(window, nose) && !hidden.some((box) => holds(box, nose)) &&
        !this.people.slice(index + 1).some((front) => distance(front, person) < 0.1 * front.span);
    });
    const last = this.#last[eye];
    this.clockMs += (last ? 1 : 3) * this.lookMs;
    const found = last
      ? visible.filter((person) => distance(person, last) < 0.3 * person.span)
        .sort((a, b) => distance(a, last) - distance(b, last))[0]
      : visible.find(({ span }) => span > 0.2 * window.width);
    this.#last[eye] = found;
    if (!found) return null;
    // The model sees furniture as someone who stands side-on.
    const width = found.shirt === "lamp" ? 0 : found.backTurned ? -1 : 1;
    return landmarksOf(found).map((at) => ({ ...at, x: found.x + (at.x - found.x) * width }));
  }

  forget(eye: number) {
    this.looks++;
    this.clockMs += this.lookMs;
    this.#last[eye] = undefined;
    return Promise.resolve();
  }

  colourAt(point: Point): Colour {
    const wearer = this.people.findLast(({ x, y, span }) =>
      holds({ x: x - 0.12 * span, y, width: 0.24 * span, height: 0.3 * span }, point)
    );
    return TOPS[wearer?.shirt ?? ""] ?? [210, 210, 200];
  }
}

/** For each frame, whom each player's skeleton is on. */
export async function play(
  players: number,
  seconds: number,
  scene: (seconds: number, crowd: Crowd) => Extra[],
) {
  const crowd = new Crowd(players);
  const eyes = new SimulatedEyes();
  const frames = await Array.fromAsync({ length: seconds * FPS }, async (_, frame) => {
    eyes.people = scene(frame / FPS, crowd);
    eyes.looks = 0;
    const who = (await crowd.update(eyes, PICTURE, 1000 * frame / FPS)).map((sighting) => {
      const chest = sighting && middleOf(sighting.landmarks, "shoulder");
      return chest && eyes.people.findLast((person) => distance(person, chest) < 1e-6)!.shirt;
    });
    return { who, looks: eyes.looks };
  });
  const from = (start: number, end = seconds) => frames.slice(start * FPS, end * FPS);
  return {
    /** The different line-ups between two times. */
    lineUps: (
      start = 0,
      end = seconds,
    ) => [...new Set(from(start, end).map(({ who }) => who.join()))],
    looksPerFrame: (start = 0) =>
      from(start).reduce((sum, { looks }) => sum + looks, 0) / from(start).length,
  };
}
