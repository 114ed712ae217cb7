/** Making and finding elements. Text only ever becomes a text node. */

/** The folder that the server keeps the page's files under. */
const FILES = new URL("..", import.meta.url);
/** The server's root, with any prefix that a proxy gives it. */
export const ROOT = new URL("../..", FILES);

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {string} path */
export function fileUrl(path) {
  return new URL(path, FILES).href;
}

/** @param {string} id */
export function byId(id) {
  return typed(id, HTMLElement);
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function typed(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} called ${id}.`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string | Partial<HTMLElementTagNameMap[K]>} traits Its classes, or its properties.
 * @param {Child[]} children
 */
export function make(tag, traits, ...children) {
  const made = document.createElement(tag);
  if (typeof traits !== "string") Object.assign(made, traits);
  else if (traits) made.className = traits;
  fill(made, ...children);
  return made;
}

/**
 * Replaces the children of `parent`, leaving out those that are false or empty.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {string} label
 * @param {string} className
 * @param {() => void} onclick
 */
export function button(label, className, onclick) {
  return make("button", { type: "button", className, onclick }, label);
}

/**
 * Gives `element` the name that a screen reader says.
 * @template {Element} T
 * @param {T} element
 * @param {string} label
 */
export function named(element, label) {
  element.setAttribute("aria-label", label);
  return element;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Gives `parent` a child for each item, and draws only those whose items have changed. So news of
 * one player does not shut a list that is open on another, or take away the focus.
 * @template T
 * @param {HTMLElement} parent
 * @param {T[]} items Plain data, with all that `draw` depends on.
 * @param {(item: T) => HTMLElement} draw
 */
export function patch(parent, items, draw) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  for (const [index, item] of items.entries()) {
    const old = parent.children[index];
    const data = JSON.stringify(item);
    if (old && drawnFrom.get(old) === data) continue;
    const child = draw(item);
    const hadFocus = old?.contains(document.activeElement);
    drawnFrom.set(child, data);
    if (old) old.replaceWith(child);
    else parent.append(child);
    if (hadFocus) firstControl(child).focus({ preventScroll: true });
  }
}

/**
 * Shows one screen and hides the rest.
 * @param {string} id
 * @returns {boolean} Whether it was hidden until now.
 */
export function showScreen(id) {
  const screen = byId(id);
  if (!screen.hidden) return false;
  for (const other of document.querySelectorAll(".screen")) other.toggleAttribute("hidden", true);
  screen.hidden = false;
  document.body.dataset.screen = id;
  screen.querySelector("h1")?.focus();
  scrollTo(0, 0);
  return true;
}

/**
 * @param {HTMLElement} element
 * @returns {HTMLElement} The first control inside it, or else the element itself.
 */
function firstControl(element) {
  return element.querySelector("select, input, button") ?? element;
}
