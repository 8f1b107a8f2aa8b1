// The screen of one student: their game, their code and their marks.

import { fetchJson } from "./api.js";
import { CodePane } from "./code.js";
import { create, createButton, createIconButton, createTag, setChildren } from "./dom.js";
import { GamePane } from "./game.js";
import { MarksPane } from "./marks.js";
import { applyOutbox, discardUnmodifiedDrafts, formatTarget, getValue, listDrafts } from "./outbox.js";
import { areNamesHidden, buildQueue, createStudentMask, formatName, getStage, navigate, readItem, showToast, state, storeMarks, writeItem } from "./state.js";
/** @import { Screen, Student, Summary } from "./types.js" */

/**
 * Whether `student` is unfinished, once the outbox has been saved.
 * @param {Summary} student
 */
function isUnfinished(student) {
  const unsaved = applyOutbox(student.key, []).filter(getValue).map((field) => field.target.name);
  const isMarked = (/** @type {boolean} */ isSaved, /** @type {number} */ index) => isSaved || unsaved.includes(state.class.hand_rows[index]?.id);
  return getStage(student) === "attention" || (getStage(student) === "unmarked" && !(unsaved.length > 0 && student.marked_rows.every(isMarked)));
}

/**
 * Opens the first unfinished student after `key` in the queue, wrapping at its end.
 * @param {string} key
 */
export function openNextUnfinished(key) {
  const index = state.order.indexOf(key);
  const byKey = new Map(state.class.students.map((student) => [student.key, student]));
  const candidates = [...state.order.slice(index + 1), ...state.order.slice(0, Math.max(index, 0))].flatMap((it) => byKey.get(it) ?? []);
  const next = candidates.find(isUnfinished);
  if (next) navigate(`#/student/${next.key}`);
  else showToast("Nobody else in this queue is left to mark.");
}

/**
 * @param {string} key
 * @param {(element: HTMLElement) => boolean} mount Puts the screen in the page, unless it is no longer the current one.
 * @returns {Promise<Screen | null>}
 */
export async function openStudent(key, mount) {
  const loadMarks = async () => storeMarks(await fetchJson(`students/${key}/marks`));
  const [submission, initialMarks] = await Promise.all([fetchJson(`students/${key}`), loadMarks()]);
  const bar = create("div", "student-bar");
  const panes = create("div", readItem("isGameEnlarged", false) ? "panes enlarged" : "panes");
  const element = create("div", { class: "student", "data-key": key }, bar, panes);
  if (!mount(element)) return null;
  discardUnmodifiedDrafts();
  state.selectedKey = key;
  // A search finds one student, and marking goes on from there.
  if (state.search) {
    state.search = "";
    buildQueue();
  }

  /** @type {Student} */
  const student = { key, submission, mask: createStudentMask(submission.identifiers), get marks() { return state.marks.get(key) ?? initialMarks; } };
  const [game, code] = [new GamePane(student), new CodePane(student)];
  const marks = new MarksPane(student, (file, line) => code.showLine(file, line));
  const step = (/** @type {number} */ offset) => {
    const next = state.order[state.order.indexOf(key) + offset];
    if (next) navigate(`#/student/${next}`);
    else showToast(offset > 0 ? "This is the last student in the queue." : "This is the first student in the queue.");
  };
  const update = () => {
    const { summary } = student.marks;
    const position = state.order.indexOf(key) + 1;
    setChildren(bar,
      create("h1", "", formatName(summary)),
      !areNamesHidden() && summary.id !== summary.name && create("span", "hint", summary.id),
      submission.partners.map((/** @type {Summary} */ partner) => createTag(`With ${formatName(partner)}`)),
      summary.section && createTag(summary.section),
      summary.marker && createTag(`Marker: ${summary.marker}`),
      summary.is_late && createTag("Late", "undecided"),
      create("nav", { "aria-label": "Students" },
        createIconButton("left", "Previous student (K)", () => step(-1)),
        position > 0 && create("span", "hint", `${position} of ${state.order.length}`),
        createIconButton("right", "Next student (J)", () => step(1)),
        createButton("Next to mark", () => openNextUnfinished(key), { key: "N", style: isUnfinished(summary) ? "" : "primary" })));
    marks.update();
    code.update();
  };

  setChildren(panes, game.element, code.element, marks.element);
  update();
  code.showInitialFile();
  document.title = `${formatName(initialMarks.summary)} · Review`;
  // After a reload, typing goes on where it stopped.
  const draft = listDrafts().findLast((it) => it.key === key);
  const input = draft && element.querySelector(`[data-focus="${CSS.escape(`${formatTarget(draft.target)}/comment`)}"]`);
  if (input instanceof HTMLTextAreaElement) {
    input.scrollIntoView({ block: "nearest" });
    if (state.marks.size === 1) input.focus();
    input.setSelectionRange(input.value.length, input.value.length);
  }

  return {
    element,
    update,
    close: () => game.close(),
    reload: async () => {
      if ((await loadMarks()).summary.version !== initialMarks.summary.version) navigate(location.hash);
    },
    shortcuts: {
      Students: [
        { keys: ["n"], label: "Next student to mark", run: () => openNextUnfinished(key) },
        { keys: ["j", "k"], label: "Next or previous student", run: (pressed) => step(pressed === "j" ? 1 : -1) },
      ],
      Marks: marks.listShortcuts(),
      Code: code.listShortcuts(),
      Game: [...game.listShortcuts(), { keys: ["e"], label: "Enlarge the game", run: () => writeItem("isGameEnlarged", panes.classList.toggle("enlarged")) }],
    },
  };
}
