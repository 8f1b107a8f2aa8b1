// Hides a student's name wherever it shows: in ids, upload names, file names, comments and code.

/** @typedef {(text: string) => string} Mask */

const PLACEHOLDER = "▒▒▒▒";
/** A run of digits, or of letters up to a change of case, so that `JaneSmith_12` is three words. */
const WORD = /\p{Nd}+|(?:\p{Lu}\p{M}*)+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|[\p{L}\p{M}]+/gu;
/** A shorter word inside a name is a coincidence. */
const MIN_PART_LENGTH = 3;

/** @param {string} word */
export function normalizeWord(word) {
  return word.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** @param {string} text */
function listWords(text) {
  return (text.match(WORD) ?? []).map(normalizeWord);
}

/**
 * @param {string[]} identifiers Names, ids, addresses and the names of uploads.
 * @param {string} publicText The template. Masking its words would give away a name such as Ball.
 * @returns {Mask}
 */
export function createMask(identifiers, publicText) {
  const publicWords = new Set(listWords(`${publicText} submission zip late`));
  const isDistinctive = (/** @type {string} */ word) =>
    !publicWords.has(word) && word.length >= (/^\d/.test(word) ? 4 : /^[a-z]/.test(word) ? 2 : 1);
  const names = [...new Set(identifiers.flatMap(listWords))].filter(isDistinctive);
  // Canvas writes Jane Smith as `smithjane`, and a login may be `jsmith`.
  const isAffix = (/** @type {string} */ part, /** @type {string} */ whole) =>
    part.length >= MIN_PART_LENGTH && !/^\d/.test(part) && (whole.startsWith(part) || whole.endsWith(part));
  const isName = (/** @type {string} */ word) =>
    !publicWords.has(word) &&
    names.some((name) => name === word || isAffix(word, name) || (name.length > MIN_PART_LENGTH && isAffix(name, word)) ||
      (!/^[a-z\d]/.test(name) && word.includes(name)));
  // An id such as `student-03` has no distinctive word, so each identifier is also matched whole.
  const wholes = identifiers.filter((it) => it.length >= MIN_PART_LENGTH && !publicWords.has(normalizeWord(it)));
  const patterns = wholes.toSorted((a, b) => b.length - a.length).map((it) => it.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const whole = new RegExp(`(?<![\\p{L}\\d])(?:${patterns.join("|") || "(?!)"})(?![\\p{L}\\d])`, "giu");
  return (text) => text.replace(whole, PLACEHOLDER).replace(WORD, (word) => (isName(normalizeWord(word)) ? PLACEHOLDER : word));
}
