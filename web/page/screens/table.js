// The table: a position that the player sets up, with its attacks and the questions about its turn.

import { drawActions, drawByCard, forAction, foreseenOf, labelOf, spotsOf, typedAction } from "../app/actions.js";
import { boardArea } from "../app/boardarea.js";
import { download, folded, h, panel } from "../app/dom.js";
import { call } from "../app/engine.js";
import { drawLines } from "../app/lines.js";
import { button, tell } from "../app/messages.js";
import { go } from "../app/navigation.js";
import { drawQuestions } from "../app/questions.js";
import { rulingsButton } from "../app/rule.js";
import { asFiles, catalog, questionOf, withCards } from "../app/work.js";
import { edit, editLists, setPosition } from "./edit.js";
import { playOn } from "./newduel.js";

/** @import { Action, Card, Explanation, Screen, Table, Visit, Work } from "../app/types.js" */
/** @import { StepThrough } from "../app/lines.js" */

/**
 * Returns the attacks, with any action that must come before them.
 * @param {Visit} visit
 * @param {Table} table
 */
async function attacksOf({ game, work }, table) {
  const opening = table.actions.filter((action) => action.text === game.opensAttacks && action.sure);
  const before = opening.map((action) => action.text);
  /** @type {Table} */
  const then = before.length > 0 ? await call("look", questionOf(game, work, before)) : table;
  return { before, attacks: then.actions.filter((action) => action.verb === game.attackVerb) };
}

/** @type {Screen} */
export async function tableScreen(visit, left) {
  const { game, work } = visit;
  const question = questionOf(game, work);
  /** @type {Table} */
  const table = await call("look", question);
  const { before, attacks } = await attacksOf(visit, table);
  const others = table.actions.filter((action) => action.verb !== game.attackVerb);
  const lineOf = (/** @type {Action} */ action) =>
    attacks.includes(action) ? [...before, action.text] : [action.text];
  const chosen = [...attacks, ...others].find((action) => action.text === work.line?.at(-1)) ?? attacks[0];
  /** @type {Explanation | undefined} */
  const ways = chosen && (await call("preview", { ...question, line: lineOf(chosen) }));
  const { views, places } = table;
  const spots = chosen ? Object.values(spotsOf(game, views, chosen)) : [];

  const area = boardArea(
    {
      game,
      views,
      places,
      cards: new Map(table.cards.map((card) => [card.name, card])),
      bottom: views[0].active,
      roles: { [views[0].to_act]: "you" },
      marked: new Set(spots.map((spot) => spot?.id ?? "")),
      position: work.position,
      isEditable: true,
      pick: (spot) => edit(visit, views, spot),
    },
    () => call("catalog", { game: game.name, cards: asFiles(work.cards) }),
  );

  /** @param {string[]} line */
  const choose = (line) => go({ ...visit, work: { ...work, line } });
  /** @type {import("../app/actions.js").Listing} */
  const listing = {
    game,
    views,
    buttons: (action, id) =>
      button(forAction("Steps", action), () => choose(lineOf(action)), { id, "aria-expanded": `${action === chosen}` }),
    detail(action) {
      const play = button("Play it against a bot", () => playOn(visit, lineOf(action)));
      return action === chosen && ways && h("div", { class: "ways" }, drawLines(ways, area.stepThrough, play));
    },
  };

  /** @param {string} text */
  async function tryAction(text) {
    const line = text.trim().toLowerCase().startsWith(game.attackVerb) ? [...before, text] : [text];
    /** @type {Explanation} */
    const { lines, caveats } = await call("preview", { ...question, line });
    await area.stepThrough(lines[0], caveats);
  }

  const unchosen = others.filter((action) => action !== chosen);
  const attackPanel = panel(
    "attacks",
    "What each attack does",
    attacks.length === 0 && h("p", {}, "Nothing can attack now. Add a creature, or type an attack to learn why not."),
    others.includes(chosen) && drawActions(listing, [chosen]),
    drawByCard(listing, attacks, chosen),
    attacks.length > 0 && game.attackNote && h("p", { class: "caveat" }, game.attackNote),
    unchosen.length > 0 && folded(`Other actions: ${unchosen.length}`, () => drawByCard(listing, unchosen)),
    typedAction("Try it", tryAction),
  );
  const questions = views[0].outcome ? null : drawTableQuestions(visit, area.stepThrough, left);
  return h(
    "div",
    {},
    chosen &&
      h("p", { class: "headline" }, h("b", {}, `${labelOf(game, views, chosen)}. `), foreseenOf(game, views, chosen)),
    drawNotice(table),
    await drawDiffering(visit, table),
    h("div", { class: "columns" }, h("div", {}, area.element, drawTools(visit)), h("div", {}, questions, attackPanel)),
  );
}

/** @param {Table} table */
function drawNotice({ cards }) {
  const which = cards.every((card) => card.sample) ? "These cards" : "Some of these cards";
  const samples = `${which} are samples, not official ones: bring your own under Files. `;
  return h(
    "p",
    { class: "notice" },
    cards.some((card) => card.sample) && samples,
    "Pick any part of the board to change it.",
  );
}

/**
 * Names the cards of the table that the player has another version of, as a link keeps those that it was made with.
 * @param {Visit} visit
 * @param {Table} table
 */
async function drawDiffering(visit, { cards }) {
  const { game, work } = visit;
  const own = new Map((await catalog(game).catch(() => [])).map((card) => [card.name, card.data]));
  const differs = (/** @type {Card} */ { name, data }) =>
    own.has(name) && JSON.stringify(own.get(name)) !== JSON.stringify(data);
  const names = cards.filter(differs).map((card) => card.name);
  const rest = work.cards.filter((card) => !names.includes(card.name));
  const useOwn = () => setPosition({ ...visit, work: { ...work, cards: rest } }, work.position);
  const text = `This table has other versions of these cards than your card set: ${names.join(", ")}. `;
  return names.length > 0 && h("p", { class: "notice" }, text, button("Use mine", useOwn));
}

/**
 * @param {Visit} visit
 * @param {StepThrough} stepThrough
 * @param {AbortSignal} left
 */
function drawTableQuestions(visit, stepThrough, left) {
  const { game, work } = visit;
  const listed = Object.values(work.lists ?? {}).map((list) => list.name);
  return drawQuestions({
    question: questionOf(game, work),
    stepThrough,
    left,
    asked: work.ask,
    onAsk: async (ask) => go({ ...visit, work: await withCards(game, { ...work, ask }) }),
    more: button(`Deck lists${listed.length > 0 ? `: ${listed.join(", ")}` : ""}`, () => editLists(visit), {
      id: "lists",
    }),
  });
}

/** @param {Visit} visit */
function drawTools(visit) {
  const { game, work } = visit;
  /** @type {Work} */
  const cleared = { options: work.options, position: game.empty, cards: [], grid: work.grid };
  return h(
    "div",
    { class: "buttons tools" },
    button("Play on from here", () => playOn(visit), { id: "play-on" }),
    rulingsButton(visit),
    button("Clear", () => go({ ...visit, work: cleared }), { id: "clear" }),
    button("Example", () => setPosition({ ...visit, work: cleared }, game.example), { id: "example" }),
    button("Save as a file", () => save(visit), { id: "save" }),
  );
}

/**
 * The file has the whole card set, so that an unknown card ranges over the same.
 * @param {Visit} visit
 */
async function save({ game, work }) {
  const cards = work.only ? work.cards : (await call("cards", { game: game.name, cards: asFiles(work.cards) })).cards;
  const file = { format: 1, game: game.name, options: work.options, position: work.position, cards };
  download(`${game.name}-position.json`, `${JSON.stringify(file, null, 2)}\n`);
  if (JSON.stringify(work.position).includes('"?"')) {
    tell(
      "The file has unknown cards. This page opens it, as do the commands solve, advise and play; resolve does not.",
    );
  }
}
