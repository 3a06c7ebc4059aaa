// Gives each case on standard input to the check on the device, with no WebCrypto.

import { readFileSync } from "node:fs";
import { checkAudit, checkReceipt } from "linkhall-client";

Object.defineProperty(globalThis, "crypto", { value: undefined });

const results = [];
for (const { audit, receipt, kept } of JSON.parse(readFileSync(0, "utf8"))) {
  if (receipt) results.push(await checkReceipt(receipt, kept));
  else results.push(await checkAudit(new Blob([Buffer.from(audit, "base64")]), kept));
}
console.log(JSON.stringify(results));
