// Picks the screen for the address. What follows `#` never reaches a server or its logs.

import { asProblem } from "./api.js";
import { infoOf, loadCatalogue } from "./catalogue.js";
import { keep, keysOf } from "./keys.js";
import { t } from "./language.js";
import { show } from "./page.js";
import { applyTheme, deadEnd } from "./parts/frame.js";
import { pickLanguage } from "./parts/languages.js";
import { homeScreen } from "./screens/home.js";
import { matchScreen } from "./screens/match.js";
import { newMatchScreen } from "./screens/new-match.js";

function screenForAddress() {
  const [path, search] = location.hash.slice(1).split("?");
  const [, kind, name = "", mode = ""] = path.split("/");
  const query = new URLSearchParams(search);
  const game = infoOf(name);
  if (!kind) return homeScreen();
  if (kind === "new" && game) return newMatchScreen(game, query.get("after"));
  const id = name.replaceAll("-", "").toUpperCase().replace(/[IL]/g, "1").replaceAll("O", "0");
  if (kind !== "m" || !/^[0-9A-Z]{10}$/.test(id)) return messageScreen(t("There is no such page."));
  const invite = query.get("invite");
  if (invite) {
    if (/^[\w-]+$/.test(invite) && !keysOf(id).host) keep(id, { invite });
    history.replaceState(null, "", `#${path}`);
  }
  return matchScreen(id, mode);
}

/** @param {string} message */
function messageScreen(message) {
  return { title: () => "Linkhall", draw: () => deadEnd(message) };
}

applyTheme();
pickLanguage()
  .then(loadCatalogue)
  .then(
    () => {
      addEventListener("hashchange", () => show(screenForAddress()));
      show(screenForAddress());
    },
    (error) => show(messageScreen(asProblem(error).message)),
  );
