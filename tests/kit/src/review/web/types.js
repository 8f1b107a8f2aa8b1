// The JSON of the server's API. `views.rs` and the `marking` module define it.

/**
 * @typedef {{ name: string, points: number, description?: string }} Level
 * @typedef {{ id: string, title: string, points: number, levels: Level[], comments: string[] }} HandRow
 * @typedef {{ id: string, title: string, points: number }} RubricEntry
 * @typedef {{ kind: string, label: string, text: string, action: string, dismissible: boolean }} Concern
 *
 * @typedef {object} Summary One student in the queue.
 * @property {string} key Stands for the id in URLs, so that none holds a name.
 * @property {string} id
 * @property {string} name
 * @property {string | null} section
 * @property {string | null} marker
 * @property {string[]} partners
 * @property {string | null} version
 * @property {boolean} is_late
 * @property {boolean} is_final
 * @property {boolean} has_score Whether the checks gave points to add to.
 * @property {number} score
 * @property {string[]} failed_rules
 * @property {boolean[]} marked_rows
 * @property {Concern[]} concerns
 *
 * @typedef {object} ClassData
 * @property {number} revision
 * @property {string} title
 * @property {number} max_score
 * @property {RubricEntry[]} rules
 * @property {HandRow[]} hand_rows
 * @property {Summary[]} students
 * @property {string[]} missing
 * @property {string[]} warnings
 * @property {Field[]} reusable_comments
 *
 * @typedef {object} Settings What does not change while the server runs.
 * @property {string | null} marker
 * @property {string} storage_key
 * @property {string} template_text
 *
 * @typedef {{ kind: string, name?: string, key?: string }} Target
 * @typedef {{ kind: string, points?: number, level?: string, comment?: string, file?: string, line?: number, code?: string, concerns?: string[], id?: string }} Value
 * @typedef {{ student: string, target: Target, value: Value | null, replaces: string[], version: string | null }} Edit
 * @typedef {Edit & { id: string, author: string, time: string }} Change
 * @typedef {{ target: Target, heads: Change[], is_conflict: boolean, is_outdated: boolean }} Field
 *
 * @typedef {{ id: string, status: string, score: number, computed_score: number, is_pending: boolean, reason: string | null }} RuleMark
 * @typedef {{ kind: string, points: number, reason: string }} Adjustment
 * @typedef {{ revision: number, summary: Summary, rules: RuleMark[], adjustments: Adjustment[], fields: Field[], history: Change[] }} Marks
 *
 * @typedef {{ spans: [string, string][], is_template: boolean }} Line
 * @typedef {{ path: string, lines: Line[] }} Listing
 * @typedef {{ replay: string, start_tick: number, tick: number, still: string }} Recording
 * @typedef {{ rule: string, title: string, expected: string, happened: string, cause: string | null, recording: Recording | null }} Failure
 * @typedef {{ lint: string, file: string, line: number, message: string }} Deduction
 * @typedef {{ id: string, key: string | null, name: string }} Reference Another student, the solution or earlier work.
 *
 * @typedef {object} Submission
 * @property {Listing[]} listings
 * @property {Failure[]} failures
 * @property {Deduction[]} deductions
 * @property {{ summary: string, messages: string } | null} build_failure
 * @property {string | null} problem
 * @property {boolean} has_module
 * @property {string[]} assets
 * @property {string[]} challenges
 * @property {number} minutes
 * @property {string | null} submitted_at
 * @property {Reference[]} similar
 * @property {Reference[]} partners
 * @property {string[]} identifiers All that could give away the student, a partner or a similar student.
 *
 * @typedef {{ path: string, first_line: number, last_line: number }} LineRange
 * @typedef {{ left: Listing[], right: Listing[], matches: { left: LineRange, right: LineRange }[] }} Comparison
 *
 * @typedef {object} Student What the panes of the student screen share.
 * @property {string} key
 * @property {Submission} submission
 * @property {Marks} marks
 * @property {import("./names.js").Mask} mask
 *
 * @typedef {{ keys: string[], label: string, run: (key: string) => unknown, isRepeatable?: boolean }} Shortcut
 * @typedef {{ element: HTMLElement, shortcuts: Record<string, Shortcut[]>, update: () => void, reload?: () => Promise<void>, close?: () => void }} Screen
 */

export {};
