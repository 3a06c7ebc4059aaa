// How a scene ends: one pilot proposes, and the other agrees.

import { hall } from "../../api.js";
import { t } from "../../language.js";
import { html, live, nothing, redraw, submitted, valueOf } from "../../page.js";
import { button } from "../../parts/frame.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */

/** @returns {Record<Api.RisePropose["outcome"], [string, string]>} */
const allOutcomes = () => ({
  mission: [t("It helped the mission"), t("Mission +1")],
  danger: [t("It put us in danger"), t("Danger +1")],
  enemy: [t("It helped the enemy"), t("Enemy +1")],
  danger_instead: [t("It helped the enemy, but we take the danger instead"), t("Danger +1")],
  nothing: [t("None of these"), t("No tick")],
});

/** @param {Pick<Api.RiseProposal, "outcome" | "extra">} result */
export function outcomeInWords({ outcome, extra }) {
  const words = outcome === "nothing" ? t("Nothing was won or lost") : allOutcomes()[outcome][0];
  if (extra === "danger")
    return t("{outcome}, and the danger clock ticks too.", { outcome: words });
  if (extra === "enemy") return t("{outcome}, and the enemy clock ticks too.", { outcome: words });
  return t("{outcome}.", { outcome: words });
}

/** @param {Table} table @param {Api.RiseProposal} proposal */
export function standingProposal(table, proposal) {
  const agree = () => table.send({ type: "rise.agree", proposal: proposal.number });
  return html`<div class="proposal">
    <p>
      <small>${t("{name} proposes", { name: table.name(proposal.seat) })}</small><b>${outcomeInWords(proposal)}</b>
      <span dir="auto">${proposal.note}</span>
    </p>
    ${table.can("rise.agree") ? button(t("Agree"), agree, "primary") : nothing}
  </div>`;
}

/** @param {Table} table @param {Api.RiseState} state */
export function outcomeForm(table, state) {
  const { scene, risk, proposal } = state;
  const note = table.draft("note");
  /** @param {FormData} fields */
  async function propose(fields) {
    const outcome = /** @type {Api.RisePropose["outcome"]} */ (fields.get("outcome"));
    const extra = /** @type {Api.RisePropose["extra"]} */ (fields.get("extra"));
    /** @type {Api.RisePropose} */
    const command = { type: "rise.propose", scene, outcome, extra };
    await (note.read().trim()
      ? note.send((text) => ({ ...command, note: text }))
      : table.send(command));
  }
  /** @param {string} name @param {string} value @param {string} label @param {string} tick */
  const choice = (name, value, label, tick) =>
    html`<label class="tick-box"><input type="radio" name=${name} value=${value} required /><span>${label}</span><small>${tick}</small></label>`;
  const outcomes = Object.entries(allOutcomes()).filter(
    ([outcome]) => outcome !== "nothing" || risk === "safe",
  );
  return html`<form class="panel stack" @submit=${submitted(propose)}>
    <fieldset>
      <legend>${t("What came of the scene?")}</legend>
      <p class="quiet">${t("Take the first that is true.")}</p>
      ${outcomes.map(([outcome, [label, tick]]) => choice("outcome", outcome, label, tick))}
    </fieldset>
    ${
      risk === "dangerous"
        ? html`<fieldset>
          <legend>${t("A dangerous scene also costs")}</legend>
          ${choice("extra", "danger", t("Deeper danger"), t("Danger +1"))} ${choice("extra", "enemy", t("Ground to the enemy"), t("Enemy +1"))}
        </fieldset>`
        : nothing
    }
    <label class="field">
      <span>${t("What it means in the story (optional)")}</span>
      <input maxlength="2000" dir="auto" autocomplete="off" .value=${live(note.read())}
        @input=${(/** @type {Event} */ event) => note.write(valueOf(event))} />
    </label>
    <button class="button">${proposal ? t("Propose this instead") : t("Propose this outcome")}</button>
  </form>`;
}

/** For pilots who read their combinations from their own book. @param {Table} table @param {Api.RiseState} state */
export function recastChoices(table, { scene, combination: present }) {
  const { rules } = table.view;
  if (rules.game !== "rise" || !table.can("rise.recast")) return nothing;
  const known = table.picks("playset", rules.playset, () => {
    const found = { combinations: /** @type {Api.PlaysetCombinationView[]} */ ([]) };
    // Without the list there is only no recasting, so a failure needs no message.
    hall.playset(rules.playset).then(
      (playset) => (Object.assign(found, playset), redraw()),
      () => {},
    );
    return found;
  });
  return html`<details>
    <summary>${t("Play this scene as another combination")}</summary>
    <div class="row">
      ${known.combinations
        .filter(({ id }) => id !== present)
        .map(({ id, name }) =>
          button(name, () => table.send({ type: "rise.recast", scene, combination: id }), "small"),
        )}
    </div>
  </details>`;
}
