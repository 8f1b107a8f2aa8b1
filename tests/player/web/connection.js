// The page's end of a worker that runs a game. A request that gets no response ends the worker.

/**
 * @typedef {object} Program What a worker runs.
 * @property {WebAssembly.Module} renderer
 * @property {BufferSource | WebAssembly.Module} module The game.
 * @property {Map<string, Uint8Array>} [assets] Images and sounds, by their names inside `assets/`.
 *
 * @typedef {object} Update Its fields take effect in this order.
 * @property {number} [seekTick]
 * @property {boolean} takesOver Discards the run after the tick that is shown.
 * @property {string[]} inputs As a replay spells them.
 * @property {number} tickCount
 * @property {boolean} isWatching Whether ticks follow the recorded run, or extend it.
 * @property {number} maxWidth In device pixels.
 * @property {number} maxHeight
 *
 * @typedef {object} Frame The result of an update.
 * @property {string} title
 * @property {number} tick
 * @property {number} endTick
 * @property {number} tickRate
 * @property {boolean} isBehind Whether `tick` is still to be reached, by further updates.
 * @property {boolean} isHeld Whether the game waits for an input.
 * @property {boolean} isOver
 * @property {string | null} crash
 * @property {string | null} warning
 * @property {string} savedValues
 * @property {number} width In device pixels.
 * @property {number} height
 * @property {number} scale Device pixels to one of the game's units.
 *
 * @typedef {{ type: "load", replay?: string, seed: number, savedValues?: string }
 *   | { type: "update" } & Update | { type: "getReplay" } | { type: "detectKeys" }} Request
 * @typedef {{ program?: Program, request: Request }} WorkerMessage
 * @typedef {{ x: number, y: number, width: number, rgba: ArrayBuffer }} Patch
 * @typedef {{ result: any, patches: Patch[], sounds: Sound[] }} Response
 *
 * @typedef {object} Sound
 * @property {number} fileIndex Negative for a tone.
 * @property {number} sampleRate
 * @property {Float32Array<ArrayBuffer>} samples The left channel and then the right. A file's come only once.
 */

const TIMEOUT_SECONDS = 5;

export class Connection {
  #worker;
  /** @type {Program | undefined} Sent with the first request. */
  #program;
  /** @type {PromiseWithResolvers<Response>[]} */
  #pending = [];
  /** @type {Error | undefined} */
  #closeReason;
  #timer;
  #silentSeconds = 0;

  /**
   * @param {string | URL} workerUrl
   * @param {Program} program
   * @param {number} timeoutSeconds
   */
  constructor(workerUrl, program, timeoutSeconds = TIMEOUT_SECONDS) {
    this.#program = program;
    this.#worker = new Worker(workerUrl);
    this.#worker.onerror = () => this.close("The player's worker script could not be run.");
    this.#worker.onmessage = ({ data }) => {
      this.#silentSeconds = 0;
      if (data.error) this.close(data.error);
      else this.#pending.shift()?.resolve(data);
    };
    // Intervals are counted, so that a computer that sleeps during a request causes no timeout.
    this.#timer = setInterval(() => {
      if (this.#pending.length > 0 && ++this.#silentSeconds > timeoutSeconds) {
        this.close(`The game was stopped: it did not respond for ${timeoutSeconds} seconds. Is a loop endless?`);
      }
    }, 1000);
  }

  /**
   * @param {Request} request
   * @returns {Promise<Response>}
   */
  async send(request) {
    if (this.#closeReason) throw this.#closeReason;
    this.#worker.postMessage({ program: this.#program, request });
    this.#program = undefined;
    /** @type {PromiseWithResolvers<Response>} */
    const response = Promise.withResolvers();
    this.#pending.push(response);
    return response.promise;
  }

  /** Ends the worker, and rejects every pending and later request with `reason`. */
  close(reason = "The player was closed.") {
    this.#closeReason ??= new Error(reason);
    this.#worker.terminate();
    clearInterval(this.#timer);
    for (const { reject } of this.#pending.splice(0)) reject(this.#closeReason);
  }
}
