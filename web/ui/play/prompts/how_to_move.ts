export function isByTouch(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

/** For a player with no camera. */
export function howToMove(): string {
  return isByTouch()
    ? "Drag to move your hands. Two fingers lead one each."
    : "Move your hands with the mouse, the arrows or WASD. Space bats.";
}
