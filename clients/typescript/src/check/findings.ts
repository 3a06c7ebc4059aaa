// What a check is given, and what it finds. docs/typescript.md explains each finding.

/** What a player kept from the match. Each part is optional, and lets the check say more. */
export interface Kept {
  /** The id of the match that the file should be of. */
  match?: string | undefined;
  /** The server's `keys`. */
  keys?: readonly string[] | undefined;
  /** The view's `commitment`. */
  commitment?: string | undefined;
  /** The last `head` that you were shown. */
  head?: string | undefined;
  receipts?: readonly KeptReceipt[] | undefined;
  /** Your id, and the last entropy that you gave. */
  player?: string | undefined;
  entropy?: string | undefined;
}

export interface KeptReceipt {
  note: string;
  /** The `head` of the view that you were shown at the receipt's version. */
  shown?: string | undefined;
}

/** `version` is the event or receipt that it is about, if there is one. */
export type Finding<Passed, Failed, Unchecked = never> = { version?: number } & (
  | { result: "passed"; reason: Passed }
  | { result: "failed"; reason: Failed }
  /** `not_reached`: the file, the commitment or the chain failed, so this could tell nothing. */
  | { result: "unchecked"; reason: Unchecked | "not_reached" }
);

export type ReceiptFinding = Finding<
  "signed",
  "not_a_receipt" | "not_signed" | "other_match" | "other_commitment" | "other_head_shown",
  "no_key_kept"
>;

export interface Findings {
  file: Finding<"read", "not_an_audit" | "other_match", "newer_format">;
  commitment: Finding<"kept" | "fits_secret", "other_secret" | "other_commitment">;
  chain: Finding<"whole", "broken" | "cut_off" | "head_missing">;
  signature: Finding<
    "signed",
    "damaged" | "changed" | "other_key" | "removed",
    "unsigned" | "no_key_kept"
  >;
  receipts: Finding<
    "in_chain",
    Extract<ReceiptFinding, { result: "failed" }>["reason"] | "other_history" | "past_the_end",
    "none_kept"
  >;
  entropy: Finding<"used_after_receipt" | "used", "other_entropy", "none_kept" | "not_dealt_in">;
  deal: Finding<
    "follows" | "follows_in_sandbox",
    "other_deal",
    "never_dealt" | "stacked" | "unknown_game" | "newer_rules"
  >;
}

export interface AuditCheck {
  /** Whether the file was read and nothing failed. Only `linkhall verify` judges the moves. */
  ok: boolean;
  /** As the file names it. */
  match: string | null;
  events: number;
  /** The key whose signature fits the file. */
  signedBy: string | null;
  findings: Findings;
}
