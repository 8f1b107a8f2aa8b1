// The inline form for points and a comment. It is open for as long as its draft exists.

import { describeError } from "./api.js";
import { create, createButton, createIconButton, setChildren } from "./dom.js";
import { normalizeWord } from "./names.js";
import { applyOutbox, discardUnmodifiedDrafts, findDraft, formatTarget, getValue, saveEdit, setDraft } from "./outbox.js";
import { notifyChange, state } from "./state.js";
/** @import { Draft } from "./outbox.js" */
/** @import { Field, Student, Target, Value } from "./types.js" */

/**
 * @typedef {object} EditorOptions
 * @property {string} placeholder
 * @property {string} [pointsHint] Shown after the points. Without it, there is only a comment.
 * @property {string[]} [comments] The rubric's own for this row.
 * @property {(draft: Draft) => Value | null} createValue Throws if the draft is invalid.
 * @property {() => void} [onSave]
 */

const MAX_SUGGESTIONS = 5;
/** In UTF-16 units. It keeps a change below the size that the server accepts. */
const MAX_COMMENT_LENGTH = 10_000;

/** @param {Student} student */
export function listFields(student) {
  return applyOutbox(student.key, student.marks.fields);
}

/**
 * @param {Student} student
 * @param {Target} target
 */
export function findField(student, target) {
  return listFields(student).find((field) => formatTarget(field.target) === formatTarget(target));
}

/**
 * Replaces what the screen shows for `target`.
 * @param {Student} student
 * @param {Target} target
 * @param {Value | null} value
 */
export function saveValue(student, target, value) {
  const { id, version } = student.marks.summary;
  saveEdit(student.key, { student: id, target, value, replaces: listHeadIds(findField(student, target)), version });
}

/** @param {Field | undefined} field */
function listHeadIds(field) {
  return field?.heads.map((head) => head.id) ?? [];
}

/**
 * @param {Student} student
 * @param {Target} target
 * @param {"points" | "comment"} focus
 * @param {Partial<Draft>} content What replaces the draft's, or the field's.
 */
export function openEditor(student, target, focus, content = {}) {
  discardUnmodifiedDrafts();
  const field = findField(student, target);
  const value = getValue(field);
  const points = value?.points === undefined ? "" : `${value.kind === "add" && value.points >= 0 ? "+" : ""}${value.points}`;
  const draft = findDraft(student.key, target) ?? {
    key: student.key, target, points, comment: joinComments(field), file: value?.file, line: value?.line,
    replaces: listHeadIds(field), version: student.marks.summary.version,
  };
  setDraft(student.key, target, { ...draft, ...content });
  notifyChange();
  const input = document.querySelector(`[data-focus="${CSS.escape(`${formatTarget(target)}/${focus}`)}"]`);
  if (!(input instanceof HTMLInputElement || input instanceof HTMLTextAreaElement)) return;
  input.focus();
  input.setSelectionRange(focus === "points" && !content.isModified ? 0 : input.value.length, input.value.length);
  input.form?.scrollIntoView({ block: "nearest" });
}

/**
 * The comments of all heads, so that settling a conflict drops nobody's words.
 * @param {Field | undefined} field
 */
export function joinComments(field) {
  return [...new Set(field?.heads.map((head) => head.value?.comment).filter(Boolean))].join("\n");
}

/**
 * Accepts a decimal comma and a typographic minus.
 * @param {string} text
 */
export function parsePoints(text) {
  const normalized = text.replace(/\s/g, "").replace(",", ".").replace("−", "-");
  if (!/^[+-]?(\d+\.?\d{0,2}|\.\d{1,2})$/.test(normalized)) throw new Error("Type the points as a number with at most two decimal places.");
  return { points: Number(normalized), isSigned: /^[+-]/.test(normalized) };
}

/** @param {string[]} rubricComments */
function listReusableComments(rubricComments) {
  const fields = applyOutbox("", state.class.reusable_comments);
  const saved = fields.flatMap((field) => field.heads.map((head) => ({ text: head.value?.comment ?? "", field })));
  return [...rubricComments.map((text) => ({ text, field: undefined })), ...saved].filter((it) => it.text);
}

/**
 * @param {Field | undefined} field
 * @param {string | null} comment `null` removes it.
 */
function saveReusableComment(field, comment) {
  const target = field?.target ?? { kind: "reusable-comment", key: crypto.randomUUID() };
  const value = comment === null ? null : { kind: "text", comment };
  saveEdit("", { student: "", target, value, replaces: listHeadIds(field), version: null });
}

/**
 * The editor of `target`, if it is open.
 * @param {Student} student
 * @param {Target} target
 * @param {EditorOptions} options
 */
export function createEditor(student, target, { placeholder, pointsHint, comments = [], createValue, onSave }) {
  const initialDraft = findDraft(student.key, target);
  if (!initialDraft) return null;
  const name = formatTarget(target);
  const points = create("input", { type: "text", inputmode: "decimal", autocomplete: "off", "aria-label": "Points", "data-focus": `${name}/points` });
  const comment = create("textarea", { rows: 2, maxlength: MAX_COMMENT_LENGTH, placeholder, "aria-label": placeholder, "data-focus": `${name}/comment` });
  const suggestionList = create("ul", { class: "suggestions", role: "listbox", "aria-label": "Reusable comments" });
  [points.value, comment.value] = [initialDraft.points, initialDraft.comment];
  let selectedIndex = -1;

  // The stored draft is read again, because the outbox updates its `replaces`.
  const readDraft = () => ({ ...(findDraft(student.key, target) ?? initialDraft), points: points.value, comment: comment.value });
  const listSuggestions = () => {
    const lastLine = comment.value.split("\n").at(-1) ?? "";
    const words = normalizeWord(lastLine).split(/\s+/);
    const isMatch = (/** @type {string} */ text) => !comment.value.includes(text) && words.every((word) => normalizeWord(text).includes(word));
    return listReusableComments(comments).filter((it) => isMatch(it.text)).slice(0, MAX_SUGGESTIONS);
  };
  const updateSuggestions = () => setChildren(suggestionList, listSuggestions().map(({ text, field }, index) =>
    create("li", { role: "option", "aria-selected": index === selectedIndex },
      create("span", { onclick: () => insertSuggestion(text) }, student.mask(text)),
      field && createIconButton("remove", "Delete this reusable comment", () => saveReusableComment(field, null)))));
  const storeDraft = () => {
    setDraft(student.key, target, { ...readDraft(), isModified: true });
    selectedIndex = -1;
    updateSuggestions();
  };
  const insertSuggestion = (/** @type {string} */ text) => {
    comment.value = comment.value.slice(0, comment.value.lastIndexOf("\n") + 1) + text;
    comment.focus();
    storeDraft();
  };
  const submit = (/** @type {boolean} */ isReusable) => {
    const draft = { ...readDraft(), comment: comment.value.trim() };
    let value;
    try {
      value = createValue(draft);
    } catch (error) {
      setDraft(student.key, target, { ...readDraft(), error: describeError(error) });
      notifyChange();
      return;
    }
    if (isReusable && draft.comment && !listReusableComments(comments).some((it) => it.text === draft.comment)) {
      saveReusableComment(undefined, draft.comment);
    }
    onSave?.();
    const edit = { student: student.marks.summary.id, target, value, replaces: draft.replaces, version: draft.version };
    if (value || draft.replaces.length > 0) saveEdit(student.key, edit, draft);
    else discard();
  };
  const discard = () => {
    setDraft(student.key, target, null);
    notifyChange();
  };
  const handleKey = (/** @type {KeyboardEvent} */ event) => {
    const suggestions = listSuggestions();
    if (event.isComposing || event.target instanceof HTMLButtonElement) return;
    if (event.key === "Escape") {
      // Typed text stays until it is saved or discarded.
      if (readDraft().isModified && (points.value || comment.value)) /** @type {HTMLElement} */ (event.target).blur();
      else discard();
    } else if (event.key === "Enter" && !event.shiftKey) {
      if (suggestions[selectedIndex]) insertSuggestion(suggestions[selectedIndex].text);
      else submit(event.ctrlKey || event.metaKey);
    } else if (event.key === "ArrowDown" && suggestions.length > 0 && (event.target === points || comment.selectionEnd === comment.value.length)) {
      selectedIndex = Math.min(selectedIndex + 1, suggestions.length - 1);
      updateSuggestions();
    } else if (event.key === "ArrowUp" && selectedIndex >= 0) {
      selectedIndex -= 1;
      updateSuggestions();
    } else return;
    event.preventDefault();
  };

  updateSuggestions();
  const reuseButton = createButton("Save and reuse", () => submit(true));
  reuseButton.title = "Ctrl+Enter: also offers the comment to every marker";
  return create("form", { class: "editor", oninput: storeDraft, onkeydown: handleKey, onsubmit: (event) => event.preventDefault() },
    pointsHint && create("label", "points-field", points, create("span", "", pointsHint)),
    comment,
    suggestionList,
    initialDraft.error && create("p", { class: "error", role: "alert" }, student.mask(initialDraft.error)),
    create("div", "actions", createButton("Save", () => submit(false), { key: "↵", style: "primary" }), reuseButton, createButton("Discard", discard, { style: "quiet" })));
}
