// Holds the page to what the oldest browsers have, by MDN's compatibility data (N46).

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { browsersWithout } from "./support/compat-data.js";
import { scriptFeatures } from "./support/script-features.js";
import { styleFeatures } from "./support/style-features.js";

const CLIENT = fileURLToPath(new URL("../../src/sobremesa/client", import.meta.url));

/** What the page may use although some browser lacks it. Each stands for all that is under it. */
const DISPENSABLE = [
  // polyfills.js adds it.
  "javascript.builtins.Array.at",
  // The page looks before it uses these.
  "api.Navigator.share",
  "api.Navigator.vibrate",
  "api.Navigator.wakeLock",
  "api.WakeLock",
  // A browser without these keeps its own way, and nothing is lost.
  "css.properties.accent-color",
  "css.properties.cursor",
  "css.properties.font-family",
  "css.properties.resize",
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.-webkit-text-size-adjust",
  "css.selectors.focus-visible",
  "html.global_attributes.autocapitalize",
  "html.global_attributes.autocorrect",
  "html.global_attributes.translate",
  // The styles for printing allow for a browser that ignores these.
  "css.at-rules.page",
  "css.properties.page",
  "css.properties.size",
  "css.properties.print-color-adjust",
];

function filesEndingIn(suffix) {
  const names = readdirSync(CLIENT, { recursive: true });
  return names.filter((name) => name.endsWith(suffix)).map((name) => join(CLIENT, name));
}

function tooNew(uses) {
  return uses
    .filter(({ feature }) => !DISPENSABLE.some((each) => `${feature}.`.startsWith(`${each}.`)))
    .filter(({ feature }) => browsersWithout(feature).length);
}

function complaint({ file, line, feature }) {
  return `${relative(CLIENT, file)}:${line}: no ${feature} in ${browsersWithout(feature).join(", ")}`;
}

test("n46: the scripts use only what the oldest browsers have", () => {
  assert.deepEqual(tooNew(scriptFeatures(filesEndingIn(".js"))).map(complaint), []);
});

test("n46: the style sheets use only what the oldest browsers have", () => {
  const uses = filesEndingIn(".css").flatMap((file) =>
    styleFeatures(readFileSync(file, "utf8")).map((use) => ({ ...use, file })),
  );
  assert.deepEqual(tooNew(uses).map(complaint), []);
});

test("a script that is too new would be found out", (t) => {
  const lines = {
    'Object.hasOwn({}, "a");': "javascript.builtins.Object.hasOwn",
    '"abc".at(-1);': "javascript.builtins.String.at",
    "[1].findLast(Boolean);": "javascript.builtins.Array.findLast",
    "new Intl.Segmenter();": "javascript.builtins.Intl.Segmenter",
    "structuredClone({});": "api.structuredClone",
    "AbortSignal.timeout(1);": "api.AbortSignal.timeout_static",
    'document.querySelector("p")?.replaceChildren();': "api.Element.replaceChildren",
    "const { randomUUID } = crypto;": "api.Crypto.randomUUID",
    'document.querySelector("p:has(b)");': "css.selectors.has",
    'addEventListener("scrollend", () => {});': "api.Document.scrollend_event",
    'h("div.card", { inert: true });': "html.global_attributes.inert",
    "class A { static {} }": "javascript.classes.static.initialization_blocks",
    "await null;": "javascript.operators.await.top_level",
    "/(?<!a)b/;": "javascript.regular_expressions.lookbehind_assertion",
  };
  const folder = mkdtempSync(join(tmpdir(), "too-new-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "script.js");
  writeFileSync(file, Object.keys(lines).join("\n"));

  const found = tooNew(scriptFeatures([file])).map(({ feature }) => feature);
  assert.deepEqual(found, Object.values(lines));
});

test("a style that is too new would be found out, unless the sheet asks for it first", () => {
  const rules = {
    "p { inset: 0 }": "css.properties.inset",
    "p { overflow: clip }": "css.properties.overflow.clip",
    "p { height: 1dvh }": "css.types.length.viewport_percentage_units_dynamic",
    "@supports (height: 1dvh) { p { height: 1dvh } }": undefined,
    "p { color: color-mix(in srgb, red, blue) }": "css.types.color.color-mix",
    ":is(p) {}": "css.selectors.is",
    "p:not(.a) {}": undefined,
    "p:not(.a, .b) {}": "css.selectors.not.selector_list",
    "p { .a { color: red } }": "css.selectors.nesting",
    "@media (width > 1em) {}": "css.at-rules.media.range_syntax",
    "@container (min-width: 1em) {}": "css.at-rules.container",
  };
  for (const [rule, feature] of Object.entries(rules)) {
    assert.equal(tooNew(styleFeatures(rule))[0]?.feature, feature, rule);
  }
});
