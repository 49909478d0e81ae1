import type { SeatRequest } from "../../shared/protocol/control/messages.ts";

/** How someone wants to be in the room. */
export interface Choice {
  readonly way: "camera" | "hands" | "watch" | "tv";
  readonly name: string;
  /** How many stand at the camera. */
  readonly people: number;
}

/** The others at a camera are left for the room to name, which knows what they were called before. */
export function seatsFor({ way, name, people }: Choice): SeatRequest[] {
  if (way === "hands") return [{ name, input: "pointer" }];
  const length = way === "camera" ? people : 0;
  return Array.from({ length }, (_, person) => ({ name: person ? "" : name, input: "camera" }));
}
