import type { IncomingMessage, ServerResponse } from "node:http";
import { setImmediate } from "node:timers/promises";
import { createGunzip } from "node:zlib";
import type { Asset } from "../../assets/asset.ts";
import { sendPaced } from "./paced_body.ts";
import { SECURITY_HEADERS } from "../responses/security_headers.ts";

/** Made when a client first takes no compression, which no browser does, and shared from then on. */
const uncompressed = new WeakMap<Asset, Promise<Uint8Array>>();

/** Deno runs zlib on this thread, so it is done in pieces, and ticks run between them. */
async function decompress({ gzip, bytes }: Asset): Promise<Uint8Array> {
  const plain = new Uint8Array(bytes);
  let length = 0;
  for await (const piece of createGunzip().end(gzip)) {
    plain.set(piece, length);
    length += piece.length;
    await setImmediate();
  }
  return plain;
}

function plainBytes(asset: Asset): Promise<Uint8Array> {
  if (!uncompressed.has(asset)) uncompressed.set(asset, decompress(asset));
  return uncompressed.get(asset)!;
}

function chooseEncoding(header: string): "br" | "gzip" | undefined {
  const accepted = header.toLowerCase().split(",")
    .filter((offer) => !/;\s*q=0(\.0*)?\s*$/.test(offer))
    .map((offer) => offer.split(";")[0].trim());
  return (["br", "gzip"] as const).find((encoding) => accepted.includes(encoding));
}

export async function sendAsset(
  asset: Asset,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const etag = `W/"${asset.url}"`;
  const headers = {
    ...SECURITY_HEADERS,
    "cache-control": "public, max-age=31536000, immutable",
    "vary": "accept-encoding",
    etag,
  };
  if (request.headers["if-none-match"]?.includes(etag)) {
    return void response.writeHead(304, headers).end();
  }
  const encoding = chooseEncoding(String(request.headers["accept-encoding"] ?? ""));
  response.writeHead(200, {
    ...headers,
    "content-type": asset.type,
    "content-length": encoding ? asset[encoding].length : asset.bytes,
    ...(encoding && { "content-encoding": encoding }),
  });
  if (request.method === "HEAD") return void response.end();
  sendPaced(response, encoding ? asset[encoding] : await plainBytes(asset));
}
