// The player's elements. Whatever comes from a game is set as text.

/** @import { Frame, Patch } from "./connection.js" */

/**
 * @typedef {object} Status
 * @property {"loading" | "playing" | "paused" | "stopped"} state
 * @property {string} title
 * @property {number} tick
 * @property {number} endTick
 * @property {number} tickRate
 * @property {boolean} isPaused
 * @property {boolean} isWatching Whether the inputs come from a replay.
 * @property {boolean} isOver
 * @property {boolean} hasCrashed
 * @property {string | null} error Why the game has crashed or was stopped.
 */

const ICON_PATHS = {
  Play: "M7 4v16l13-8z",
  Pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  Mute: "M3 9v6h4l5 5V4L7 9zM14.5 8v8a4.5 4.5 0 0 0 0-8zM14.5 3.5v2.2a6.6 6.6 0 0 1 0 12.6v2.2a8.7 8.7 0 0 0 0-17z",
  Unmute: "M3 9v6h4l5 5V4L7 9zM15.4 8 14 9.4l6.6 6.6 1.4-1.4zM20.6 8 14 14.6l1.4 1.4L22 9.4z",
  Restart: "M12 4a8 8 0 1 1-7.75 10h2.6A5.5 5.5 0 1 0 8.1 8.1L11 11H4V4l2.35 2.35A8 8 0 0 1 12 4z",
};

const HELP_TEXT = "F2 pauses. F3 and F4 step back and forward, by a second with Shift. Shift+Tab leaves the game.";

/**
 * @template {"button" | "canvas" | "div" | "input" | "p" | "span"} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Record<string, string | number>} [properties]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function createElement(tag, className, properties) {
  return Object.assign(document.createElement(tag), { className }, properties);
}

/**
 * @param {HTMLButtonElement} button
 * @param {keyof typeof ICON_PATHS} label
 */
function setIcon(button, label) {
  if (button.title === label) return;
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  path.setAttribute("d", ICON_PATHS[label]);
  svg.append(path);
  button.replaceChildren(svg);
  button.title = button.ariaLabel = label;
}

/**
 * Leaves unchanged text alone, which spares a layout and a screen reader's announcement.
 * @param {HTMLElement} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export class View {
  root = createElement("div", "player");
  stage = createElement("div", "player-stage", { tabIndex: 0, role: "application", ariaLabel: "Game" });
  touchKeys = createElement("div", "player-keys");
  playButton = createElement("button", "player-play", { type: "button" });
  restartButton = createElement("button", "player-restart", { type: "button" });
  muteButton = createElement("button", "player-mute", { type: "button" });
  takeOverButton = createElement("button", "player-take-over", { type: "button", textContent: "Take over" });
  scrubber = createElement("input", "player-scrubber", { type: "range", min: "0", ariaLabel: "Tick" });
  showsHelp = false;
  #canvas = createElement("canvas", "", { width: 0, height: 0 });
  #message = createElement("p", "player-message", { role: "status" });
  #counter = createElement("span", "player-counter");
  #scale = 1;

  constructor() {
    const controls = createElement("div", "player-controls");
    setIcon(this.restartButton, "Restart");
    controls.append(this.playButton, this.restartButton, this.scrubber, this.#counter);
    controls.append(this.muteButton, this.takeOverButton);
    this.muteButton.hidden = true;
    this.showMuted(false);
    this.stage.append(this.#canvas, this.#message);
    this.root.append(this.stage, this.touchKeys, controls);
  }

  /** @param {boolean} isMuted */
  showMuted(isMuted) {
    setIcon(this.muteButton, isMuted ? "Unmute" : "Mute");
  }

  clear() {
    this.#canvas.width = 0;
    this.touchKeys.replaceChildren();
  }

  /**
   * Returns where an event happened, in the game's units.
   * @param {PointerEvent} event
   */
  getPosition(event) {
    const { left, top, width } = this.#canvas.getBoundingClientRect();
    const unitsPerPixel = this.#canvas.width / width / this.#scale || 0;
    return [(event.clientX - left) * unitsPerPixel, (event.clientY - top) * unitsPerPixel];
  }

  /**
   * @param {Frame} frame
   * @param {Patch[]} patches
   */
  drawFrame({ width, height, scale }, patches) {
    if (patches.length === 0) return;
    const canvas = this.#canvas;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.style.width = `${width / devicePixelRatio}px`;
    canvas.style.height = `${height / devicePixelRatio}px`;
    this.#scale = scale;
    const context = canvas.getContext("2d", { alpha: false });
    for (const patch of patches) {
      context?.putImageData(new ImageData(new Uint8ClampedArray(patch.rgba), patch.width), patch.x, patch.y);
    }
  }

  /**
   * @param {Status} status
   * @param {string | null} warning
   */
  showStatus({ state, tick, endTick, tickRate, isPaused, isWatching, isOver, error }, warning) {
    Object.assign(this.root.dataset, { state, tick });
    this.root.classList.toggle("player-over", isOver);
    setIcon(this.playButton, isPaused ? "Play" : "Pause");
    this.takeOverButton.hidden = !isWatching;
    this.scrubber.disabled = !isWatching && !isPaused;
    Object.assign(this.scrubber, { max: endTick, value: tick });
    const seconds = Math.floor(tick / tickRate);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    setText(this.#counter, this.scrubber.disabled ? time : `tick ${tick} of ${endTick}`);
    const hint = state === "paused" && !isWatching && !error && tick === endTick ? "Paused. Click to play." : "";
    const message = this.showsHelp ? HELP_TEXT : state === "stopped" ? error : (warning ?? hint);
    setText(this.#message, message ?? "");
  }
}
