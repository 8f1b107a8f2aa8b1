// The class as last loaded, and what this browser remembers of it.

import { fetchJson } from "./api.js";
import { create, getElement, setChildren } from "./dom.js";
import { createMask, normalizeWord } from "./names.js";
/** @import { ClassData, Marks, Settings, Summary } from "./types.js" */

const TOAST_DURATION_MS = 5000;

/** Dispatches `change` when anything that is shown may have changed, and `navigate` for a new URL. */
export const events = new EventTarget();

const [loadedSettings, loadedClass] = await Promise.all([fetchJson("settings"), fetchJson("class")]).catch((error) => {
  setChildren(getElement("banner"), create("p", "", error.message));
  throw error;
});

/** @type {Settings} */
export const settings = loadedSettings;

export const state = {
  /** @type {ClassData} */
  class: loadedClass,
  /** @type {Map<string, Marks>} By the student's key. */
  marks: new Map(),
  /** @type {string[]} The keys in the queue as last shown, so that marking a student does not move them. */
  order: [],
  /** The key of the student under the queue's cursor. */
  selectedKey: "",
  search: "",
  /** @type {unknown} Why the server could not be read. */
  readError: null,
  /** @type {unknown} Why the outbox could not be saved. */
  writeError: null,
};

export function notifyChange() {
  events.dispatchEvent(new Event("change"));
}

/** @param {string} hash */
export function navigate(hash) {
  if (hash !== location.hash) history.pushState(null, "", hash);
  events.dispatchEvent(new Event("navigate"));
}

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function readItem(name, fallback) {
  return JSON.parse(localStorage.getItem(`${settings.storage_key}/${name}`) ?? "null") ?? fallback;
}

/**
 * @param {string} name
 * @param {unknown} value `null` removes the item.
 */
export function writeItem(name, value) {
  if (value === null) localStorage.removeItem(`${settings.storage_key}/${name}`);
  else localStorage.setItem(`${settings.storage_key}/${name}`, JSON.stringify(value));
}

export function getMarker() {
  return settings.marker ?? readItem("marker", "");
}

export function areNamesHidden() {
  return readItem("areNamesHidden", false);
}

/** @param {{ key: string | null, name: string }} student */
export function formatName({ key, name }, isHidden = areNamesHidden()) {
  if (!isHidden) return name;
  return key ? `Student ${key.slice(0, 5).toUpperCase()}` : "Earlier work";
}

/**
 * @param {string[]} identifiers
 * @returns {import("./names.js").Mask}
 */
export function createStudentMask(identifiers) {
  return areNamesHidden() ? createMask(identifiers, settings.template_text) : (text) => text;
}

/** @param {Summary} student */
export function getStage(student) {
  if (student.concerns.length > 0) return "attention";
  return student.is_final ? "finished" : "unmarked";
}

/** @param {Summary} student */
export function getThumbnailUrl(student) {
  return `api/students/${student.key}/thumbnail?version=${student.version}`;
}

/** @returns {{ section?: string, marker?: string }} */
export function getFilters() {
  const filters = readItem("filters", {});
  // A value that the roster no longer has would hide everybody.
  const isInUse = (/** @type {[string, unknown]} */ [name, value]) =>
    state.class.students.some((it) => (name === "section" ? it.section : it.marker) === value);
  return Object.fromEntries(Object.entries(filters).filter(isInUse));
}

/** The students in the chosen section and with the chosen marker. */
export function listFilteredStudents() {
  const { section, marker } = getFilters();
  return state.class.students.filter((it) => (!section || it.section === section) && (!marker || it.marker === marker));
}

/** The students that match the filters and the search, those who need a human first. It sets `state.order`. */
export function buildQueue() {
  const [isHidden, search] = [areNamesHidden(), normalizeWord(state.search.trim())];
  const isMatch = (/** @type {Summary} */ it) =>
    normalizeWord(isHidden ? formatName(it, true) : [it.name, it.id, ...it.partners].join(" ")).includes(search);
  const students = listFilteredStudents().filter(isMatch);
  // The server sorts by urgency and then by id, and alphabetical order is a clue to the name.
  if (isHidden) students.sort((a, b) => a.key.localeCompare(b.key));
  const groups = Object.groupBy(students, getStage);
  const queue = [groups.attention ?? [], groups.unmarked ?? [], groups.finished ?? []].flat();
  state.order = queue.map((student) => student.key);
  return queue;
}

/**
 * Keeps `marks` unless a later response has overtaken them.
 * @param {Marks} marks
 */
export function storeMarks(marks) {
  const { key } = marks.summary;
  const previous = state.marks.get(key);
  if (previous && previous.revision > marks.revision) return previous;
  state.marks.set(key, marks);
  state.class.students = state.class.students.map((student) => (student.key === key ? marks.summary : student));
  return marks;
}

let toastTimer = 0;

/** @param {import("./dom.js").Child[]} children */
export function showToast(...children) {
  const toast = getElement("toast");
  setChildren(toast, create("div", "", ...children));
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => setChildren(toast), TOAST_DURATION_MS);
}
