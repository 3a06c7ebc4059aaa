// Reads an audit file, and follows its chain. docs/audit.md gives both formats.

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

// No JSON parser reads the frame: with a repeated key, two parsers could see different events.
const LINE = /^\{"head":"([0-9a-f]{64})","event":(\{.*\})\}$/s;
const HASH = /^[0-9a-f]{64}$/;
const ENDS = ["table.finished", "table.abandoned"];
const EVENTS_BETWEEN_RESTS = 500;

export interface Header {
  match: string;
  commitment: string;
  secret: string;
  key?: string | null;
  receipt?: string | null;
  receipts?: string[];
}

/** With nothing hidden, so not the API's `Event`. A forger may have put anything into `data`. */
export interface StoredEvent {
  version: number;
  rules_version?: number;
  data: { type: string; [field: string]: any };
}

export interface Chain {
  /** By version, from the commitment. */
  heads: string[];
  events: StoredEvent[];
  fault?: "broken" | "cut_off";
}

/** Undoes what an editor does on saving. */
export async function linesOf(audit: string | Blob): Promise<string[]> {
  const text = typeof audit === "string" ? audit : decode(await audit.arrayBuffer());
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  return lines.filter(Boolean);
}

function decode(content: ArrayBuffer): string {
  const [first] = new Uint8Array(content);
  const encoding = first === 0xff ? "utf-16le" : first === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(content);
}

export function readHeader(line = ""): Header | "newer_format" | "not_an_audit" {
  const header = parse(line);
  if (Number.isInteger(header?.format) && header.format > 1) return "newer_format";
  const { format, match, commitment, secret, key, receipt, receipts = [] } = header ?? {};
  if (format !== 1 || !Array.isArray(receipts)) return "not_an_audit";
  const texts = [match, commitment, secret, key ?? "", receipt ?? "", ...receipts];
  const fits = texts.every((text) => typeof text === "string");
  return fits && HASH.test(commitment) && HASH.test(secret) ? header : "not_an_audit";
}

export function commitmentOf(header: Header): string {
  return bytesToHex(sha256(hexToBytes(header.secret)));
}

/** As far as it is sound. It rests now and then, so that a page stays alive. */
export async function followChain(header: Header, lines: readonly string[]): Promise<Chain> {
  const key = hmac(sha256, hexToBytes(header.secret), utf8ToBytes("chain"));
  const [heads, events] = [[header.commitment], [] as StoredEvent[]];
  let [head, ended] = [hexToBytes(header.commitment) as Uint8Array, false];
  for (const line of lines) {
    const [, stated, json = ""] = LINE.exec(line) ?? [];
    head = hmac(sha256, key, concatBytes(head, utf8ToBytes(json)));
    const event: StoredEvent | undefined = parse(json);
    const type = event?.data?.type;
    const inPlace = !ended && event?.version === heads.length && typeof type === "string";
    if (!inPlace || stated !== bytesToHex(head) || (!events.length && !opens(event, header))) {
      return { heads, events, fault: "broken" };
    }
    heads.push(stated);
    events.push(event);
    ended = ENDS.includes(type);
    if (events.length % EVENTS_BETWEEN_RESTS === 0) await new Promise((go) => setTimeout(go));
  }
  return ended ? { heads, events } : { heads, events, fault: "cut_off" };
}

function opens({ data }: StoredEvent, header: Header): boolean {
  return data.type === "table.created" && data.match === header.match;
}

function parse(json: string) {
  try {
    return JSON.parse(json);
  } catch {}
}
