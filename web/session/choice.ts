/** How someone wants to be in the room. */
export interface Choice {
  readonly way: "camera" | "hands" | "watch" | "tv";
  readonly name: string;
  /** How many stand at the camera. */
  readonly people: number;
}
