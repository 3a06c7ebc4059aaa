// The server that this page came from, which may lie below a proxy's prefix.

import { Linkhall, LinkhallError } from "../vendor/linkhall-client/linkhall-client.js";

export { LinkhallError, randomText } from "../vendor/linkhall-client/linkhall-client.js";

export const hall = new Linkhall(new URL(".", location.href));

/** Any error as one whose message a player can read. */
export const asProblem = LinkhallError.from;
