import assert from "node:assert/strict";

/** Checks that JSON holds a value exactly. `path` names it in the message. */
export function assertPlain(value, path) {
  if (typeof value === "object" && value !== null) {
    assert.ok(Array.isArray(value) || value.constructor === Object, `${path} is no plain object`);
    for (const key in value) assertPlain(value[key], `${path}.${key}`);
  } else if (typeof value === "number") assert.ok(Number.isFinite(value), `${path} is ${value}`);
  else assert.notEqual(value, undefined, `${path} is undefined`);
}
