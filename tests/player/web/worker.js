// Hosts the renderer's module and a game's. The game is untrusted: it can call only the imports
// that are made here. This file imports nothing, because a page that is opened from a file cannot
// start a module worker.

/** @import { Patch, Sound, WorkerMessage } from "./connection.js" */
/** @typedef {Record<string, (...numbers: any[]) => any> & { memory: WebAssembly.Memory }} Exports */
/** @typedef {Record<string, Record<string, Function>>} Imports */

const WASI = "wasi_snapshot_preview1";
const EBADF = 8;

/** By the argument of `breakout.halt`. */
const HALT_REASONS = ["slept for too long.", "drew too many shapes."];

/** Ends a game's instance. Its message follows the name of a callback. */
class HaltError extends Error {}

/**
 * Instantiates `module` with `imports`, and a WASI that has no files, arguments or variables.
 * @param {WebAssembly.Module} module
 * @param {Imports} imports
 * @returns {Exports}
 */
function instantiate(module, imports) {
  const getView = () => new DataView(exports.memory.buffer);
  /** @type {(countAddress: number, sizeAddress: number) => number} */
  const storeZeros = (countAddress, sizeAddress) => {
    getView().setUint32(countAddress, 0);
    getView().setUint32(sizeAddress, 0);
    return 0;
  };
  /** @type {Record<string, Function>} */
  const wasi = {
    environ_sizes_get: storeZeros,
    args_sizes_get: storeZeros,
    environ_get: () => 0,
    args_get: () => 0,
    sched_yield: () => 0,
    /** @type {(file: number, vectors: number, vectorCount: number, resultAddress: number) => number} */
    fd_write(_file, vectors, vectorCount, resultAddress) {
      const view = getView();
      let length = 0;
      for (let index = 0; index < vectorCount; index++) length += view.getUint32(vectors + 8 * index + 4, true);
      view.setUint32(resultAddress, length, true);
      return 0;
    },
    proc_exit() {
      throw new HaltError("called `exit`.");
    },
    ...imports[WASI],
  };
  const exportNames = new Set(WebAssembly.Module.exports(module).map(({ name }) => name));
  /** @type {Imports} */
  const bindings = Object.create(null);
  for (const { module: namespace, name } of WebAssembly.Module.imports(module)) {
    const supplied = namespace === WASI ? wasi : Object.hasOwn(imports, namespace) ? imports[namespace] : {};
    /** @type {(...numbers: any[]) => any} */
    const fallback = (...numbers) => {
      if (namespace !== WASI) throw new HaltError(`called \`${name}\`, which a game cannot use.`);
      // A game's virtual clock and seeded random bytes are in its own module.
      return exportNames.has(`wasi_${name}`) ? exports[`wasi_${name}`](...numbers) : EBADF;
    };
    // An inherited property, such as `constructor`, must never become an import.
    (bindings[namespace] ??= Object.create(null))[name] = Object.hasOwn(supplied, name) ? supplied[name] : fallback;
  }
  const exports = /** @type {Exports} */ (new WebAssembly.Instance(module, bindings).exports);
  return exports;
}

/** @type {(exports: Exports, address: number, length: number) => Uint8Array<ArrayBuffer>} */
const viewBytes = (exports, address, length) => new Uint8Array(exports.memory.buffer, address, length);

/**
 * Calls the closure at `address` for the framework's `catch_panic`, and returns 1 if it trapped.
 * @param {Exports} exports
 * @param {number} address
 */
function catchTrap(exports, address) {
  try {
    exports.breakout_call(address);
    return 0;
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) return 1;
    throw error;
  }
}

/** One run of a game. */
class GameInstance {
  /** The index of the callback that was called last. */
  callbackIndex = 0;
  #exports;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    const breakout = {
      /** @type {(callbackIndex: number, address: number) => number} */
      try_call: (callbackIndex, address) => {
        this.callbackIndex = callbackIndex;
        return catchTrap(this.#exports, address);
      },
      /** @param {number} reason */
      halt(reason) {
        throw new HaltError(HALT_REASONS[reason] ?? "exceeded a limit.");
      },
    };
    this.#exports = instantiate(module, { breakout });
  }

  /** @param {Uint8Array} request */
  handleRequest(request) {
    const game = this.#exports;
    viewBytes(game, game.breakout_reserve(request.length), request.length).set(request);
    const address = game.breakout_handle(request.length);
    return viewBytes(game, address + 4, new DataView(game.memory.buffer).getUint32(address, true));
  }
}

/** @param {unknown} error What a call of a game threw. */
function explainFatalError(error) {
  if (error instanceof HaltError) return error.message;
  if (error instanceof WebAssembly.RuntimeError) return "aborted. It may have run out of memory or stack.";
  return /stack|recursion/.test(String(error)) ? "overflowed the stack. Does it call itself?" : `failed: ${error}`;
}

const encoder = new TextEncoder();
/** @type {Exports} */
let renderer;
/** @type {WebAssembly.Module} */
let gameModule;
/** @type {GameInstance | undefined} */
let game;
/** @type {Patch[]} */
let patches = [];
/** @type {Sound[]} */
let sounds = [];

/** @param {Uint8Array[]} parts */
function sendToRenderer(...parts) {
  let address = renderer.reserve(parts.reduce((sum, part) => sum + part.length, 0));
  for (const part of parts) {
    viewBytes(renderer, address, part.length).set(part);
    address += part.length;
  }
}

/** @type {Imports} */
const rendererImports = {
  [WASI]: {
    /** @type {(clock: number, precision: bigint, address: number) => number} */
    clock_time_get(_clock, _precision, address) {
      new DataView(renderer.memory.buffer).setBigUint64(address, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    },
    /** @type {(address: number, length: number) => number} */
    random_get(address, length) {
      crypto.getRandomValues(viewBytes(renderer, address, length));
      return 0;
    },
  },
  breakout: {
    /** @type {(callbackIndex: number, address: number) => number} */
    try_call: (_callbackIndex, address) => catchTrap(renderer, address),
  },
  player: {
    drop_game() {
      game = undefined;
    },
    /** @type {(address: number, length: number) => number} */
    call_game(address, length) {
      try {
        game ??= new GameInstance(gameModule);
        sendToRenderer(game.handleRequest(viewBytes(renderer, address, length)));
        return -1;
      } catch (error) {
        sendToRenderer(encoder.encode(explainFatalError(error)));
        return (game?.callbackIndex ?? 0) & 0xff;
      }
    },
    /** @type {(address: number, x: number, y: number, width: number, height: number) => void} */
    put_pixels(address, x, y, width, height) {
      patches.push({ x, y, width, rgba: viewBytes(renderer, address, 4 * width * height).slice().buffer });
    },
    /** @type {(fileIndex: number, sampleRate: number, address: number, count: number) => void} */
    play_clip(fileIndex, sampleRate, address, count) {
      sounds.push({ fileIndex, sampleRate, samples: new Float32Array(renderer.memory.buffer, address, count).slice() });
    },
    /** @type {(address: number, length: number) => void} */
    respond(address, length) {
      const response = JSON.parse(new TextDecoder().decode(viewBytes(renderer, address, length)));
      const transfer = [...patches.map(({ rgba }) => rgba), ...sounds.map(({ samples }) => samples.buffer)];
      postMessage({ ...response, patches, sounds }, { transfer });
      [patches, sounds] = [[], []];
    },
  },
};

onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data: { program, request } }) => {
  try {
    if (program) {
      const { module } = program;
      gameModule = module instanceof WebAssembly.Module ? module : new WebAssembly.Module(module);
      renderer = instantiate(program.renderer, rendererImports);
      renderer._initialize?.();
      for (const [name, content] of program.assets ?? []) {
        const nameBytes = encoder.encode(name);
        sendToRenderer(nameBytes, content);
        renderer.add_asset(nameBytes.length);
      }
    }
    sendToRenderer(encoder.encode(JSON.stringify(request)));
    renderer.handle_request();
  } catch (error) {
    postMessage({ error: `The game cannot be played: ${error}` });
  }
};
