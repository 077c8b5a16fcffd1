import "./kit/window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { draw, h } from "#client/ui/dom.js";
import { select } from "#client/ui/fields.js";

/** An element in the page, and a function that draws in it and returns its first child. */
function canvas() {
  const root = document.body.appendChild(document.createElement("div"));
  const show = (...children) => {
    draw(root, children);
    return root.firstChild;
  };
  return { root, show };
}

test("text stays text, in a child and in an attribute", () => {
  const { root, show } = canvas();
  for (const name of ["<b>Ana</b>", '"><img src=x>']) {
    const line = show(h("p", { title: name }, name));
    assert.deepEqual([line.textContent, line.title], [name, name]);
    assert.equal(root.querySelectorAll("*").length, 1);
  }
});

test("lists are flattened, zero is drawn, and booleans and nothing are not", () => {
  const { root, show } = canvas();
  show(["a", [h("b", null, 0), null]], false, true, undefined, "z");
  assert.equal(root.innerHTML, "a<b>0</b>z");
});

test("a key keeps an element through reordering, adding and removing", () => {
  const { root, show } = canvas();
  const list = (...names) => names.map((name) => h("p", { key: name }, name));
  show(list("a", "b", "c"));
  const [a, , c] = root.children;
  show(list("c", "d", "a"));
  assert.equal(root.textContent, "cda");
  assert.ok(root.firstChild === c && root.lastChild === a);
});

test("focus and a draft outlast what comes and goes around them", () => {
  const { root, show } = canvas();
  const box = h("input", { name: "name" });
  show(h("p.old", null, "Old"), box);
  const input = root.querySelector("input");
  input.focus();
  input.value = "An";

  show(h("h2", null, "New"), h("p", null, "News"), box, h("p", null, "More"));
  show(box);
  assert.ok(document.activeElement === input && root.firstChild === input);
  assert.equal(input.value, "An");
});

test("a node that is in its place is not moved, which in a browser would take its focus", (t) => {
  const { root, show } = canvas();
  show(h("p", null, "Old"), h("input"));
  const insertBefore = t.mock.method(root, "insertBefore");
  show(h("p", null, "New"), h("input"), h("hr"));
  assert.deepEqual(
    insertBefore.mock.calls.map((call) => call.arguments[0].tagName),
    ["HR"],
  );
});

test("a draft gives way to a new value, and not to the same one", () => {
  const { show } = canvas();
  const input = show(h("input", { value: "Ana" }));
  input.value = "Anab";
  assert.equal(show(h("input", { value: "Ana" })).value, "Anab");
  assert.equal(show(h("input", { value: "Bea" })).value, "Bea");
});

test("a new key makes a new element, and each is mounted once", () => {
  const { show } = canvas();
  const mounts = [];
  const box = (key) => h("input", { key, mounted: () => mounts.push(key) });
  show(box("first")).value = "typed";
  show(box("first"));
  assert.equal(show(box("second")).value, "");
  assert.deepEqual(mounts, ["first", "second"]);
});

test("props that are no longer given are taken away", () => {
  const { show } = canvas();
  const props = { class: ["on", false], disabled: true, "aria-busy": true, "--share": "0.5" };
  const button = show(h("button.big", props));
  const read = () => [
    button.className,
    button.getAttribute("disabled"),
    button.getAttribute("aria-busy"),
    button.style.getPropertyValue("--share"),
  ];
  assert.deepEqual(read(), ["big on", "", "true", "0.5"]);
  show(h("button.big", { "aria-busy": false }));
  assert.deepEqual(read(), ["big", null, "false", ""]);
});

test("a tap goes to the last drawing's handler alone", () => {
  const { show } = canvas();
  const taps = [];
  show(h("button", { onclick: () => taps.push("old") }));
  show(h("button", { onclick: () => taps.push("new") })).click();
  show(h("button")).click();
  assert.deepEqual(taps, ["new"]);
});

test("a menu shows its value from the first drawing", () => {
  const choices = [10, 20, 30].map((seconds) => [seconds, `${seconds} s`]);
  assert.equal(canvas().show(select(choices, 20, () => {})).value, "20");
});

test("what is drawn inside an svg is SVG", () => {
  const svg = canvas().show(h("svg", null, h("g", null, h("circle"))));
  assert.equal(svg.querySelector("circle").namespaceURI, "http://www.w3.org/2000/svg");
});

/** Does as Chrome's translator does: each text node gives way to `<font>` elements. */
function translate(element) {
  for (const node of [...element.childNodes]) {
    if (node.nodeName === "#text") {
      const outer = document.createElement("font");
      outer.appendChild(document.createElement("font")).textContent = node.data.toUpperCase();
      node.replaceWith(outer);
    } else if (node.nodeName !== "FONT") translate(node);
  }
}

test("n43: a translation stays, and stays single, while its text is the same", () => {
  const { root, show } = canvas();
  const line = (score) => h("p", null, "Your ", h("b", null, score), " points");
  show(line("two"));
  translate(root);
  show(line("two"));
  assert.equal(root.textContent, "YOUR TWO POINTS");
  show(line("three"));
  assert.equal(root.textContent, "YOUR three POINTS");
});

test("n43: a translation goes with its text, and the elements beside it stay", () => {
  const { root, show } = canvas();
  show("Name", h("input"), "Wrong");
  const input = root.querySelector("input");
  input.focus();
  translate(root);
  show("Name", h("input"));
  assert.equal(root.innerHTML, "Name<input>");
  assert.ok(document.activeElement === input);
});

test("n43: an element that a translator has moved or copied still shows what is new", () => {
  const { root, show } = canvas();
  const line = (name) => h("p", null, "Skip ", h("b", null, name));
  const paragraph = show(line("Ana"));
  translate(root);
  paragraph.firstChild.prepend(root.querySelector("b"));
  show(line("Bea"));
  assert.equal(root.textContent, "BeaSKIP ");

  root.querySelector("b").replaceWith(root.querySelector("b").cloneNode(true));
  show(line("Caio"));
  assert.equal(root.innerHTML, "<p>Skip <b>Caio</b></p>");
});
