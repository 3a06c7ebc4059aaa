// The result screen's way to the check, which is loaded at the first press.

import { t } from "../language.js";
import { nothing, redraw, withStyles } from "../page.js";
import { button, refusal } from "../parts/frame.js";
import { underWay } from "../taps.js";

/** @import { Table } from "../table.js" */

/** @param {Table} table */
export function offerCheck(table) {
  /** @type {{check?: import("./check.js").Check, failed?: boolean}} */
  const opened = table.picks("check", null, () => ({}));
  const open = () =>
    underWay(withStyles(import("./check.js"), "check"))
      .then(({ Check }) => (opened.check ??= new Check(table)))
      .catch(() => (opened.failed = true))
      .finally(redraw);
  return (
    opened.check?.draw() ?? [
      button(t("Check this match"), open),
      opened.failed ? refusal(t("This part of the page did not load. Reload the page.")) : nothing,
    ]
  );
}
