// The marks pane: what needs a human, the rows that are marked by hand, the checks and the adjustments.

import { create, createButton, createIconButton, createProse, createTag, formatCount, updateChildren } from "./dom.js";
import { createEditor, findField, joinComments, listFields, openEditor, parsePoints, saveValue } from "./editor.js";
import { createConflict, createFieldDetails, describeTarget, formatSigned, openHistory } from "./fields.js";
import { findDraft, formatTarget, getValue, listDrafts } from "./outbox.js";
import { formatName, navigate, state } from "./state.js";
/** @import { Draft } from "./outbox.js" */
/** @import { Concern, HandRow, Level, Reference, RuleMark, Shortcut, Student, Target, Value } from "./types.js" */

const COMMENT = { kind: "comment" };
/** The comparison steps through the rest. */
const MAX_COMPARE_BUTTONS = 3;
/** The action of any other concern is done outside review. */
const CONCERNS_WITH_CONTROLS = ["undecided", "blocked", "conflict", "outdated", "similar", "partners", "late"];

/** @param {string} name */
const getMarkTarget = (name) => ({ kind: "mark", name });

/** @param {Draft} draft */
function requireReason({ comment }) {
  if (!comment) throw new Error("Give the reason, which the student sees.");
  return comment;
}

/**
 * @param {number} points
 * @param {number} maximum
 */
function checkRange(points, maximum) {
  if (points < 0 || points > maximum) throw new Error(`The points must be from 0 to ${maximum}.`);
}

/**
 * @param {Draft} draft
 * @param {number} maximum
 * @returns {Value | null}
 */
function createOverride(draft, maximum) {
  if (!draft.points.trim() && !draft.comment) return null;
  const { points, isSigned } = parsePoints(draft.points);
  if (!isSigned) checkRange(points, maximum);
  return { kind: isSigned ? "add" : "points", points, comment: requireReason(draft) };
}

/** @param {Reference} other */
export function formatReference(other) {
  return other.id === "_reference" ? "Reference solution" : formatName(other);
}

/**
 * @param {string} score
 * @param {number} maximum
 */
function createScore(score, maximum) {
  return create("span", "score", score, create("small", "", ` / ${maximum}`));
}

export class MarksPane {
  #summary = create("div", "summary");
  #body = create("div", "pane-body");
  element = create("section", { class: "pane marks", "aria-label": "Marks" }, this.#summary, this.#body);
  /** The index of the active row in `#names`. */
  #cursor = 0;
  #names = [...state.class.hand_rows, ...state.class.rules, { id: "total" }].map((row) => row.id);
  #student;
  #showLine;

  /**
   * @param {Student} student
   * @param {(file: string, line: number) => void} showLine
   */
  constructor(student, showLine) {
    this.#student = student;
    this.#showLine = showLine;
    const openName = state.class.hand_rows.find((row) => !getValue(findField(student, getMarkTarget(row.id))))?.id ??
      student.marks.rules.find((rule) => rule.is_pending)?.id;
    // With nothing to mark, no row is active, so that a stray digit changes no mark.
    this.#cursor = this.#names.indexOf(openName ?? "");
  }

  /** @returns {Shortcut[]} */
  listShortcuts() {
    return [
      { keys: ["ArrowUp", "ArrowDown"], label: "Choose a row", isRepeatable: true, run: (key) => this.#moveCursor(key === "ArrowUp" ? -1 : 1) },
      { keys: [..."0123456789"], label: "Choose a level, or type points", run: (key) => this.#enterDigit(key) },
      { keys: ["f"], label: "Full marks for the row", run: () => this.#giveFullMarks() },
      { keys: ["Enter"], label: "Edit or override the row", run: () => this.#editRow(this.#names[this.#cursor], "points") },
      { keys: ["c"], label: "Comment on the row", run: () => this.#editRow(this.#names[this.#cursor], "comment") },
      { keys: ["Backspace", "Delete"], label: "Clear the row", run: () => this.#clearRow(this.#names[this.#cursor]) },
      { keys: ["o"], label: "Overall comment", run: () => openEditor(this.#student, COMMENT, "comment") },
      { keys: ["+"], label: "Add an adjustment", run: () => this.#addAdjustment() },
      { keys: ["a"], label: "Accept what needs a human", run: () => this.#acceptConcerns() },
      { keys: ["s"], label: "Compare with similar work", run: () => this.#student.submission.similar[0] && this.#compare(0) },
      { keys: ["y"], label: "History", run: () => openHistory(this.#student) },
    ];
  }

  update() {
    const { summary, rules } = this.#student.marks;
    const openCount = summary.marked_rows.filter((isMarked) => !isMarked).length;
    const status = summary.is_final ? createTag("Final", "passed") :
      summary.has_score && openCount > 0 ? createTag(`${formatCount(openCount, "row")} to mark`, "by-hand") : createTag("No mark yet", "undecided");
    updateChildren(this.#summary,
      create("div", "", create("span", `total ${summary.is_final ? "" : "provisional"}`, summary.has_score ? String(summary.score) : "–"),
        create("span", "hint", ` / ${state.class.max_score}`)),
      status,
      create("progress", { max: state.class.max_score, value: summary.has_score ? summary.score : 0, class: summary.is_final ? "passed" : "", "aria-label": "Points" }));
    const passedCount = rules.filter((rule) => rule.status === "passed").length;
    updateChildren(this.#body,
      this.#createConcerns(),
      state.class.hand_rows.length > 0 && [create("h3", "heading", "By hand"), ...state.class.hand_rows.map((row) => this.#createHandRow(row))],
      create("h3", "heading", "Checks", create("span", "", `${passedCount} of ${rules.length} passed`)),
      rules.map((rule) => this.#createRule(rule)),
      create("h3", "heading", "Total", createButton("Adjust", () => this.#addAdjustment(), { key: "+", style: "quiet" })),
      this.#createAdjustments(),
      this.#createOverrideRow("total", state.class.max_score, [create("span", "title", "Override the total")]),
      create("h3", "heading", "Comments", createButton("Overall", () => openEditor(this.#student, COMMENT, "comment"), { key: "O", style: "quiet" })),
      this.#createComments(),
      create("div", "pane-footer", createButton(`History (${this.#student.marks.history.length})`, () => openHistory(this.#student), { key: "Y", style: "quiet" })));
  }

  /** @param {number} offset */
  #moveCursor(offset) {
    this.#cursor = Math.max(0, Math.min(this.#cursor + offset, this.#names.length - 1));
    this.update();
    this.#body.querySelector(".active")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Goes on to the next row that is marked by hand. The last one stays active, for a comment or a correction.
   * @param {HandRow} row
   */
  #advanceFrom(row) {
    this.#cursor = Math.min(this.#names.indexOf(row.id) + 1, state.class.hand_rows.length - 1);
  }

  #findActiveHandRow() {
    return state.class.hand_rows.find((row) => row.id === this.#names[this.#cursor]);
  }

  /** @param {string} digit */
  #enterDigit(digit) {
    const [row, name] = [this.#findActiveHandRow(), this.#names[this.#cursor]];
    const level = row?.levels[Number(digit) - 1];
    if (row && level) this.#markRow(row, level);
    else if (name && !row?.levels.length) openEditor(this.#student, getMarkTarget(name), "points", { points: digit, isModified: true });
  }

  #giveFullMarks() {
    const row = this.#findActiveHandRow();
    if (row) this.#markRow(row, row.levels.find((level) => level.points === row.points));
  }

  /**
   * @param {HandRow} row
   * @param {Level | undefined} level Without one, the row gets all its points.
   */
  #markRow(row, level) {
    const target = getMarkTarget(row.id);
    const comment = findDraft(this.#student.key, target)?.comment.trim() ?? joinComments(findField(this.#student, target));
    this.#advanceFrom(row);
    saveValue(this.#student, target, level ? { kind: "level", level: level.name, comment } : { kind: "points", points: row.points, comment });
    this.#body.querySelector(".active")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string | undefined} name
   * @param {"points" | "comment"} focus
   */
  #editRow(name, focus) {
    if (!name) return;
    this.#cursor = this.#names.indexOf(name);
    const target = getMarkTarget(name);
    const level = this.#findLevel(this.#findActiveHandRow());
    openEditor(this.#student, target, focus, level && !findDraft(this.#student.key, target) ? { points: String(level.points) } : {});
  }

  /** @param {string | undefined} name */
  #clearRow(name) {
    const field = name && findField(this.#student, getMarkTarget(name));
    if (field && field.heads.some((head) => head.value)) saveValue(this.#student, field.target, null);
  }

  /** @param {HandRow | undefined} row */
  #findLevel(row) {
    const value = row && getValue(findField(this.#student, getMarkTarget(row.id)));
    return row?.levels.find((level) => level.name === value?.level);
  }

  #addAdjustment() {
    openEditor(this.#student, { kind: "adjustment", key: crypto.randomUUID() }, "points");
  }

  #acceptConcerns() {
    if (this.#student.marks.summary.concerns.some((it) => it.dismissible)) saveValue(this.#student, { kind: "reviewed" }, { kind: "reviewed", concerns: [] });
  }

  /** @param {number} index */
  #compare(index) {
    navigate(`#/compare/${this.#student.key}/${index}`);
  }

  #createConcerns() {
    const { marks, submission, mask } = this.#student;
    const { concerns } = marks.summary;
    const createConcern = (/** @type {Concern} */ { kind, label, text, action }) => create("div", "concern",
      create("strong", "", label),
      create("p", "", createProse(mask(text))),
      !CONCERNS_WITH_CONTROLS.includes(kind) && create("details", "", create("summary", "hint", "What to do"), create("p", "hint", createProse(mask(action)))));
    const createChoice = (/** @type {Reference} */ other) =>
      createButton(`Count ${formatName(other)}'s`, () => saveValue(this.#student, { kind: "submission" }, { kind: "submission", id: other.id }));
    const buttons = [
      ...submission.similar.slice(0, MAX_COMPARE_BUTTONS).map((other, index) => createButton(`Compare: ${formatReference(other)}`, () => this.#compare(index), { key: index === 0 ? "S" : undefined })),
      ...(concerns.some((it) => it.kind === "partners") ? [marks.summary, ...submission.partners].map(createChoice) : []),
      concerns.some((it) => it.dismissible) && createButton("Accept", () => this.#acceptConcerns(), { key: "A" }),
    ];
    // Marks, adjustments and comments show their conflicts in their own rows.
    const conflicts = marks.fields.filter((it) => it.is_conflict && ["reviewed", "submission"].includes(it.target.kind));
    if (concerns.length === 0 && !buttons.some(Boolean)) return null;
    return create("div", concerns.length > 0 ? "concerns" : "", concerns.map(createConcern),
      conflicts.map((field) => createConflict(this.#student, field)), create("div", "actions", buttons));
  }

  /**
   * @param {string} name
   * @param {string} className
   * @param {import("./dom.js").Child[]} heading
   * @param {import("./dom.js").Child[]} children
   */
  #createRow(name, className, heading, ...children) {
    const isActive = this.#names[this.#cursor] === name;
    return create("div", { class: `row ${className} ${isActive ? "active" : ""}`, "data-row": name, "aria-current": isActive },
      create("button", { type: "button", class: "row-heading", onclick: () => this.#editRow(name, "points") }, heading), children);
  }

  /** @param {HandRow} row */
  #createHandRow(row) {
    const target = getMarkTarget(row.id);
    const [field, chosenLevel] = [findField(this.#student, target), this.#findLevel(row)];
    const points = chosenLevel?.points ?? getValue(field)?.points;
    const createLevel = (/** @type {Level} */ level, /** @type {number} */ index) =>
      create("button", { type: "button", "aria-pressed": level === chosenLevel, title: level.description, onclick: () => this.#markRow(row, level) },
        create("kbd", { "aria-hidden": true }, String(index + 1)), create("span", "", level.name), create("small", "", String(level.points)));
    const editor = createEditor(this.#student, target, {
      placeholder: "Comment for the student", pointsHint: `of ${row.points}`, comments: row.comments,
      onSave: () => this.#advanceFrom(row),
      createValue: ({ points: text, comment }) => {
        if (!text.trim() && !comment) return null;
        const { points } = parsePoints(text);
        checkRange(points, row.points);
        const level = [chosenLevel, ...row.levels].find((it) => it?.points === points);
        return level ? { kind: "level", level: level.name, comment } : { kind: "points", points, comment };
      },
    });
    const heading = [create("span", "title", createProse(row.title)), createScore(String(points ?? "–"), row.points)];
    return this.#createRow(row.id, "hand-row", heading,
      row.levels.length > 0 && create("div", "levels", row.levels.map(createLevel)),
      chosenLevel?.description && create("p", "hint", chosenLevel.description),
      row.levels.length === 0 && points === undefined && !editor && create("p", "hint", "Type the points, or ", create("kbd", "", "F"), " for all."),
      (!editor || field?.is_conflict) && createFieldDetails(this.#student, field), editor);
  }

  /** @param {RuleMark} rule */
  #createRule({ id, status, score, computed_score, is_pending, reason }) {
    const [title, points] = [describeTarget(getMarkTarget(id)), state.class.rules.find((it) => it.id === id)?.points ?? 0];
    const heading = [
      create("span", { class: `status ${status}`, role: "img", "aria-label": status }),
      create("span", "title", createProse(title)),
      score !== computed_score && create("s", "hint", String(computed_score)),
      createScore(is_pending ? "–" : String(score), points),
    ];
    // A build failure is the reason for every rule, and is shown once.
    const isShown = reason && status !== "passed" && !this.#student.submission.build_failure && !this.#student.submission.problem;
    return this.#createOverrideRow(id, points, heading, isShown && create("p", "hint reason", createProse(this.#student.mask(reason))));
  }

  /**
   * @param {string} name
   * @param {number} maximum
   * @param {import("./dom.js").Child[]} heading
   * @param {import("./dom.js").Child} [reason]
   */
  #createOverrideRow(name, maximum, heading, reason) {
    const target = getMarkTarget(name);
    const field = findField(this.#student, target);
    const value = getValue(field);
    const editor = createEditor(this.#student, target, {
      placeholder: "Reason for the student", pointsHint: `of ${maximum}, or +1 or −1 to move it`, createValue: (draft) => createOverride(draft, maximum),
    });
    const change = name === "total" && value && create("span", "score", value.kind === "add" ? formatSigned(value.points ?? 0) : `= ${value.points}`);
    return this.#createRow(name, "rule", [...heading, change], reason, (!editor || field?.is_conflict) && createFieldDetails(this.#student, field), editor,
      value && !editor && createIconButton("remove", "Remove the override", () => this.#clearRow(name)));
  }

  /**
   * The targets of `kind` that have a value, a conflict or a draft.
   * @param {string} kind
   */
  #listTargets(kind) {
    const fields = listFields(this.#student).filter((field) => field.heads.some((head) => head.value));
    const targets = [...fields, ...listDrafts().filter((draft) => draft.key === this.#student.key)].map((it) => it.target);
    return [...new Map(targets.filter((it) => it.kind === kind).map((it) => [formatTarget(it), it])).values()];
  }

  /**
   * @param {Target} target
   * @param {import("./dom.js").Child[]} heading
   * @param {() => void} onclick
   * @param {HTMLElement | null} editor
   */
  #createEntry(target, heading, onclick, editor) {
    const field = findField(this.#student, target);
    return create("div", { class: "row entry", "data-row": target.name ?? target.kind },
      create("button", { type: "button", class: "row-heading", onclick }, heading),
      (!editor || field?.is_conflict) && createFieldDetails(this.#student, field), editor,
      getValue(field) && !editor && createIconButton("remove", `Remove: ${describeTarget(target)}`, () => saveValue(this.#student, target, null)));
  }

  #createAdjustments() {
    const student = this.#student;
    const createHeading = (/** @type {string} */ title, /** @type {number | undefined} */ points) =>
      [create("span", "title", createProse(student.mask(title))), points !== undefined && create("span", "score", formatSigned(points))];
    const bonuses = student.marks.adjustments.filter((it) => it.kind === "bonus")
      .map(({ reason, points }) => create("div", "row entry", create("div", "row-heading", createHeading(reason, points))));
    const [lateTarget, late] = [getMarkTarget("late"), student.marks.adjustments.find((it) => it.kind === "late")];
    const lateEditor = createEditor(student, lateTarget, {
      placeholder: "Reason for the student", pointsHint: "to deduct; 0 waives the penalty",
      createValue: (draft) => ({ kind: "points", points: Math.abs(parsePoints(draft.points).points), comment: requireReason(draft) }),
    });
    const lateField = findField(student, lateTarget);
    const lateEntry = (late || student.marks.summary.is_late || lateField || lateEditor) && this.#createEntry(lateTarget,
      createHeading(late && !getValue(lateField) ? late.reason : "Late penalty", late?.points ?? 0), () => openEditor(student, lateTarget, "points"), lateEditor);
    const entries = this.#listTargets("adjustment").map((target) => this.#createEntry(target,
      createHeading("Adjustment", getValue(findField(student, target))?.points), () => openEditor(student, target, "points"),
      createEditor(student, target, {
        placeholder: "Reason for the student", pointsHint: "such as +2 or −5",
        createValue: (draft) => ({ kind: "add", points: parsePoints(draft.points).points, comment: requireReason(draft) }),
      })));
    return [...bonuses, lateEntry, ...entries];
  }

  #createComments() {
    const student = this.#student;
    const overall = this.#listTargets("comment").map((target) => this.#createEntry(target,
      [create("span", "title", "Overall comment")], () => openEditor(student, target, "comment"),
      createEditor(student, target, { placeholder: "Comment on the whole submission", createValue: ({ comment }) => (comment ? { kind: "text", comment } : null) })));
    const lines = this.#listTargets("line-comment").map((target) => {
      const { file = "", line = 1 } = findField(student, target)?.heads.find((head) => head.value)?.value ?? findDraft(student.key, target) ?? {};
      const heading = [create("span", "title location", student.mask(`${file}:${line}`)), findDraft(student.key, target) && createTag("Draft", "by-hand")];
      return this.#createEntry(target, heading, () => this.#showLine(file, line), null);
    });
    return overall.length + lines.length > 0 ? [...overall, ...lines] : [create("p", "hint empty-note", "Click a line of code to comment on it.")];
  }
}
