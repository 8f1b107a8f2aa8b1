// The game pane: the marked module, playable, and the recording of each failure.

import { describeError, fetchBytes } from "./api.js";
import { create, createButton, createIcon, createProse, createTag, setChildren } from "./dom.js";
import { Player } from "./player.js";
import { getThumbnailUrl } from "./state.js";
/** @import { Child } from "./dom.js" */
/** @import { Failure, Shortcut, Student } from "./types.js" */

/** @type {Promise<WebAssembly.Module> | undefined} */
let rendererPromise;

function loadRenderer() {
  rendererPromise ??= fetchBytes("renderer").then((bytes) => WebAssembly.compile(bytes)).catch((error) => {
    rendererPromise = undefined;
    throw error;
  });
  return rendererPromise;
}

/**
 * @param {string} title
 * @param {(Child | Child[])[]} children
 */
function createNotice(title, ...children) {
  return create("div", "game-notice", create("h3", "", title), ...children);
}

export class GamePane {
  #container = create("div", "player-container");
  #stage = create("div", "stage");
  #body = create("div", "pane-body");
  element = create("section", { class: "pane game", "aria-label": "Game" }, this.#stage, this.#body);
  #student;
  /** @type {Failure | null} The failure whose recording is loaded, or `null` for live play. */
  #failure = null;
  /** @type {Promise<{ player: Player, module: Uint8Array<ArrayBuffer>, assets: Map<string, Uint8Array> } | null>} */
  #game = Promise.resolve(null);
  #isClosed = false;

  /** @param {Student} student */
  constructor(student) {
    this.#student = student;
    const { submission: { build_failure, problem, has_module }, mask } = student;
    if (problem) setChildren(this.#stage, createNotice("Nothing to play", create("p", "", createProse(mask(problem)))));
    else if (build_failure) setChildren(this.#stage, createNotice("Does not build", create("p", "", createProse(mask(build_failure.summary)))));
    else if (has_module) this.#game = this.#loadGame();
    else {
      setChildren(this.#stage, createNotice("These results hold no playable game",
        create("p", "", createProse("Run `breakout-kit grade ASSIGNMENT --out RESULTS` to build it. That keeps every mark and comment made here."))));
    }
    this.#updateBody();
  }

  /** @returns {Shortcut[]} */
  listShortcuts() {
    return [
      { keys: ["p"], label: "Play the game; Esc leaves it", run: () => this.#playLive() },
      { keys: ["r"], label: "Watch the next failure", run: () => this.#watchNextFailure() },
      { keys: ["t"], label: "Take over from the recording", run: () => this.#takeOver() },
    ];
  }

  close() {
    this.#isClosed = true;
    void this.#game.then((game) => game?.player.destroy());
  }

  async #loadGame() {
    const { key, submission, marks } = this.#student;
    const poster = create("img", { class: "poster", alt: "", src: getThumbnailUrl(marks.summary), onerror: (event) => event.target.remove() });
    setChildren(this.#stage, this.#container, poster);
    try {
      const loadAsset = async (/** @type {string} */ name, /** @type {number} */ index) =>
        /** @type {const} */ ([name, await fetchBytes(`students/${key}/assets/${index}`)]);
      const [renderer, module, assets] = await Promise.all([loadRenderer(), fetchBytes(`students/${key}/module`), Promise.all(submission.assets.map(loadAsset))]);
      if (this.#isClosed) return null;
      const game = { player: new Player(this.#container, { renderer }), module, assets: new Map(assets) };
      // The promise does not wait for the first picture, so that `close` stops a module that hangs in `init`.
      void game.player.load({ module, assets: game.assets, isPaused: true }).then(() => poster.remove());
      return game;
    } catch (error) {
      setChildren(this.#stage, createNotice("The game cannot be loaded", create("p", "", createProse(describeError(error)))));
      return null;
    }
  }

  async #playLive() {
    const [game, wasWatching] = [await this.#game, this.#failure !== null];
    if (!game) return;
    this.#failure = null;
    this.#updateBody();
    if (wasWatching) await game.player.load({ module: game.module, assets: game.assets });
    game.player.focus();
    game.player.play();
  }

  /** @param {Failure} failure */
  async #watchFailure(failure) {
    this.#failure = failure;
    this.#updateBody();
    this.#body.querySelector(".failure.active")?.scrollIntoView({ block: "nearest" });
    const [game, { recording }] = [await this.#game, failure];
    if (recording) await game?.player.load({ module: game.module, assets: game.assets, replay: recording.replay, tick: recording.start_tick });
  }

  #watchNextFailure() {
    const failures = this.#student.submission.failures.filter((it) => it.recording);
    const next = failures[(failures.findIndex((it) => it === this.#failure) + 1) % failures.length];
    if (next) void this.#watchFailure(next);
  }

  async #takeOver() {
    const game = await this.#game;
    if (!game?.player.status.isWatching) return;
    game.player.takeOver();
    game.player.focus();
  }

  #updateBody() {
    const { submission, mask } = this.#student;
    const { build_failure, has_module, failures, challenges, minutes, submitted_at } = submission;
    const hasRecordings = failures.some((it) => it.recording);
    const facts = [
      ["Handed in", submitted_at],
      ["Time log", minutes > 0 && `${(minutes / 60).toFixed(1)} hours`],
      ["Challenges", challenges.length > 0 && create("ul", "", challenges.map((title) => create("li", "", createProse(title))))],
    ].filter(([, value]) => value);
    setChildren(this.#body,
      has_module && create("div", "actions",
        createButton("Play", () => this.#playLive(), { key: "P", style: this.#failure ? "" : "primary" }),
        hasRecordings && createButton(this.#failure ? "Next failure" : "Watch failure", () => this.#watchNextFailure(), { key: "R" }),
        this.#failure && createButton("Take over", () => this.#takeOver(), { key: "T", style: "primary" })),
      build_failure && create("pre", { class: "compiler-output", tabindex: 0 }, mask(build_failure.messages)),
      failures.length > 0 && create("h3", "heading", "Failures", create("span", "", String(failures.length))),
      failures.map((failure) => this.#createFailure(failure)),
      facts.length > 0 && create("h3", "heading", "Submission"),
      create("dl", "facts", facts.flatMap(([name, value]) => [create("dt", "", name), create("dd", "", value)])));
  }

  /** @param {Failure} failure */
  #createFailure(failure) {
    const { key, mask, submission } = this.#student;
    const { rule, title, expected, happened, cause, recording } = failure;
    const createFact = (/** @type {string} */ name, /** @type {string | null} */ text) => (text ? [create("dt", "", name), create("dd", "", createProse(mask(text)))] : []);
    const still = recording && create("button", { type: "button", class: "still", "aria-label": "Watch the recording", disabled: !submission.has_module, onclick: () => this.#watchFailure(failure) },
      create("img", { alt: "The game at the moment of the failure", loading: "lazy", src: `api/students/${key}/${recording.still}` }),
      submission.has_module && create("span", "", createIcon("play"), `Tick ${recording.tick}`));
    return create("article", `failure ${failure === this.#failure ? "active" : ""}`,
      create("div", "failure-heading", create("div", "", createTag(rule, "failed"), create("h4", "", createProse(title))), still),
      create("dl", "facts", createFact("Expected", expected), createFact("Happened", happened), createFact("Likely cause", cause)));
  }
}
