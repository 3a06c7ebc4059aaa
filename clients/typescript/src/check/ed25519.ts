// Ed25519 by the cofactorless equation, as `linkhall verify` checks it. noble's own `verify` is
// cofactored, and so takes signatures that would be no evidence there.

import { Point } from "@noble/ed25519";
import { sha512 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes } from "@noble/hashes/utils.js";

const ORDER = Point.CURVE().n;

export function verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean {
  const key = pointOf(publicKey);
  const [r, s] = [signature.subarray(0, 32), littleEndian(signature.subarray(32))];
  if (!key || key.isSmallOrder() || signature.length !== 64 || s >= ORDER) return false;
  const k = littleEndian(sha512(concatBytes(r, publicKey, message))) % ORDER;
  return Point.BASE.multiplyUnsafe(s).subtract(key.multiplyUnsafe(k)).toHex() === bytesToHex(r);
}

/** None, unless the bytes are the canonical encoding of a point on the curve. */
function pointOf(bytes: Uint8Array): Point | undefined {
  try {
    return Point.fromBytes(bytes, false);
  } catch {}
}

function littleEndian(bytes: Uint8Array): bigint {
  return bytes.reduceRight((number, byte) => (number << 8n) | BigInt(byte), 0n);
}
