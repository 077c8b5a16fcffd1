// Describes elements, and updates the real ones in place, which keeps focus and drafts.
// Text only ever enters the page as text nodes and attribute values.

/** @typedef {Record<string, any>} Props */
/** @typedef {{ selector: string, props: Props, children: Child[] }} Description */
/** @typedef {Description | string | number | boolean | null | undefined} Leaf */
/** @typedef {Leaf | { [index: number]: Child }} Child */

/** The props of a text that a browser must not translate, such as a room's code. */
export const AS_IS = { translate: "no" };

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Map<string, ChildNode>>} */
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
 * @param {Element} parent
 * @param {Child} children
 */
export function draw(parent, children) {
  const wanted = keyed(children);
  const before = drawnChildren.get(parent) ?? new Map();
  for (const [key, node] of before) if (!wanted.has(key)) node.remove();

  const after = new Map();
  /** @type {ChildNode | null} */
  let previous = null;
  for (const [key, child] of wanted) {
    /** @type {ChildNode} */
    const node = before.get(key) ?? create(child, parent);
    /** @type {ChildNode | null} */
    const place = previous ? previous.nextSibling : parent.firstChild;
    if (node !== place) parent.insertBefore(node, place);
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    after.set(key, node);
    previous = node;
  }
  drawnChildren.set(parent, after);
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
  if (typeof child === "string") return document.createTextNode(child);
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
  else if (name === "value") Reflect.set(element, name, value ?? "");
  else if (name.startsWith("--")) element.style.setProperty(name, value ?? "");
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
