// Runs shortcuts, and lists them.

import { create, isTextField, openDialog } from "./dom.js";
/** @import { Shortcut } from "./types.js" */

/** @type {Record<string, string>} */
const KEY_LABELS = {
  ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", Escape: "Esc", Backspace: "⌫", Delete: "Del",
  PageUp: "PgUp", PageDown: "PgDn", " ": "Space",
};

/** @type {KeyboardEvent[] | null} Keys pressed while a screen loads. They are meant for that screen. */
let bufferedEvents = null;

export function startBufferingKeys() {
  bufferedEvents ??= [];
}

/** @param {boolean} isLoaded If the screen failed to load, its keys are dropped. */
export function stopBufferingKeys(isLoaded) {
  const events = isLoaded ? bufferedEvents ?? [] : [];
  bufferedEvents = null;
  for (const { key, shiftKey } of events) {
    const target = document.activeElement ?? document.body;
    const isUnhandled = target.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey, bubbles: true, cancelable: true }));
    // A synthetic event has no default action.
    if (!isUnhandled || !isTextField(target)) continue;
    if (key === "Tab") target.form?.querySelector("textarea")?.focus();
    if (key.length !== 1) continue;
    target.setRangeText(key, target.selectionStart ?? 0, target.selectionEnd ?? 0, "end");
    target.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {Shortcut[]} shortcuts
 */
export function handleKey(event, shortcuts) {
  const target = event.target instanceof HTMLElement ? event.target : document.body;
  // The player prevents the default of Escape too.
  if (event.key === "Escape" && target.closest(".player")) return target.blur();
  if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
  if (isTextField(target) || target instanceof HTMLSelectElement) {
    if (event.key === "Escape") target.blur();
    return;
  }
  const isCommand = event.ctrlKey || event.metaKey;
  if (event.altKey || (isCommand && event.key.toLowerCase() !== "z")) return;
  // Only Shift makes a capital, so that Caps Lock does not turn undo into redo.
  const letter = isCommand ? "u" : event.key;
  const key = /^[a-z]$/i.test(letter) ? (event.shiftKey ? letter.toUpperCase() : letter.toLowerCase()) : letter;
  if (["Enter", " "].includes(key) && target.closest("button, a, summary") && target.matches(":focus-visible")) return;
  if (bufferedEvents && !/^F\d/.test(key)) {
    if (!event.repeat) bufferedEvents.push(event);
    return event.preventDefault();
  }
  const shortcut = shortcuts.find((it) => it.keys.includes(key));
  if (!shortcut) return;
  event.preventDefault();
  if (!event.repeat || shortcut.isRepeatable) shortcut.run(key);
}

/** @param {Record<string, Shortcut[]>} groups */
export function openShortcutList(groups) {
  const formatKey = (/** @type {string} */ key) => KEY_LABELS[key] ?? (/^[A-Z]$/.test(key) ? `⇧ ${key}` : key.length === 1 ? key.toUpperCase() : key);
  const createKeys = (/** @type {string[]} */ keys) => (keys.includes("9") ? ["0–9"] : keys).map((key) => create("kbd", "", formatKey(key)));
  const createGroup = (/** @type {[string, Shortcut[]]} */ [title, shortcuts]) => create("section", "", create("h3", "heading", title),
    shortcuts.map(({ keys, label }) => create("p", "", create("span", "", label), createKeys(keys))));
  openDialog("Keyboard", create("div", "shortcuts", Object.entries(groups).map(createGroup)));
}
