// Begins a duel, and makes its moves.

import { h } from "../app/dom.js";
import { call } from "../app/engine.js";
import { drawForm } from "../app/form.js";
import { showError, tell } from "../app/messages.js";
import { go } from "../app/navigation.js";
import { store, stored } from "../app/store.js";
import { about, cardFiles, deckFiles, ownCards, questionOf } from "../app/work.js";

/** @import { Duel, DuelMoment, Field, Game, Json, Visit } from "../app/types.js" */

/** The most moves that the log goes back, until the player asks for all. */
export const movesTold = 60;
const usualBot = "search";

/**
 * Shows the duel that a request leads to, and keeps it.
 * @param {Visit} visit
 * @param {Json} request
 */
export async function playDuel({ game, work }, request) {
  const { bot = usualBot, seed = `${crypto.getRandomValues(new BigUint64Array(1))[0]}` } = request;
  /** @type {string[]} */
  const notes = [];
  const onNotes = (/** @type {string[]} */ given) => notes.push(...given);
  /** @type {DuelMoment} */
  const moment = await call("duel", { ...request, bot, seed, told: movesTold }, { onNotes });
  /** @type {Duel} */
  const duel = { saved: moment.saved, as: moment.as, bot, seed };
  const failure = await keep(game, duel, !request.begun).catch((error) => error);
  await go({ game, screen: "duel", work, duel, moment }, { focus: "news" });
  if (failure) showError(failure);
  if (!request.begun) tell(...notes.map((note) => `Note: ${note}.`));
}

/**
 * The duel that a new one replaces goes among the saved games, in the place of the last that did.
 * @param {Game} game
 * @param {Duel} duel
 * @param {boolean} isNew
 */
async function keep(game, duel, isNew) {
  const [last] = isNew ? await stored(game, "duel") : [];
  const entry = { game: game.name, added: Date.now(), notes: [] };
  if (last) {
    await store({
      ...entry,
      kind: "saved",
      name: "previous-duel.json",
      data: new TextEncoder().encode(last.data.saved),
    });
  }
  await store({ ...entry, kind: "duel", name: "this duel", data: duel });
}

/**
 * Returns the keys of a request that go on with a duel.
 * @param {Duel} duel
 */
export function goingOn({ saved, ...rest }) {
  return { file: saved, begun: true, ...rest };
}

/**
 * Begins a duel from the table, for the player who must act there.
 * @param {Visit} visit
 * @param {string[]} line Their first actions.
 */
export async function playOn(visit, line = []) {
  const { game, work } = visit;
  const cards = work.only ? work.cards : await ownCards(game, work.cards); // from which the unknown ones are dealt
  await playDuel(visit, { ...questionOf(game, { ...work, cards }), line });
}

/** @param {Visit} visit */
export async function newDuelForm(visit) {
  const { game, work } = visit;
  const [decks, { bots }] = await Promise.all([deckFiles(game), about(game)]);
  /** @type {[string, string][]} */
  const choices = decks.map(({ name }, i) => [`${i}`, name]);
  const hint = "search is the strongest; greedy looks one action ahead.";
  /** @type {Field[]} */
  const fields = [
    { type: "choice", key: "south", label: "Your deck", choices },
    { type: "choice", key: "north", label: "The bot's deck", choices },
    { type: "choice", key: "bot", label: "Bot", choices: bots.map((bot) => [bot, bot]), hint },
    { type: "number", key: "seed", label: "Seed", hint: "The same seed deals the same game. Leave it empty for any." },
  ];
  /** @param {Json} picked */
  async function submit({ north, south, bot, seed }) {
    const setup = { game: game.name, cards: await cardFiles(game), options: work.options };
    await playDuel(visit, { ...setup, decks: [decks[north], decks[south]], as: "south", bot, seed: seed?.toString() });
  }
  const value = { south: "0", north: `${decks.length - 1}`, bot: usualBot };
  return [
    h("p", {}, "Play against a bot, which sees only what a player would. Add your own decks under Files."),
    drawForm({ fields, value, label: "Begin the duel", submit }),
  ];
}
