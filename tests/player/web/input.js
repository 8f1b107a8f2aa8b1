// Browser events as a game's inputs, spelled as in a replay.

/** @typedef {(input: string) => void} InputListener */

/** @type {Map<string, string>} */
const KEY_NAMES = new Map([
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  [" ", "space"],
  ["Enter", "enter"],
  ["Escape", "escape"],
  ["Tab", "tab"],
  ["Backspace", "backspace"],
  ["Shift", "shift"],
]);

/** By their bits in `PointerEvent.buttons`. */
const BUTTON_NAMES = ["left", "right", "middle"];

/**
 * Digits go by position, as in the window, because a French keyboard's need Shift.
 * @param {KeyboardEvent} event
 */
export const getDigit = (event) => /^Digit(\d)$/.exec(event.code)?.[1];

/** @param {KeyboardEvent} event */
function getKeyName(event) {
  const character = [...event.key].length === 1 ? `U+${event.key.codePointAt(0)?.toString(16)}` : undefined;
  return getDigit(event) ?? KEY_NAMES.get(event.key) ?? character;
}

export class Keyboard {
  /** @type {Map<string, string>} A release is paired with its press by the key's position. */
  #heldKeys = new Map();

  /**
   * Returns the input for a `keydown` or `keyup` event, if it is one.
   * @param {KeyboardEvent} event
   */
  readEvent(event) {
    const heldName = this.#heldKeys.get(event.code);
    if (event.type === "keyup") return this.#heldKeys.delete(event.code) ? `key-up ${heldName}` : undefined;
    const name = heldName ?? getKeyName(event);
    if (!name || event.altKey || event.ctrlKey || event.metaKey) return undefined;
    this.#heldKeys.set(event.code, name);
    return `key-down ${name}`;
  }

  releaseAll() {
    this.#heldKeys.clear();
  }
}

/**
 * Reports the mouse, a pen or the first finger on `area` as the mouse.
 * @param {HTMLElement} area
 * @param {(event: PointerEvent) => number[]} getPosition In the game's units.
 * @param {InputListener} listener
 */
export function listenToPointer(area, getPosition, listener) {
  let heldButtons = 0;
  /** @param {PointerEvent} event */
  const handleEvent = (event) => {
    if (!event.isPrimary) return;
    if (event.type === "pointerdown") area.setPointerCapture(event.pointerId);
    if (event.type !== "pointercancel") {
      // Hundredths keep a replay's lines short.
      listener(`mouse-move ${getPosition(event).map((units) => Math.round(units * 100) / 100).join(" ")}`);
    }
    // A second button arrives as a `pointermove`. A drag that began elsewhere presses nothing.
    const buttons = event.type === "pointerdown" || heldButtons ? event.buttons : 0;
    BUTTON_NAMES.forEach((name, bit) => {
      if ((buttons ^ heldButtons) & (1 << bit)) listener(`mouse-${buttons & (1 << bit) ? "down" : "up"} ${name}`);
    });
    heldButtons = buttons;
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    area.addEventListener(type, handleEvent);
  }
  area.addEventListener("contextmenu", (event) => event.preventDefault());
}

const REPEAT_DELAY_MS = 250;
const REPEAT_INTERVAL_MS = 33;

/** @type {Record<string, string>} */
const KEY_LABELS = { left: "←", right: "→", up: "↑", down: "↓", escape: "Esc", backspace: "⌫" };

/**
 * Creates an on-screen key, which repeats while it is held as a real one does.
 * @param {string} name
 * @param {InputListener} listener
 */
export function createTouchKey(name, listener) {
  const button = document.createElement("button");
  Object.assign(button, { type: "button", tabIndex: -1, textContent: KEY_LABELS[name] ?? name });
  button.dataset.key = name;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let repeatTimer;
  /** @param {number} delay */
  const press = (delay) => {
    listener(`key-down ${name}`);
    clearTimeout(repeatTimer);
    repeatTimer = setTimeout(() => button.isConnected && press(REPEAT_INTERVAL_MS), delay);
  };
  const release = () => {
    clearTimeout(repeatTimer);
    listener(`key-up ${name}`);
  };
  button.onpointerdown = (event) => {
    button.setPointerCapture(event.pointerId);
    press(REPEAT_DELAY_MS);
  };
  button.onpointerup = button.onpointercancel = release;
  // The focus stays on the game, and a long press opens no menu.
  for (const type of ["mousedown", "contextmenu"]) button.addEventListener(type, (event) => event.preventDefault());
  return button;
}
