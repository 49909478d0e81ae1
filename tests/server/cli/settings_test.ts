import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { CHECKOUT } from "../../../server/cli/checkout.ts";
import { help } from "../../../server/cli/flags.ts";
import { readSettings } from "../../../server/cli/settings.ts";

const read = (line: string, env = {}) => readSettings(line.split(" ").filter(Boolean), env);

describe("settings", () => {
  it("serves both ports, and trusts no proxy, when told nothing", () => {
    const { port, tlsPort, noTls, trustProxy, host } = read("");
    assert.deepEqual([port, tlsPort, noTls, trustProxy, host], [8000, 8443, false, [], undefined]);
  });

  it("reads every flag from its variable too, and lets the flag win", () => {
    const env = { ALOFT_PORT: "1", ALOFT_TLS_PORT: "2", ALOFT_NO_TLS: "true", ALOFT_REDIS: "" };
    const { port, tlsPort, noTls, redis } = read("-- --port=3", env);
    assert.deepEqual([port, tlsPort, noTls, redis], [3, 2, true, undefined]);
    assert.equal(read("", { ALOFT_NO_TLS: "0" }).noTls, false);
  });

  it("caps kept rooms, or forbids them", () => {
    assert.equal(read("").maxKeptRooms, 10_000);
    assert.equal(read("", { ALOFT_MAX_KEPT_ROOMS: " 0 " }).maxKeptRooms, 0);
    assert.throws(() => read("--max-kept-rooms many"), /--max-kept-rooms is "many".*whole number/);
  });

  it("tidies an address as people paste it", () => {
    assert.equal(
      read("--public-url HTTPS://Aloft.Example:443/").publicUrl,
      "https://aloft.example",
    );
    assert.equal(read("--host [::1]").host, "::1");
    assert.deepEqual(read("", { ALOFT_TRUST_PROXY: "::1, 10.0.0.0/8" }).trustProxy, [
      "::1",
      "10.0.0.0/8",
    ]);
  });

  it("takes the port from PORT last, and never from a Kubernetes Service's link", () => {
    const link = "tcp://10.96.0.7:80";
    assert.equal(read("", { PORT: "3" }).port, 3);
    assert.equal(read("", { PORT: "3", ALOFT_PORT: "2" }).port, 2);
    assert.equal(read("--port 1", { PORT: "3", ALOFT_PORT: "2" }).port, 1);
    assert.equal(read("", { PORT: "3", ALOFT_PORT: link }).port, 3);
    const { port, tlsPort } = read("", { ALOFT_PORT: link, ALOFT_TLS_PORT: link });
    assert.deepEqual([port, tlsPort], [8000, 8443]);
    assert.throws(() => read("", { PORT: "web" }), /: PORT is "web"/);
  });

  it("splits a public address into its origin and its path", () => {
    const { publicUrl, basePath } = read("--public-url https://example.com/games/aloft/");
    assert.deepEqual([publicUrl, basePath], ["https://example.com", "/games/aloft"]);
  });

  const mistakes: [string, RegExp][] = [
    ["--prot 80", /"--prot" is not a flag/],
    ["--constructor", /is not a flag/],
    ["8000", /"8000" is not a flag/],
    ["--port", /--port needs a value/],
    ["--data-dir --no-tls", /--data-dir needs a value/],
    ["--port 65536", /--port is "65536", and should be a port/],
    ["--port -1", /--port is "-1"/],
    ["--port 80.5", /--port is "80.5"/],
    ["--port 8443", /both 8443/],
    ["--host 127.0.0.1:80", /--host is/],
    ["--public-url aloft.example", /such as https:/],
    ["--public-url https://example.com/aloft?x=1", /such as https:/],
    ["--advertise-url https://example.com/aloft", /no path/],
    ["--metrics-token=pässword", /^(?!.*pässword).*no space/],
    ["--redis localhost:6379", /redis:\/\//],
    ["--trust-proxy 10.0.0.0/33", /--trust-proxy is/],
    ["--key a.pem", /--key needs --cert/],
    ["--cert a --key b --no-tls", /no use for --cert/],
  ];
  for (const [line, message] of mistakes) {
    it(`refuses ${line}, and says why`, () => assert.throws(() => read(line), message));
  }

  it("names the variable at fault, without the password in it", () => {
    assert.throws(
      () => read("", { ALOFT_REDIS: "http://me:hunter2@db" }),
      ({ message }: Error) => message.includes("ALOFT_REDIS") && !message.includes("hunter2"),
    );
  });

  it("documents every flag", () => {
    const page = Deno.readTextFileSync(new URL("../../../docs/public-surface.md", import.meta.url));
    for (const flag of help(CHECKOUT).match(/--[a-z-]+/g)!) {
      assert.ok(page.includes(`\`${flag}`), flag);
    }
  });
});
