// Drafts, unsent edits and the undo stack. All are in `localStorage`, so a reload or a killed server loses none.

import { RequestError, describeError, postJson } from "./api.js";
import { areNamesHidden, getMarker, navigate, notifyChange, readItem, showToast, state, storeMarks, writeItem } from "./state.js";
/** @import { Change, Edit, Field, Marks, Target, Value } from "./types.js" */

/**
 * @typedef {object} Draft The content of an open editor.
 * @property {string} key The student's.
 * @property {Target} target
 * @property {string} points
 * @property {string} comment
 * @property {string[]} replaces The field's heads when the editor opened. A later change becomes a conflict.
 * @property {string | null} version
 * @property {string} [file]
 * @property {number} [line]
 * @property {string} [error]
 * @property {boolean} [isModified]
 *
 * @typedef {{ id: string, key: string, author: string, edit: Edit, draft?: Draft }} OutboxEntry
 * @typedef {{ id: string, key: string }} UndoEntry
 */

const MAX_UNDO_ENTRIES = 200;
const STATUS_REFUSED = 422;

/** @param {Target} target */
export function formatTarget({ kind, name, key }) {
  return `${kind}:${name ?? key ?? ""}`;
}

/** @returns {Draft[]} */
export function listDrafts() {
  return readItem("drafts", []);
}

/**
 * @param {string} key
 * @param {Target} target
 */
export function findDraft(key, target) {
  return listDrafts().find((it) => it.key === key && formatTarget(it.target) === formatTarget(target));
}

/**
 * @param {string} key
 * @param {Target} target
 * @param {Draft | null} draft `null` discards it.
 */
export function setDraft(key, target, draft) {
  const others = listDrafts().filter((it) => it.key !== key || formatTarget(it.target) !== formatTarget(target));
  writeItem("drafts", draft ? [...others, draft] : others);
}

/** Closes the editors in which nothing was typed. */
export function discardUnmodifiedDrafts() {
  writeItem("drafts", listDrafts().filter((draft) => draft.isModified));
}

/** @returns {OutboxEntry[]} */
export function listOutbox() {
  return readItem("outbox", []);
}

/**
 * The saved `fields` with the outbox applied, so that an edit shows before it is saved.
 * @param {string} key The student's, or empty for the reusable comments.
 * @param {Field[]} fields
 */
export function applyOutbox(key, fields) {
  const byTarget = new Map(fields.map((field) => [formatTarget(field.target), field]));
  for (const { id, author, edit } of listOutbox().filter((entry) => entry.key === key)) {
    const heads = [{ ...edit, id, author, time: "" }];
    byTarget.set(formatTarget(edit.target), { target: edit.target, heads, is_conflict: false, is_outdated: false });
  }
  return [...byTarget.values()];
}

/**
 * @param {string} key The student's, or empty for a reusable comment.
 * @param {Edit} edit
 * @param {Draft} [draft] Its editor opens again if the server refuses the edit.
 */
export function saveEdit(key, edit, draft) {
  writeItem("outbox", [...listOutbox(), { id: `unsaved-${crypto.randomUUID()}`, key, author: getMarker(), edit, draft }]);
  setDraft(key, edit.target, null);
  notifyChange();
  void flushOutbox();
}

/**
 * Takes the entry `id` out of the outbox. Whatever was to replace it now replaces `changeIds`.
 * @param {string} id
 * @param {string[]} changeIds
 */
function removeEntry(id, changeIds) {
  const [entries, drafts] = [listOutbox().filter((entry) => entry.id !== id), listDrafts()];
  for (const item of [...drafts, ...entries.flatMap(({ edit, draft }) => (draft ? [edit, draft] : [edit]))]) {
    item.replaces = item.replaces.flatMap((it) => (it === id ? changeIds : [it]));
  }
  writeItem("outbox", entries);
  writeItem("drafts", drafts);
}

/** @param {{ change: Change, marks: Marks | null, reusable_comments: Field[], revision: number }} response */
function applyResponse({ marks, reusable_comments, revision }) {
  if (marks) storeMarks(marks);
  state.class.reusable_comments = reusable_comments;
  // After a gap, the next poll reloads the class.
  if (revision === state.class.revision + 1) state.class.revision = revision;
}

/**
 * @param {"undo" | "redo"} name
 * @param {UndoEntry} entry
 */
function pushEntry(name, entry) {
  const stack = readItem(name, /** @type {UndoEntry[]} */ ([])).filter((it) => it.id !== entry.id);
  writeItem(name, [...stack, entry].slice(-MAX_UNDO_ENTRIES));
}

/** Sends the outbox in order, and stops at an entry that cannot be delivered. */
export async function flushOutbox() {
  // Tabs share the outbox.
  await navigator.locks.request("outbox", async () => {
    while (listOutbox().length > 0) {
      const [{ id, key, author, edit, draft }] = listOutbox();
      try {
        const response = await postJson("edits", { author, edit });
        removeEntry(id, [response.change.id]);
        applyResponse(response);
        pushEntry("undo", { id: response.change.id, key });
        writeItem("redo", null);
      } catch (error) {
        if (!(error instanceof RequestError && error.status === STATUS_REFUSED)) {
          state.writeError = error;
          notifyChange();
          return;
        }
        removeEntry(id, edit.replaces);
        if (draft) setDraft(key, edit.target, { ...draft, isModified: true, error: error.message });
        showToast(areNamesHidden() ? "A change was refused, and is not saved." : `Not saved: ${error.message}`);
      }
      state.writeError = null;
      notifyChange();
    }
    state.writeError = null;
  });
}

/**
 * Reverts a saved change with a new one, and shows the student.
 * @param {UndoEntry} entry
 * @param {"undo" | "redo"} direction
 * @returns {Promise<boolean>} Whether the server answered.
 */
export async function revertChange({ id, key }, direction = "undo") {
  try {
    const response = await postJson("undo", { author: getMarker(), id });
    applyResponse(response);
    pushEntry(direction === "undo" ? "redo" : "undo", { id: response.change.id, key });
    if (key && location.hash !== `#/student/${key}`) navigate(`#/student/${key}`);
    const { name, kind } = response.change.target;
    showToast(`${direction === "undo" ? "Undone" : "Redone"}: ${name ?? kind.replace("-", " ")}`);
    notifyChange();
    return true;
  } catch (error) {
    showToast(`Cannot ${direction}: ${describeError(error)}`);
    return error instanceof RequestError && error.status === STATUS_REFUSED;
  }
}

/** @param {"undo" | "redo"} direction */
export async function revertLastChange(direction) {
  // The lock is granted in order, so edits that are on their way are saved first.
  await navigator.locks.request("outbox", async () => {
    const readStack = () => readItem(direction, /** @type {UndoEntry[]} */ ([]));
    const entry = readStack().at(-1);
    if (listOutbox().length > 0) showToast(`Cannot ${direction} until the unsaved changes are saved.`);
    else if (!entry) showToast(`Nothing to ${direction}.`);
    else if (await revertChange(entry, direction)) writeItem(direction, readStack().filter((it) => it.id !== entry.id));
  });
}

/**
 * @param {Field | undefined} field
 * @returns {Value | null} Nothing during a conflict.
 */
export function getValue(field) {
  return field && !field.is_conflict ? field.heads.at(-1)?.value ?? null : null;
}
