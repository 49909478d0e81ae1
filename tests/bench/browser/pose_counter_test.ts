import { describe, it } from "@std/testing/bdd";
import assert from "node:assert/strict";
import { PoseCounter, type PoseMessage } from "./pose_counter.ts";

function counted(messages: unknown[]) {
  const counter = new PoseCounter();
  for (const message of messages) counter.count(message as PoseMessage);
  return [counter.poses, counter.updates];
}

describe("the count of poses", () => {
  it("takes a frame as one update, though the patches and the model both measure it", () => {
    const at = (stampMs: number) => ({ stampMs, sightings: [{}] });
    const messages = [{ news: at(0) }, { news: at(33) }, { value: at(0) }, { value: at(33) }];
    assert.deepEqual(counted([...messages, { value: at(67) }]), [3, 3]);
  });

  it("counts nothing for someone who was not found, or for other answers", () => {
    const half = { value: { stampMs: 0, sightings: [null, {}] } };
    assert.deepEqual(counted([half, { value: true }, { value: null }, {}, null, 0.5]), [2, 2]);
  });
});
