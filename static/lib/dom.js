// Views describe elements with `h`; `patch` makes the page match, keeping the elements that stay
// (and so their focus and animations). Strings only ever become text nodes, never markup.

/**
 * Attributes, plus: `key` (identity among siblings), `on…` (handlers), `vars` (CSS custom properties),
 * `value` and `checked` (live state), `mounted` (called with the element once it is in the page),
 * `varsChanged` (called with the element when one of its `vars` is set).
 * @typedef {Record<string, any>} Props
 * @typedef {View | string | number | false | null | undefined | Children} Child
 * @typedef {Child[]} Children
 */

export class View {
  /** @param {string} selector @param {Props} props @param {View[]} children */
  constructor(selector, props, children) {
    this.selector = selector;
    this.props = props;
    this.children = children;
  }
}

const TEXT = "#text";
const NOT_ATTRIBUTES = new Set(["key", "mounted", "varsChanged"]);
const SVG_TAGS = new Set(["svg", "path"]);

/** The catalogues put names and played words between these marks. */
const ISOLATED = /(\u2068[^\u2069]*\u2069)/;

/** @param {string} text */
const plainText = (text) => new View(TEXT, { text }, []);

/**
 * A browser that translates the page must leave the names and words in a sentence as they are.
 * @param {string} text
 */
function sentence(text) {
  if (!ISOLATED.test(text)) return plainText(text);
  const parts = text.split(ISOLATED).filter(Boolean);
  const kept = (/** @type {string} */ part) => new View("span", { translate: "no" }, [plainText(part)]);
  return new View(
    "span",
    {},
    parts.map((part) => (ISOLATED.test(part) ? kept(part) : plainText(part))),
  );
}

/** @param {Child} child @returns {View[]} */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (child instanceof View) return [child];
  if (child === false || child == null || child === "") return [];
  return [sentence(String(child))];
}

/**
 * `h("button.primary", { onclick }, "Start")`; the props may be left out.
 * @param {string} selector @param {Props | Child} [first] @param {Children} rest
 */
export function h(selector, first, ...rest) {
  const hasProps = first != null && Object.getPrototypeOf(first) === Object.prototype;
  if (hasProps) return new View(selector, /** @type {Props} */ (first), flatten(rest));
  return new View(selector, {}, flatten([/** @type {Child} */ (first), rest]));
}

/** @typedef {Map<string, {node: ChildNode, props: Props}>} Drawn An element's children, by identity. */

/** @type {WeakMap<Node, Drawn>} */
const drawn = new WeakMap();

/**
 * Fields that have reported a change. The next drawing sets their value even if the view's is as it was,
 * since the change may have been refused. Other fields are left to whoever is typing in them.
 * @type {WeakSet<Element>}
 */
const reported = new WeakSet();
addEventListener("change", (event) => fieldOf(event).onchange && reported.add(fieldOf(event)), true);

/** @param {string} selector @returns {ChildNode} */
function create(selector) {
  if (selector === TEXT) return new Text();
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  return element;
}

/** @param {HTMLElement} element @param {string} name @param {any} value @param {any} before */
function setProp(element, name, value, before) {
  if (name === "vars") {
    for (const [variable, setting] of Object.entries(value ?? {})) {
      if (setting !== before?.[variable]) element.style.setProperty(`--${variable}`, String(setting));
    }
  } else if (name === "checked") Object.assign(element, { checked: value });
  else if (name === "value" && reported.delete(element)) Object.assign(element, { value });
  else if (value === before || NOT_ATTRIBUTES.has(name)) return;
  else if (name === "value" || name.startsWith("on")) Object.assign(element, { [name]: value });
  else if (value === false || value == null) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}

/** @param {ChildNode} node @param {View} view @param {Props} before */
function update(node, { props, children }, before) {
  if (node instanceof Text) {
    if (props.text !== before.text) node.data = props.text;
    return;
  }
  const element = /** @type {HTMLElement} */ (node);
  // Children first: a select takes its value only once it has its options.
  if (children.length || drawn.has(element)) patch(element, children);
  for (const name of Object.keys({ ...before, ...props })) setProp(element, name, props[name], before[name]);
  if (props.varsChanged && JSON.stringify(props.vars) !== JSON.stringify(before.vars))
    props.varsChanged(element);
}

/**
 * Without a key, a view is known by its selector and by how many like it come before.
 * @param {View[]} views
 */
function identify(views) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return new Map(
    views.map((view) => {
      const kind = `${view.selector} ${view.props.key ?? ""}`;
      seen.set(kind, (seen.get(kind) ?? 0) + 1);
      return [`${kind} ${seen.get(kind)}`, view];
    }),
  );
}

/** @param {Drawn} present @param {Map<string, View>} wanted */
const readsTheSame = (present, wanted) =>
  String([...present.keys()]) === String([...wanted.keys()]) &&
  [...wanted].every(([id, { props }]) => props.text === present.get(id)?.props.text);

/**
 * Takes a translation out of an element, so that its text is written afresh and translated again.
 * @param {Element} parent @param {Drawn} present
 */
function dropTranslation(parent, present) {
  for (const [id, { node }] of present) if (node instanceof Text) present.delete(id);
  const ours = new Set([...present.values()].map(({ node }) => node));
  for (const node of [...parent.childNodes]) if (!ours.has(node)) node.remove();
}

/** @param {Element} parent @param {Child} content */
export function patch(parent, content) {
  const wanted = identify(flatten(content));
  const present = drawn.get(parent) ?? new Map();
  drawn.set(parent, present);
  // A browser's translator swaps text nodes for its own. They stay for as long as the text is the same.
  const translated = [...present.values()].some(({ node }) => node.parentNode !== parent);
  const keepTranslation = translated && readsTheSame(present, wanted);
  if (translated && !keepTranslation) dropTranslation(parent, present);
  for (const [id, { node }] of present) {
    if (wanted.has(id)) continue;
    node.remove();
    present.delete(id);
  }
  let next = parent.firstChild;
  for (const [id, view] of wanted) {
    const old = present.get(id);
    const node = old?.node ?? create(view.selector);
    if (node === next) next = node.nextSibling;
    else if (!keepTranslation) parent.insertBefore(node, next);
    update(node, view, old?.props ?? {});
    present.set(id, { node, props: view.props });
    if (!old) view.props.mounted?.(node);
  }
}

/**
 * The field that an input or change event came from.
 * @param {Event} event
 */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * A form's submit handler, given its fields by name.
 * @param {(fields: Record<string, string | undefined>) => void} handle
 */
export const submitted = (handle) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const data = new FormData(/** @type {HTMLFormElement} */ (event.target));
  handle(Object.fromEntries([...data].map(([name, value]) => [name, String(value)])));
};
