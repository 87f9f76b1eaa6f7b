// The dialogs that change the table. A change that the game refuses is not made, and its dialog stays open.

import { sideOf } from "../app/board.js";
import { openDialog } from "../app/dialog.js";
import { capital, h } from "../app/dom.js";
import { call } from "../app/engine.js";
import { drawForm } from "../app/form.js";
import { messageOf, showError } from "../app/messages.js";
import { go } from "../app/navigation.js";
import { about, asFiles, cardFiles, catalog, deckFiles, withCards } from "../app/work.js";

/** @import { Card, Field, Json, NamedFile, Pile, Player, Visit, Zone } from "../app/types.js" */
/** @import { Spot } from "../app/board.js" */
/** @import { Form } from "../app/form.js" */
/** @typedef {Pick<Form, "fields" | "value" | "defaults" | "submit" | "others"> & { title: string }} Editor */

/** @type {Player[]} */
const players = ["north", "south"];

/**
 * Shows the table with another position, which is no longer that of a game which stopped there.
 * @param {Visit} visit
 * @param {Json} position
 */
export async function setPosition(visit, { pending: _pending, outcome: _outcome, actions: _actions, ...position }) {
  try {
    await go({ ...visit, work: await withCards(visit.game, { ...visit.work, position, only: undefined }) });
  } catch (error) {
    throw new Error(capital(messageOf(error).replace(/^position\S*\.(\w+)\S*: /, "$1: "))); // its last key is enough
  }
}

/**
 * @param {Visit} visit
 * @param {Player} player
 * @param {Json} side
 */
function setSide(visit, player, side) {
  return setPosition(visit, { ...visit.work.position, [player]: side });
}

/**
 * Opens the dialog for a spot of the board.
 * @param {Visit} visit
 * @param {Json[]} views
 * @param {Spot} spot
 */
export async function edit(visit, views, spot) {
  try {
    const { game, work } = visit;
    const carried = await call("catalog", { game: game.name, cards: asFiles(work.cards) });
    const all = [...(await catalog(game)), ...carried.filter((/** @type {Card} */ card) => !card.sample)];
    const cards = [...new Map(all.map((card) => [card.name, card])).values()];
    const { schema } = await about(game);
    const { title, ...form } = editorOf(visit, views, spot);
    const context = { cards, keywords: schema.definitions.keywords.anyOf };
    openDialog(title, drawForm({ ...form, context, label: "Done" }));
  } catch (error) {
    showError(error);
  }
}

/**
 * @param {Visit} visit
 * @param {Json[]} views
 * @param {Spot} spot
 * @returns {Editor}
 */
function editorOf(visit, views, { player, zone, place, pile }) {
  const { game, work } = visit;
  const editor = player
    ? {
        title: capital(player),
        fields: game.sideFields,
        value: work.position[player] ?? {},
        defaults: sideOf(views, player),
        submit: (/** @type {Json} */ side) => setSide(visit, player, side),
      }
    : {
        title: "The turn",
        fields: [...turnFields, ...game.turnFields],
        value: work.position,
        defaults: views[0],
        submit: (/** @type {Json} */ position) => setPosition(visit, position),
      };
  if (player && zone && place) return placeEditor(visit, player, zone, place);
  if (!pile) return editor;
  return { ...editor, title: player ? `${capital(player)}'s ${pile.title}` : pile.title, fields: [pileField(pile)] };
}

/** @type {Field[]} */
const turnFields = [
  { type: "number", key: "turn", label: "Turn" },
  { type: "choice", key: "active", label: "Whose turn", choices: players.map((player) => [player, capital(player)]) },
];

/**
 * @param {Pile} pile
 * @returns {Field}
 */
function pileField(pile) {
  return { type: "cards", key: pile.key, label: pile.title, pile };
}

/**
 * @param {Visit} visit
 * @param {Player} player
 * @param {Zone} zone
 * @param {number} place
 * @returns {Editor}
 */
function placeEditor(visit, player, zone, place) {
  const side = visit.work.position[player] ?? {};
  /** @type {Json[]} */
  const entries = side[zone.key] ?? [];
  const value = entries[place - 1] ?? {};

  /** @param {Json} entry */
  function put(entry) {
    const all = Array.from({ length: Math.max(entries.length, place) }, (_, i) => entries[i] ?? {});
    all[place - 1] = entry;
    const kept = zone.closesUp ? all.filter((each) => each.card) : all;
    while (kept.length > 0 && !kept.at(-1)?.card) kept.pop();
    return setSide(visit, player, { ...side, [zone.key]: kept });
  }

  /** @param {Json} entry */
  async function submit(entry) {
    if (!entry.card) throw new Error("Give the card's name, or pick another way to describe it.");
    await put(entry);
  }

  const title = `${capital(player)}'s ${zone.place} ${place}`;
  return { title, fields: zone.fields, value, submit, others: value.card && [["Remove", () => put({})]] };
}

/**
 * Opens the dialog that picks the deck lists which unknown cards range over.
 * @param {Visit} visit
 */
export async function editLists(visit) {
  const { game, work } = visit;
  const files = await deckFiles(game);
  /** @type {[string, string][]} */
  const choices = [
    ["", "Any card of the set"],
    ...files.map(({ name }) => /** @type {[string, string]} */ ([name, name])),
  ];

  /**
   * @param {Player} player
   * @param {string} name
   * @returns {Promise<NamedFile | undefined>}
   */
  async function listOf(player, name) {
    if (work.lists?.[player]?.name === name) return work.lists[player];
    const file = files.find((each) => each.name === name);
    return { name, data: (await call("deck", { game: game.name, cards: await cardFiles(game), file })).deck };
  }

  /** @param {Json} names */
  async function submit(names) {
    /** @type {Json} */
    const lists = {};
    for (const player of players.filter((each) => names[each])) lists[player] = await listOf(player, names[player]);
    await go({ ...visit, work: await withCards(game, { ...work, lists, only: undefined }) });
  }

  const form = drawForm({
    fields: players.map((player) => ({ type: "choice", key: player, label: `${capital(player)}'s deck`, choices })),
    value: { north: work.lists?.north?.name, south: work.lists?.south?.name },
    label: "Done",
    submit,
  });
  const intro =
    "A card that is not known can be any card of the set. If you know a player's deck list, the odds are better.";
  openDialog("Deck lists", h("p", {}, intro), form);
}
