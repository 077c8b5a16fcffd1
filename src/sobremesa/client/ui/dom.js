// Describes elements, and updates the real ones in place, which keeps focus and drafts.
// Text only ever enters the page as text nodes and attribute values.

/** @typedef {Record<string, any>} Props */
/** @typedef {{ selector: string, props: Props, children: Child[] }} Description */
/** @typedef {Description | string | number | boolean | null | undefined} Leaf */
/** @typedef {Leaf | { [index: number]: Child }} Child */

/** The props of a text that a browser must not translate, such as a room's code. */
export const AS_IS = { translate: "no" };

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, { outline: string, nodes: Map<string, ChildNode> }>} */
const drawnChildren = new WeakMap();
/** @type {WeakMap<Node, Props>} */
const drawnProps = new WeakMap();

/**
 * Describes an element: `h("a.link", { href }, "text")`. Besides attributes, props may hold `key`,
 * `class`, `onclick` and the like, `--custom` style properties, `mounted`, which is given the new
 * element, and `drawn`, which is given it after every drawing.
 * @param {string} selector
 * @param {Props | null} props
 * @param {...Child} children
 * @returns {Description}
 */
export function h(selector, props = null, ...children) {
  return { selector, props: props ?? {}, children };
}

/**
 * Makes an element's children match their descriptions, reusing the nodes that it drew before.
 * A browser's translator swaps text nodes for its own (N43), and those stay until the text changes.
 * @param {Element} parent
 * @param {Child} children
 */
export function draw(parent, children) {
  const wanted = keyed(children);
  const outline = JSON.stringify(
    [...wanted].map(([key, child]) => (isText(child) ? [child] : key)),
  );
  const before = drawnChildren.get(parent) ?? { outline: "[]", nodes: new Map() };
  const isIntact = [...before.nodes.values()].every(
    (node) => node.nodeType === node.TEXT_NODE || parent.contains(node),
  );
  const nodes =
    outline === before.outline && isIntact ? before.nodes : arrange(parent, wanted, before.nodes);
  drawnChildren.set(parent, { outline, nodes });
  for (const [key, child] of wanted) {
    if (!isText(child)) update(/** @type {HTMLElement} */ (nodes.get(key)), child);
  }
}

/**
 * Leaves an element with one node for each wanted child, in order, and no other.
 * @param {Element} parent
 * @param {Map<string, Description | string>} wanted
 * @param {Map<string, ChildNode>} before
 */
function arrange(parent, wanted, before) {
  /** @type {Map<string, ChildNode>} */
  const nodes = new Map();
  for (const [key, child] of wanted) {
    const old = before.get(key);
    const isStale = isText(child) && (old?.nodeValue !== child || old.parentNode !== parent);
    nodes.set(key, old && !isStale ? old : create(child, parent));
  }
  const kept = new Set(nodes.values());
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();

  let place = parent.firstChild;
  for (const node of kept) {
    if (node === place) place = node.nextSibling;
    else parent.insertBefore(node, place);
  }
  return nodes;
}

/** @param {Description | string} child */
function isText(child) {
  return typeof child === "string";
}

/**
 * Names each child by its selector, its key, and its place among those that share both.
 * @param {Child} children
 */
function keyed(children) {
  /** @type {Map<string, Description | string>} */
  const found = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const child of /** @type {Leaf[]} */ (/** @type {unknown[]} */ ([children]).flat(9))) {
    if (child === null || child === undefined || typeof child === "boolean") continue;
    const kind = typeof child === "object" ? `${child.selector} ${child.props.key}` : "";
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    found.set(`${kind} ${counts.get(kind)}`, typeof child === "object" ? child : String(child));
  }
  return found;
}

/**
 * @param {Description | string} child
 * @param {Element} parent
 */
function create(child, parent) {
  if (isText(child)) return document.createTextNode(child);
  const [tag] = child.selector.split(".");
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/**
 * @param {HTMLElement} element
 * @param {Description} description
 */
function update(element, { selector, props: given, children }) {
  const classes = [...selector.split(".").slice(1), given.class].flat().filter(Boolean);
  /** @type {Props} */
  const { key: _key, mounted, drawn, ...props } = { ...given, class: classes.join(" ") || null };
  const before = drawnProps.get(element);
  drawnProps.set(element, props);
  // Children first, so that a select has its options when it is given a value.
  draw(element, children);
  for (const name of Object.keys({ ...before, ...props })) {
    if (props[name] !== before?.[name]) set(element, name, props[name]);
  }
  if (!before) mounted?.(element);
  drawn?.(element);
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {any} value
 */
function set(element, name, value) {
  // A handler that happened to return false would cancel its event.
  const handler = (/** @type {Event} */ event) => void value(event);
  if (name.startsWith("on")) Reflect.set(element, name, value ? handler : null);
  else if (name === "checked") Reflect.set(element, name, value);
  else if (name === "value") {
    // Writing back what was just typed would end a phone keyboard's word.
    if (!value || Reflect.get(element, name) !== value) Reflect.set(element, name, value ?? "");
  } else if (name.startsWith("--")) element.style.setProperty(name, value ?? "");
  else if (name.startsWith("aria-") && typeof value === "boolean") {
    element.setAttribute(name, String(value));
  } else if (value === false || value === null || value === undefined) {
    element.removeAttribute(name);
  } else element.setAttribute(name, value === true ? "" : value);
}

/**
 * Lists in `data-has` every class inside an element, for styles that would otherwise use `:has()`.
 * @param {HTMLElement} element
 */
export function listClassesInside(element) {
  const classes = [...element.querySelectorAll("[class]")].flatMap((each) => [...each.classList]);
  element.dataset.has = [...new Set(classes)].join(" ");
}

/**
 * Adds a style sheet to the page, and resolves once it is in use.
 * @param {URL} url
 */
export function loadStyles(url) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: url.href });
  return new Promise((resolve, reject) =>
    document.head.append(Object.assign(link, { onload: resolve, onerror: reject })),
  );
}
