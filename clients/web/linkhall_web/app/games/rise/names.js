// What the pilots call the story, its scenes and themselves.

import { t } from "../../language.js";
import { html, nothing, submitted } from "../../page.js";
import { box, cancelButton, LONGEST, sendButton } from "./box.js";
import { Draft } from "./draft.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */
/** @import { Chapter } from "./chapters.js" */

class Name extends Draft {
  /** @param {Table} table @param {string | null | undefined} saved
   * @param {Api.RiseName["subject"]} subject @param {number | null} [scene] */
  constructor(table, saved, subject, scene = null) {
    super(table, `name ${scene ?? subject}`, saved ?? null);
    this.named = { subject, scene };
  }

  /** An empty box takes the name away. */
  save() {
    const text = this.text.replace(/\s+/g, " ").trim() || null;
    if (this.unsaved) this.send({ type: "rise.name", ...this.named, text });
    else this.discard();
  }
}

/** @param {Table} table @param {Api.RiseState} state */
export function castNames(table, { names }) {
  if (table.seat === null || table.past) return undefined;
  return {
    story: new Name(table, names.story ?? table.view.title, "story"),
    pilot: new Name(table, names.pilots[table.seat], "pilot"),
  };
}

/** @param {Table} table @param {Api.RiseState} state @param {Chapter} chapter */
export function sceneName(table, { names }, { scene }) {
  if (scene === null || table.seat === null || table.past) return undefined;
  return new Name(table, names.scenes[scene - 1], "scene", scene);
}

/** @param {Table} table @param {Name} name @param {string} label */
export function nameForm(table, name, label) {
  const buttons = html`<div class="row">
    ${sendButton(name, t("Save the name"), table.can("rise.name"), "small")} ${cancelButton(name, "small")}
  </div>`;
  return html`<form class="stack name" @submit=${submitted(() => name.save())}>
    ${box(name, label, LONGEST.name)} ${name.unsaved || name.named.scene ? buttons : nothing}
  </form>`;
}
