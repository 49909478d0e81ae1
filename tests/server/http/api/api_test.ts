import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { describe, it } from "@std/testing/bdd";
import { UnavailableError } from "../../../../server/cluster/directory.ts";
import { NEW_ROOMS, WRONG_CODES, WRONG_PASSWORDS } from "../../../../server/http/limits/limits.ts";
import { RoomFinder } from "../../../../server/http/requests/room_finder.ts";
import { echoSite } from "../../../support/servers/echo_site.ts";

const POST = { method: "POST" };
const errorOf = ({ text }: { text: string }) => JSON.parse(text).error;

describe("the API", () => {
  it("makes a room, with or without a body, and links to it at the LAN address", async () => {
    const asked: unknown[] = [];
    await using site = await echoSite({
      create: (request) => (asked.push(request), Promise.resolve({ code: "KQRT", hostToken: "t" })),
      endpoints: {
        tls: { port: 8443, selfSigned: true },
        addresses: [{ address: "192.168.1.20", adapter: "en0" }],
      },
    });
    const { status, text } = await site.ask("/api/rooms", POST);
    assert.equal(status, 201);
    const joinUrl = "https://192.168.1.20:8443/r/KQRT";
    assert.deepEqual(JSON.parse(text), { code: "KQRT", joinUrl, hostToken: "t" });
    await site.ask("/api/rooms", { ...POST, body: '\ufeff{"mode":"rally","password":"pä"}' });
    assert.deepEqual(asked[1], { mode: "rally", password: "pä" });
    await site.ask("/api/rooms", { ...POST, body: '{"mode":null,"playlist":["hoops","rally"]}' });
    assert.deepEqual(asked[2], { playlist: ["hoops", "rally"] });
  });

  it("says what was wrong and what would be right", async () => {
    await using site = await echoSite();
    const cases: [string, object, number, RegExp][] = [
      ["/api/rooms", { ...POST, body: "mode=rally" }, 400, /not JSON/],
      ["/api/rooms", { ...POST, body: "[]" }, 400, /a JSON object/],
      ["/api/rooms", { ...POST, body: '{"mode":"golf"}' }, 400, /one of .*keep-up/],
      ["/api/rooms", { ...POST, body: '{"playlist":["classic"]}' }, 400, /out of keep-up/],
      ["/api/rooms", { ...POST, body: '{"playlist":[]}' }, 400, /1 to 12 games/],
      ["/api/rooms", { ...POST, body: '{"mode":"rally","playlist":"seated"}' }, 400, /for a party/],
      ["/api/rooms", { ...POST, body: '{"password":7}' }, 400, /1 to 128 characters/],
      ["/api/rooms", { ...POST, body: '{"pasword":"x"}' }, 400, /no field "pasword"/],
      [
        "/api/rooms",
        { ...POST, headers: { origin: "https://other.example" } },
        403,
        /another site/,
      ],
      ["/api/rooms", {}, 405, /use POST/],
      ["/api/rooms", { method: "TRACE" }, 405, /method/],
      ["/api/rooms/WXWX/state", {}, 404, /WXWX/],
      ["/api/rooms/K1/state", {}, 404, /four to six letters/],
      ["/api/rooms/%ff/state", {}, 400, /UTF-8/],
      ["/assets/../deno.json", {}, 404, /Cannot find/],
      ["/assets/..%2fdeno.json", {}, 404, /Cannot find/],
    ];
    for (const [path, init, status, message] of cases) {
      const answer = await site.ask(path, init);
      assert.equal(answer.status, status, `${path} ${JSON.stringify(init)}`);
      assert.match(errorOf(answer), message);
    }
  });

  it("refuses a large body, declared or not, before it has all come", async () => {
    await using site = await echoSite();
    for (const headers of [{ "content-length": "900000000" }, { "transfer-encoding": "chunked" }]) {
      const answer = await site.ask("/api/rooms", { ...POST, headers, body: " ".repeat(5000) });
      assert.deepEqual([answer.status, answer.headers.connection], [413, "close"]);
      assert.match(errorOf(answer), /4096 bytes/);
    }
  });

  it("serves a client's next requests after it has refused a body as too large", async () => {
    await using site = await echoSite();
    const statuses = [];
    for (const body of ["x".repeat(5000), "{}", "{}"]) {
      const response = await fetch(`${site.url}/api/rooms`, { method: "POST", body });
      await response.text();
      statuses.push(response.status);
    }
    assert.deepEqual(statuses, [413, 201, 201]);
  });

  it("takes UTF-8 with or without a BOM, and names any other encoding as the fault", async () => {
    const passwords: unknown[] = [];
    await using site = await echoSite({
      create: ({ password }) => {
        passwords.push(password);
        return Promise.resolve({ code: "KQRT", hostToken: "host" });
      },
    });
    const json = '{"password":"café"}';
    const post = (text: string, encoding: "utf8" | "latin1" | "utf16le") =>
      site.ask("/api/rooms", { method: "POST", body: Buffer.from(text, encoding) });
    for (const text of [json, `\ufeff${json}\r\n`]) await post(text, "utf8");
    for (const answer of [await post(json, "latin1"), await post(`\ufeff${json}`, "utf16le")]) {
      assert.equal(answer.status, 400);
      assert.match(errorOf(answer), /not UTF-8/);
    }
    assert.deepEqual(passwords, ["café", "café"]);
  });

  it("answers 503, with the reason, when the server takes no more rooms", async () => {
    await using site = await echoSite({
      create: () => Promise.reject(new UnavailableError("Cannot make a room: too busy")),
    });
    const answer = await site.ask("/api/rooms", POST);
    assert.deepEqual([answer.status, errorOf(answer)], [503, "Cannot make a room: too busy"]);
  });

  it("shows a room however its code is written, but a private one only for a token", async () => {
    await using site = await echoSite();
    assert.equal(JSON.parse((await site.ask("/api/rooms/kq-rt/state")).text).tick, 7);
    site.room.token = "seat";
    const statusFor = async (authorization: string) =>
      (await site.ask("/api/rooms/KQRT/state", { headers: { authorization } })).status;
    assert.deepEqual(await Promise.all(["", "Bearer x", "bearer seat"].map(statusFor)), [
      401,
      401,
      200,
    ]);
  });

  it("answers a client that offers an upgrade to HTTP/2", async () => {
    await using site = await echoSite();
    const headers = { connection: "Upgrade", upgrade: "h2c" };
    assert.equal((await site.ask("/api/rooms", { ...POST, headers, body: "{}" })).status, 201);
  });

  it("reports its health, and counts refusals", async () => {
    await using site = await echoSite();
    assert.equal((await site.ask("/healthz")).status, 200);
    site.directory.ready = false;
    assert.equal((await site.ask("/healthz")).status, 503);
    const { text, headers } = await site.ask("/metrics");
    assert.match(headers["content-type"], /^text\/plain; version=0\.0\.4/);
    assert.match(text, /^aloft_refusals_total\{reason="stopping"\} 1$/m);
  });
});

describe("the limits on one address", () => {
  it("stop new rooms for that address alone, until it has waited as told", async () => {
    await using site = await echoSite({ proxies: ["127.0.0.1"] });
    const create = (from: string) =>
      site.ask("/api/rooms", { ...POST, headers: { "x-forwarded-for": from } });
    for (let room = 0; room < NEW_ROOMS.burst; room++) {
      assert.equal((await create("192.0.2.1")).status, 201);
    }
    const refused = await create("192.0.2.1");
    assert.equal(refused.status, 429);
    assert.equal((await create("192.0.2.2")).status, 201);
    site.clock.now += 1000 * Number(refused.headers["retry-after"]);
    assert.equal((await create("192.0.2.1")).status, 201);
    assert.equal((await create("192.0.2.1")).status, 429);
  });

  const school = { address: "192.0.2.1", via: "network" as const, url: new URL("http://a") };
  const wrongCode = (n: number) => `AA${String.fromCharCode(65 + n / 26, 65 + n % 26)}`;

  it("let a class of 30 mistype four times each, on both transports", async () => {
    await using site = await echoSite();
    const finder = new RoomFinder(site.directory, () => 0);
    for (let slip = 0; slip < 30 * 4 * 2; slip++) {
      await assert.rejects(finder.find(wrongCode(slip >> 1), school), { status: 404 });
    }
    assert.equal((await finder.find("KQRT", school)).kind, "here");
  });

  it("hide even a real room from a guesser, but not from those already in it", async () => {
    await using site = await echoSite();
    const finder = new RoomFinder(site.directory, () => 0);
    const stranger = { ...school, address: "192.0.2.2" };
    await finder.find("KQRT", school);
    for (let guess = 0; guess < WRONG_CODES.burst; guess++) {
      for (const who of [school, stranger]) {
        await finder.find(wrongCode(guess), who).catch(() => {});
      }
    }
    await assert.rejects(finder.find("KQRT", stranger), { status: 429 });
    assert.equal((await finder.find("KQRT", school)).kind, "here");
  });

  it("count wrong passwords across connections", async () => {
    await using site = await echoSite();
    const finder = new RoomFinder(site.directory, () => 0);
    let tries = 0;
    for (; tries < 1000 && finder.passwordGate(school).mayTryPassword(); tries++) {
      finder.passwordGate(school).onWrongPassword();
    }
    assert.equal(tries, WRONG_PASSWORDS.burst);
  });
});
