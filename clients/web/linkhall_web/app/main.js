// Picks the screen for the address. What follows `#` never reaches a server or its logs.

import { asProblem, readMatchId } from "./api.js";
import { infoOf, loadCatalogue } from "./catalogue.js";
import { keep, keysOf } from "./keys.js";
import { t } from "./language.js";
import { element, show } from "./page.js";
import { takeOutControls } from "./pasting.js";
import { applyTheme, deadEnd } from "./parts/frame.js";
import { pickLanguage } from "./parts/languages.js";
import { homeScreen } from "./screens/home.js";
import { matchScreen } from "./screens/match.js";

/** Moves any token from the address into storage.
 * @returns {{kind?: string, name: string, mode: string, query: URLSearchParams, id: string}} */
function readAddress() {
  const [path, search] = location.hash.slice(1).split("?");
  const [, kind, name = "", mode = ""] = path.split("/");
  const query = new URLSearchParams(search);
  const id = (kind === "m" && readMatchId(name)) || "";
  const [invite, copied, spectator] = ["invite", "seat", "watch"].map(
    (key) => query.get(key)?.match(/^[\w-]+$/)?.[0],
  );
  if (id && mode === "app") {
    if (!(/** @type {any} */ (navigator).standalone)) return { kind, name, mode, query, id };
    // The icon on a Home Screen has opened it. Only its first start goes to the match.
    const isNew = !keysOf(id).seen;
    history.replaceState(null, "", isNew ? `#/m/${id}?${search}` : "#/");
    return readAddress();
  }
  if (id && invite && !(keysOf(id).host && keysOf(id).invite)) keep(id, { invite });
  if (id && spectator && !keysOf(id).seats.length) keep(id, { spectator });
  if (id && copied) keep(id, { copied });
  if (kind === "m" && search) history.replaceState(null, "", `#${path}`);
  return { kind, name, mode, query, id };
}

function showAddress() {
  const { kind, name, mode, query, id } = readAddress();
  const game = infoOf(name);
  if (!kind) show(homeScreen());
  else if (kind === "new" && game)
    showOnceFetched(import("./screens/new-match.js"), ({ newMatchScreen }) =>
      newMatchScreen(game, query.get("after")),
    );
  else if (id && mode === "app")
    showOnceFetched(import("./screens/home-screen.js"), ({ homeScreenGuide }) =>
      homeScreenGuide(id),
    );
  else show(id ? matchScreen(id, mode) : messageScreen(t("There is no such page.")));
}

/** For a screen that most players never open.
 * @template T @param {Promise<T>} fetching @param {(module: T) => import("./page.js").Screen} open */
async function showOnceFetched(fetching, open) {
  const { hash } = location;
  const module = await fetching.catch(() => undefined);
  if (location.hash !== hash) return; // the player has gone elsewhere meanwhile
  show(
    module
      ? open(module)
      : messageScreen(t("This part of the page did not load. Reload the page.")),
  );
}

/** @param {string} message */
function messageScreen(message) {
  return { title: () => "Linkhall", draw: () => deadEnd(message) };
}

function start() {
  readAddress(); // before anything that waits for the network
  applyTheme();
  pickLanguage()
    .then(loadCatalogue)
    .then(
      () => {
        addEventListener("hashchange", showAddress);
        showAddress();
      },
      (error) => show(messageScreen(asProblem(error).message)),
    );
}

addEventListener("input", takeOutControls, { capture: true });

// A browser that is too old keeps the whole address, for its player to open in another.
if (!element("#too-old")) start();
