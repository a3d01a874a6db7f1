/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Strings become text nodes, so nothing in a user's file is ever read as HTML. `onclick` and its kind are listeners.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), name === "onclick" ? oneAtATime(value) : value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** Until the work that a click began has ended, another click does nothing. @param {(event: Event) => unknown} listener */
function oneAtATime(listener) {
  let isBusy = false;
  return async (/** @type {Event} */ event) => {
    if (isBusy) return;
    isBusy = true;
    try {
      await listener(event);
    } finally {
      isBusy = false;
    }
  };
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** @type {WeakMap<Element, string>} */
const keys = new WeakMap();

/**
 * Brings a list up to date. An item whose key is unchanged keeps its element, with its focus and its scrolling.
 * @template Item
 * @param {Element} parent @param {Item[]} items
 * @param {(item: Item, index: number) => string} keyOf @param {(item: Item, index: number) => Element} make
 */
export function reconcile(parent, items, keyOf, make) {
  const old = new Map([...parent.children].map((child) => [keys.get(child), child]));
  const wanted = items.map((item, index) => {
    const key = keyOf(item, index);
    const child = old.get(key) ?? make(item, index);
    old.delete(key);
    keys.set(child, key);
    return child;
  });
  const [staying, focused] = [new Set(wanted), document.activeElement];
  const hadFocus = parent.contains(focused);
  for (const child of [...parent.children]) if (!staying.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
  if (!hadFocus || document.activeElement === focused) return;
  // The keyboard goes on from the list, and not from a neighbour, which the same key would then press.
  const heir = focused?.isConnected ? focused : parent.closest("[tabindex]");
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** Only if it differs, since a screen reader says a live region again. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

let lastId = 0;
export const newId = () => `part-${++lastId}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) =>
  (/^$|[.?!]$/.test(text) ? text : `${text}.`).replace(/^[a-z]+(?=[\s,:])/, (word) =>
    word === "pnp" ? word : capital(word),
  );

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} milliseconds @returns {Promise<void>} */
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
