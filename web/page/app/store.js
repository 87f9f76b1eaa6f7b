// What the browser keeps: a player's files and last duel for good, and their work for as long as its tab is open.

/** @import { Game, Work } from "./types.js" */

/**
 * @typedef {object} Stored
 * @property {string} game
 * @property {"cards" | "deck" | "saved" | "duel"} kind
 * @property {string} name
 * @property {any} data A file's bytes as they came, or a duel.
 * @property {number} added When the first of its name came, by which they are ordered.
 * @property {number} changed
 * @property {string[]} notes
 */

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("duelrules", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: ["game", "kind", "name"] });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>}
 */
async function transact(mode, ask) {
  database ??= open();
  const transaction = (await database).transaction("files", mode);
  const request = ask(transaction.objectStore("files"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * Returns none where the browser keeps nothing.
 * @param {Game} game
 * @param {Stored["kind"]} kind
 * @returns {Promise<Stored[]>}
 */
export async function stored(game, kind) {
  const range = IDBKeyRange.bound([game.name, kind], [game.name, kind, []]); // a list sorts after any name
  /** @type {Stored[]} */
  const files = await transact("readonly", (all) => all.getAll(range)).catch(() => []);
  return files.sort((a, b) => a.added - b.added);
}

/** @param {Omit<Stored, "added" | "changed"> & { added?: number }} file */
export async function store(file) {
  const changed = Date.now();
  await transact("readwrite", (all) => all.put({ ...file, added: file.added ?? changed, changed })).catch((error) => {
    throw new Error(`This browser would not keep ${file.name}: ${error?.message}`);
  });
}

/**
 * Keeps a saved game without replacing another, and returns the name that it has.
 * @param {Game} game
 * @param {string} wanted
 * @param {Uint8Array} data
 * @param {string[]} notes
 */
export async function storeSaved(game, wanted, data, notes) {
  const files = await stored(game, "saved");
  const same = files.find((file) => indexedDB.cmp(file.data, data) === 0);
  if (same) return same.name;
  let name = wanted;
  for (let number = 2; files.some((file) => file.name === name); number++) {
    name = wanted.replace(/(\.\w+)?$/, `-${number}$1`);
  }
  await store({ game: game.name, kind: "saved", name, data, notes });
  return name;
}

/** @param {Stored} file */
export async function remove({ game, kind, name }) {
  await transact("readwrite", (all) => all.delete([game, kind, name]));
}

/** @type {Map<string, Work>} */
const works = new Map();

/**
 * @param {Game} game
 * @returns {Work | undefined}
 */
export function lastWork(game) {
  try {
    return works.get(game.name) ?? JSON.parse(sessionStorage.getItem(`duelrules/${game.name}`) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {Game} game
 * @param {Work} work
 */
export function keepWork(game, work) {
  works.set(game.name, work);
  try {
    sessionStorage.setItem(`duelrules/${game.name}`, JSON.stringify(work));
  } catch {
    // The addresses of the history have it too.
  }
}
