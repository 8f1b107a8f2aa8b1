// Plays the clips that the renderer has decoded.

/** @import { Sound } from "./connection.js" */

/** As in the window. */
const MAX_VOICES = 32;

export class Speaker {
  isMuted = false;
  /** @type {AudioContext | undefined} Created for the first sound. */
  #context;
  /** @type {Map<number, AudioBuffer>} */
  #files = new Map();
  /** @type {Set<AudioBufferSourceNode>} */
  #voices = new Set();

  /**
   * @param {Sound} sound
   * @param {boolean} isAudible Otherwise its samples are only kept for later.
   */
  play({ fileIndex, sampleRate, samples }, isAudible) {
    const frameCount = samples.length / 2;
    let buffer = this.#files.get(fileIndex);
    try {
      if (frameCount > 0) {
        buffer = new AudioBuffer({ length: frameCount, numberOfChannels: 2, sampleRate });
        buffer.copyToChannel(samples.subarray(0, frameCount), 0);
        buffer.copyToChannel(samples.subarray(frameCount), 1);
        if (fileIndex >= 0) this.#files.set(fileIndex, buffer);
      }
      if (!buffer || !isAudible || this.isMuted || this.#voices.size >= MAX_VOICES) return;
      this.#context ??= new AudioContext();
      const voice = new AudioBufferSourceNode(this.#context, { buffer });
      voice.onended = () => this.#voices.delete(voice);
      voice.connect(this.#context.destination);
      voice.start();
      this.#voices.add(voice);
    } catch (error) {
      // The browser may not support the sample rate. The game still plays.
      console.warn("A sound cannot be played:", error);
    }
  }

  /**
   * A browser lets sound start only after the first key or click.
   * @param {boolean} isRunning
   */
  setRunning(isRunning) {
    const context = this.#context;
    if (context?.state === "running" && !isRunning) context.suspend();
    if (context?.state === "suspended" && isRunning && navigator.userActivation.hasBeenActive) context.resume();
  }

  stopVoices() {
    for (const voice of this.#voices) voice.stop();
    this.#voices.clear();
  }

  /** Stops, and forgets the files of the game. */
  reset() {
    this.#context?.close();
    this.#context = undefined;
    this.#voices.clear();
    this.#files.clear();
  }
}
