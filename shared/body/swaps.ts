import type { Motion } from "../physics/rig.ts";
import { JOINT } from "./skeleton.ts";

/** Units, summed over both sides' joints. Below this, left and right are too alike to matter. */
const SWAP_DISTANCE = 160;

/** A swap leaves the joints over this many times nearer to the other side's than to their own. */
const SWAP_RATIO = 3;

/** The joints of limbs that now lie much nearer to where the other side's were than their own. */
export function swappedJoints(now: Motion, before: Motion): number {
  return swapped(now, before, JOINT.l_shoulder, JOINT.r_shoulder) |
    swapped(now, before, JOINT.l_hip, JOINT.r_hip);
}

/** For two limbs whose joints start at `left` and, straight after those, at `right`. */
function swapped({ to, seen }: Motion, before: Motion, left: number, right: number): number {
  const count = right - left;
  const both = seen & before.seen;
  const pairs = both >> left & both >> right;
  const was = before.to;
  let straight = 0;
  for (let n = 0; n < count; n++) {
    if (pairs >> n & 1) {
      straight += apart(to, left + n, was, left + n) + apart(to, right + n, was, right + n);
    }
  }
  if (straight <= SWAP_DISTANCE) return 0;
  let crossed = 0;
  for (let n = 0; n < count; n++) {
    if (pairs >> n & 1) {
      crossed += apart(to, left + n, was, right + n) + apart(to, right + n, was, left + n);
    }
    if (crossed * SWAP_RATIO >= straight) return 0;
  }
  return (1 << count * 2) - 1 << left;
}

function apart(these: Int16Array, joint: number, those: Int16Array, other: number): number {
  const dx = these[joint * 2] - those[other * 2];
  const dy = these[joint * 2 + 1] - those[other * 2 + 1];
  // Sizes without a branch, which noisy joints would make a guess.
  return (dx ^ dx >> 31) - (dx >> 31) + (dy ^ dy >> 31) - (dy >> 31);
}
