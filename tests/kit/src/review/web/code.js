// The code pane: one file at a time, with the template's lines dimmed and comments under their lines.

import { create, createIcon, createIconButton, createProse, setChildren, updateChildren } from "./dom.js";
import { createEditor, findField, listFields, openEditor, saveValue } from "./editor.js";
import { createFieldDetails } from "./fields.js";
import { formatTarget, listDrafts } from "./outbox.js";
import { readItem, writeItem } from "./state.js";
/** @import { Mask } from "./names.js" */
/** @import { Listing, Shortcut, Student, Target } from "./types.js" */

/**
 * @param {Listing} listing
 * @param {Mask} mask
 */
export function createLines(listing, mask) {
  return listing.lines.map(({ spans, is_template }, index) =>
    create("div", { class: is_template ? "line template" : "line", "data-line": index + 1 },
      create("span", "text", spans.map(([style, text]) => (style === "plain" ? mask(text) : create("span", style, mask(text)))))));
}

/** @param {Listing} listing */
function countOwnLines(listing) {
  return listing.lines.filter((line) => !line.is_template && line.spans.some(([, text]) => text.trim())).length;
}

export class CodePane {
  #tabs = create("div", { class: "file-tabs", role: "tablist", "aria-label": "Files" });
  #body = create("div", { class: "pane-body listing", tabindex: 0, "aria-label": "Source" });
  element = create("section", { class: "pane code", "aria-label": "Code" }, this.#tabs, this.#body);
  #student;
  #listings;
  /** @type {Listing | undefined} */
  #listing;
  /** @type {HTMLElement[]} */
  #lines = [];
  /** @type {Map<number, HTMLElement>} The element under each line that has had a note. */
  #notes = new Map();
  /** The active line, from 1. */
  #cursor = 1;

  /** @param {Student} student */
  constructor(student) {
    this.#student = student;
    const getRank = (/** @type {Listing} */ it) => Number(countOwnLines(it) === 0) + Number(!it.path.endsWith(".rs")) * 2;
    this.#listings = student.submission.listings.toSorted((a, b) => getRank(a) - getRank(b));
    this.#body.addEventListener("click", (event) => {
      const line = event.target instanceof Element && event.target.closest(".line");
      if (line instanceof HTMLElement && getSelection()?.isCollapsed) this.#addComment(Number(line.dataset.line));
    });
    this.#body.addEventListener("keydown", (event) => {
      if (event.target !== this.#body || event.ctrlKey || event.metaKey || event.altKey) return;
      const shortcut = this.#listLineShortcuts().find((it) => it.keys.includes(event.key));
      if (shortcut) event.preventDefault();
      shortcut?.run(event.key);
    });
  }

  /** Opens the file with a draft, or else the one that the marker last chose. The pane must be in the page. */
  showInitialFile() {
    const draft = listDrafts().findLast((it) => it.key === this.#student.key && it.file);
    const largest = this.#listings.filter((it) => it.path.endsWith(".rs")).toSorted((a, b) => countOwnLines(b) - countOwnLines(a));
    if (draft?.file) this.showLine(draft.file, draft.line ?? 1);
    if (!this.#listing) this.#showFile(this.#listings.find((it) => it.path === readItem("file", "")) ?? largest[0] ?? this.#listings[0]);
  }

  /**
   * @param {string} file
   * @param {number} line
   */
  showLine(file, line) {
    const listing = this.#listings.find((it) => it.path === file);
    if (!listing) return;
    this.#showFile(listing);
    this.#setCursor(line, "center");
  }

  /** @returns {Shortcut[]} */
  listShortcuts() {
    const page = (/** @type {string} */ key) => this.#body.scrollBy(0, this.#body.clientHeight * (key === "PageUp" ? -0.85 : 0.85));
    return [
      { keys: ["ArrowLeft", "ArrowRight"], label: "Previous or next file", isRepeatable: true, run: (key) => this.#stepFile(key === "ArrowLeft" ? -1 : 1) },
      { keys: ["PageUp", "PageDown", " "], label: "Scroll", isRepeatable: true, run: page },
      { keys: ["l"], label: "Choose a line: ↑ ↓ move, Enter comments, Esc leaves", run: () => this.#focusLines() },
    ];
  }

  /** @returns {Omit<Shortcut, "label">[]} They apply while the listing has the focus. */
  #listLineShortcuts() {
    return [
      { keys: ["ArrowUp", "ArrowDown"], run: (key) => this.#setCursor(this.#cursor + (key === "ArrowUp" ? -1 : 1), "nearest") },
      { keys: ["Enter", "c"], run: () => this.#addComment(this.#cursor) },
      { keys: ["Escape", "l"], run: () => this.#body.blur() },
    ];
  }

  #focusLines() {
    const { top, bottom } = this.#body.getBoundingClientRect();
    const isVisible = (/** @type {HTMLElement | undefined} */ line) => line && line.getBoundingClientRect().top >= top && line.getBoundingClientRect().bottom <= bottom;
    if (!isVisible(this.#lines[this.#cursor - 1])) this.#setCursor(this.#lines.findIndex(isVisible) + 1, "nearest");
    this.#body.focus({ preventScroll: true });
  }

  /** @param {number} offset */
  #stepFile(offset) {
    if (this.#listing) this.#chooseFile(this.#listings.at((this.#listings.indexOf(this.#listing) + offset) % this.#listings.length));
  }

  /** @param {Listing | undefined} listing */
  #chooseFile(listing) {
    writeItem("file", listing?.path ?? null);
    this.#showFile(listing);
  }

  /** @param {Listing | undefined} listing */
  #showFile(listing) {
    this.#listing = listing;
    this.#lines = listing ? createLines(listing, this.#student.mask) : [];
    this.#notes.clear();
    setChildren(this.#body, listing ? this.#lines : create("p", "empty", "No source files."));
    this.update();
    this.#body.scrollTop = 0;
    const firstOwnIndex = listing?.lines.findIndex((line) => !line.is_template && line.spans.length > 0) ?? 0;
    this.#setCursor(firstOwnIndex + 1, "center");
  }

  /**
   * @param {number} line
   * @param {ScrollLogicalPosition} block
   */
  #setCursor(line, block) {
    this.#lines[this.#cursor - 1]?.classList.remove("active");
    this.#cursor = Math.max(1, Math.min(line, this.#lines.length));
    this.#lines[this.#cursor - 1]?.classList.add("active");
    this.#lines[this.#cursor - 1]?.scrollIntoView({ block });
  }

  /** @param {number} line */
  #addComment(line) {
    if (!this.#listing) return;
    this.#setCursor(line, "nearest");
    const file = this.#listing.path;
    const draft = listDrafts().find((it) => it.key === this.#student.key && it.file === file && it.line === line);
    openEditor(this.#student, draft?.target ?? { kind: "line-comment", key: crypto.randomUUID() }, "comment", { file, line });
  }

  /** Every line comment and draft, with its location. */
  #listComments() {
    const saved = listFields(this.#student).map((field) => ({ ...field.heads.find((head) => head.value)?.value, target: field.target }));
    const located = [...saved, ...listDrafts().filter((it) => it.key === this.#student.key)].filter((it) => it.file);
    return [...new Map(located.map(({ target, file, line = 1 }) => [formatTarget(target), { target, file, line }])).values()];
  }

  update() {
    const { submission, mask } = this.#student;
    const comments = this.#listComments();
    setChildren(this.#tabs, this.#listings.map((listing) => {
      const [ownCount, commentCount] = [countOwnLines(listing), comments.filter((it) => it.file === listing.path).length];
      const attributes = {
        type: "button", role: "tab", tabindex: -1, class: ownCount ? "" : "unchanged", "aria-selected": listing === this.#listing,
        title: `${ownCount} lines are not the template's`, onclick: () => this.#chooseFile(listing),
      };
      return create("button", attributes, mask(listing.path.replace(/^src\//, "")),
        commentCount > 0 ? create("span", "count", createIcon("comment"), String(commentCount)) : ownCount > 0 && create("small", "", `+${ownCount}`));
    }));
    this.#tabs.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });

    const isInFile = (/** @type {{ file?: string }} */ it) => it.file === this.#listing?.path;
    const notes = [
      ...submission.deductions.filter(isInFile).map(({ line, lint, message }) =>
        ({ line, element: create("p", "lint", create("strong", "", lint), createProse(mask(message))) })),
      ...comments.filter(isInFile).map(({ line, target }) => ({ line, element: this.#createComment(target) })),
    ];
    // A comment on an earlier attempt may lie past the end of the file.
    const byLine = Map.groupBy(notes, (note) => Math.max(1, Math.min(note.line, this.#lines.length)));
    for (const line of new Set([...byLine.keys(), ...this.#notes.keys()])) {
      const container = this.#notes.get(line) ?? create("div", "notes");
      if (!this.#notes.has(line)) this.#lines[line - 1]?.after(container);
      this.#notes.set(line, container);
      updateChildren(container, byLine.get(line)?.map((note) => note.element));
    }
  }

  /** @param {Target} target */
  #createComment(target) {
    const student = this.#student;
    const editor = createEditor(student, target, {
      placeholder: "Comment on this line",
      createValue: ({ file, line, comment }) => (comment ? { kind: "line", file, line, comment, code: "" } : null),
    });
    return create("div", "line-comment", editor ?? [
      createFieldDetails(student, findField(student, target)),
      createIconButton("edit", "Edit the comment", () => openEditor(student, target, "comment")),
      createIconButton("remove", "Remove the comment", () => saveValue(student, target, null)),
    ]);
  }
}
