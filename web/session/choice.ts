import type { SeatRequest } from "../../shared/protocol/control/messages.ts";

/** How someone wants to be in the room. */
export interface Choice {
  readonly way: "camera" | "hands" | "watch" | "tv";
  readonly name: string;
  /** How many stand at the camera. */
  readonly people: number;
  /** What those after the first are called, as far as that was typed. */
  readonly others?: readonly string[];
}

/** Those with no name are left for the room to name, which knows what they were called before. */
export function seatsFor({ way, name, people, others = [] }: Choice): SeatRequest[] {
  if (way === "hands") return [{ name, input: "pointer" }];
  const length = way === "camera" ? people : 0;
  const names = [name, ...others];
  return Array.from({ length }, (_, person) => ({ name: names[person] ?? "", input: "camera" }));
}
