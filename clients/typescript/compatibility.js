// Fails if the page, its libraries included, uses something that one of our oldest browsers lacks.
// MDN's data says what each browser has, and TypeScript says which API a name stands for.

import data from "@mdn/browser-compat-data/forLegacyNode";
import { parse, walk } from "css-tree";
import { transformSync } from "esbuild";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

// Keep in step with `too-old.js` and docs/web-page.md.
const OLDEST = { safari: 16, safari_ios: 16, chrome: 111, firefox: 121 };

/** What the page may use, with all its parts, though a browser lacks it, and why. */
const OPTIONAL = {
  "api.Notification": "`alerts.js` catches its absence, and tells the player.",
  "api.PushManager": "`push.js` tests for it.",
  "api.PushSubscription": "It comes from a `PushManager`.",
  "api.ServiceWorkerRegistration.pushManager": "`push.js` tests for `PushManager`.",
  "css.properties.-webkit-tap-highlight-color": "Only browsers that have it draw the highlight.",
  "css.properties.cursor": "A phone has no pointer.",
  "css.properties.field-sizing": "A box keeps its three rows, and scrolls.",
  "css.properties.font-family.ui-monospace": "`monospace` follows it.",
  "css.properties.forced-color-adjust": "Safari has no forced colours.",
  "css.properties.hyphens": "`-webkit-hyphens` stands beside it.",
  "css.properties.resize": "A box scrolls.",
  "css.properties.scrollbar-width": "The scroll bar has its usual width.",
  "css.properties.zoom": "A timer or card keeps its usual size.",
  "html.elements.dialog.closedby": "Each dialog has a button that closes it.",
  "html.global_attributes.autocapitalize": "It is for a keyboard on the screen.",
  "javascript.builtins.Iterator.chunks": "The client has a method of its own with this name.",
  "javascript.builtins.Uint8Array.fromHex": "noble tests for it.",
  "javascript.builtins.Uint8Array.toHex": "noble tests for it.",
};

const folders = process.argv.slice(2);
const files = folders
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => !file.endsWith(".d.ts"));
const faults = new Set();

/** The entry at a path such as `css.properties.zoom`. */
function entryAt(path) {
  return path.split(".").reduce((entry, key) => entry?.[key], data)?.__compat;
}

function browsersWithout(path) {
  const { support } = entryAt(path) ?? {};
  const has = (version) => (way) =>
    !(way.flags || way.prefix || way.alternative_name) &&
    parseFloat(`${way.version_added}`.replace("≤", "")) <= version &&
    !(parseFloat(way.version_removed) <= version);
  return Object.keys(OLDEST).filter(
    (browser) => support && ![support[browser]].flat().some(has(OLDEST[browser])),
  );
}

/** A use is a fault if every feature that it may stand for is lacking somewhere. */
function check(place, ...paths) {
  const known = paths.filter(entryAt);
  const isOptional = (path) =>
    Object.keys(OPTIONAL).some((one) => `${path}.`.startsWith(`${one}.`));
  if (!known.length || known.some((path) => isOptional(path) || !browsersWithout(path).length))
    return;
  const lacking = browsersWithout(known[0]).map((browser) => `${browser} ${OLDEST[browser]}`);
  faults.add(`${place}: ${known[0]} is not in ${lacking.join(", ")}`);
}

/** The paths of all that has this name, at any depth below a path. */
function named(name, path, depth) {
  const parent = path.split(".").reduce((entry, key) => entry[key], data);
  return Object.keys(parent)
    .filter((key) => key !== "__compat")
    .flatMap((key) => [
      ...(key === name ? [`${path}.${key}`] : []),
      ...(depth > 1 ? named(name, `${path}.${key}`, depth - 1) : []),
    ]);
}

function checkStyles(file) {
  const sheet = parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true });
  walk(sheet, function (node) {
    const { type, name } = node;
    const use = (...paths) => check(`${file}:${node.loc?.start.line}`, ...paths);
    const property = `css.properties.${this.declaration?.property}`;
    // What stands in a `@supports` block is for the browsers that have it.
    if (type === "Atrule" && name === "supports") return walk.skip;
    if (type === "Atrule") use(`css.at-rules.${name}`);
    if (type === "Feature") use(`css.at-rules.media.${name}`);
    if (type === "FeatureRange") use("css.at-rules.media.range_syntax");
    if (type === "Declaration") use(`css.properties.${node.property}`);
    if (type === "Identifier") use(`${property}.${name}`);
    if (type === "Function") use(...named(name, "css.types", 3), `${property}.${name}`);
    if (type === "Function" && node.children.first?.name === "from") {
      use(`css.types.color.${name}.relative_syntax`);
    }
    if (type === "Dimension") use(`css.types.length.${node.unit}`);
    if (type === "Operator" && node.value === "/") use(`${property}.alt_text`);
    if (type.startsWith("Pseudo")) use(`css.selectors.${name}`);
    const nested = type === "Rule" && this.rule;
    if (nested || type === "NestingSelector" || type === "Raw") use("css.selectors.nesting");
  });
}

/** esbuild rewrites just the syntax that its target lacks. */
function checkSyntax(file) {
  // esbuild counts `\p{…}` as lacking wherever Unicode's newest scripts are.
  const supported = { "regexp-unicode-property-escapes": true };
  const compile = (target) =>
    transformSync(readFileSync(file), { target, supported, format: "esm" }).code;
  for (const [browser, version] of Object.entries(OLDEST)) {
    if (compile(browser.replace("safari_", "") + version) !== compile("esnext")) {
      faults.add(`${file}: some of its syntax is not in ${browser} ${version}`);
    }
  }
}

function checkMarkup(place, text) {
  for (const [, tag, attributes] of text.matchAll(/<([a-z]\w*)([^<>]*)/g)) {
    check(place, `html.elements.${tag}`);
    for (const [, name] of attributes.replace(/"[^"]*"/g, "").matchAll(/\s\??([a-z-]+)/g)) {
      check(place, `html.elements.${tag}.${name}`, `html.global_attributes.${name}`);
    }
  }
}

/** The names of a type and of all that it inherits from, as MDN has them. */
function interfacesOf(type, checker) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((t) => interfacesOf(t, checker));
  const { symbol } = checker.getApparentType(type);
  const bases = (symbol && checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes()) ?? [];
  const own =
    symbol?.name.replace(/^Readonly|Constructor$/g, "").replace(/Object$/, "") || "Object";
  return [own, ...bases.flatMap((base) => interfacesOf(base, checker))];
}

function checkScripts(scripts) {
  const options = { allowJs: true, target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.Preserve };
  const program = ts.createProgram(scripts, { ...options, types: [] });
  const checker = program.getTypeChecker();
  const isBuiltIn = (node) => program.isSourceFileDefaultLibrary(node.getSourceFile());
  const isOurs = (symbol) => symbol?.declarations?.every((each) => !isBuiltIn(each));

  function member(owner, name) {
    const type = checker.getTypeAtLocation(owner).getNonNullableType();
    if (isOurs(type.getProperty(name))) return [];
    const statics = [owner.getText(), ...interfacesOf(type, checker)].flatMap((each) => [
      `api.${each}.${name}`,
      `api.${each}.${name}_static`,
      `javascript.builtins.${each}.${name}`,
      `javascript.builtins.Intl.${each}.${name}`,
    ]);
    if (/^(window|globalThis|self)$/.test(owner.getText())) return global(name);
    // A minified library has lost its types, so there a name counts for any of JavaScript's own.
    const untyped = type.flags & ts.TypeFlags.Any && !statics.some(entryAt);
    return untyped ? named(name, "javascript.builtins", 2) : statics;
  }
  const global = (name) => [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];

  for (const file of scripts) {
    const source = program.getSourceFile(file);
    const visit = (node) => {
      const place = `${file}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
      if (ts.isPropertyAccessExpression(node)) {
        check(place, ...member(node.expression, node.name.text));
      } else if (ts.isIdentifier(node) && node.parent.name !== node) {
        if (!isOurs(checker.getSymbolAtLocation(node))) check(place, ...global(node.text));
      } else if (ts.isForOfStatement(node) && node.awaitModifier) {
        check(place, ...member(node.expression, "@@asyncIterator"));
      } else if (ts.isAwaitExpression(node) && !ts.findAncestor(node, ts.isFunctionLike)) {
        check(place, "javascript.operators.await.top_level");
      } else if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === "html") {
        const { head, templateSpans = [] } = node.template;
        const parts = [head ?? node.template, ...templateSpans.map(({ literal }) => literal)];
        checkMarkup(place, parts.map(({ text }) => text).join(""));
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
}

const ending = (pattern) => files.filter((file) => pattern.test(file));
ending(/\.css$/).forEach(checkStyles);
ending(/\.html$/).forEach((file) => checkMarkup(file, readFileSync(file, "utf8")));
ending(/\.js$/).forEach(checkSyntax);
checkScripts(ending(/\.[jt]s$/));

for (const fault of faults) console.error(fault);
process.exitCode = faults.size ? 1 : 0;
