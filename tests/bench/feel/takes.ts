import { loadTakes, type Take } from "../../support/world/mocap.ts";

/** Every other take, by name, is for fitting the predictor. The rest are for the figures. */
export function takesFor(use: "fitting" | "figures"): Take[] {
  return loadTakes().filter((_, index) => index % 2 === (use === "fitting" ? 0 : 1));
}

export function lengthMs({ frames }: Take): number {
  return (frames.length - 1) * 1000 / 30;
}
