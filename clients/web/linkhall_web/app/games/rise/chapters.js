// The story so far, read from the match's events.

import { isolated, t } from "../../language.js";

/** @import * as Api from "linkhall" */
/** @typedef {{number: number, seat: number, text: string | null, version: number}} Passage */

/**
 * @typedef {object} Chapter A scene, or the epilogue.
 * @property {number | null} scene
 * @property {Passage[]} passages
 * @property {(string | null)[]} proposedNotes Each seat's latest.
 * @property {Api.RisePromptDealt} [dealt]
 * @property {Api.RiseSceneResolved} [resolved] With the latest wording of its note.
 * @property {boolean} [noteRevised]
 * @property {number} version Of its latest change.
 */

/** In order, so a chapter keeps its place as the story grows. @param {Api.Event[]} events */
export function chaptersOf(events) {
  /** @type {Map<number | null, Chapter>} */
  const chapters = new Map();
  /** @type {Map<number, {passage: Passage, scene: number | null}>} */
  const written = new Map();
  for (const { data, version } of events) {
    const changed = (/** @type {number | null} */ scene) => {
      const chapter = chapters.get(scene) ?? { scene, passages: [], proposedNotes: [], version };
      chapters.set(scene, chapter);
      return Object.assign(chapter, { version });
    };
    if (data.type === "rise.prompt_dealt") changed(data.scene).dealt = data;
    if (data.type === "rise.proposed") changed(data.scene).proposedNotes[data.seat] = data.note;
    if (data.type === "rise.scene_resolved") changed(data.scene).resolved = { ...data };
    if (data.type === "rise.note_revised") {
      const chapter = Object.assign(changed(data.scene), { noteRevised: true });
      Object.assign(chapter.resolved ?? {}, { note: data.text });
    }
    if (data.type === "rise.narrated") {
      const passage = { number: data.passage, seat: data.seat, text: data.text, version };
      written.set(data.passage, { passage, scene: data.scene });
      changed(data.scene).passages.push(passage);
    }
    const revised = data.type === "rise.revised" && written.get(data.passage);
    if (revised) {
      Object.assign(revised.passage, { text: data.text, version });
      changed(revised.scene);
    }
  }
  return [...chapters.values()];
}

/** @param {number} number @param {string | null} combination */
export function sceneHeading(number, combination) {
  return t("Scene {number}", { number }) + (combination ? ` · ${isolated(combination)}` : "");
}
