// Writes the libraries that the web client loads, so that it needs no build step and no other host.
// Each becomes one small file, with only the names that the page uses.

import { buildSync } from "esbuild";
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";

const VENDOR = "../web/linkhall_web/vendor";
const FRAUNCES = "node_modules/@fontsource-variable/fraunces";

/** `names` lists what to take from each module. A dynamic import becomes a file of its own. */
function bundle(library, names, licence) {
  const exportsFrom = (prefix) =>
    Object.entries(names)
      .map(([module, list]) => `export { ${list} } from "${prefix}${module}";\n`)
      .join("");
  const outdir = `${VENDOR}/${library}`;
  const { outputFiles } = buildSync({
    stdin: { contents: exportsFrom("./"), resolveDir: "." },
    outdir,
    entryNames: library,
    chunkNames: "[name]",
    bundle: true,
    splitting: true,
    minify: true,
    legalComments: "none",
    format: "esm",
    target: "es2022",
    write: false,
  });
  mkdirSync(outdir, { recursive: true });
  for (const { path, contents } of outputFiles) writeFileSync(path, contents);
  writeFileSync(`${outdir}/${library}.d.ts`, exportsFrom("../../../../typescript/"));
  copyFileSync(licence, `${outdir}/LICENSE`);
}

rmSync(VENDOR, { recursive: true, force: true });

const CHECKING = "checkAudit, checkReceipt, saveFile, withReceipts";
bundle(
  "linkhall-client",
  { "src/index.js": `Linkhall, LinkhallError, randomText, readMatchId, ${CHECKING}` },
  "LICENSE",
);
for (const name of ["ed25519", "hashes"]) {
  copyFileSync(
    `node_modules/@noble/${name}/LICENSE`,
    `${VENDOR}/linkhall-client/LICENSE-noble-${name}`,
  );
}
bundle(
  "lit-html",
  {
    "node_modules/lit-html/lit-html.js": "html, nothing, render, svg",
    "node_modules/lit-html/directives/keyed.js": "keyed",
    "node_modules/lit-html/directives/live.js": "live",
    "node_modules/lit-html/directives/repeat.js": "repeat",
  },
  "node_modules/lit-html/LICENSE",
);
bundle("uqr", { "node_modules/uqr/dist/index.mjs": "encode" }, "node_modules/uqr/LICENSE");

mkdirSync(`${VENDOR}/fraunces`);
copyFileSync(
  `${FRAUNCES}/files/fraunces-latin-soft-normal.woff2`,
  `${VENDOR}/fraunces/fraunces.woff2`,
);
copyFileSync(`${FRAUNCES}/LICENSE`, `${VENDOR}/fraunces/LICENSE`);
