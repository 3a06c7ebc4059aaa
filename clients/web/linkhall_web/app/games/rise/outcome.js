// How a scene ends: one pilot proposes, and the other agrees.

import { hall } from "../../api.js";
import { html, live, nothing, redraw, submitted, valueOf } from "../../page.js";
import { button } from "../../parts/frame.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */

/** @type {Record<Api.RisePropose["outcome"], [string, string]>} */
const OUTCOMES = {
  mission: ["It helped the mission", "Mission +1"],
  danger: ["It put us in danger", "Danger +1"],
  enemy: ["It helped the enemy", "Enemy +1"],
  danger_instead: ["It helped the enemy, but we take the danger instead", "Danger +1"],
  nothing: ["None of these", "No tick"],
};

/** @param {Pick<Api.RiseProposal, "outcome" | "extra">} result */
export function outcomeInWords({ outcome, extra }) {
  const words = outcome === "nothing" ? "Nothing was won or lost" : OUTCOMES[outcome][0];
  return `${words}${extra ? `, and the ${extra} clock ticks too` : ""}.`;
}

/** @param {Table} table @param {Api.RiseProposal} proposal */
export function standingProposal(table, proposal) {
  const agree = () => table.send({ type: "rise.agree", proposal: proposal.number });
  return html`<div class="proposal">
    <p>
      <small>${table.name(proposal.seat)} proposes</small><b>${outcomeInWords(proposal)}</b>
      <span dir="auto">${proposal.note}</span>
    </p>
    ${table.can("rise.agree") ? button("Agree", agree, "primary") : nothing}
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
  const outcomes = Object.entries(OUTCOMES).filter(
    ([outcome]) => outcome !== "nothing" || risk === "safe",
  );
  return html`<form class="panel stack" @submit=${submitted(propose)}>
    <fieldset>
      <legend>What came of the scene?</legend>
      <p class="quiet">Take the first that is true.</p>
      ${outcomes.map(([outcome, [label, tick]]) => choice("outcome", outcome, label, tick))}
    </fieldset>
    ${
      risk === "dangerous"
        ? html`<fieldset>
          <legend>A dangerous scene also costs</legend>
          ${choice("extra", "danger", "Deeper danger", "Danger +1")} ${choice("extra", "enemy", "Ground to the enemy", "Enemy +1")}
        </fieldset>`
        : nothing
    }
    <label class="field">
      <span>What it means in the story (optional)</span>
      <input maxlength="2000" dir="auto" autocomplete="off" .value=${live(note.read())}
        @input=${(/** @type {Event} */ event) => note.write(valueOf(event))} />
    </label>
    <button class="button">${proposal ? "Propose this instead" : "Propose this outcome"}</button>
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
    <summary>Play this scene as another combination</summary>
    <div class="row">
      ${known.combinations
        .filter(({ id }) => id !== present)
        .map(({ id, name }) =>
          button(name, () => table.send({ type: "rise.recast", scene, combination: id }), "small"),
        )}
    </div>
  </details>`;
}
