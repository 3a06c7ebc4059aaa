// Signed notes with Ed25519 keys (https://c2sp.org/signed-note), and the text of a receipt.
// `linkhall verify` must take exactly the same ones, so docs/audit.md gives the rule for both.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { verify } from "./ed25519.js";

// JavaScript's `\s` is not Unicode's white space: it has U+FEFF, and lacks U+0085.
const NAME = String.raw`[^\p{White_Space}+\0-\x1f\p{Surrogate}]+`;
const KEY = new RegExp(String.raw`^(${NAME})\+([0-9a-f]{8})\+([A-Za-z0-9+/]{44})$`, "u");
const SIGNATURE = new RegExp(`^— (${NAME}) ([A-Za-z0-9+/=]+)$`, "u");
const NOT_TEXT = /[\0-\t\v-\x1f\p{Surrogate}]/u;
const RECEIPT =
  /^linkhall receipt v1\n([0-9A-Z]{10})\n(0|[1-9]\d{0,14})\n([0-9a-f]{64})\n([0-9a-f]{64})\n$/;
const ED25519 = 1;
const MOST_SIGNATURES = 100;

export interface SignedHead {
  match: string;
  version: number;
  head: string;
  commitment: string;
}

interface VerifierKey {
  name: string;
  id: string;
  publicKey: Uint8Array;
}

/** What a receipt's note says, whoever signed it. */
export function readReceipt(note: string): SignedHead | undefined {
  const [, match, version, head, commitment] = RECEIPT.exec(textOf(note)) ?? [];
  if (match && head && commitment) return { match, version: Number(version), head, commitment };
}

export function isSignedBy(key: string, note: string): boolean {
  const verifier = readKey(key);
  if (!verifier) return false;
  const text = utf8ToBytes(textOf(note));
  const signatures = signaturesOf(verifier, note);
  return signatures.length > 0 && signatures.every((one) => verify(one, text, verifier.publicKey));
}

/** Whether the note says that this key signed it, truly or not. */
export function isNamedIn(key: string, note: string): boolean {
  const verifier = readKey(key);
  return verifier !== undefined && signaturesOf(verifier, note).length > 0;
}

function readKey(key: string): VerifierKey | undefined {
  const [, name = "", id, encoded = ""] = KEY.exec(key) ?? [];
  const typed = fromBase64(encoded);
  const digest = sha256(concatBytes(utf8ToBytes(`${name}\n`), typed));
  if (typed[0] === ED25519 && bytesToHex(digest.subarray(0, 4)) === id) {
    return { name, id, publicKey: typed.subarray(1) };
  }
}

function textOf(note: string): string {
  return note.slice(0, note.lastIndexOf("\n\n") + 1);
}

/** A note that is not well formed has none. */
function signaturesOf({ name, id }: VerifierKey, note: string): Uint8Array[] {
  const text = textOf(note);
  const lines = note.slice(text.length + 1).split("\n");
  if (!text || lines.pop() || lines.length > MOST_SIGNATURES || NOT_TEXT.test(note)) return [];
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
