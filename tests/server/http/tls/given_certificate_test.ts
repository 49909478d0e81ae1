import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createPrivateKey, generateKeyPairSync, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { connect } from "node:tls";
import { after, describe, it } from "@std/testing/bdd";
import { givenCertificate } from "../../../../server/http/tls/given_certificate.ts";
import { listenSecure } from "../../../../server/http/tls/secure_listener.ts";
import { selfSign } from "../../../../server/http/tls/self_sign.ts";
import { logged } from "../../../support/servers/echo_site.ts";

const [PAST, FUTURE] = [new Date("2020-01-01"), new Date("2120-01-01")];
const own = await selfSign(["localhost", "aloft.example"], PAST, FUTURE);
const other = await selfSign(["other.example"], PAST, FUTURE);

describe("the operator's certificate", () => {
  const folder = Deno.makeTempDirSync();
  after(() => Deno.removeSync(folder, { recursive: true }));
  function saved(content: string | Uint8Array) {
    const path = join(folder, crypto.randomUUID());
    Deno.writeFileSync(path, Buffer.from(content));
    return path;
  }

  const both = `${own.cert}\n${own.key}`;
  const files = {
    "the chain and then the key": both,
    "the key and then the chain": `${own.key}\n${own.cert}\n${other.cert}`,
    "the chain upside down": `${other.cert}\n${both}`,
    "a BOM and CRLF": `\ufeff${both.replaceAll("\n", "\r\n")}`,
    "no line break between its parts": own.cert.trim() + own.key,
    "indented lines and notes": `Bag Attributes\n${both.replaceAll("\n", " \n  ")}\nThe end`,
  };
  for (const [kind, content] of Object.entries(files)) {
    it(`is served from one file with ${kind}`, async () => {
      const path = saved(content);
      const settings = { cert: path, key: path, dataDir: folder, host: "127.0.0.1", tlsPort: 0 };
      const { port, close } = await listenSecure(settings, { port: 0, addresses: [] });
      const socket = connect({ host: "127.0.0.1", port, rejectUnauthorized: false });
      try {
        await once(socket, "secureConnect");
        assert.match(socket.getPeerCertificate().subjectaltname!, /aloft\.example/);
      } finally {
        socket.destroy();
        close();
      }
    });
  }

  it("gives links its first name, and is warned of once it has expired", async () => {
    logged.length = 0;
    assert.equal((await givenCertificate(saved(own.cert), saved(own.key))).name, "aloft.example");
    assert.deepEqual(logged, []);
    const old = await selfSign(["aloft.example"], PAST, new Date("2021-01-01"));
    await givenCertificate(saved(old.cert), saved(old.key));
    assert.match(logged.join(), /certificate_expired.*2021/);
  });

  it("is refused with the cause, and never with the key's own text", async () => {
    const pem = { type: "pkcs8", format: "pem" } as const;
    const short = generateKeyPairSync("rsa", { modulusLength: 1024 }).privateKey.export(pem);
    const locked = createPrivateKey(own.key).export({
      ...pem,
      cipher: "aes-256-cbc",
      passphrase: "a",
    });
    const [cert, key] = [saved(own.cert), saved(own.key)];
    const mistakes: [string, string, RegExp][] = [
      [cert, saved(other.key), /is not the key of/],
      [key, cert, /--cert .* should hold a certificate/],
      [cert, cert, /holds no private key; name the key's file with --key/],
      [cert, saved(own.cert), /--key .* should hold a private key/],
      [cert, `${key}x`, /--key .* no such file/],
      [cert, saved(short), /1024 bits, and TLS needs 2048/],
      [cert, saved(locked), /has a passphrase/],
      [saved(new X509Certificate(own.cert).raw), key, /PEM form.*\.der/],
      [saved(Buffer.from(own.cert, "utf16le")), key, /saved as UTF-8/],
      [cert, own.key, /Cannot read --key: it should be the path of a file, and not what is in it$/],
    ];
    for (const [certPath, keyPath, message] of mistakes) {
      await assert.rejects(givenCertificate(certPath, keyPath), message);
    }
  });
});
