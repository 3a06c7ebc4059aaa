// The server that this page came from, which may lie below a proxy's prefix.

import { Linkhall, LinkhallError } from "../vendor/linkhall-client/linkhall-client.js";
import { language, t } from "./language.js";
import { inPlayersWords } from "./refusals.js";

export {
  LinkhallError,
  randomText,
  readMatchId,
} from "../vendor/linkhall-client/linkhall-client.js";

const connect = () => new Linkhall(new URL(".", location.href), { lang: language });

export let hall = connect();

/** After a change of language. */
export function reconnect() {
  hall = connect();
}

/** Any error as one whose message a player can read. @param {unknown} error */
export function asProblem(error) {
  const found = LinkhallError.from(error);
  const { code, status } = found;
  if (code !== "unreachable") return Object.assign(found, { message: inPlayersWords(found) });
  // No server wrote these, so none has translated them.
  const detail = status
    ? t("Something other than Linkhall answered, with status {status}.", { status })
    : t("The server does not answer. Check your connection.");
  return new LinkhallError(code, detail, status);
}
