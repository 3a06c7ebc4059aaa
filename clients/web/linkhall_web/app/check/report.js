// The check's findings in plain words. None says more than its finding shows.

import { t } from "../language.js";

/** @import { AuditCheck, Findings } from "linkhall-client" */
/** @typedef {{result: "passed" | "failed" | "unchecked", text: string}} Line */

/**
 * What is wrong, if anything is. Otherwise what was shown, and then what could not be.
 * @param {AuditCheck} check
 * @param {boolean} witnessed Whether this device kept anything from before the end.
 * @param {string[]} keptKeys
 */
export function report({ findings, signedBy }, witnessed, keptKeys) {
  // Release 1.0.0 signed nothing, and only a kept key shows that this match was played later.
  if (findings.signature.reason === "removed" && !keptKeys.length)
    findings = { ...findings, signature: { result: "unchecked", reason: "unsigned" } };
  const { file, signature, receipts } = findings;
  const findsTheMatch = file.reason !== "not_an_audit" && file.reason !== "other_match";
  /** @param {Line["result"]} result @param {string} heading @param {Line[]} lines */
  const verdict = (result, heading, lines) => ({ result, heading, lines, findsTheMatch });

  const faults = Object.values(findings).filter(({ result }) => result === "failed");
  if (faults.length) {
    const lines = faults.map((fault) => line("failed", wrong(fault)));
    if (signature.result === "passed" && /^(other_history|past_the_end)$/.test(receipts.reason)) {
      const text = t(
        "The server signed two histories of this match: it was rewritten, or restored from an old backup. The file with your receipts proves that.",
      );
      lines.unshift(line("failed", text));
    }
    return verdict("failed", t("Something is wrong"), lines);
  }
  if (file.result === "unchecked") {
    const text = t("The file comes from a newer release than this page.");
    return verdict("unchecked", t("The check could not be made"), [line("unchecked", text)]);
  }
  const lines = [
    aboutTheDeal(findings),
    aboutTheRecord(witnessed),
    aboutTheSignature(signature, keptKeys.includes(signedBy ?? "")),
    ...(witnessed || receipts.result === "passed" ? [aboutReceipts(receipts)] : []),
  ];
  return witnessed
    ? verdict("passed", t("The record fits what this device kept"), lines)
    : verdict("unchecked", t("No fault found, but little to check against"), lines);
}

/** @param {Line["result"]} result @param {string} text @returns {Line} */
const line = (result, text) => ({ result, text });

/** @param {Findings} findings */
function aboutTheDeal({ deal, entropy }) {
  // Entropy is only ever kept after the commitment, so that came first even with no receipt.
  if (deal.reason === "follows" && entropy.result === "passed") {
    const text = t(
      "The first deal followed from a secret that was fixed before this device added its own random text, so the server could not pick it alone.",
    );
    return line("passed", text);
  }
  /** @type {Record<string, string>} */
  const texts = {
    follows: t(
      "The first deal follows from the file’s secret. This device kept no random text of yours in it, so it cannot tell whether that deal was picked.",
    ),
    follows_in_sandbox: t("This was a sandbox, so its deal may have been fixed."),
    stacked: t("This was a sandbox, so its deal may have been fixed."),
    never_dealt: t("The match ended before any deal."),
  };
  return line("unchecked", texts[deal.reason] ?? t("This page cannot check this game’s deal."));
}

/** @param {boolean} witnessed */
function aboutTheRecord(witnessed) {
  if (witnessed)
    return line("passed", t("The record is whole, and it is the history that you were shown."));
  const text = t(
    "The record is whole. This device kept nothing during the match, so it cannot tell whether the record was rewritten.",
  );
  return line("unchecked", text);
}

/** @param {Findings["signature"]} signature @param {boolean} byKeptKey */
function aboutTheSignature({ result, reason }, byKeptKey) {
  if (reason === "unsigned")
    return line("unchecked", t("The file has no signature, like every file from release 1.0.0."));
  if (result !== "passed")
    return line("unchecked", t("The file is signed, but this device has no key to tell by whom."));
  return byKeptKey
    ? line(result, t("The server signed it, with the key that this device kept."))
    : line(result, t("It is signed with a key that the server lists today."));
}

/** @param {Findings["receipts"]} receipts */
function aboutReceipts({ result, version = 0 }) {
  return result === "passed"
    ? line(result, t("The server’s receipts agree with it, up to event {version}.", { version }))
    : line(result, t("This device got no receipt, so you could not prove a later change."));
}

/** @param {Findings[keyof Findings]} fault */
function wrong({ reason, version }) {
  const event = { version: version ?? 0 };
  // With a version, it is a receipt that belongs to another match.
  if (reason === "other_match" && version === undefined)
    return t("This file is the record of another match.");
  /** @type {Record<string, string>} */
  const texts = {
    not_an_audit: t("This is not an audit file."),
    other_secret: t("The file’s secret is not the one that the file itself promises."),
    other_commitment: t("The file’s secret is not the one that the server promised you."),
    broken: t("The record was changed or damaged at event {version}.", event),
    cut_off: t("The record stops before the end of the match."),
    head_missing: t("This is not the history that you were shown."),
    damaged: t("The file’s signature is damaged or false."),
    changed: t("The file was changed after it was signed. Do not trust this copy."),
    other_key: t("The file is signed, but not by this server. Do not trust this copy."),
    removed: t("The file lacks the server’s signature. Do not trust this copy."),
    other_history: t("The receipt for event {version} is for another history.", event),
    past_the_end: t("There is a receipt for event {version}, but the record ends earlier.", event),
    other_head_shown: t(
      "At event {version}, the server showed you one history and signed another.",
      event,
    ),
    other_entropy: t(
      "The deal used other random text for your seat than this device gave. Unless you gave it in another tab or on another device, someone replaced it.",
    ),
    other_deal: t("The first deal does not follow from the secret and the players’ random texts."),
  };
  return texts[reason] ?? t("A receipt is not one that this server signed for this match.");
}
