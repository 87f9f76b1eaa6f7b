// The games for JavaScript, in a browser or in Node. Each method gives what the command of its name prints
// with --format json, and a request's keys are that command's arguments and flags.
//
//   const duelrules = await load();
//   duelrules.combat({ game: "shardbound", attacker: "2200,piercing", target: "0/2001,defense" }).verdict;
//
// A method returns when it has its answer, so a page should call solve and advise in a worker.

import "./wasm_exec.js";
import { unpack } from "./lzma.js";

/**
 * A file is its bytes, its text, or the value of its JSON. To have errors name it, give `{ name, data }`.
 * @typedef {Uint8Array | string | object} File
 *
 * @typedef {object} Setup
 * @property {File[]} [cards] Card files, whose cards go over the samples.
 * @property {Record<string, boolean | number>} [options] Alternatives to rulings, by their names.
 *
 * @typedef {object} Listeners
 * @property {(note: string) => void} [onNote] Is told what is assumed or passed over in a file.
 * @property {(done: number, total: number) => void} [onProgress] Is told how far a search is.
 *
 * @typedef {Record<string, any>} Json
 * @typedef {{ module: WebAssembly.Module, rules: Json[] }} Compiled
 * @typedef {{ name: string, data: Uint8Array }} Bytes
 * @typedef {(name: string, request: string, files: Bytes[], progress: Function) => string | undefined} Reply
 */

/** Bad input. Its message is the command's. */
export class InputError extends Error {
  name = "InputError";
}

class Duelrules {
  #reply;
  #rules;

  /**
   * @param {Reply} reply
   * @param {Json[]} rules
   */
  constructor(reply, rules) {
    this.#reply = reply;
    this.#rules = new Map(rules.map((rule) => [rule.id, rule]));
  }

  /**
   * What an attack, or a whole board, does.
   * @param {Setup & { game: string, attacker?: string, target?: string, beside?: string[], life?: number,
   *   own_life?: number, turn?: number }} request
   * @param {Listeners} [listeners]
   * @returns {Json}
   */
  combat(request, listeners) {
    return this.call("combat", request, listeners);
  }

  /**
   * The answers of a game's combat table, or of a grid.
   * @param {Setup & { game: string, attackers?: string[], targets?: string[], sample?: boolean }} request
   * @param {Listeners} [listeners]
   * @returns {Json[]}
   */
  table(request, listeners) {
    return this.call("table", request, listeners);
  }

  /**
   * Whether the player to act can win in this turn. One deck list is the opponent's; two are North's and South's.
   * @param {Setup & { file: File, decks?: (File | null)[], budget?: number }} request
   * @param {Listeners} [listeners]
   * @returns {Json}
   */
  solve(request, listeners) {
    return this.call("solve", request, listeners);
  }

  /**
   * What the player to act should play.
   * @param {Setup & { file: File, decks?: (File | null)[], effort?: number, seed?: number | string }} request
   * @param {Listeners} [listeners]
   * @returns {Json}
   */
  advise(request, listeners) {
    return this.call("advise", request, listeners);
  }

  /**
   * A saved game with some more actions, as events. An illegal action is in the result, as `refused`.
   * @param {Setup & { file: File, actions?: string[], as?: "north" | "south", seed?: number | string }} request
   * @param {Listeners} [listeners]
   * @returns {Json}
   */
  resolve(request, listeners) {
    return this.call("resolve", request, listeners);
  }

  /**
   * The rules that match a game's name, an ID or a question, the best first.
   * @param {{ query?: string }} [request]
   * @returns {Json[]}
   */
  rules(request = {}) {
    return this.call("rules", request).map((/** @type {string} */ id) => structuredClone(this.#rules.get(id)));
  }

  /**
   * A card file with a game's cards.
   * @param {Setup & { game: string, names?: string[], own?: boolean }} request
   * @param {Listeners} [listeners]
   * @returns {Json}
   */
  cards(request, listeners) {
    return this.call("cards", request, listeners);
  }

  /**
   * The rules that a deck list breaks or, with `odds`, the chances of drawing that card.
   * @param {Setup & { game: string, file: File, collection?: File, odds?: string }} request
   * @param {Listeners} [listeners]
   * @returns {Json}
   */
  deck(request, listeners) {
    return this.call("deck", request, listeners);
  }

  /**
   * Makes any call by its name. Those that have no method are the page's own, and may change.
   * @param {string} name
   * @param {Json} request
   * @param {Listeners} [listeners]
   * @returns {any}
   */
  call(name, request, { onNote, onProgress } = {}) {
    const { keys, files } = takeOutFiles(request);
    /** @type {unknown[]} */
    const thrown = []; // which must not pass through the games
    const tellProgress = (/** @type {number} */ done, /** @type {number} */ total) => {
      try {
        onProgress?.(done, total);
      } catch (error) {
        thrown.push(error);
      }
    };
    const text = this.#reply(name, JSON.stringify(keys), files, tellProgress);
    if (thrown.length > 0) throw thrown[0];
    if (text === undefined) throw new Error("the games have stopped, perhaps for lack of memory");
    const { result, error, notes } = JSON.parse(text);
    for (const note of notes) onNote?.(note);
    if (error) throw new InputError(error);
    return result;
  }
}

/**
 * Puts an index in the place of each file of a request, and words its options as the command does.
 * @param {Json} request
 */
function takeOutFiles(request) {
  const keys = { ...request };
  /** @type {Bytes[]} */
  const files = [];
  const takeOut = (/** @type {File | null} */ file) => (file === null ? null : files.push(bytesOf(file)) - 1);
  for (const key of ["file", "collection"]) {
    if (keys[key] !== undefined) keys[key] = takeOut(keys[key]);
  }
  for (const key of ["cards", "decks"]) {
    if (keys[key] === undefined) continue;
    if (!Array.isArray(keys[key])) throw new InputError(`the request: ${key}: give a list of files`);
    keys[key] = keys[key].map(takeOut);
  }
  if (keys.options) keys.options = Object.entries(keys.options).map(([name, value]) => `${name}=${value}`);
  return { keys, files };
}

/**
 * @param {any} file
 * @param {string} name
 * @returns {Bytes}
 */
function bytesOf(file, name = "") {
  if (file instanceof Uint8Array) return { name, data: file };
  if (file instanceof ArrayBuffer) return { name, data: new Uint8Array(file) };
  if (file?.data !== undefined) return bytesOf(file.data, String(file.name ?? ""));
  return { name, data: new TextEncoder().encode(typeof file === "string" ? file : JSON.stringify(file)) };
}

/** @param {string} name A file beside this one. */
async function read(name) {
  const url = new URL(name, import.meta.url);
  if (url.protocol === "file:") return (await import("node:fs/promises")).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} cannot be fetched: ${response.status} ${response.statusText}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Reads and compiles the games. The result can be sent to a worker, and spares its `load` that work.
 * @returns {Promise<Compiled>}
 */
export async function compile() {
  const [packed, rules] = await Promise.all([read("duelrules.wasm.lzma"), read("rules.json")]);
  return { module: await WebAssembly.compile(unpack(packed)), rules: JSON.parse(new TextDecoder().decode(rules)) };
}

/**
 * Starts the games.
 * @param {Compiled} [compiled]
 * @returns {Promise<Duelrules>}
 */
export async function load(compiled) {
  const { module, rules } = compiled ?? (await compile());
  const scope = /** @type {any} */ (globalThis);
  const go = new scope.Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  return new Promise((resolve, reject) => {
    scope.duelrulesStarted = (/** @type {Reply} */ reply) => resolve(new Duelrules(reply, rules));
    go.run(instance).catch(reject);
  });
}
