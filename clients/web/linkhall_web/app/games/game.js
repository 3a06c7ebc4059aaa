// What the module of a game provides. A game with no module gets the one in plain.js.
// Templates are lit-html's, which shows every value as text.

/** @import { Table } from "../table.js" */

/**
 * @template State
 * @typedef {object} Game
 * @property {"links" | "linko" | "rise" | "generic"} family Picks the table's cloth.
 * @property {() => string[]} howTo
 * @property {(table: Table) => unknown} [lobby] Shown in the lobby, above how to play.
 * @property {(table: Table, state: State) => string} prompt Whose move it is, and what to do.
 * @property {(table: Table, state: State) => string} [notice] Takes the place of the news under the prompt.
 * @property {(table: Table) => boolean} [isRace] Whether others may beat you to your move.
 * @property {(events: readonly import("linkhall").Event[], place: number) => string | null} [tell] A line for an event that has no `text`.
 * @property {(table: Table, state: State) => unknown} [timer]
 * @property {(table: Table, state: State, seat: number) => unknown} seat Shown under a name.
 * @property {(table: Table, state: State, seat: number) => string} [breakdown] How a result came about.
 * @property {(table: Table, state: State) => unknown} [banner] Lies above the table.
 * @property {(table: Table, state: State) => unknown} board
 * @property {(table: Table, state: State) => unknown} [desk] Lies below the table.
 * @property {(table: Table, state: State) => unknown} dock Stays within reach of the thumb.
 */

export {};
