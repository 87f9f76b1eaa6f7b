// A player's work as requests to the games, and the cards that it must carry. Every answer is worked out from
// the work alone, so that its link gives the same one.

import { call } from "./engine.js";
import { stored } from "./store.js";

/** @import { Card, Game, Json, NamedFile, Work } from "./types.js" */

/**
 * @param {Game} game
 * @returns {Work}
 */
export function exampleWork(game) {
  return { options: {}, position: game.example, cards: [] };
}

/**
 * Returns the position as a saved game.
 * @param {Game} game
 * @param {Work} work
 * @param {string[]} actions
 */
export function questionOf(game, work, actions = []) {
  const file = { game: game.name, options: work.options, position: work.position, actions };
  const lists = [work.lists?.north ?? null, work.lists?.south ?? null];
  const decks = lists.some(Boolean) ? lists : [];
  return work.only ? { file: { ...file, cards: work.cards }, decks } : { file, cards: asFiles(work.cards), decks };
}

/** @param {Json[]} cards */
export function asFiles(cards) {
  return cards.length > 0 ? [cards] : [];
}

/**
 * Returns the player's card files.
 * @param {Game} game
 * @returns {Promise<NamedFile[]>}
 */
export async function cardFiles(game) {
  return (await stored(game, "cards")).map(({ name, data }) => ({ name, data }));
}

/**
 * Returns the cards of the player's files, with some others over them.
 * @param {Game} game
 * @param {Json[]} others
 * @returns {Promise<Json[]>}
 */
export async function ownCards(game, others = []) {
  const cards = [...(await cardFiles(game)), ...asFiles(others)];
  return cards.length > 0 ? (await call("cards", { game: game.name, cards, own: true })).cards : [];
}

/** @type {Map<Game, { version: string, cards: Promise<Card[]> }>} */
const catalogs = new Map();

/**
 * Returns the player's cards and the samples. They are read again only when a file has changed.
 * @param {Game} game
 * @returns {Promise<Card[]>}
 */
export async function catalog(game) {
  const files = await stored(game, "cards");
  const version = files.map((file) => file.changed).join();
  const known = catalogs.get(game);
  const cards = known?.version === version ? known.cards : call("catalog", { game: game.name, cards: files });
  catalogs.set(game, { version, cards });
  return cards;
}

/**
 * Returns those of some cards that the work's position and deck lists name.
 * @param {Game} game
 * @param {Work} work
 * @param {Json[]} cards
 * @returns {Promise<Json[]>}
 */
export async function namedCards(game, work, cards) {
  const lists = Object.values(work.lists ?? {}).map((list) => list.data);
  return cards.length > 0 ? call("needed", { game: game.name, cards: [cards], position: work.position, lists }) : [];
}

/**
 * Returns the work with the player's cards that it now needs. An unknown card can be any of them, and a search
 * meets some in the decks. Cards that came with a link stay.
 * @param {Game} game
 * @param {Work} work
 * @returns {Promise<Work>}
 */
export async function withCards(game, work) {
  if (work.only) return work;
  const all = await ownCards(game, work.cards);
  if (work.ask || JSON.stringify(work.position).includes('"?"')) return { ...work, cards: all };
  const own = new Set((await ownCards(game)).map((card) => JSON.stringify(card)));
  const named = new Set((await namedCards(game, work, all)).map((card) => card.name));
  return { ...work, cards: all.filter((card) => named.has(card.name) || !own.has(JSON.stringify(card))) };
}

/** @typedef {{ decks: NamedFile[], bots: string[], schema: Json }} About */

/** @type {Map<string, Promise<About>>} */
const abouts = new Map();

/**
 * @param {Game} game
 * @returns {Promise<About>}
 */
export function about(game) {
  const found = abouts.get(game.name) ?? call("about", { game: game.name });
  abouts.set(game.name, found);
  return found;
}

/**
 * Returns the player's deck lists, and then the samples.
 * @param {Game} game
 * @returns {Promise<NamedFile[]>}
 */
export async function deckFiles(game) {
  const own = (await stored(game, "deck")).map(({ name, data }) => ({ name, data }));
  const samples = (await about(game)).decks.map(({ name, data }) => ({ name: `${name} (sample)`, data }));
  return [...own, ...samples];
}
