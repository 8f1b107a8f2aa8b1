// Plays a game's WebAssembly module in a page. All game and drawing logic is in the worker's two
// modules: this file times the ticks, and passes inputs one way and pixels the other.

import { Speaker } from "./audio.js";
import { Connection } from "./connection.js";
import { Keyboard, createTouchKey, getDigit, listenToPointer } from "./input.js";
import { View } from "./view.js";

/** @import { Frame, Program } from "./connection.js" */
/** @typedef {import("./view.js").Status} Status */

/**
 * @typedef {object} PlayerOptions
 * @property {WebAssembly.Module} renderer
 * @property {string} [storageKey] Where in `localStorage` the game's saved values are kept, if anywhere.
 * @property {string | URL} [workerUrl] By default, worker.js beside this file.
 *
 * @typedef {object} RunOptions
 * @property {string} [replay] The text of a replay to watch. Without it, the game is played live.
 * @property {number} [seed] For live play. By default it is random.
 * @property {number} [tick] Where to start in the replay.
 * @property {boolean} [isPaused]
 *
 * @typedef {Omit<Program, "renderer"> & RunOptions} LoadOptions
 */

/** After a longer stall the missed ticks are dropped, as in the window. */
const MAX_STALL_MS = 250;

const KEY_DETECTION_TIMEOUT_SECONDS = 20;

/** The on-screen keys of a game that hangs during key detection. */
const DEFAULT_TOUCH_KEYS = ["left", "up", "down", "right", "space"];

/** Dispatches a `status` event after each change of `status`. */
export class Player extends EventTarget {
  #options;
  #view = new View();
  #keyboard = new Keyboard();
  #speaker = new Speaker();
  #resizeObserver = new ResizeObserver(() => this.#requestUpdate());
  /** @type {LoadOptions | undefined} */
  #game;
  /** @type {Connection | undefined} */
  #connection;
  /** @type {Connection | undefined} */
  #keyDetection;
  /** @type {Frame | undefined} */
  #frame;
  /** @type {string | null} Why the worker has ended. */
  #error = null;
  #isPaused = false;
  #isWatching = false;
  /** @type {{ seekTick?: number, takesOver: boolean, inputs: string[] }} For the next update. */
  #changes = { takesOver: false, inputs: [] };
  #needsUpdate = false;
  /** @type {Connection | undefined} The connection whose update loop is running. */
  #updating;
  /** @type {number | undefined} The time up to which ticks have been requested. */
  #tickTime;
  #savedValues = "";

  /**
   * @param {HTMLElement} container The player fills it, so it needs a width and a height.
   * @param {PlayerOptions} options
   */
  constructor(container, options) {
    super();
    this.#options = options;
    const { root, stage, playButton, restartButton, muteButton, takeOverButton, scrubber } = this.#view;
    playButton.onclick = () => (this.#isPaused ? this.play() : this.pause());
    restartButton.onclick = () => this.restart();
    muteButton.onclick = () => {
      this.#view.showMuted((this.#speaker.isMuted = !this.#speaker.isMuted));
      this.#speaker.stopVoices();
    };
    takeOverButton.onclick = () => this.takeOver();
    scrubber.oninput = () => this.seek(scrubber.valueAsNumber);
    // The keys that move the scrubber or press a button are not the page's either.
    root.onkeydown = (event) => {
      if (event.target !== stage && /^(Arrow|Home|End|Page|Enter| )/.test(event.key)) event.stopPropagation();
    };
    stage.onkeydown = stage.onkeyup = (event) => this.#handleKey(event);
    stage.onclick = () => this.#isPaused && !this.#isWatching && this.play();
    listenToPointer(stage, (event) => this.#view.getPosition(event), (input) => this.#sendInput(input));
    // Safari does not focus a button that is clicked, which would look like leaving the player.
    for (const button of [playButton, restartButton, muteButton]) button.onmousedown = (event) => event.preventDefault();
    root.addEventListener("focusout", (event) => this.#handleFocusLoss(event));
    root.addEventListener("pointerdown", (event) => event.pointerType === "touch" && this.#showTouchKeys());
    container.append(root);
    this.#resizeObserver.observe(stage);
    this.#reportStatus();
  }

  /** @returns {Status} */
  get status() {
    const { title = "", tick = 0, endTick = 0, tickRate = 60, isOver = false, crash = null } = this.#frame ?? {};
    const isPaused = this.#isPaused;
    const isLoading = !this.#frame || (isPaused && this.#frame.isBehind);
    return {
      state: this.#error ? "stopped" : isLoading ? "loading" : isPaused ? "paused" : "playing",
      title,
      tick: Math.min(this.#changes.seekTick ?? tick, endTick),
      endTick,
      tickRate,
      isPaused,
      isWatching: this.#isWatching,
      isOver,
      hasCrashed: crash !== null,
      error: this.#error ?? crash,
    };
  }

  /**
   * Replaces the game. It resolves at the first picture, or when `status.error` is set.
   * @param {LoadOptions} game
   */
  async load(game) {
    this.#game = game;
    this.#keyDetection?.close();
    this.#keyDetection = undefined;
    this.#view.clear();
    const started = this.#start(game);
    if (matchMedia("(pointer: coarse)").matches) this.#showTouchKeys();
    await started;
  }

  /** Plays on from the tick that is shown. A replay that has ended starts again. */
  play() {
    if (this.#error) return this.restart();
    const { tick, endTick } = this.status;
    if (this.#isWatching && tick >= endTick) this.seek(0);
    if (!this.#isWatching) this.#changes.takesOver ||= this.#isPaused;
    this.#isPaused = false;
    if (!this.#isWatching) this.focus();
    this.#requestUpdate();
  }

  pause() {
    this.#isPaused = true;
    this.#requestUpdate();
  }

  /** Starts the replay again, or a new live game. */
  restart() {
    this.#start({ replay: this.#game?.replay, seed: this.#game?.seed });
    if (!this.#isWatching) this.focus();
  }

  /**
   * Pauses at `tick`, or at the end of the run if that comes first.
   * @param {number} tick
   */
  seek(tick) {
    const replay = this.#game?.replay;
    if (this.#error && replay !== undefined) this.#start({ replay, tick, isPaused: true });
    this.#changes.seekTick = clampTick(tick);
    this.#speaker.stopVoices();
    this.pause();
  }

  /** Discards the rest of the replay, and plays on live. */
  takeOver() {
    if (this.#error) return;
    this.#isWatching = false;
    this.#changes.takesOver = true;
    this.play();
  }

  focus() {
    this.#view.stage.focus({ preventScroll: true });
  }

  /** @returns {Promise<string>} The run up to the tick that is shown. */
  async getReplay() {
    if (!this.#connection) throw new Error("No game is loaded.");
    return (await this.#connection.send({ type: "getReplay" })).result;
  }

  destroy() {
    this.#connection?.close();
    this.#keyDetection?.close();
    this.#game = this.#connection = undefined;
    this.#speaker.reset();
    this.#resizeObserver.disconnect();
    this.#view.root.remove();
    // This ends a `load` that is waiting.
    this.#reportStatus();
  }

  /**
   * @param {LoadOptions} game
   * @param {number} [timeoutSeconds]
   */
  #connect({ module, assets }, timeoutSeconds) {
    const { renderer, workerUrl = new URL("worker.js", import.meta.url) } = this.#options;
    return new Connection(workerUrl, { renderer, module, assets }, timeoutSeconds);
  }

  /** @param {RunOptions} options */
  async #start({ replay, seed = Math.floor(Math.random() * 1e9), tick = 0, isPaused = false }) {
    if (!this.#game) return;
    this.#connection?.close();
    const connection = (this.#connection = this.#connect(this.#game));
    this.#frame = this.#tickTime = undefined;
    this.#speaker.reset();
    this.#error = null;
    this.#isPaused = isPaused;
    this.#isWatching = replay !== undefined;
    this.#changes = { seekTick: clampTick(tick), takesOver: false, inputs: [] };
    this.#savedValues = this.#useStorage((key) => localStorage.getItem(key)) ?? "";
    // A failure closes the connection, so the first update reports it.
    connection.send({ type: "load", replay, seed, savedValues: this.#savedValues }).catch(() => {});
    this.#requestUpdate();
    while (connection === this.#connection && this.status.state === "loading") {
      await new Promise((resolve) => this.addEventListener("status", resolve, { once: true }));
    }
  }

  #requestUpdate() {
    this.#needsUpdate = true;
    if (this.#connection && this.#updating !== this.#connection && !this.#error) this.#runUpdates(this.#connection);
    this.#reportStatus();
  }

  get #isTicking() {
    // A replay's inputs are due on certain ticks, so its ticks pass even under a message box.
    return this.#frame !== undefined && !this.#isPaused && (this.#isWatching || !this.#frame.isHeld);
  }

  /**
   * Sends one update at a time, for as long as there is anything to do.
   * @param {Connection} connection
   */
  async #runUpdates(connection) {
    this.#updating = connection;
    try {
      while (this.#needsUpdate || this.#isTicking || this.#frame?.isBehind) {
        const isUrgent = !this.#frame || this.#frame.isBehind;
        const now = await (isUrgent ? undefined : new Promise(requestAnimationFrame));
        if (connection !== this.#connection) return;
        const tickCount = now === undefined ? 0 : this.#takeDueTicks(now);
        if (!isUrgent && tickCount === 0 && !this.#needsUpdate) continue;
        const { width, height } = this.#view.stage.getBoundingClientRect();
        const [maxWidth, maxHeight] = [width, height].map((side) => Math.round(side * devicePixelRatio));
        const update = { ...this.#changes, tickCount, isWatching: this.#isWatching, maxWidth, maxHeight };
        this.#changes = { takesOver: false, inputs: [] };
        this.#needsUpdate = false;
        if (this.#frame && update.seekTick !== undefined) {
          Object.assign(this.#frame, { tick: update.seekTick, isBehind: true });
        }
        const { result, patches, sounds } = await connection.send({ type: "update", ...update });
        if (connection !== this.#connection) return;
        this.#view.drawFrame(result, patches);
        // Until the first click a browser queues sounds. Only the opening music should wait for it.
        const isAudible = !this.#isPaused && (navigator.userActivation.hasBeenActive || result.tick === 0);
        for (const sound of sounds) this.#speaker.play(sound, isAudible);
        if (sounds.length > 0) this.#view.muteButton.hidden = false;
        this.#acceptFrame(result);
      }
    } catch (error) {
      if (connection !== this.#connection) return;
      this.#error = error instanceof Error ? error.message : String(error);
      this.#isPaused = true;
      this.#reportStatus();
    }
    this.#updating = this.#tickTime = undefined;
  }

  /** @param {number} now */
  #takeDueTicks(now) {
    if (!this.#frame || !this.#isTicking) {
      this.#tickTime = undefined;
      return 0;
    }
    const period = 1000 / this.#frame.tickRate;
    // Half a period of offset keeps the jitter of the display's frames from skipping or doubling ticks.
    if (this.#tickTime === undefined) this.#tickTime = now - period / 2;
    if (now - this.#tickTime > period + MAX_STALL_MS) this.#tickTime = now - period * 1.5;
    const tickCount = Math.floor((now - this.#tickTime) / period);
    this.#tickTime += tickCount * period;
    return tickCount;
  }

  /** @param {Frame} frame */
  #acceptFrame(frame) {
    this.#frame = frame;
    const hasEnded = frame.crash !== null || (this.#isWatching && frame.tick >= frame.endTick);
    if (hasEnded && this.#changes.seekTick === undefined) this.#isPaused = true;
    const { savedValues } = frame;
    if (savedValues !== this.#savedValues && this.#game?.replay === undefined) {
      this.#savedValues = savedValues;
      this.#useStorage((key) => localStorage.setItem(key, savedValues));
    }
    this.#reportStatus();
  }

  /**
   * @template Result
   * @param {(key: string) => Result} operation
   */
  #useStorage(operation) {
    try {
      return this.#options.storageKey === undefined ? undefined : operation(this.#options.storageKey);
    } catch (error) {
      // Storage may be blocked or full. The game still plays.
      console.warn("Saved values are not kept:", error);
      return undefined;
    }
  }

  #reportStatus() {
    this.#speaker.setRunning(!this.#isPaused);
    this.#view.showStatus(this.status, this.#frame?.warning ?? null);
    this.dispatchEvent(new Event("status"));
  }

  /** @param {string} input */
  #sendInput(input) {
    if (this.#isPaused || this.#isWatching) return;
    const { inputs } = this.#changes;
    if ([input, inputs.at(-1)].every((text) => text?.startsWith("mouse-move"))) inputs.pop();
    inputs.push(input);
    this.#requestUpdate();
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    const isLive = !this.#isPaused && !this.#isWatching;
    if (event.key === "Tab" && event.type === "keydown" && (event.shiftKey || !isLive)) return;
    const isTool = event.type === "keydown" && this.#useTool(event, isLive);
    const input = isTool ? undefined : this.#keyboard.readEvent(event);
    if (input) this.#sendInput(input);
    // The page may use Escape to take the focus back.
    if ((isTool || (input && isLive)) && event.key !== "Escape") {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  /**
   * Handles the window's first four function keys, and returns whether `event` was used.
   * @param {KeyboardEvent} event
   * @param {boolean} isLive
   */
  #useTool(event, isLive) {
    const key = event.ctrlKey && getDigit(event) ? `F${getDigit(event)}` : event.key;
    const { tick, tickRate } = this.status;
    const stride = event.shiftKey ? tickRate : 1;
    if (key === "F1") {
      this.#view.showsHelp = !this.#view.showsHelp;
      this.#reportStatus();
    } else if (key === "F2" || (key === " " && !isLive)) {
      if (!event.repeat) this.#view.playButton.click();
    } else if (key === "F3" || (key === "ArrowLeft" && this.#isWatching)) {
      this.seek(tick - stride);
    } else if (key === "F4" || (key === "ArrowRight" && this.#isWatching)) {
      this.seek(tick + stride);
    } else {
      return false;
    }
    return true;
  }

  /** @param {FocusEvent} event */
  #handleFocusLoss({ target, relatedTarget }) {
    if (target === this.#view.stage) {
      this.#keyboard.releaseAll();
      this.#sendInput("focus-lost");
    }
    const staysInside = relatedTarget instanceof Node && this.#view.root.contains(relatedTarget);
    if (!staysInside && !this.#isWatching) this.pause();
  }

  /** Detection has a worker of its own, so that it neither delays the game nor can hang it. */
  async #showTouchKeys() {
    if (!this.#game || this.#keyDetection) return;
    const connection = (this.#keyDetection = this.#connect(this.#game, KEY_DETECTION_TIMEOUT_SECONDS));
    /** @type {string[]} */
    const names = await connection.send({ type: "detectKeys" }).then(({ result }) => result, () => DEFAULT_TOUCH_KEYS);
    connection.close();
    if (connection !== this.#keyDetection) return;
    const keys = [...new Set([...names, "enter"])].map((name) => createTouchKey(name, (input) => this.#sendInput(input)));
    // Enter starts any game again after its end.
    if (!names.includes("enter")) keys.at(-1)?.classList.add("player-only-when-over");
    this.#view.touchKeys.replaceChildren(...keys);
  }
}

/** @param {number} tick */
function clampTick(tick) {
  return Math.min(Math.max(Math.round(tick) || 0, 0), 2 ** 31);
}
