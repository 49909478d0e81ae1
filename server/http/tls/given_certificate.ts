import { createPrivateKey, type KeyObject, X509Certificate } from "node:crypto";
import { log } from "../../log.ts";
import type { Certificate } from "./certificate.ts";

/** Bits. Neither the TLS library nor any browser takes a shorter RSA key. */
const SHORTEST_RSA = 2048;

const PEM_BLOCK = /-----BEGIN ([A-Z\d ]+)-----.*?-----END \1-----/gs;

/** The blocks with this label in a file, which may also hold others, and any text around them. */
async function readBlocks(flag: string, path: string, label: string): Promise<string[]> {
  if (path.includes("-----BEGIN")) {
    throw new Error(`Cannot read ${flag}: it should be the path of a file, and not what is in it`);
  }
  const text = await Deno.readTextFile(path).catch((error) => {
    const why = error instanceof Deno.errors.NotFound ? "there is no such file" : error.message;
    throw new Error(`Cannot read ${flag} ${path}: ${why}`);
  });
  return [...text.matchAll(PEM_BLOCK)]
    .filter(([, name]) => name.endsWith(label))
    .map(([block]) => block.split(/\s*[\r\n]\s*/).join("\n") + "\n");
}

function notPem(flag: string, path: string, what: string): Error {
  return new Error(
    `Cannot read ${flag} ${path}: it should hold ${what} in PEM form, whole and saved as UTF-8. ` +
      "openssl converts a .der or .pfx file",
  );
}

async function readChain(path: string): Promise<X509Certificate[]> {
  const blocks = await readBlocks("--cert", path, "CERTIFICATE");
  try {
    if (blocks.length > 0) return blocks.map((block) => new X509Certificate(block));
  } catch {
    // A damaged block gets the same words as none.
  }
  throw notPem("--cert", path, "a certificate");
}

async function readKey(path: string, certPath: string): Promise<{ pem: string; key: KeyObject }> {
  const [pem = ""] = await readBlocks("--key", path, "PRIVATE KEY");
  if (!pem && path === certPath) {
    throw new Error(
      `Cannot use --cert ${path}: it holds no private key; name the key's file with --key`,
    );
  }
  if (/ENCRYPTED( |\n)/.test(pem)) {
    throw new Error(
      `Cannot use --key ${path}: it has a passphrase. Make a copy without one, with openssl pkey`,
    );
  }
  let key: KeyObject;
  try {
    key = createPrivateKey(pem);
  } catch {
    throw notPem("--key", path, "a private key");
  }
  const bits = key.asymmetricKeyDetails?.modulusLength ?? SHORTEST_RSA;
  if (bits >= SHORTEST_RSA) return { pem, key };
  throw new Error(
    `Cannot use --key ${path}: it has ${bits} bits, and TLS needs ${SHORTEST_RSA} or more. ` +
      "Make a new key, and get a certificate for it",
  );
}

/** The operator's certificate, checked, with the first host name in it that a link can use. */
export async function givenCertificate(
  certPath: string,
  keyPath: string,
): Promise<Certificate & { name?: string }> {
  const chain = await readChain(certPath);
  const { pem, key } = await readKey(keyPath, certPath);
  const own = chain.find((certificate) => certificate.checkPrivateKey(key));
  if (!own) throw new Error(`Cannot use --key ${keyPath}: it is not the key of ${certPath}`);
  if (Date.parse(own.validTo) < Date.now()) {
    log.warn("certificate_expired", { file: certPath, on: own.validTo });
  }
  const names = [...(own.subjectAltName ?? "").matchAll(/DNS:([\w.-]+)/g)];
  return {
    // TLS wants the server's own first, and some issuers send the chain the other way up.
    cert: [own, ...chain.filter((other) => other !== own)].join("\n"),
    key: pem,
    name: names.map(([, name]) => name).find((name) => name !== "localhost"),
  };
}
