// The entry point: the header, the routes, and polling for other markers' changes.

import { RequestError, describeError, fetchJson } from "./api.js";
import { openComparison } from "./comparison.js";
import { create, createButton, createIcon, createIconButton, createProse, formatCount, getElement, openDialog, setChildren, updateChildren } from "./dom.js";
import { handleKey, openShortcutList, startBufferingKeys, stopBufferingKeys } from "./keyboard.js";
import { flushOutbox, listOutbox, revertLastChange } from "./outbox.js";
import { countFinished, createProgressBar, openClass } from "./queue.js";
import {
  areNamesHidden, buildQueue, events, getMarker, listFilteredStudents, navigate, notifyChange, settings, showToast, state, writeItem,
} from "./state.js";
import { openStudent } from "./student.js";
/** @import { Screen, Shortcut } from "./types.js" */

const POLL_INTERVAL_MS = 2000;

/** @type {Screen | null} */
let screen = null;
let screenHash = "";
let navigationCount = 0;

/** @type {Shortcut[]} */
const GLOBAL_SHORTCUTS = [
  { keys: ["u"], label: "Undo", run: () => revertLastChange("undo") },
  { keys: ["U"], label: "Redo", run: () => revertLastChange("redo") },
  { keys: ["q"], label: "Queue", run: () => navigate("#/queue") },
  { keys: ["w"], label: "Wall", run: () => navigate("#/wall") },
  { keys: ["h"], label: "Hide or show names", run: toggleNames },
  { keys: ["?"], label: "This list", run: showShortcuts },
];

function showShortcuts() {
  openShortcutList({ ...screen?.shortcuts, Everywhere: GLOBAL_SHORTCUTS });
}

function toggleNames() {
  writeItem("areNamesHidden", !areNamesHidden());
  state.search = "";
  buildQueue();
  void showRoute();
}

function askForMarker() {
  const input = create("input", { type: "text", required: true, pattern: ".*\\S.*", maxlength: 60, list: "markers", autofocus: true, "aria-label": "Your name", value: getMarker() });
  const names = new Set(state.class.students.flatMap((student) => student.marker ?? []));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    writeItem("marker", input.value.trim());
    dialog.close();
    updateHeader();
  };
  const dialog = openDialog("Who is marking?", create("form", { class: "marker-form", onsubmit },
    create("p", "hint", "Your name is saved with each change that you make, for the other markers to see."),
    input, create("datalist", { id: "markers" }, [...names].map((value) => create("option", { value }))),
    create("button", "primary", "Continue")));
  dialog.addEventListener("close", () => getMarker() || askForMarker());
}

function updateHeader() {
  const [students, unsavedCount, isHidden] = [listFilteredStudents(), listOutbox().length, areNamesHidden()];
  const error = state.writeError ?? state.readError;
  const createTab = (/** @type {string} */ title, /** @type {string} */ hash) =>
    create("a", { href: hash, "aria-current": (location.hash || "#/queue") === hash && "page", "data-focus": title }, title);
  const saveState = unsavedCount === 0 ? "saved" : state.writeError ? "unsaved" : "saving";
  const saveLabels = { saved: "Saved", saving: "Saving", unsaved: `${unsavedCount} not saved` };
  updateChildren(getElement("header"),
    create("img", { class: "logo", src: "logo.svg", alt: "" }),
    create("strong", "", state.class.title),
    create("nav", { class: "tabs", "aria-label": "Views" }, createTab("Queue", "#/queue"), createTab("Wall", "#/wall")),
    create("div", "class-progress", createProgressBar(students), create("span", "hint", `${countFinished(students)} of ${students.length} finished`)),
    create("span", { class: `save-state ${saveState}`, "data-state": saveState }, saveLabels[saveState]),
    createIconButton("undo", "Undo (U)", () => revertLastChange("undo")),
    create("button", { type: "button", class: "quiet", "aria-pressed": isHidden, title: "H", onclick: toggleNames }, createIcon("eye"), isHidden ? "Names hidden" : "Hide names"),
    createButton("Keys", showShortcuts, { key: "?", style: "quiet" }),
    getMarker() && create("button", { type: "button", class: "marker", title: "Marker", disabled: settings.marker !== null, onclick: askForMarker },
      create("i", { "aria-hidden": true }, [...getMarker()][0].toUpperCase()), getMarker()));
  const text = error ? describeConnectionError(error, unsavedCount) : "";
  // A screen reader announces every replacement.
  if (getElement("banner").textContent !== text.replaceAll("`", "")) setChildren(getElement("banner"), text && create("p", "", createProse(text)));
}

/**
 * @param {unknown} error
 * @param {number} unsavedCount
 */
function describeConnectionError(error, unsavedCount) {
  const status = error instanceof RequestError ? error.status : undefined;
  const kept = unsavedCount > 0 ? `This browser keeps your ${formatCount(unsavedCount, "unsaved change")}` : "This browser keeps what you type";
  if (status === 0) return `The server has stopped. ${kept}. Run \`breakout-kit review\` again with \`--port ${location.port}\`, and open the address that it prints.`;
  if (status === 403) return `The server has restarted. ${kept}. Open the address that it printed.`;
  return `${areNamesHidden() ? "The results cannot be read or written. Show names to see why" : describeError(error).replace(/\.$/, "")}. ${kept}.`;
}

async function showRoute() {
  const [number, hash] = [++navigationCount, location.hash];
  const [, name, key, index] = hash.split("/");
  const mount = (/** @type {HTMLElement} */ element) => {
    if (number !== navigationCount) return false;
    screen?.close?.();
    [screen, screenHash] = [null, hash];
    document.title = `${state.class.title} · Review`;
    setChildren(getElement("main"), element);
    return true;
  };
  startBufferingKeys();
  let isLoaded = true;
  try {
    const opened = name === "student" ? await openStudent(key, mount) :
      name === "compare" ? await openComparison(key, Number(index), mount) : openClass(name === "wall" ? "wall" : "queue", mount);
    screen = opened ?? screen;
  } catch (error) {
    isLoaded = false;
    showToast(describeError(error));
    history.replaceState(null, "", screen ? screenHash || "#/queue" : "#/queue");
    screen ??= openClass("queue", mount);
  }
  updateHeader();
  if (number === navigationCount) stopBufferingKeys(isLoaded);
}

async function pollServer() {
  const previousError = state.readError;
  try {
    await flushOutbox();
    const { revision } = await fetchJson("status");
    state.readError = null;
    if (revision !== state.class.revision) {
      const previous = state.class;
      state.class = await fetchJson("class");
      const formatRubric = (/** @type {typeof previous} */ it) => JSON.stringify([it.rules, it.hand_rows]);
      if (formatRubric(previous) !== formatRubric(state.class)) await showRoute();
      else await screen?.reload?.();
      notifyChange();
    }
  } catch (error) {
    state.readError = error;
  }
  if (state.readError !== previousError) updateHeader();
  setTimeout(pollServer, POLL_INTERVAL_MS);
}

events.addEventListener("navigate", showRoute);
events.addEventListener("change", () => {
  updateHeader();
  screen?.update();
});
window.addEventListener("popstate", showRoute);
document.addEventListener("keydown", (event) => handleKey(event, [...Object.values(screen?.shortcuts ?? {}).flat(), ...GLOBAL_SHORTCUTS]));

buildQueue();
await showRoute();
if (!getMarker()) askForMarker();
await pollServer();
