// The client uses nothing that Chromium 85 or Safari 14 lacks, unless it is listed here with what they do instead.
// esbuild lowers the syntax, and the `lib` of tsconfig.json keeps out the language's newer methods.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { api, declarationsOf, isTooNew, newerInSelector } from "./support/baseline.js";

const client = fileURLToPath(new URL("../../static", import.meta.url));

const optionalApis = {
  AudioContext: "no sound",
  GainNode: "no sound",
  OscillatorNode: "no sound",
  "HTMLDialogElement.close": "lib/modal.js",
  "HTMLDialogElement.showModal": "lib/modal.js",
  "InputEvent.isComposing": "its inputType",
  "Navigator.share": "the clipboard",
  "Navigator.wakeLock": "the screen may doze",
  "WakeLock.request": "the screen may doze",
};

const optionalCss = {
  "-webkit-tap-highlight-color": "only for touch screens, which have it",
  ":backdrop": "lib/dialog.js draws one",
  ":focus-visible": "the browser's own focus ring",
  ":marker": "the text's colour",
  "accent-color": "the browser's own slider",
  "appearance: auto": "only for forced colours, which came later",
  "cursor: default": "only for a mouse",
  "cursor: pointer": "only for a mouse",
  "cursor: progress": "only for a mouse",
  dvh: "lib/older-browsers.js",
  "forced-color-adjust": "only for forced colours, which came later",
  "overflow-x: clip": "a clip-path",
  "overscroll-behavior": "the page scrolls behind a dialog",
  resize: "only for a mouse",
  "text-size-adjust": "only for phones, which have it",
  "text-wrap": "uneven lines",
};

/** The names of a type and of all that it extends. */
function lineage(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  return [type.symbol?.name, ...(type.getBaseTypes() ?? []).flatMap(lineage)];
}

/** MDN's entries for an identifier that names something of the browser's, as `[name, feature]`. */
function featuresOf(node, checker) {
  const { text, parent } = node;
  const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
  if (!declaration?.getSourceFile().fileName.includes("lib.dom")) return [];
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) {
    const constructed = ts.isNewExpression(parent) && api[text]?.[text];
    return [[text, constructed || api[text] || api.Window[text]]];
  }
  const owners = [...lineage(checker.getTypeAtLocation(parent.expression)), parent.expression.getText()];
  return owners.map((owner) => [`${owner}.${text}`, api[owner]?.[text] ?? api[owner]?.[`${text}_static`]]);
}

it("the scripts need no newer API", () => {
  const program = ts.createProgram([join(client, "app.js")], {
    allowJs: true,
    checkJs: true,
    types: [],
    target: ts.ScriptTarget.ES2022,
  });
  const checker = program.getTypeChecker();
  const found = new Set();
  const visit = (node) => {
    if (ts.isIdentifier(node))
      for (const [name, feature] of featuresOf(node, checker)) if (isTooNew(feature)) found.add(name);
    if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) found.add("lookbehind");
    ts.forEachChild(node, visit);
  };
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  assert.deepEqual([...found].sort(), Object.keys(optionalApis).sort());
});

it("the style sheets need no newer CSS", () => {
  const sheets = readdirSync(join(client, "css")).map((name) =>
    readFileSync(join(client, "css", name), "utf8"),
  );
  const text = sheets.join("").replace(/\/\*.*?\*\//gs, "");
  const found = new Set([
    ...[...text.matchAll(/([^{};]+)\{/g)].flatMap(([, selector]) => newerInSelector(selector.trim())),
    ...[...text.matchAll(/\{([^{}]*)\}/g)]
      .flatMap(([, block]) => declarationsOf(block))
      .flatMap(({ newer }) => newer),
  ]);
  assert.deepEqual([...found].sort(), Object.keys(optionalCss).sort());
  assert.equal(text.match(/\d+dvh/g).length, 2, "dvh is only for --vh, behind @supports");
});
