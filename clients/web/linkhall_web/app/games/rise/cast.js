// Who and what the story is about. A new story begins here.

import { t } from "../../language.js";
import { html, nothing, submitted } from "../../page.js";
import { button } from "../../parts/frame.js";
import { box, cancelButton, inUse, LONGEST, sendButton } from "./box.js";
import { Draft } from "./draft.js";
import { castNames, nameForm } from "./names.js";
import { prose } from "./prose.js";
import { sequel } from "./sequel.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */

/** @param {Table} table @param {Api.RiseState} state */
export function castDrafts(table, { descriptions: { pilots, mech, mission, enemy } }) {
  if (table.seat === null || table.past) return undefined;
  return {
    pilot: new Draft(table, "pilot", pilots[table.seat]),
    mech: new Draft(table, "mech", mech),
    mission: new Draft(table, "mission", mission),
    enemy: new Draft(table, "enemy", enemy),
  };
}

/** @param {Table} table @param {Api.RiseState} state */
function panelOf(table, state) {
  return table.picks("cast", null, () => ({
    passed: Object.values(castDrafts(table, state) ?? {}).every(({ saved }) => saved),
    unfolded: table.seat === null && state.scene === 1,
  }));
}

/** Until this pilot goes on to the cards. Nothing that the partner does ends it.
 * @param {Table} table @param {Api.RiseState} state */
export function isOpening(table, state) {
  const { scene, phase, played } = state;
  const beforeCard = scene === 1 && (phase === "lead" || phase === "follow") && !played;
  return beforeCard && !table.past && !table.view.result && !panelOf(table, state).passed;
}

/** @param {Table} table @param {Api.RiseState} state */
export function cast(table, state) {
  const drafts = castDrafts(table, state);
  const names = castNames(table, state);
  const all = [...Object.values(drafts ?? {}), ...Object.values(names ?? {})];
  const panel = panelOf(table, state);
  const opening = isOpening(table, state);
  panel.unfolded ||= !opening && all.some(inUse);
  const { pilots, mech, mission, enemy } = state.descriptions;

  /** @param {Api.RiseDescribe["subject"]} subject @param {string | null} text
   * @param {string} label @param {string} save */
  const entry = (subject, text, label, save) =>
    drafts && (table.can("rise.describe") || inUse(drafts[subject]))
      ? form(table, drafts[subject], subject, label, save)
      : described(label, text);
  const pilotOf = (/** @type {number} */ seat) => {
    const [name, pilot] = [table.name(seat), state.names.pilots[seat]];
    return pilot ? t("{pilot}, {name}’s pilot", { pilot, name }) : t("{name}’s pilot", { name });
  };
  const goOn = () => {
    for (const [subject, draft] of Object.entries(drafts ?? {})) {
      if (draft.unsaved && draft.text.trim())
        describe(draft, /** @type {Api.RiseDescribe["subject"]} */ (subject));
    }
    for (const name of Object.values(names ?? {})) name.save();
    panel.passed = true;
    scrollTo(0, 0);
  };
  const unsaved = all.some((draft) => draft.unsaved);
  return html`<details class="panel cast ${opening ? "opening" : ""}" ?open=${opening || panel.unfolded}>
    <summary>${unsaved && !opening ? t("Pilots, mech, mission and enemy (not saved yet)") : t("Pilots, mech, mission and enemy")}</summary>
    <div class="fields">
      ${opening ? html`<p class="quiet wide">${t("A line for each is enough. You can change them at any time.")}</p>` : nothing}
      ${opening ? sequel(table, state) : nothing}
      ${names ? [nameForm(table, names.story, t("The story’s title")), nameForm(table, names.pilot, t("The pilot’s name"))] : nothing}
      ${pilots.map((text, seat) =>
        seat === table.seat
          ? entry("pilot", text, t("Your pilot"), t("Save your pilot"))
          : described(pilotOf(seat), text),
      )}
      ${entry("mech", mech, t("The mech"), t("Save the mech"))}
      ${entry("mission", mission, t("The mission"), t("Save the mission"))}
      ${entry("enemy", enemy, t("The enemy"), t("Save the enemy"))}
      ${opening ? html`<div class="row wide">${button(t("On to the cards"), goOn, "primary")}</div>` : nothing}
    </div>
  </details>`;
}

/** @param {string} label @param {string | null} text */
function described(label, text) {
  return html`<div><b>${label}</b>${text ? prose(text) : html`<p class="quiet">${t("Not described yet.")}</p>`}</div>`;
}

/** @param {Table} table @param {Draft} draft @param {Api.RiseDescribe["subject"]} subject
 * @param {string} label @param {string} save */
function form(table, draft, subject, label, save) {
  const may = table.can("rise.describe") && draft.text.trim();
  return html`<form class="stack" @submit=${submitted(() => describe(draft, subject))}>
    ${box(draft, label, LONGEST.paragraph)}
    ${draft.unsaved ? html`<div class="row">${sendButton(draft, save, may, "small")} ${cancelButton(draft, "small")}</div>` : nothing}
  </form>`;
}

/** @param {Draft} draft @param {Api.RiseDescribe["subject"]} subject */
function describe(draft, subject) {
  draft.send({ type: "rise.describe", subject, text: draft.text, replaces: draft.saved });
}
