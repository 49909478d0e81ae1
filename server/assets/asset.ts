import { createHash } from "node:crypto";
import { extname } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { AssetLink } from "../../shared/protocol/page_config.ts";

/** A file ready to serve. It is kept compressed only, since every browser takes one of these. */
export interface Asset extends AssetLink {
  type: string;
  br: Uint8Array;
  gzip: Uint8Array;
}

const TYPES: Record<string, string> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
};

/** Bytes. The best brotli takes most of a minute over the wasm, so large files get a quick one. */
const LARGE = 200_000;

export function hashOf(...parts: (Uint8Array | string)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 16);
}

/** An asset under a name that holds its hash already. */
export async function namedAsset(name: string, content: Uint8Array): Promise<Asset> {
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: content.length > LARGE ? 5 : 10,
    [constants.BROTLI_PARAM_SIZE_HINT]: content.length,
  };
  const [br, gz] = await Promise.all([
    promisify(brotliCompress)(content, { params }),
    promisify(gzip)(content),
  ]);
  const type = TYPES[extname(name)] ?? "application/octet-stream";
  return { url: `/assets/${name}`, bytes: content.length, type, br, gzip: gz };
}

/** An asset whose name changes with its content, so that it may be cached for ever. */
export function hashedAsset(name: string, content: Uint8Array): Promise<Asset> {
  return namedAsset(name.replace(/(?=\.\w+$)/, `-${hashOf(content)}`), content);
}
