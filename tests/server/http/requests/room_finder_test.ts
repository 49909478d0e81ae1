import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import type { Directory } from "../../../../server/cluster/directory.ts";
import { WRONG_CODES } from "../../../../server/http/limits/limits.ts";
import type { RequestInfo } from "../../../../server/http/requests/request_info.ts";
import { RoomFinder } from "../../../../server/http/requests/room_finder.ts";
import { createRoomCode } from "../../../../shared/protocol/room_code.ts";
import { random } from "../../../../shared/world/random.ts";
import { echoSite } from "../../../support/servers/echo_site.ts";

function wrongCodes(count: number) {
  const source = { seed: 1 };
  const codes = new Set<string>();
  while (codes.size < count) codes.add(createRoomCode(() => random(source)));
  assert.ok(!codes.has("KQRT"));
  return [...codes];
}

describe("wrong codes", () => {
  it("are counted when they are sent side by side", async () => {
    const locate = (code: string) =>
      Promise.resolve(code === "KQRT" ? { kind: "here" } : { kind: "missing", reason: "No room" });
    const finder = new RoomFinder({ locate } as Directory, () => 0);
    const info = { address: "192.0.2.1", via: "network" } as RequestInfo;
    const statuses = await Promise.all(
      [...wrongCodes(WRONG_CODES.burst + 1), "KQRT"].map((code) =>
        finder.find(code, info).then(() => 200, (refusal) => refusal.status)
      ),
    );
    assert.deepEqual(statuses, [...Array(WRONG_CODES.burst).fill(404), 429, 429]);
  });

  it("are counted in requests for a stream that was never opened", async () => {
    await using site = await echoSite();
    for (const code of wrongCodes(WRONG_CODES.burst)) {
      const path = `/play/${code}/${crypto.randomUUID()}/0`;
      assert.equal((await site.ask(path, { method: "POST" })).status, 410);
    }
    assert.equal((await site.ask("/api/rooms/KQRT/state")).status, 429);
  });
});
