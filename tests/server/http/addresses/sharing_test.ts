import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { reachableAddresses } from "../../../../server/http/addresses/adapters.ts";
import { secureLocation } from "../../../../server/http/ports/plain_port.ts";
import type { RequestInfo } from "../../../../server/http/requests/request_info.ts";
import { type Endpoints, sharingFor } from "../../../../server/http/addresses/sharing.ts";

const HOME: Endpoints = {
  port: 8000,
  tls: { port: 8443, selfSigned: true },
  addresses: [{ address: "192.168.1.20", adapter: "en0" }, {
    address: "10.8.0.2",
    adapter: "tun0",
  }],
};

describe("the machine's addresses", () => {
  const adapters = (...rows: string[][]) =>
    rows.map(([name, address, mac = "a4:83:e7:01:02:03"]) => (
      { name, address, mac, family: address.includes(":") ? "IPv6" as const : "IPv4" as const }
    ));
  const machines = {
    Linux: adapters(["docker0", "172.17.0.1"], ["virbr0", "192.168.122.1"], ["wlp2s0", "10.0.0.7"]),
    macOS: adapters(["utun4", "10.8.0.2"], ["bridge100", "192.168.64.1"], ["en0", "10.0.0.7"]),
    Windows: adapters(
      ["vEthernet (WSL)", "172.29.0.1"],
      ["Ethernet 2", "192.168.56.1", "0a:00:27:00:00:0c"],
      ["NordLynx", "10.5.0.2"],
      ["Беспроводная сеть", "10.0.0.7"],
    ),
  };
  for (const [system, interfaces] of Object.entries(machines)) {
    it(`puts the physical adapter before a VPN's or a container's on ${system}`, () => {
      const found = reachableAddresses(undefined, interfaces);
      assert.equal(found[0].address, "10.0.0.7");
      assert.equal(found.length, interfaces.length);
    });
  }

  it("leaves out those that no phone can use, or that the server isn't listening on", () => {
    const useless = adapters(["lo", "127.0.0.1"], ["en1", "169.254.3.4"], ["en0", "fe80::1"]);
    assert.deepEqual(reachableAddresses("0.0.0.0", useless), []);
    assert.deepEqual(reachableAddresses("127.0.0.1", machines.Linux), []);
    assert.deepEqual(reachableAddresses("172.17.0.1", machines.Linux), [
      { address: "172.17.0.1", adapter: "docker0" },
    ]);
  });
});

describe("the join link", () => {
  const share = (opened: string, endpoints = {}) =>
    sharingFor(new URL(opened), { ...HOME, ...endpoints });
  const brief = (...args: Parameters<typeof share>) => {
    const { origin, reach, selfSigned } = share(...args);
    return [origin, reach, selfSigned];
  };

  it("is the LAN address over HTTPS for a page at localhost, with the others on offer", () => {
    assert.deepEqual(share("http://localhost:8000"), {
      origin: "https://192.168.1.20:8443",
      reach: "network",
      selfSigned: true,
      alternatives: [{ origin: "https://10.8.0.2:8443", adapter: "tun0" }],
    });
  });

  it("is the address that a guest's page is known to work at", () => {
    assert.deepEqual(brief("https://10.8.0.2:8443"), ["https://10.8.0.2:8443", "network", true]);
    assert.deepEqual(brief("http://den.local:8000"), ["https://den.local:8443", "network", true]);
  });

  it("is the public address that the page was opened at", () => {
    assert.deepEqual(brief("https://aloft.example"), ["https://aloft.example", "public", false]);
    assert.equal(share("http://aloft.example").origin, "http://aloft.example");
  });

  it("has no warning with --public-url, or with the name in --cert", () => {
    const expected = ["https://aloft.example", "public", false];
    assert.deepEqual(brief("http://localhost:8000", { publicUrl: expected[0] }), expected);
    const tls = { port: 443, selfSigned: false, name: "aloft.example" };
    assert.deepEqual(brief("http://localhost:8000", { tls }), expected);
  });

  it("says so when it works on this machine only", () => {
    assert.equal(share("http://localhost:8000", { addresses: [] }).reach, "machine");
  });
});

describe("the plain port, with TLS on", () => {
  const sentTo = (url: string, via: RequestInfo["via"], endpoints = {}) =>
    secureLocation({ url: new URL(url), via, address: "" }, { ...HOME, ...endpoints });
  const LAN = "http://192.168.1.20:8000";

  it("sends a phone on to HTTPS, where it has a camera", () => {
    assert.equal(sentTo(`${LAN}/r/KQRT?a=b`, "network"), "https://192.168.1.20:8443/r/KQRT?a=b");
    assert.equal(sentTo(`${LAN}/metrics`, "network"), "https://192.168.1.20:8443/metrics");
    assert.equal(sentTo(LAN, "network", { publicUrl: "https://a.example" }), "https://a.example/");
  });

  it("sends this machine's browser on too, when it uses the LAN address", () => {
    assert.equal(sentTo(LAN, "own-address"), "https://192.168.1.20:8443/");
    assert.equal(sentTo(`${LAN}/metrics`, "own-address"), undefined);
  });

  it("serves /api and /healthz to anyone, and everything at localhost", () => {
    assert.equal(sentTo(`${LAN}/api/rooms`, "network"), undefined);
    assert.equal(sentTo(`${LAN}/healthz`, "network"), undefined);
    assert.equal(sentTo("http://localhost:8000/r/KQRT", "loopback"), undefined);
  });

  it("never sends a proxy, or another server, round in circles", () => {
    assert.equal(sentTo(`${LAN}/play/KQRT`, "relay"), undefined);
    assert.equal(sentTo(LAN, "proxy"), undefined);
    assert.equal(sentTo("http://a.example", "loopback"), undefined);
    assert.equal(
      sentTo("http://a.example", "network", { publicUrl: "https://a.example" }),
      undefined,
    );
  });
});
