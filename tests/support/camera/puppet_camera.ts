/** A camera whose drawn people a test moves as it goes. The page's model sees only its pixels. */
import type { Page } from "playwright-core";
import { DANCE_PICTURE } from "../../../web/pose/drawn/dance.ts";
import {
  type Arm,
  type DrawnPerson,
  personStrokes,
  type Stroke,
  WALL,
} from "../../../web/pose/drawn/person.ts";

export interface Arms {
  left: Arm;
  right: Arm;
}

const FPS = 15;
/** Frames that an arm takes from one posture to the next. */
const MOVE_FRAMES = 6;

export class PuppetCamera {
  #page!: Page;

  constructor(private people: readonly DrawnPerson[]) {}

  /** Call before the page loads. */
  install(page: Page): Promise<unknown> {
    this.#page = page;
    const still = this.people.flatMap(personStrokes);
    return page.addInitScript(({ size, wall, fps, still }) => {
      const film = { once: [] as Stroke[][], loop: [still] };
      Reflect.set(self, "film", film);
      const canvas = Object.assign(document.createElement("canvas"), size);
      const context = canvas.getContext("2d")!;
      let frame = 0;
      function paint() {
        context.fillStyle = wall;
        context.fillRect(0, 0, size.width, size.height);
        context.lineCap = "round";
        for (const stroke of film.once.shift() ?? film.loop[frame++ % film.loop.length]) {
          context.strokeStyle = stroke.colour;
          context.lineWidth = 2 * stroke.radius;
          context.beginPath();
          context.moveTo(stroke.from.x, stroke.from.y);
          context.lineTo(stroke.to.x + 0.01, stroke.to.y);
          context.stroke();
        }
      }
      setInterval(paint, 1000 / fps);
      if (!navigator.mediaDevices) return;
      navigator.mediaDevices.getUserMedia = () => Promise.resolve(canvas.captureStream());
    }, { size: DANCE_PICTURE, wall: WALL, fps: FPS, still });
  }

  /** Has just these people in the picture from now on. */
  cast(...people: DrawnPerson[]): Promise<void> {
    this.people = people;
    return this.show(people);
  }

  /** Moves each person's arms to a posture. Given more, they go round and round all of them. */
  async show(...postures: readonly Arms[][]): Promise<void> {
    const scenes = postures.map((arms) =>
      this.people.map((person, index) => ({ ...person, ...arms[index] }))
    );
    const once = moving(this.people, scenes[0]);
    const loop = scenes.flatMap((scene, at) => moving(scene, scenes[(at + 1) % scenes.length]));
    this.people = scenes[0];
    await this.#page.evaluate((film) => Object.assign(Reflect.get(self, "film"), film), {
      once,
      loop,
    });
  }
}

function moving(from: readonly DrawnPerson[], to: readonly DrawnPerson[]): Stroke[][] {
  return Array.from({ length: MOVE_FRAMES }, (_, frame) =>
    from.flatMap((person, index) => {
      const arm = (side: keyof Arms) =>
        person[side].map((angle, part) =>
          angle + (to[index][side][part] - angle) * (frame + 1) / MOVE_FRAMES
        ) as unknown as Arm;
      return personStrokes({ ...person, left: arm("left"), right: arm("right") });
    }));
}
