"use strict";
// Sorts and filters the table of submissions.

const table = document.querySelector("#submissions table");
const search = document.getElementById("search");
const show = document.getElementById("show");
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

// Letters such as Ł and Ø have no decomposition, but collation knows which plain letters they equal.
const baseCollator = new Intl.Collator("en", { sensitivity: "base" });
const plainSpellings = [..."abcdefghijklmnopqrstuvwxyz", "ae", "oe", "ss"];
// Collation keeps these two apart, but people type them this way.
const foldedLetters = new Map([["ı", "i"], ["þ", "th"]]);

function foldLetter(letter) {
  if (!foldedLetters.has(letter)) {
    const spelling = plainSpellings.find((plain) => baseCollator.compare(plain, letter) === 0);
    foldedLetters.set(letter, spelling ?? letter);
  }
  return foldedLetters.get(letter);
}

// Lower case and without accents, so that "ase" finds "Åse" and "lukasz" finds "Łukasz".
const foldText = (text) =>
  text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replace(/\p{Script=Latin}/gu, foldLetter);

const getSearchText = (row) =>
  [
    row.cells[0].textContent,
    row.querySelector(".notes").textContent,
    row.querySelector("[data-search]")?.dataset.search,
  ].join(" ");

const rows = Array.from(table.tBodies[0].rows, (element) => ({
  element,
  words: foldText(getSearchText(element)),
  tags: element.dataset.tags.split(" "),
  keys: Array.from(element.cells, (cell) => cell.dataset.key ?? cell.textContent.trim()),
}));

function sortBy(heading, order) {
  const column = heading.cellIndex;
  const compare = "numbers" in heading.dataset ? (a, b) => a - b : collator.compare;
  const sign = order === "ascending" ? 1 : -1;
  table.querySelector("[aria-sort]").removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", order);
  // Ties go by name, so that the order does not depend on earlier sorts.
  rows.sort((a, b) => sign * compare(a.keys[column], b.keys[column]) || collator.compare(a.keys[0], b.keys[0]));
  table.tBodies[0].replaceChildren(...rows.map((row) => row.element));
}

// Back loads the page again, and restores this state with it.
function saveView() {
  const heading = table.querySelector("[aria-sort]");
  const order = heading.getAttribute("aria-sort");
  history.replaceState({ column: heading.cellIndex, order, query: search.value, tag: show.value }, "");
}

function restoreView() {
  const { column = 0, order = "ascending", query = "", tag = "" } = history.state ?? {};
  search.value = query;
  show.value = tag;
  show.selectedIndex = Math.max(show.selectedIndex, 0);
  sortBy(table.tHead.rows[0].cells[column], order);
  filter();
}

function filter() {
  const words = foldText(search.value).split(/\s+/);
  let count = 0;
  for (const row of rows) {
    const hasTag = show.value === "" || row.tags.includes(show.value);
    row.element.hidden = !(hasTag && words.every((word) => row.words.includes(word)));
    count += row.element.hidden ? 0 : 1;
  }
  const label = count === rows.length ? count : `${count} of ${rows.length}`;
  document.getElementById("shown").textContent = label;
  document.getElementById("nobody").hidden = count > 0;
}

for (const heading of table.tHead.rows[0].cells) {
  heading.addEventListener("click", () => {
    const wasAscending = heading.getAttribute("aria-sort") === "ascending";
    sortBy(heading, wasAscending ? "descending" : "ascending");
    saveView();
  });
}
for (const link of document.querySelectorAll("[data-show]")) {
  link.addEventListener("click", () => {
    search.value = "";
    show.value = link.dataset.show;
    filter();
    saveView();
  });
}
search.addEventListener("input", filter);
show.addEventListener("change", filter);
search.addEventListener("change", saveView);
show.addEventListener("change", saveView);
// A link to a part of this page makes a history entry with no state.
addEventListener("hashchange", saveView);
document.querySelector(".filters").hidden = false;
restoreView();
