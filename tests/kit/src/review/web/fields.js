// What every entered value shows: its author, its conflicts and its history.

import { create, createButton, formatTime, openDialog } from "./dom.js";
import { saveValue } from "./editor.js";
import { getValue, revertChange } from "./outbox.js";
import { state } from "./state.js";
/** @import { Change, Field, Student, Target, Value } from "./types.js" */

/** @param {number} points */
export function formatSigned(points) {
  return points < 0 ? `−${-points}` : `+${points}`;
}

/** @param {Change} change */
export function formatAuthor({ id, author, time }) {
  if (id.startsWith("unsaved-")) return "Not saved yet";
  return time ? `${author} · ${formatTime(time)}` : author;
}

/** @param {Value | null} value */
function describeValue(value) {
  switch (value?.kind) {
    case undefined: return "Removed";
    case "level": return value.level ?? "";
    case "points": return `${value.points} points`;
    case "add": return `${formatSigned(value.points ?? 0)} points`;
    case "line": return `${value.file}:${value.line}`;
    case "reviewed": return "Accepted";
    case "submission": return value.id ?? "";
    default: return "";
  }
}

/** @type {Record<string, string>} */
const TARGET_TITLES = {
  style: "Style", "time-log": "Time log", total: "Total", late: "Late penalty", adjustment: "Adjustment",
  "line-comment": "Line comment", comment: "Overall comment", reviewed: "Needs a human", submission: "Submission that counts",
};

/** @param {Target} target */
export function describeTarget({ kind, name }) {
  const row = [...state.class.hand_rows, ...state.class.rules].find((it) => it.id === name);
  return row?.title || (TARGET_TITLES[name ?? kind] ?? name ?? kind);
}

/**
 * @param {Student} student
 * @param {Change} change
 */
function createChangeText({ mask }, change) {
  return create("div", "change",
    create("strong", "", mask(describeValue(change.value))),
    change.value?.comment && create("p", "comment", mask(change.value.comment)),
    create("small", "", formatAuthor(change)));
}

/**
 * Each side of a conflict, with a button that keeps it.
 * @param {Student} student
 * @param {Field} field
 */
export function createConflict(student, field) {
  return create("div", "conflict",
    create("h4", "", "Conflict"),
    field.heads.map((head) => create("div", "side",
      createChangeText(student, head),
      createButton("Keep this", () => saveValue(student, field.target, head.value)))));
}

/**
 * The comment and the author of `field`, or its conflict.
 * @param {Student} student
 * @param {Field | undefined} field
 */
export function createFieldDetails(student, field) {
  if (field?.is_conflict) return createConflict(student, field);
  const [value, head] = [getValue(field), field?.heads.at(-1)];
  if (!field || !value || !head) return null;
  return create("div", "field-details",
    value.comment && create("p", "comment", student.mask(value.comment)),
    create("small", "", formatAuthor(head)),
    field.is_outdated && create("div", "outdated", "Made for other code.", createButton("Confirm", () => saveValue(student, field.target, value))));
}

/** @param {Student} student */
export function openHistory(student) {
  const headIds = new Set(student.marks.fields.flatMap((field) => field.heads.map((head) => head.id)));
  const createEntry = (/** @type {Change} */ change) => create("li", "",
    create("div", "", create("h3", "", describeTarget(change.target)), createChangeText(student, change)),
    headIds.has(change.id) && change.time && createButton("Undo", () => {
      dialog.close();
      void revertChange({ id: change.id, key: student.key });
    }));
  const entries = student.marks.history.toReversed().map(createEntry);
  const dialog = openDialog("History", entries.length > 0 ? create("ol", "history", entries) : create("p", "hint", "Nobody has changed these marks."));
}
