// Begins a duel, and makes its moves.

import { h } from "../app/dom.js";
import { call } from "../app/engine.js";
import { drawForm } from "../app/form.js";
import { messageOf, tell } from "../app/messages.js";
import { go, shown } from "../app/navigation.js";
import { store, stored, storeSaved } from "../app/store.js";
import { about, cardFiles, deckFiles, ownCards, questionOf } from "../app/work.js";

/** @import { Duel, DuelMoment, Field, Game, Json, Visit } from "../app/types.js" */

/** The most moves that the log goes back, until the player asks for all. */
export const movesTold = 60;
const usualBot = "search";

/** @type {Map<Game, Json>} */
const lastPicks = new Map();

/**
 * Shows the duel that a request leads to, and keeps it.
 * @param {Visit} visit
 * @param {Json} request
 */
export async function playDuel({ game, work }, request) {
  const { address } = shown;
  const { bot = usualBot, seed = `${crypto.getRandomValues(new BigUint64Array(1))[0]}` } = request;
  /** @type {string[]} */
  let notes = [];
  const onNotes = (/** @type {string[]} */ given) => notes.push(...given);
  /** @type {DuelMoment} */
  const moment = await call("duel", { ...request, bot, seed, told: movesTold }, { onNotes });
  /** @type {Duel} */
  const duel = { saved: moment.saved, as: moment.as, bot, seed };
  notes = request.begun ? [] : notes.map((note) => `Note: ${note}.`);
  notes.push(...(await keep(game, duel, request.begun && request.file).catch((error) => [messageOf(error)])));
  if (shown.address !== address) return; // the player has gone elsewhere meanwhile
  await go({ game, screen: "duel", work, duel, moment }, { focus: moment.ending ? "ending" : "news" });
  tell(...notes);
}

/**
 * Keeps a duel as the last. Any other than the one that it goes on from, such as that of another tab, goes among
 * the saved games. It returns what the player should be told.
 * @param {Game} game
 * @param {Duel} duel
 * @param {string | undefined} from The saved game before this move.
 */
async function keep(game, duel, from) {
  const [last] = await stored(game, "duel");
  const isLost = last && ![from, duel.saved].includes(last.data.saved);
  const name = isLost && (await storeSaved(game, "earlier-duel.json", new TextEncoder().encode(last.data.saved), []));
  await store({ game: game.name, kind: "duel", name: "this duel", data: duel, notes: [] });
  return name ? [`The duel that you last played is now under Files, as ${name}.`] : [];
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
  const choices = decks.map(({ name }) => [name, name]);
  const deckOf = (/** @type {string} */ picked) => decks.find(({ name }) => name === picked);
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
    lastPicks.set(game, { north, south, bot });
    const setup = { game: game.name, cards: await cardFiles(game), options: work.options };
    await playDuel(visit, { ...setup, decks: [north, south].map(deckOf), as: "south", bot, seed: seed?.toString() });
  }
  const last = lastPicks.get(game);
  const usual = { south: decks[0].name, north: decks.at(-1)?.name, bot: usualBot };
  const value = last && deckOf(last.north) && deckOf(last.south) ? last : usual;
  return [
    h("p", {}, "Play against a bot, which sees only what a player would. Add your own decks under Files."),
    drawForm({ fields, value, label: "Begin the duel", submit }),
  ];
}
