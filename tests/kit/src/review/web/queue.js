// The whole class: as a queue, or as a wall of thumbnails.

import { create, createButton, createProse, createTag, formatCount, setChildren, updateChildren } from "./dom.js";
import { listDrafts } from "./outbox.js";
import {
  areNamesHidden, buildQueue, formatName, getFilters, getStage, getThumbnailUrl, listFilteredStudents, navigate, notifyChange, state, writeItem,
} from "./state.js";
import { openNextUnfinished } from "./student.js";
/** @import { Screen, Summary } from "./types.js" */

const STAGE_TITLES = { attention: "Needs a human", unmarked: "To mark", finished: "Finished" };
const SEVERE_CONCERNS = ["not-marked", "grader-fault", "conflict"];

/**
 * A bar with a part for each stage.
 * @param {Summary[]} students
 */
export function createProgressBar(students) {
  const groups = Object.groupBy(students, getStage);
  const parts = /** @type {const} */ (["finished", "attention", "unmarked"]).filter((stage) => groups[stage]).map((stage) => {
    const part = create("span", stage);
    part.style.flexGrow = String(groups[stage]?.length);
    return part;
  });
  return create("div", { class: "progress-bar", role: "img", "aria-label": `${groups.finished?.length ?? 0} of ${students.length} finished` }, parts);
}

/** @param {Summary[]} students */
export function countFinished(students) {
  return students.filter((student) => getStage(student) === "finished").length;
}

/** @param {Summary} student */
function createThumbnail(student) {
  const image = create("img", { alt: "", loading: "lazy", decoding: "async", src: getThumbnailUrl(student), onerror: (event) => event.target.remove() });
  return create("span", "thumbnail", image);
}

/** @param {Summary} student */
function createScore({ has_score, is_final, score }) {
  return create("span", { class: is_final ? "score" : "score provisional", title: is_final ? "Final" : "Not final" }, has_score ? String(score) : "–");
}

/** @param {Summary} student */
function createConcernTags({ concerns }) {
  const labels = new Map(concerns.map(({ kind, label }) => [label, SEVERE_CONCERNS.includes(kind) ? "failed" : "undecided"]));
  return [...labels].map(([label, tone]) => createTag(label, tone));
}

/**
 * @param {Summary} student
 * @param {boolean} isHidden
 * @param {boolean} hasDraft
 */
function createRow(student, isHidden, hasDraft) {
  const { key, id, name, section, marker, partners, concerns, failed_rules, marked_rows } = student;
  const details = isHidden ? [partners.length > 0 && "with a partner"] : [id !== name && id, ...partners.map((it) => `with ${it}`)];
  return create("a", { class: "queue-row", href: `#/student/${key}`, "data-key": key },
    createThumbnail(student),
    create("span", "who", create("strong", "", formatName(student, isHidden)), create("small", "", details.filter(Boolean).join(" · "))),
    create("span", "why", hasDraft && createTag("Draft", "by-hand"), createConcernTags(student), student.is_late && createTag("Late"),
      !isHidden && concerns[0] ? create("span", "hint", concerns[0].text.replaceAll("`", "")) :
        failed_rules.length > 0 && create("span", "hint failed-rules", failed_rules.join(", "))),
    create("span", "hint", [section, marker].filter(Boolean).join(" · ")),
    create("span", { class: "pips", title: `${marked_rows.filter(Boolean).length} of ${formatCount(marked_rows.length, "row")} marked` },
      marked_rows.map((isMarked) => create("i", isMarked ? "marked" : ""))),
    createScore(student));
}

/**
 * @param {Summary} student
 * @param {boolean} isHidden
 */
function createTile(student, isHidden) {
  return create("a", { class: "tile", href: `#/student/${student.key}`, "data-key": student.key },
    createThumbnail(student),
    create("span", "tile-tags", createConcernTags(student)),
    create("span", "caption", create("i", `dot ${getStage(student)}`), create("strong", "", formatName(student, isHidden)), createScore(student)));
}

/**
 * @param {"section" | "marker"} name
 * @param {string} allLabel
 */
function createFilter(name, allLabel) {
  const values = [...new Set(state.class.students.flatMap((student) => student[name] ?? []))];
  const filters = getFilters();
  const select = create("select", {
    "aria-label": allLabel, name, "data-focus": name,
    onchange: () => {
      writeItem("filters", { ...filters, [name]: select.value });
      notifyChange();
    },
  }, create("option", { value: "" }, allLabel),
  values.toSorted((a, b) => a.localeCompare(b, undefined, { numeric: true })).map((value) => create("option", { value, selected: value === filters[name] }, value)));
  return values.length > 0 && select;
}

function createOverview() {
  const students = listFilteredStudents();
  const groups = Object.groupBy(students, getStage);
  const byMarker = Map.groupBy(state.class.students.filter((it) => it.marker), (it) => it.marker ?? "");
  const createCount = (/** @type {keyof typeof STAGE_TITLES} */ stage) =>
    create("div", "", create("strong", "", String(groups[stage]?.length ?? 0)), create("span", "hint", create("i", `dot ${stage}`), STAGE_TITLES[stage]));
  return [
    create("section", "card overview",
      create("div", "counts", createCount("attention"), createCount("unmarked"), createCount("finished"),
        countFinished(students) < students.length && createButton(groups.finished ? "Go on marking" : "Start marking", () => openNextUnfinished(""), { key: "N", style: "primary" })),
      createProgressBar(students)),
    byMarker.size > 0 && create("section", { class: "card markers", "aria-label": "Progress of each marker" }, [...byMarker].toSorted(([a], [b]) => a.localeCompare(b)).flatMap(([marker, own]) =>
      [create("span", "", marker), createProgressBar(own), create("span", "hint", `${countFinished(own)} of ${own.length}`)])),
  ];
}

/**
 * @param {string} title
 * @param {string[]} texts They may hold names.
 */
function createClassNote(title, texts) {
  const content = areNamesHidden() ? create("p", "hint", "Show names to read this.") : create("ul", "", texts.map((text) => create("li", "", createProse(text))));
  return texts.length > 0 && create("section", "card class-note", create("h2", "", title, createTag(String(texts.length))), content);
}

/**
 * @param {"queue" | "wall"} layout
 * @param {(element: HTMLElement) => boolean} mount
 * @returns {Screen}
 */
export function openClass(layout, mount) {
  const [overview, filters, list] = [create("div", "overviews"), create("div", "filters"), create("div")];
  const search = create("input", {
    type: "search", placeholder: "Find a student", "aria-label": "Find a student", value: state.search,
    oninput: () => {
      [state.search, state.selectedKey] = [search.value, ""];
      update();
    },
    onkeydown: (event) => {
      if (event.key === "Enter") openSelected();
      if (["Enter", "ArrowDown"].includes(event.key)) search.blur();
    },
  });
  const element = create("div", `class-screen ${layout}`, create("div", "", layout === "queue" && overview, create("div", "toolbar", search, filters), list));
  const listItems = () => [...list.querySelectorAll("a")];
  const openSelected = () => state.selectedKey && navigate(`#/student/${state.selectedKey}`);

  /** @param {number} offset */
  const moveSelection = (offset) => {
    const items = listItems();
    const index = items.findIndex((item) => item.dataset.key === state.selectedKey);
    const next = items[index < 0 ? 0 : Math.max(0, Math.min(index + offset, items.length - 1))];
    items[index]?.classList.remove("active");
    next?.classList.add("active");
    state.selectedKey = next?.dataset.key ?? "";
    return next;
  };
  const countColumns = () => (layout === "wall" ? getComputedStyle(list.firstElementChild ?? list).gridTemplateColumns.split(" ").length : 1);
  /** @param {number} offset */
  const step = (offset) => moveSelection(offset)?.scrollIntoView({ block: "nearest" });

  const update = () => {
    const [queue, isHidden] = [buildQueue(), areNamesHidden()];
    const draftKeys = new Set(listDrafts().filter((draft) => draft.isModified).map((draft) => draft.key));
    updateChildren(overview, createOverview());
    // Replacing a filter would close its list.
    if (!filters.contains(document.activeElement)) setChildren(filters, createFilter("section", "All sections"), createFilter("marker", "All markers"));
    const createGroup = (/** @type {[keyof typeof STAGE_TITLES, Summary[]]} */ [stage, students]) => create("section", { class: "card group", "data-stage": stage },
      create("h2", "", create("i", `dot ${stage}`), STAGE_TITLES[stage], createTag(String(students.length))),
      students.map((student) => createRow(student, isHidden, draftKeys.has(student.key))));
    setChildren(list,
      layout === "wall" ? create("div", "tiles", queue.map((student) => createTile(student, isHidden))) :
        [createClassNote("Warnings", state.class.warnings), ...[...Map.groupBy(queue, getStage)].map(createGroup), createClassNote("Handed nothing in", state.class.missing)],
      queue.length === 0 && create("p", "empty", "No student matches."));
    moveSelection(0);
  };

  mount(element);
  update();
  step(0);
  return {
    element,
    update,
    shortcuts: {
      Students: [
        { keys: ["ArrowUp", "ArrowDown"], label: "Move up or down", isRepeatable: true, run: (key) => step(countColumns() * (key === "ArrowUp" ? -1 : 1)) },
        { keys: ["j", "ArrowRight"], label: "Next student", isRepeatable: true, run: () => step(1) },
        { keys: ["k", "ArrowLeft"], label: "Previous student", isRepeatable: true, run: () => step(-1) },
        { keys: ["Enter"], label: "Open the student", run: openSelected },
        { keys: ["n"], label: "Open the first student to mark", run: () => openNextUnfinished("") },
        { keys: ["/"], label: "Find a student", run: () => search.select() },
      ],
    },
  };
}
