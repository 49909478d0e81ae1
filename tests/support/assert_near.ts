import assert from "node:assert/strict";

export function assertNear(
  actual: number,
  expected: number,
  tolerance = 0.01,
  what = "the value",
) {
  assert.ok(
    Math.abs(actual - expected) <= tolerance,
    `${what} is ${actual}, which is not within ${tolerance} of ${expected}`,
  );
}
