// Builds elements from text nodes only, so that no name, comment or source is parsed as markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, Attribute>} attributes A class, or attributes and `on…` listeners.
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function create(tag, attributes = "", ...children) {
  const element = document.createElement(tag);
  const entries = typeof attributes === "string" ? { class: attributes || null } : attributes;
  for (const [name, value] of Object.entries(entries)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") && typeof value === "boolean") element.setAttribute(name, String(value));
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  setChildren(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function setChildren(element, ...children) {
  const fragment = new DocumentFragment();
  for (const child of children.flat()) if (child) fragment.append(child);
  element.replaceChildren(fragment);
}

/**
 * Like `setChildren`, but the element with the focused one's `data-focus` gets the focus and the caret.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function updateChildren(element, ...children) {
  const previous = document.activeElement;
  const key = element.contains(previous) && previous?.getAttribute("data-focus");
  setChildren(element, ...children);
  const next = key && element.querySelector(`[data-focus="${CSS.escape(key)}"]`);
  if (!(next instanceof HTMLElement)) return;
  next.focus({ preventScroll: true });
  if (isTextField(previous) && isTextField(next)) next.setSelectionRange(previous.selectionStart, previous.selectionEnd);
}

/**
 * @param {unknown} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement}
 */
export function isTextField(target) {
  return target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && ["text", "search"].includes(target.type));
}

/** @param {string} id */
export function getElement(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no element with id ${id}`);
  return element;
}

/** Paths on a 16 × 16 grid, for stroking. */
const ICON_PATHS = {
  left: "M10 3 5 8l5 5",
  right: "m6 3 5 5-5 5",
  play: "M5 3v10l8-5z",
  undo: "M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  comment: "M2.5 3h11v8H7l-3 2.5V11H2.5z",
  edit: "m3 13 .7-3L11 2.7 13.3 5 6 12.3z",
  remove: "m4 4 8 8m0-8-8 8",
  eye: "M1.5 8S4 3.5 8 3.5 14.5 8 14.5 8 12 12.5 8 12.5 1.5 8 1.5 8M8 6.2a1.8 1.8 0 1 0 .01 0",
};

/** @param {keyof typeof ICON_PATHS} name */
export function createIcon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICON_PATHS[name]);
  svg.append(path);
  return svg;
}

/**
 * @param {keyof typeof ICON_PATHS} icon
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function createIconButton(icon, label, onclick) {
  return create("button", { type: "button", class: "icon-button", title: label, "aria-label": label, onclick }, createIcon(icon));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {{ key?: string, style?: string }} options `key` is the shortcut to show.
 */
export function createButton(label, onclick, { key, style } = {}) {
  return create("button", { type: "button", class: style, onclick }, label, key && create("kbd", { "aria-hidden": true }, key));
}

/**
 * A sentence in which backticks mark code.
 * @param {string} text
 * @returns {Child[]}
 */
export function createProse(text) {
  const parts = text.split("`");
  return parts.length % 2 ? parts.map((part, index) => (index % 2 ? create("code", "", part) : part)) : [text];
}

/**
 * @param {string} text
 * @param {string} tone A class of the style sheet, such as `failed`.
 */
export function createTag(text, tone = "") {
  return create("span", `tag ${tone}`, text);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function formatCount(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} timestamp */
export function formatTime(timestamp) {
  return new Date(timestamp).toLocaleString([], { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit" });
}

/**
 * Opens a modal dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {(Child | Child[])[]} children
 */
export function openDialog(title, ...children) {
  const header = create("div", "dialog-title", create("h2", "", title), createIconButton("remove", "Close", () => dialog.close()));
  /** @type {HTMLDialogElement} */
  const dialog = create("dialog", { "aria-label": title, closedby: "any" }, header, ...children);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
