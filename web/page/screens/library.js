// Adds, opens and removes the player's files. One is kept only if the games can read it.

import { openDialog } from "../app/dialog.js";
import { call } from "../app/engine.js";
import { drawForm } from "../app/form.js";
import { messageOf, tell } from "../app/messages.js";
import { go } from "../app/navigation.js";
import { lastWork, remove, store, stored, storeSaved } from "../app/store.js";
import { cardFiles, exampleWork, namedCards, questionOf, withCards } from "../app/work.js";
import { games } from "../games/games.js";
import { playDuel } from "./newduel.js";

/** @import { Game, Json, NamedFile, Visit, Work } from "../app/types.js" */
/** @import { Stored } from "../app/store.js" */

/**
 * Keeps cards or a deck list in the place of any file of that name. A saved game goes to the game that it names.
 * @param {Visit} visit
 * @param {Stored["kind"]} kind
 * @param {string} name
 * @param {Uint8Array} data
 */
export async function addFile(visit, kind, name, data) {
  const { game, notes, cards } = await check(visit.game, kind, { name, data });
  let done;
  if (kind === "saved") {
    done = `${await storeSaved(game, name, data, notes)} is among your saved games.`;
  } else {
    const namesake = (await stored(game, kind)).find((file) => file.name === name);
    await store({ game: game.name, kind, name, data, added: namesake?.added, notes });
    done = `${name} ${namesake ? "has replaced the file of that name" : "has been added"}.`;
  }
  const work = game === visit.game ? visit.work : workOf(game);
  const updated = cards ? await withNewCards(game, work, cards) : { work, notes: [] };
  await go({ game, screen: "files", work: updated.work }, { focus: `files-${kind}` });
  tell(done, ...updated.notes);
}

/** @param {Game} game */
function workOf(game) {
  return lastWork(game) ?? exampleWork(game);
}

/**
 * Reads a file as the command would, and returns the notes on it. For a card file it returns all the player's cards.
 * @param {Game} game
 * @param {Stored["kind"]} kind
 * @param {NamedFile} file
 * @returns {Promise<{ game: Game, notes: string[], cards?: Json[] }>}
 */
async function check(game, kind, file) {
  const others = await cardFiles(game);
  /** @type {string[]} */
  let notes = [];
  const onNotes = (/** @type {string[]} */ given) => {
    const isOfAnother = (/** @type {string} */ note) =>
      others.some(({ name }) => name !== file.name && note.startsWith(`${name}: `));
    const isOfThis = (/** @type {string} */ note) =>
      kind === "cards" ? !isOfAnother(note) : note.startsWith(file.name);
    notes = given.filter(isOfThis).map((note) => `Note: ${note}`);
  };
  if (kind === "saved") return { game: (await readSaved(file, onNotes)).game, notes };
  if (kind === "deck") {
    await call("deck", { game: game.name, cards: others, file }, { onNotes });
    return { game, notes };
  }
  const files = others.map((other) => (other.name === file.name ? file : other));
  if (!files.includes(file)) files.push(file);
  const { cards } = await call("cards", { game: game.name, cards: files, own: true }, { onNotes });
  return { game, notes, cards };
}

/**
 * Returns the work with the player's cards as they now are, if its table can stand with them.
 * @param {Game} game
 * @param {Work} work
 * @param {Json[]} cards
 * @returns {Promise<{ work: Work, notes: string[] }>}
 */
async function withNewCards(game, work, cards) {
  const byName = new Map(cards.map((card) => [card.name, card]));
  const renew = (/** @type {Json[]} */ old) => old.filter((card) => !byName.has(card.name));
  try {
    const renewed = await withCards(game, { ...work, cards: renew(work.cards), only: undefined });
    await call("look", questionOf(game, renewed));
    const grid = work.grid && { ...work.grid, cards: [...renew(work.grid.cards), ...cards] };
    return { work: { ...renewed, grid }, notes: [] };
  } catch (error) {
    return {
      work,
      notes: [`The Table keeps its cards as they were, as it cannot stand with these: ${messageOf(error)}`],
    };
  }
}

/**
 * The table keeps the cards that it names.
 * @param {Visit} visit
 * @param {Stored} file
 */
export async function removeFile(visit, file) {
  const { game } = visit;
  let { work } = visit;
  if (file.kind === "cards") {
    const cards = (await cardFiles(game)).filter(({ name }) => name !== file.name);
    await call("cards", { game: game.name, cards, own: true }).catch((error) => {
      throw new Error(`Another file needs its cards, so remove that first. ${messageOf(error)}`);
    });
    work = work.only ? work : { ...work, cards: await namedCards(game, work, work.cards) };
  }
  await remove(file);
  await go({ ...visit, work }, { focus: `files-${file.kind}` });
}

/**
 * Reads a saved game by itself or, if it needs them, with the player's cards of the game that can open it.
 * @param {NamedFile} file
 * @param {(notes: string[]) => void} [onNotes]
 * @returns {Promise<{ game: Game, table: Work | null, seat: string, cards: NamedFile[] }>}
 */
async function readSaved(file, onNotes) {
  /** @param {NamedFile[]} cards */
  async function read(cards) {
    const opened = await call("open", { file, cards }, { onNotes });
    return { ...opened, game: games.find(({ name }) => name === opened.game), cards };
  }
  try {
    return await read([]);
  } catch (error) {
    for (const game of games) {
      const opened = await read(await cardFiles(game)).catch(() => null);
      if (opened?.game === game) return opened;
    }
    throw error;
  }
}

/**
 * Opens a position on the table, and a game as a duel.
 * @param {Visit} visit
 * @param {Stored} file
 */
export async function openSaved(visit, { name, data }) {
  const { table, seat, cards } = await readSaved({ name, data });
  if (!table) return askSeat(name, seat, (as) => playDuel(visit, { file: { name, data }, cards, as }));
  await go({
    game: visit.game,
    screen: "table",
    work: await withCards(visit.game, { ...table, grid: visit.work.grid }),
  });
}

/**
 * A saved game does not say who played which side, and the wrong one would show the other's cards.
 * @param {string} name
 * @param {string} likely
 * @param {(seat: string) => Promise<void>} open
 */
function askSeat(name, likely, open) {
  /** @type {[string, string][]} */
  const choices = [
    ["south", "South"],
    ["north", "North"],
  ];
  const form = drawForm({
    fields: [{ type: "choice", key: "seat", label: "Your side", choices, hint: "A bot plays the other." }],
    value: { seat: likely },
    label: "Open the duel",
    submit: ({ seat }) => open(seat),
  });
  openDialog(name, form);
}
