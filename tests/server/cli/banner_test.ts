import assert from "node:assert/strict";
import { describe, it } from "@std/testing/bdd";
import { renderUnicodeCompact } from "uqr";
import { banner } from "../../../server/cli/banner.ts";

const tls = { port: 8443, selfSigned: true };

describe("the terminal's banner", () => {
  it("shows the LAN link with its QR code, and the other addresses", () => {
    const addresses = [
      { address: "192.168.1.20", adapter: "wlan0" },
      { address: "10.8.0.2", adapter: "tun0" },
    ];
    const text = banner("http://localhost:8000", { port: 8000, tls, addresses }, "aloft share");
    assert.match(text, /elsewhere: aloft share/);
    assert.match(text, /this computer +http:\/\/localhost:8000/);
    assert.match(
      text,
      /Wi-Fi +https:\/\/192.168.1.20:8443\n +or +https:\/\/10.8.0.2:8443 \(tun0\)/,
    );
    for (
      const row of renderUnicodeCompact("https://192.168.1.20:8443", { border: 2 }).split("\n")
    ) {
      assert.ok(text.includes(row));
    }
  });

  it("makes no QR code of localhost", () => {
    const text = banner("http://localhost:8000", { port: 8000, tls, addresses: [] }, "aloft share");
    assert.match(text, /No other device can join/);
    assert.doesNotMatch(text, /█/);
  });
});
