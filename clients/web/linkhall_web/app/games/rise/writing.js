// The box for a pilot's next passage.

import { t } from "../../language.js";
import { html, nothing, submitted } from "../../page.js";
import { button } from "../../parts/frame.js";
import { box, inUse, LONGEST, sendButton } from "./box.js";
import { Draft } from "./draft.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */
/** @import { Chapter } from "./chapters.js" */

/**
 * @typedef {object} Destination
 * @property {string} label
 * @property {(text: string) => Api.Command} [command] None while it cannot be sent.
 * @property {string} [hint]
 * @property {unknown} [instead] A button for another destination.
 */

/** @param {Table} table */
export const nextPassage = (table) => new Draft(table, "passage");

/** @param {Table} table @param {Api.RiseState} state @param {Chapter[]} chapters */
export function writingSpace(table, state, chapters) {
  const draft = nextPassage(table);
  if (table.view.result && !table.can("rise.narrate") && !inUse(draft)) return nothing;

  // A slow writer's passage goes to the scene in which it was begun. Zero is the epilogue.
  const begun = table.draft("passage's scene");
  const present = state.ending || table.view.result ? 0 : (chapters.at(-1)?.scene ?? state.scene);
  const target = draft.unsaved && begun.read() ? Number(begun.read()) : present;
  let destination = toScene(table, state, target);
  if (target !== present) {
    const moveTo = present
      ? t("Move it to scene {number}", { number: present })
      : t("Move it to the epilogue");
    destination.instead = button(moveTo, () => begun.write(`${present}`));
  }
  if (draft.passage) destination = asCorrection(draft, draft.passage, chapters);

  const { label, command, hint, instead } = destination;
  const send = () => command && draft.text.trim() && draft.send(command(draft.text));
  return html`<form class="stack" @submit=${submitted(send)}>
    ${box(draft, t("Your passage"), LONGEST.passage, () => begun.write(`${target}`))}
    <div class="row">
      ${sendButton(draft, label, command, "primary")}
      ${draft.onItsWay ? nothing : instead}
      ${table.can("rise.offer") ? button(t("Offer first say"), () => table.send({ type: "rise.offer" })) : nothing}
      <small class="quiet">${hint ?? t("Drafts stay on this device. *Stars* give emphasis.")}</small>
    </div>
  </form>`;
}

/** @param {Table} table @param {Api.RiseState} state @param {number} number @returns {Destination} */
function toScene(table, { scene, first_say }, number) {
  const label = number ? t("Add to scene {number}", { number }) : t("Add to the epilogue");
  if (number === scene && first_say !== null && first_say !== table.seat)
    return { label, hint: t("{name} has first say.", { name: table.name(first_say) }) };
  if (table.view.result && !table.can("rise.narrate"))
    return { label, hint: t("The story is over. Copy this draft, if you want to keep it.") };
  if (!table.can("rise.narrate")) return { label };
  return { label, command: (text) => ({ type: "rise.narrate", text, scene: number || null }) };
}

/** The pilot changed the draft while it was on its way. @param {Draft} draft @param {number} passage
 * @param {Chapter[]} chapters @returns {Destination} */
function asCorrection(draft, passage, chapters) {
  const earlier = chapters
    .flatMap(({ passages }) => passages)
    .find(({ number }) => number === passage);
  return {
    label: t("Save the change"),
    hint: t("The story has your earlier wording."),
    command: (text) => ({
      type: "rise.revise",
      passage,
      text,
      replaces: earlier?.text ?? undefined,
    }),
    instead: button(t("Make it a new passage"), () => draft.restart(draft.text)),
  };
}
