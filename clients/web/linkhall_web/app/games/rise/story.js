// The story so far, and the writing space. Every keystroke is saved until the server has the text.

import { isolated, t, tn } from "../../language.js";
import { act, focus, html, live, nothing, redraw, submitted, valueOf } from "../../page.js";
import { button } from "../../parts/frame.js";
import { colourOf } from "../../parts/players.js";
import { outcomeInWords } from "./outcome.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */
/** @typedef {{number: number, seat: number, text: string | null}} Passage */
/** @typedef {{dealt?: Api.RisePromptDealt, passages: Passage[], resolved?: Api.RiseSceneResolved}} Chapter */

/** By scene; the epilogue is under null. @param {Api.Event[]} events */
function chaptersOf(events) {
  /** @type {Map<number | null, Chapter>} */
  const chapters = new Map();
  /** @type {Passage[]} */
  const passages = [];
  /** @param {number | null} scene */
  const chapter = (scene) => {
    const found = chapters.get(scene) ?? { passages: [] };
    chapters.set(scene, found);
    return found;
  };
  for (const { data } of events) {
    if (data.type === "rise.prompt_dealt") chapter(data.scene).dealt = data;
    if (data.type === "rise.scene_resolved") chapter(data.scene).resolved = data;
    if (data.type === "rise.revised") passages[data.passage].text = data.text;
    if (data.type === "rise.narrated") {
      passages[data.passage] = { number: data.passage, seat: data.seat, text: data.text };
      chapter(data.scene).passages.push(passages[data.passage]);
    }
  }
  return chapters;
}

/** @param {number} number @param {string | null} combination */
export function sceneHeading(number, combination) {
  return t("Scene {number}", { number }) + (combination ? ` · ${isolated(combination)}` : "");
}

/** @param {Table} table @param {Api.RiseState} state */
export function story(table, state) {
  const chapters = [...chaptersOf(table.events)];
  const draw = (
    /** @type {[number | null, Chapter]} */ [, { dealt, passages, resolved }],
  ) => html`<section class="chapter">
    <h3>${dealt ? sceneHeading(dealt.scene, dealt.combination_name) : t("Epilogue")}</h3>
    ${dealt && (resolved || state.phase !== "scene") ? html`<p class="asked" dir="auto">${dealt.prompt}</p>` : nothing}
    ${passages.map((each) => passage(table, each))}
    ${resolved ? html`<p class="quiet">${outcomeInWords(resolved)} <span dir="auto">${resolved.note}</span></p>` : nothing}
  </section>`;
  const split = state.phase === "over" ? 0 : Math.max(0, chapters.length - 1);
  return html`<section class="panel stack story" aria-labelledby="story-title">
    <h2 id="story-title">${t("The story")}</h2>
    ${split ? html`<details><summary>${t("Earlier scenes")}</summary>${chapters.slice(0, split).map(draw)}</details>` : nothing}
    ${chapters.length ? chapters.slice(split).map(draw) : html`<p class="quiet">${t("It begins when both cards are up.")}</p>`}
    ${table.seat === null || table.past ? nothing : writingSpace(table, state, chapters.at(-1)?.[0])}
  </section>`;
}

/** @param {Table} table @param {Passage} written */
function passage(table, { number, seat, text }) {
  if (text === null) return nothing;
  const draft = table.draft(`passage ${number}`);
  const editing = table.picks(`editing ${number}`, null, () => ({ open: Boolean(draft.read()) }));
  const mine = seat === table.seat && table.can("rise.revise");
  const close = () => (draft.write(""), (editing.open = false));
  /** @param {string | null} wording */
  const revise = async (wording) => {
    if (await table.send({ type: "rise.revise", passage: number, text: wording })) close();
    redraw();
  };
  const edit = () => {
    draft.write(text);
    editing.open = true;
    setTimeout(() => focus(`#passage-${number}`));
  };
  if (mine && editing.open) {
    return html`<form class="stack" @submit=${submitted(() => revise(draft.read()))}>
      ${textArea(`passage-${number}`, t("Your passage, revised"), draft, 10_000)}
      <div class="row">
        <button class="button small primary">${t("Save")}</button> ${button(t("Cancel"), close, "small")}
        ${button(t("Take it out"), () => confirm(t("Take this passage out of the story?")) && revise(null), "small grave")}
      </div>
    </form>`;
  }
  return html`<div class="passage ${colourOf(table.view, seat)}">
    <div class="row"><b dir="auto">${table.name(seat)}</b>${mine ? button(t("Revise"), edit, "small bare") : nothing}</div>
    <p dir="auto">${text}</p>
  </div>`;
}

/** @param {string} id @param {string} label @param {{read(): string, write(text: string): void}} draft @param {number} most */
function textArea(id, label, draft, most) {
  const submitOnControlEnter = (/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey, target }) => {
    if (key === "Enter" && (ctrlKey || metaKey))
      /** @type {HTMLTextAreaElement} */ (target).form?.requestSubmit();
  };
  // No `maxlength`: it would silently cut a long paste.
  const over = [...draft.read()].length - most;
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <textarea id=${id} rows="3" dir="auto" .value=${live(draft.read())} @keydown=${submitOnControlEnter}
      @input=${act((event) => draft.write(valueOf(event)))}></textarea>
    ${over > 0 ? html`<small>${tn("{n} character too long. Split it in two.", "{n} characters too long. Split it in two.", over)}</small>` : nothing}
  </div>`;
}

/** @param {Table} table @param {Api.RiseState} state @param {number | null | undefined} newest */
function writingSpace(table, { phase, scene, first_say }, newest) {
  const draft = table.draft("passage");
  const begun = table.draft("passage's scene");
  if (phase === "over" || table.view.result) {
    return draft.read() ? textArea("passage", t("Your unsent draft"), draft, 10_000) : nothing;
  }
  // A slow writer's passage goes to the scene in which it was begun. Zero is the epilogue.
  const present = phase === "epilogue" ? 0 : (newest ?? scene);
  const target = draft.read() && begun.read() ? Number(begun.read()) : present;
  const addTo = target ? t("Add to scene {number}", { number: target }) : t("Add to the epilogue");
  const moveTo = present
    ? t("Move it to scene {number}", { number: present })
    : t("Move it to the epilogue");
  const write = (/** @type {string} */ text) => (begun.write(`${target}`), draft.write(text));
  const waits = target === scene && first_say !== null && first_say !== table.seat;
  const may = table.can("rise.narrate") && !waits;
  const add = () => draft.send((text) => ({ type: "rise.narrate", text, scene: target || null }));
  return html`<form class="stack" @submit=${submitted(add)}>
    ${textArea("passage", t("Your passage"), { read: draft.read, write }, 10_000)}
    <div class="row">
      <button class="button primary" ?disabled=${!may}>${addTo}</button>
      ${target === present ? nothing : button(moveTo, () => begun.write(`${present}`))}
      ${table.can("rise.offer") ? button(t("Offer first say"), () => table.send({ type: "rise.offer" })) : nothing}
      <small class="quiet">${waits ? t("{name} has first say.", { name: table.name(first_say) }) : ""} ${t("Drafts stay on this device.")}</small>
    </div>
  </form>`;
}

/** Whether a description was typed and not saved. @param {Table} table */
export function unsavedCast(table) {
  return ["pilot", "mech", "mission", "enemy"].some((subject) =>
    table.draft(subject).read().trim(),
  );
}

/** Who and what the story is about. @param {Table} table @param {Api.RiseState} state */
export function cast(table, { descriptions, scene }) {
  const { pilots, mech, mission, enemy } = descriptions;
  const saving = {
    pilot: t("Save your pilot"),
    mech: t("Save the mech"),
    mission: t("Save the mission"),
    enemy: t("Save the enemy"),
  };
  /** @param {string} label @param {string | null} text @param {Api.RiseDescribe["subject"] | false} subject */
  const entry = (label, text, subject) => {
    if (!subject || !table.can("rise.describe")) {
      return html`<p><b>${label}</b><br /><span dir="auto">${text ?? t("Not described yet.")}</span></p>`;
    }
    const draft = table.draft(subject);
    const emptied = table.picks(`emptied ${subject}`, text, () => ({ now: false }));
    const field = {
      read: () => draft.read() || (emptied.now ? "" : (text ?? "")),
      write: (/** @type {string} */ typed) => (draft.write(typed), (emptied.now = !typed)),
    };
    const describe = () => draft.send((typed) => ({ type: "rise.describe", subject, text: typed }));
    return html`<form class="stack" @submit=${submitted(describe)}>
      ${textArea(`describe-${subject}`, label, field, 2000)}
      ${draft.read() ? html`<button class="button small">${saving[subject]}</button>` : nothing}
    </form>`;
  };
  return html`<details class="panel cast" ?open=${scene === 1}>
    <summary>${table.can("rise.describe") && unsavedCast(table) ? t("Pilots, mech, mission and enemy (not saved yet)") : t("Pilots, mech, mission and enemy")}</summary>
    <div class="fields">
      ${pilots.map((text, seat) =>
        seat === table.seat
          ? entry(t("Your pilot"), text, "pilot")
          : entry(t("{name}’s pilot", { name: table.name(seat) }), text, false),
      )}
      ${entry(t("The mech"), mech, "mech")} ${entry(t("The mission"), mission, "mission")} ${entry(t("The enemy"), enemy, "enemy")}
    </div>
  </details>`;
}
