// Loaded on demand, since few programs need it. A page on plain http has no `crypto.subtle`.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** The same for every repeat of a join. It is a hash, since audits show it and the key is secret. */
export function entropyFrom(idempotencyKey: string): string {
  return bytesToHex(sha256(utf8ToBytes(`linkhall entropy ${idempotencyKey}`))).slice(0, 32);
}
