// The way to the check on the device, which is loaded only when it is called.

import { save } from "#files";
import type { AuditCheck, Kept, KeptReceipt, ReceiptFinding } from "./check/findings.js";

/** Checks an audit against itself and against what you kept. Any file gives findings. */
export async function checkAudit(audit: string | Blob, kept: Kept = {}): Promise<AuditCheck> {
  return (await import("./check/check.js")).checkAudit(audit, kept);
}

/** Whether a receipt is worth keeping: the server's, for this match, and for the head shown. */
export async function checkReceipt(receipt: KeptReceipt, kept: Kept): Promise<ReceiptFinding> {
  return (await import("./check/check.js")).checkReceipt(receipt, kept);
}

/** The server's file, with the receipts' notes in its header. `linkhall verify` reads them there. */
export async function withReceipts(
  audit: File,
  receipts: readonly { note: string }[],
): Promise<File> {
  if (!receipts.length) return audit;
  const text = await audit.text();
  const end = text.search(/[\r\n]|$/);
  const header = JSON.parse(text.slice(0, end));
  header.receipts = [...new Set([...(header.receipts ?? []), ...receipts.map(({ note }) => note)])];
  return new File([JSON.stringify(header), text.slice(end)], audit.name, { type: audit.type });
}

/** Node writes the file and gives its path. A browser downloads it. */
export function saveFile(file: File, path = "."): Promise<string> {
  return save(file, path);
}
