// What the server's OpenAPI document says about a game. It is fetched when it is first needed.

import { redraw } from "../../page.js";

/** @typedef {Record<string, any>} Schema */

const RETRY_MS = 3000;

/** @type {Record<string, Schema> | undefined} */
let schemas;
let asked = false;

async function fetchSchemas() {
  asked = true;
  try {
    schemas = (await (await fetch("openapi.json")).json()).components.schemas;
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    asked = false;
  }
  redraw();
}

/** By tag; none until the document is here. @param {string} union @returns {[string, Schema][]} */
function membersOf(union) {
  if (!asked) fetchSchemas();
  const all = schemas ?? {};
  const references = Object.entries(all[union]?.discriminator.mapping ?? {});
  return references.map(([tag, reference]) => [tag, all[reference.split("/").at(-1)]]);
}

/** @param {"Rules" | "State" | "Command"} union @param {string} name Of a game, or a command's type.
 * @returns {Record<string, Schema> | undefined} */
export function fieldsOf(union, name) {
  return membersOf(union).find(([tag]) => tag === name)?.[1].properties;
}

/** @param {string} game */
export function commandsOf(game) {
  return membersOf("Command").flatMap(([tag, schema]) =>
    tag.startsWith(`${game}.`) ? [schema] : [],
  );
}
