// The check on the device: all of an audit that needs no rules. A page on plain http has no
// `crypto.subtle`, so it brings its own hashes.

import { commitmentOf, followChain, type Header, linesOf, readHeader } from "./chain.js";
import { checkDeal, type Start, startOf } from "./deals.js";
import type { AuditCheck, Findings, Kept, KeptReceipt, ReceiptFinding } from "./findings.js";
import { isNamedIn, isSignedBy, readReceipt } from "./signed-notes.js";

const NOT_REACHED = { result: "unchecked", reason: "not_reached" } as const;

export async function checkAudit(audit: string | Blob, kept: Kept): Promise<AuditCheck> {
  const [first, ...lines] = await linesOf(audit);
  const header = readHeader(first);
  const findings: Findings = {
    file: checkFile(header, kept),
    commitment: NOT_REACHED,
    chain: NOT_REACHED,
    signature: NOT_REACHED,
    receipts: NOT_REACHED,
    entropy: NOT_REACHED,
    deal: NOT_REACHED,
  };
  if (typeof header === "string") {
    return { ok: false, match: null, events: 0, signedBy: null, findings };
  }
  if (findings.file.result === "passed") {
    Object.assign(findings, await checkRecord(header, lines, kept));
  }
  const fits = ["signed", "no_key_kept", "other_key"].includes(findings.signature.reason);
  return {
    ok: Object.values(findings).every(({ result }) => result !== "failed"),
    match: header.match,
    events: lines.length,
    signedBy: (fits && header.key) || null,
    findings,
  };
}

export function checkReceipt({ note, shown }: KeptReceipt, kept: Kept): ReceiptFinding {
  const signed = readReceipt(note);
  if (!signed) return { result: "failed", reason: "not_a_receipt" };
  const { version } = signed;
  if (kept.keys?.length && !kept.keys.some((key) => isSignedBy(key, note))) {
    return { result: "failed", reason: "not_signed", version };
  }
  for (const [reason, ours, theirs] of [
    ["other_match", kept.match, signed.match],
    ["other_commitment", kept.commitment, signed.commitment],
    ["other_head_shown", shown, signed.head],
  ] as const) {
    if (differs(ours, theirs)) return { result: "failed", reason, version };
  }
  if (!kept.keys?.length) return { result: "unchecked", reason: "no_key_kept", version };
  return { result: "passed", reason: "signed", version };
}

function checkFile(header: ReturnType<typeof readHeader>, kept: Kept): Findings["file"] {
  if (header === "newer_format") return { result: "unchecked", reason: header };
  if (header === "not_an_audit") return { result: "failed", reason: header };
  if (differs(kept.match, header.match)) return { result: "failed", reason: "other_match" };
  return { result: "passed", reason: "read" };
}

async function checkRecord(
  header: Header,
  lines: string[],
  kept: Kept,
): Promise<Partial<Findings>> {
  const commitment = checkCommitment(header, kept);
  if (commitment.reason === "other_secret") return { commitment };
  const { heads, events, fault } = await followChain(header, lines);
  if (fault)
    return { commitment, chain: { result: "failed", reason: fault, version: heads.length } };
  const start = startOf(events);
  const receipts = checkReceipts(header, heads, kept);
  return {
    commitment,
    chain:
      kept.head && !heads.includes(kept.head)
        ? { result: "failed", reason: "head_missing" }
        : { result: "passed", reason: "whole", version: events.length },
    signature: checkSignature(header, heads, kept),
    receipts,
    entropy: checkEntropy(start, kept, receipts.result === "passed"),
    deal: checkDeal(header.secret, events, start),
  };
}

function checkCommitment(header: Header, kept: Kept): Findings["commitment"] {
  const { commitment } = header;
  if (commitmentOf(header) !== commitment) return { result: "failed", reason: "other_secret" };
  if (differs(kept.commitment, commitment)) return { result: "failed", reason: "other_commitment" };
  return { result: "passed", reason: kept.commitment ? "kept" : "fits_secret" };
}

function checkSignature(header: Header, heads: string[], { keys }: Kept): Findings["signature"] {
  const { key, receipt } = header;
  if (typeof key !== "string" && typeof receipt !== "string") {
    if (keys?.length) return { result: "failed", reason: "removed" };
    return { result: "unchecked", reason: "unsigned" };
  }
  if (!key || !receipt || !isSignedBy(key, receipt)) return { result: "failed", reason: "damaged" };
  const signed = readReceipt(receipt);
  const fits =
    signed?.match === header.match &&
    signed.commitment === header.commitment &&
    signed.version === heads.length - 1 &&
    signed.head === heads.at(-1);
  if (!fits) return { result: "failed", reason: "changed" };
  if (!keys?.length) return { result: "unchecked", reason: "no_key_kept" };
  if (!keys.includes(key)) return { result: "failed", reason: "other_key" };
  return { result: "passed", reason: "signed" };
}

/** Those that were kept, and those in the file. No false receipt hides a true one. */
function checkReceipts(header: Header, heads: string[], kept: Kept): Findings["receipts"] {
  const carried = (header.receipts ?? []).map((note) => ({ note }));
  let failure: Findings["receipts"] | undefined;
  let latest: number | undefined;
  for (const receipt of [...(kept.receipts ?? []), ...carried]) {
    const own = header.key && isNamedIn(header.key, receipt.note) ? [header.key] : [];
    const keys = kept.keys?.length ? kept.keys : own;
    const found = checkReceipt(receipt, { match: header.match, keys });
    if (found.result === "failed") {
      failure ??= found;
      continue;
    }
    const { version, head, commitment } = readReceipt(receipt.note)!;
    if (version >= heads.length) return { result: "failed", reason: "past_the_end", version };
    if (head !== heads[version] || commitment !== heads[0]) {
      return { result: "failed", reason: "other_history", version };
    }
    latest = Math.max(latest ?? 0, version);
  }
  if (failure) return failure;
  if (latest === undefined) return { result: "unchecked", reason: "none_kept" };
  return { result: "passed", reason: "in_chain", version: latest };
}

function checkEntropy(
  start: Start | undefined,
  kept: Kept,
  receiptsFit: boolean,
): Findings["entropy"] {
  if (!kept.player || !kept.entropy) return { result: "unchecked", reason: "none_kept" };
  const given = start?.entropy.find(({ player }) => player === kept.player);
  if (!given) return { result: "unchecked", reason: "not_dealt_in" };
  const { text, version } = given;
  if (text !== kept.entropy) return { result: "failed", reason: "other_entropy", version };
  const earlier = ({ note }: KeptReceipt) => (readReceipt(note)?.version ?? version) < version;
  const reason = receiptsFit && kept.receipts?.some(earlier) ? "used_after_receipt" : "used";
  return { result: "passed", reason, version };
}

function differs(kept: string | undefined, found: string): boolean {
  return kept !== undefined && kept !== found;
}
