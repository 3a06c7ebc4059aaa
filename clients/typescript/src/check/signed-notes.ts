// Signed notes with Ed25519 keys (https://c2sp.org/signed-note), and the text of a receipt.

import { hashes, verify } from "@noble/ed25519";
import { sha256, sha512 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";

hashes.sha512 = sha512;

const KEY = /^([^\s+]+)\+([0-9a-f]{8})\+([A-Za-z0-9+/]{44})$/;
const SIGNATURE = /^— ([^\s+]+) (\S+)$/;
const RECEIPT =
  /^linkhall receipt v1\n(\w{10})\n(0|[1-9]\d{0,14})\n([0-9a-f]{64})\n([0-9a-f]{64})\n$/;
const ED25519 = 1;
const MOST_SIGNATURES = 100;

export interface SignedHead {
  match: string;
  version: number;
  head: string;
  commitment: string;
}

/** What a receipt's note says, whoever signed it. */
export function readReceipt(note: string): SignedHead | undefined {
  const [, match, version, head, commitment] = RECEIPT.exec(textOf(note)) ?? [];
  if (match && head && commitment) return { match, version: Number(version), head, commitment };
}

export function isSignedBy(key: string, note: string): boolean {
  const [, name, id, encoded = ""] = KEY.exec(key) ?? [];
  const typed = fromBase64(encoded);
  const digest = sha256(concatBytes(utf8ToBytes(`${name}\n`), typed));
  if (typed[0] !== ED25519 || bytesToHex(digest.subarray(0, 4)) !== id) return false;
  const text = utf8ToBytes(textOf(note));
  const fits = (signature: Uint8Array) =>
    signature.length === 64 && verify(signature, text, typed.subarray(1), { zip215: false });
  const signatures = signaturesOf(key, note);
  return signatures.length > 0 && signatures.every(fits);
}

/** Whether the note says that this key signed it, truly or not. */
export function isNamedIn(key: string, note: string): boolean {
  return signaturesOf(key, note).length > 0;
}

function textOf(note: string): string {
  return note.slice(0, note.lastIndexOf("\n\n") + 1);
}

/** A note that is not well formed has none. */
function signaturesOf(key: string, note: string): Uint8Array[] {
  const [, name, id] = KEY.exec(key) ?? [];
  const lines = note.slice(textOf(note).length + 1).split("\n");
  if (lines.pop() || lines.length > MOST_SIGNATURES || /[\0-\t\v-\x1f]/.test(note)) return [];
  const signatures = [];
  for (const line of lines) {
    const [, signer, encoded = ""] = SIGNATURE.exec(line) ?? [];
    const signed = fromBase64(encoded);
    if (!signed.length) return [];
    if (signer === name && bytesToHex(signed.subarray(0, 4)) === id) {
      signatures.push(signed.subarray(4));
    }
  }
  return signatures;
}

/** Empty, unless the text is the one way to write its bytes. */
function fromBase64(text: string): Uint8Array {
  try {
    const raw = atob(text);
    if (btoa(raw) === text) return Uint8Array.from(raw, (character) => character.charCodeAt(0));
  } catch {}
  return new Uint8Array();
}
