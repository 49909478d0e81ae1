import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { inRanges } from "../../../../server/http/addresses/reach.ts";
import { checkOrigin } from "../../../../server/http/requests/origin.ts";
import { identify } from "../../../../server/http/requests/request_info.ts";

const trust = { isProxy: inRanges(["10.0.0.0/8"]), isSecret: (text: string) => text === "ours" };

function info(remoteAddress: string, headers: Record<string, string> = {}) {
  const socket = { remoteAddress };
  return identify({ url: "/", headers: { host: "aloft.example", ...headers }, socket }, trust);
}

describe("a client's address", () => {
  it("ignores what a stranger says that it forwards", () => {
    const headers = { "x-forwarded-for": "192.0.2.1", "x-forwarded-host": "other.example" };
    const { address, url } = info("::ffff:203.0.113.5", headers);
    assert.deepEqual([address, url.host], ["203.0.113.5", "aloft.example"]);
  });

  it("is the last one before the named proxies, whatever the client put first", () => {
    const headers = { "x-forwarded-for": "192.0.2.1, 203.0.113.5:4711, 10.0.0.2" };
    assert.equal(info("10.0.0.1", headers).address, "203.0.113.5");
    assert.equal(info("10.0.0.1", { "x-forwarded-for": "unknown" }).address, "10.0.0.1");
  });

  it("is one for a whole IPv6 home", () => {
    assert.equal(info("2001:db8:0:1::5").address, info("2001:0db8:0:1:a:b:c:d").address);
    assert.notEqual(info("2001:db8:0:1::5").address, info("2001:db8::5").address);
  });

  it("is taken from another server only with the secret", () => {
    const relayed = (secret: string) =>
      info("192.168.0.9", { "aloft-secret": secret, "aloft-address": "192.0.2.1" });
    assert.equal(relayed("ours").address, "192.0.2.1");
    assert.throws(() => relayed("guess"), /same secret/);
    assert.equal(info("192.168.0.9", { "aloft-address": "192.0.2.1" }).address, "192.168.0.9");
  });

  it("refuses a Host that is more than a host", () => {
    for (const host of ["a/b", "a@b", "a b", "a:99999", '"><script>']) {
      assert.throws(() => info("192.0.2.1", { host }), /bad Host/, host);
    }
  });
});

describe("the Origin check", () => {
  const check = (origin: string | undefined, host = "aloft.example:8443") =>
    checkOrigin(origin, info("192.0.2.1", { host }), "https://public.example");

  it("lets in our own page, the public address and programs", () => {
    for (const origin of ["https://aloft.example:8443", "https://public.example", undefined]) {
      assert.doesNotThrow(() => check(origin));
    }
    assert.doesNotThrow(() => check("https://aloft.example:444", "aloft.example"));
  });

  it("refuses every other page", () => {
    for (const origin of ["https://other.example:8443", "https://aloft.example:1", "null", ""]) {
      assert.throws(() => check(origin), /another site/, origin);
    }
  });
});
