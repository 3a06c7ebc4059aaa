// What this browser keeps of a match, to check its audit against. Signatures wait for that check.

import { hall, randomText } from "./api.js";
import { keysFrom, load, save } from "./storage.js";

/** @import * as Api from "linkhall" */
/** @import { Handle } from "linkhall-client" */
/** @typedef {{note: string, shown: string, version: number}} Receipt */

/**
 * @typedef {object} Evidence
 * @property {string} commitment The first that was shown.
 * @property {string} head
 * @property {boolean} ended Whether `head` is the last. Then no other replaces it.
 * @property {string[]} keys
 * @property {Receipt[]} receipts
 * @property {Receipt} [conflict] The first receipt that was not for what was shown.
 * @property {Record<string, string>} entropy By player.
 * @property {number} at
 */

const MOST = { matches: 100, receipts: 8 };
const BETWEEN_RECEIPTS = { events: 25, ms: 60_000 };
const WAIT_BEFORE_ENTROPY_MS = 1000;

/** @type {{view: Api.View, at: number, reply: Promise<unknown>} | undefined} */
let asked;

/** @param {string} id @returns {Evidence | undefined} */
export const evidenceOf = (id) => load(`evidence:${id}`, undefined);

/** @param {string} id @param {(kept: Evidence) => void} change */
function amend(id, change) {
  const kept = evidenceOf(id);
  if (!kept) return;
  change(kept);
  save(`evidence:${id}`, { ...kept, at: Date.now() });
}

/** @param {Api.View} view */
function begin({ id, commitment }) {
  const at = (/** @type {string} */ key) => load(key, { at: 0 }).at;
  const newestFirst = keysFrom("evidence:").sort((a, b) => at(b) - at(a));
  for (const key of newestFirst.slice(MOST.matches - 1)) save(key, null);
  save(`evidence:${id}`, { commitment, keys: [], receipts: [], entropy: {} });
}

/** Takes note of a view, and gets its receipt if one is due. It never fails.
 * @param {Handle} handle @param {Api.View} view */
export function keepEvidence(handle, view) {
  const { id, head, status, version, result, you } = view;
  const due =
    asked?.view.id !== id ||
    asked.view.status !== status ||
    version - asked.view.version >= BETWEEN_RECEIPTS.events ||
    performance.now() - asked.at >= BETWEEN_RECEIPTS.ms;
  if (!due) return asked?.reply;
  const involved = status === "lobby" || you.player || you.host;
  if (!evidenceOf(id) && involved && !result && !view.sandbox) begin(view);
  amend(id, (kept) => kept.ended || Object.assign(kept, { head, ended: Boolean(result) }));
  const kept = evidenceOf(id);
  if (kept?.head !== head || kept.receipts.some(({ shown }) => shown === head)) return undefined;
  asked = { view, at: performance.now(), reply: getReceipt(handle, view).catch(() => {}) };
  return asked.reply;
}

/** @param {Handle} handle @param {Api.View} view */
async function getReceipt(handle, { id, head, version: at }) {
  const [{ note, version }, server] = await Promise.all([
    handle.receipt({ at }),
    evidenceOf(id)?.keys.length ? undefined : hall.server(),
  ]);
  amend(id, (kept) => {
    if (!kept.keys.length) kept.keys = server?.keys ?? [];
    const receipt = { note, shown: head, version };
    const text = `linkhall receipt v1\n${id}\n${version}\n${head}\n${kept.commitment}\n\n`;
    if (note.startsWith(text)) kept.receipts = thinned([...kept.receipts, receipt]);
    else kept.conflict ??= receipt;
  });
}

/** The first and the last stay, and the others are spread between them. @param {Receipt[]} all */
function thinned(all) {
  all.sort((a, b) => a.version - b.version);
  if (all.length <= MOST.receipts) return all;
  const gaps = all.slice(2).map((next, index) => next.version - all[index].version);
  return all.toSpliced(gaps.indexOf(Math.min(...gaps)) + 1, 1);
}

/** Entropy to give, once the server has signed its commitment or had a moment to.
 * @param {Handle} handle @param {Api.View} view */
export async function newEntropy(handle, view) {
  const reply = keepEvidence(handle, view);
  if (!evidenceOf(view.id)?.receipts.length)
    await Promise.race([reply, new Promise((go) => setTimeout(go, WAIT_BEFORE_ENTROPY_MS))]);
  return randomText();
}

/** Once the server has taken it. @param {string} id @param {string} player @param {string} text */
export function keepEntropy(id, player, text) {
  amend(id, (kept) => (kept.entropy[player] = text));
}
