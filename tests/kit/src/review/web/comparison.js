// Two similar submissions side by side, one shared passage at a time.

import { fetchJson } from "./api.js";
import { createLines } from "./code.js";
import { create, createButton, createIconButton, formatCount, setChildren } from "./dom.js";
import { formatReference } from "./marks.js";
import { createStudentMask, formatName, navigate } from "./state.js";
/** @import { Comparison, Marks, Screen, Submission } from "./types.js" */

/**
 * @param {string} key
 * @param {number} otherIndex An index into the submission's `similar`.
 * @param {(element: HTMLElement) => boolean} mount
 * @returns {Promise<Screen | null>}
 */
export async function openComparison(key, otherIndex, mount) {
  /** @type {[Submission, Marks, Comparison]} */
  const [submission, { summary }, comparison] = await Promise.all([
    fetchJson(`students/${key}`), fetchJson(`students/${key}/marks`), fetchJson(`students/${key}/comparisons/${otherIndex}`),
  ]);
  const [other, mask, { matches }] = [submission.similar[otherIndex], createStudentMask(submission.identifiers), comparison];
  const [bar, panes] = [create("div", "student-bar"), create("div", "panes comparison")];
  const element = create("div", "student", bar, panes);
  if (!mount(element)) return null;
  const names = { left: formatName(summary), right: formatReference(other) };
  const goBack = () => navigate(`#/student/${key}`);
  let matchIndex = 0;

  /** @param {"left" | "right"} side */
  const createPane = (side) => {
    const current = matches[matchIndex]?.[side];
    const listing = comparison[side].find((it) => (current ? it.path === current.path : it.path.endsWith(".rs")));
    const lines = listing ? createLines(listing, mask) : [];
    for (const range of matches.map((match) => match[side]).filter((it) => it.path === listing?.path)) {
      for (const line of lines.slice(range.first_line - 1, range.last_line)) line.classList.add(range === current ? "current-match" : "match");
    }
    const link = side === "left" ? key : other.key;
    return create("section", { class: "pane code", "aria-label": names[side] },
      create("div", "pane-title", link ? create("a", { href: `#/student/${link}` }, names[side]) : create("strong", "", names[side]),
        create("span", "location", mask(listing?.path ?? ""), current && `:${current.first_line}–${current.last_line}`)),
      create("div", { class: "pane-body listing", tabindex: 0 }, lines));
  };
  /** @param {number} offset */
  const showMatch = (offset) => {
    matchIndex = (matchIndex + offset + matches.length) % matches.length || 0;
    const lineCount = matches.reduce((sum, { left }) => sum + left.last_line - left.first_line + 1, 0);
    setChildren(bar,
      create("h1", "", "Similar work"),
      create("span", "hint", `${formatCount(lineCount, "line")} in ${formatCount(matches.length, "shared passage")}. This costs no marks by itself.`),
      create("nav", { "aria-label": "Passages" },
        createIconButton("left", "Previous passage (K)", () => showMatch(-1)),
        create("span", "hint", `${Math.min(matchIndex + 1, matches.length)} of ${matches.length}`),
        createIconButton("right", "Next passage (J)", () => showMatch(1)),
        createButton("Back to the marks", goBack, { key: "Esc" })));
    setChildren(panes, createPane("left"), createPane("right"));
    for (const pane of panes.children) pane.querySelector(".current-match")?.scrollIntoView({ block: "start" });
  };
  showMatch(0);

  return {
    element,
    update: () => {},
    shortcuts: {
      Comparison: [
        { keys: ["j", "ArrowDown"], label: "Next passage", isRepeatable: true, run: () => showMatch(1) },
        { keys: ["k", "ArrowUp"], label: "Previous passage", isRepeatable: true, run: () => showMatch(-1) },
        { keys: ["s"], label: "Next similar submission", run: () => navigate(`#/compare/${key}/${(otherIndex + 1) % submission.similar.length}`) },
        { keys: ["Escape"], label: "Back to the marks", run: goBack },
      ],
    },
  };
}
