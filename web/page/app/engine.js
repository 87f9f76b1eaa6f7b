// The games, which run in workers so that the page never waits for them.

/** @import { Json } from "./types.js" */
/** @typedef {{ onNotes?: (notes: string[]) => void, onProgress?: (share: number) => void }} Listeners */

class Thread {
  /** @type {Map<number, Listeners & { resolve: (result: any) => void, reject: (error: unknown) => void }>} */
  #waiting = new Map();
  #lastId = 0;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  hasEnded = false;

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = () => this.end(new Error("The games could not be started. Reload the page."));
  }

  /** @param {Json} message */
  #hear({ id, progress, result, notes, error, isFault }) {
    if (isFault) return this.end(new Error(`The games have failed: ${error}`));
    const call = this.#waiting.get(id);
    if (progress !== undefined) return call?.onProgress?.(progress);
    this.#waiting.delete(id);
    // A user's file has its name in front. The page's own have none, and only one line.
    if (error !== undefined) return call?.reject(new Error(error.replace(/^line 1: /, "")));
    call?.onNotes?.(notes);
    call?.resolve(result);
  }

  /** @param {Json} compiled */
  load(compiled) {
    this.#worker.postMessage({ name: "load", request: compiled });
  }

  /**
   * @param {string} name
   * @param {Json} request
   * @param {Listeners} listeners
   * @returns {Promise<any>}
   */
  call(name, request, listeners = {}) {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#waiting.set(id, { ...listeners, resolve, reject });
      this.#worker.postMessage({ id, name, request });
    });
  }

  /** @param {unknown} reason What the calls that still wait fail with. */
  end(reason) {
    this.hasEnded = true;
    this.#worker.terminate();
    for (const call of this.#waiting.values()) call.reject(reason);
  }
}

let quick = new Thread();
const compiled = quick.call("compile", {}).then((result) => {
  quick.load(result);
  return result;
});

/** Every rule by its ID, once `start` has returned. */
export const rules = /** @type {Map<string, Json>} */ (new Map());

export async function start() {
  for (const rule of (await compiled).rules) rules.set(rule.id, rule);
}

/**
 * Makes a call that is soon answered.
 * @param {string} name
 * @param {Json} request
 * @param {Listeners} [listeners]
 */
export async function call(name, request, listeners) {
  const games = await compiled;
  if (quick.hasEnded) {
    quick = new Thread();
    quick.load(games);
  }
  return quick.call(name, request, listeners);
}

/**
 * Makes a long call in a worker of its own, whose end stops it and frees its memory.
 * @param {string} name
 * @param {Json} request
 * @param {Listeners} listeners
 * @param {AbortSignal} stop
 */
export async function search(name, request, listeners, stop) {
  const games = await compiled;
  stop.throwIfAborted();
  const thread = new Thread();
  thread.load(games);
  stop.addEventListener("abort", () => thread.end(stop.reason));
  return thread.call(name, request, listeners).finally(() => thread.end(null));
}
