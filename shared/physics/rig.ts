/** A capsule between two of a rig's points. With both ends on one point it is a disc. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly radius: number;
}

/** Points that each move along a straight line. Lists hold x then y for each, in whole units. */
export interface Motion {
  /** One bit for each point that exists. */
  seen: number;
  readonly from: Int16Array;
  readonly to: Int16Array;
  /** The move by which each point strikes a ball, which need not be the one that it makes. */
  readonly stride: Int16Array;
  /** Left, right, top and bottom of each of the rig's parts throughout, and last of them all. */
  readonly bounds: Int16Array;
}

/** A body as the physics sees it for one tick. Nothing is worked out until a ball comes near. */
export interface Rig {
  readonly slot: number;
  /** Links that lie together, such as an arm's, and are passed over together. */
  parts: readonly (readonly Link[])[];
  /** Undefined for a rig that is not in the world. */
  motion: Motion | undefined;
  /** The share of the motion that is done when the tick starts, and the share done in the tick. */
  done: number;
  pace: number;
  /** Strides a second: what turns a point's stride into the speed that it gives a ball. */
  swing: number;
}

export function createRig(slot: number, parts: Rig["parts"]): Rig {
  return { slot, parts, motion: undefined, done: 0.5, pace: 0.5, swing: 0.5 };
}

/** Whether both ends of a link exist. */
export function hasLink({ seen }: Pick<Motion, "seen">, { from, to }: Link): boolean {
  const ends = 1 << from | 1 << to;
  return (seen & ends) === ends;
}
