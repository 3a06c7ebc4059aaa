// Checks a match's audit on this device, against the evidence that it kept.

import {
  checkAudit,
  saveFile,
  withReceipts,
} from "../../vendor/linkhall-client/linkhall-client.js";
import { asProblem, hall, LinkhallError } from "../api.js";
import { evidenceOf } from "../evidence.js";
import { t } from "../language.js";
import { focus, html, nothing, redraw } from "../page.js";
import { button, copyable, refusal } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { fileField } from "../screens/upload.js";
import { report } from "./report.js";

/** @import { Table } from "../table.js" */
/** @typedef {{file: File, keys: string[]} & ReturnType<typeof report>} Outcome */

const ICONS = /** @type {const} */ ({ passed: "tick", failed: "warning", unchecked: "help" });

export class Check {
  #table;
  /** @type {File | undefined} The player's own, in place of the server's. */
  #chosen;
  /** @type {Outcome | undefined} */
  #outcome;
  #problem = "";
  #runs = 0;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#run();
    queueMicrotask(() => focus("#check-title"));
  }

  draw() {
    const outcome = this.#outcome;
    const choose = (/** @type {FileList | null | undefined} */ files) =>
      files?.[0] && this.#run(files[0]);
    const drop = (/** @type {DragEvent} */ event) => {
      event.preventDefault();
      choose(event.dataTransfer?.files);
    };
    return html`<section class="check stack" aria-labelledby="check-title" @drop=${drop}
      @dragover=${(/** @type {Event} */ event) => event.preventDefault()}
      @change=${(/** @type {{target: HTMLInputElement}} */ { target }) => choose(target.files)}>
      <div role="status">
        <h3 id="check-title" class=${outcome?.result ?? ""} tabindex="-1">
          ${outcome?.heading ?? (this.#problem ? t("The check could not be made") : t("Checking …"))}
        </h3>
        ${this.#chosen ? html`<small>${t("Your file: {name}", { name: this.#chosen.name })}</small>` : nothing}
      </div>
      ${refusal(this.#problem)} ${outcome ? findings(outcome) : nothing} ${this.#buttons()}
      ${fileField(t("Check a file of this match"), "", t("Choose an audit file, or drop it here."))}
      ${outcome ? whatRemains(outcome.keys) : nothing}
    </section>`;
  }

  #buttons() {
    const { match } = this.#table;
    const receipts = receiptsOf(match.id);
    const file = this.#outcome?.findsTheMatch && this.#outcome.file;
    const last = receipts.at(-1);
    if (this.#chosen) return button(t("Check the server’s file"), () => this.#run());
    if (file) {
      const label = receipts.length ? t("Save the file with its receipts") : t("Save the file");
      const save = async () => saveFile(await withReceipts(file, receipts));
      return button(label, () => match.attempt("evidence", save), "primary");
    }
    if (!this.#outcome && !this.#problem) return nothing;
    // If the server withholds the audit, a receipt is all that a player can hand on.
    const saveLast = () => last && saveFile(new File([last.note], `receipt-${match.id}.txt`));
    return html`<div class="row">
      ${button(t("Try again"), () => this.#run())}
      ${last ? button(t("Save the last receipt"), saveLast) : nothing}
    </div>`;
  }

  /** Only the latest run counts. @param {File} [chosen] */
  async #run(chosen) {
    const run = ++this.#runs;
    [this.#chosen, this.#outcome, this.#problem] = [chosen, undefined, ""];
    redraw();
    try {
      const outcome = await examine(this.#table, chosen);
      if (run === this.#runs) this.#outcome = outcome;
    } catch (error) {
      if (run === this.#runs) this.#problem = explain(error);
    }
    redraw();
  }
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof LinkhallError) return asProblem(error).message;
  return error instanceof DOMException
    ? t("The file could not be read. Choose it again.")
    : t("This part of the page did not load. Reload the page.");
}

/** @param {string} id */
function receiptsOf(id) {
  const { receipts = [], conflict } = evidenceOf(id) ?? {};
  return conflict ? [conflict, ...receipts] : receipts;
}

/** @param {Table} table @param {File} [chosen] @returns {Promise<Outcome>} */
async function examine({ match, view }, chosen) {
  const file = chosen ?? (await match.handle.audit());
  const evidence = evidenceOf(view.id);
  const { commitment, head } = evidence ?? view;
  const keptKeys = evidence?.keys ?? [];
  // The server may have changed its key since. If it is down, the kept ones will do.
  const server = await hall
    .client()
    .get("server", { retrySeconds: 0 })
    .catch(() => undefined);
  const present = /** @type {import("linkhall").ServerInfo | undefined} */ (server)?.keys ?? [];
  const keys = [...new Set([...keptKeys, ...present])];
  const player = view.you.player ?? undefined;
  const entropy = player && evidence?.entropy[player];
  const receipts = receiptsOf(view.id);
  const kept = { match: view.id, keys, commitment, head, receipts, player, entropy };
  const check = await checkAudit(file, kept);
  return { file, keys, ...report(check, Boolean(evidence), keptKeys) };
}

/** @param {Outcome} outcome */
function findings({ lines }) {
  return html`<ul class="findings">
    ${lines.map(({ result, text }) => html`<li class=${result}>${icon(ICONS[result])}<span>${text}</span></li>`)}
  </ul>`;
}

/** @param {string[]} keys */
function whatRemains(keys) {
  const command = html`<code>linkhall verify FILE --key KEY</code>`;
  return html`<p class="note">
      ${t("This check does not judge the moves, the scores, the timers or later shuffles, and its code comes from the server. To judge those, give the saved file to someone who can run {command}.", { command })}
    </p>
    ${keys.map((key) => copyable(t("The server’s key"), key))}`;
}
