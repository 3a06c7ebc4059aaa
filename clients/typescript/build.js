// Compiles the package into `dist/`: one copy for Node and one for browsers. tsc adds the types.

import { buildSync } from "esbuild";
import { copyFileSync, rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
for (const platform of ["node", "browser"]) {
  buildSync({
    entryPoints: { "linkhall-client": "src/index.ts" },
    outdir: `dist/${platform}`,
    platform,
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    chunkNames: "[name]",
  });
  for (const name of ["ed25519", "hashes"]) {
    copyFileSync(`node_modules/@noble/${name}/LICENSE`, `dist/${platform}/LICENSE-noble-${name}`);
  }
}
