// A practice duel. The screen is drawn from its player's view alone.

import { drawActions, drawByCard, forAction, spotsOf, typedAction } from "../app/actions.js";
import { addressOf } from "../app/address.js";
import { opponentOf, spotId } from "../app/board.js";
import { boardArea } from "../app/boardarea.js";
import { showCard } from "../app/carddialog.js";
import { closeDialog, openDialog } from "../app/dialog.js";
import { capital, download, fill, folded, h, panel } from "../app/dom.js";
import { call } from "../app/engine.js";
import { drawLines, drawMoves } from "../app/lines.js";
import { button } from "../app/messages.js";
import { go, shown } from "../app/navigation.js";
import { drawQuestions } from "../app/questions.js";
import { rulingsButton, withRules } from "../app/rule.js";
import { stored } from "../app/store.js";
import { goingOn, movesTold, newDuelForm, playDuel } from "./newduel.js";

/** @import { Action, Duel, DuelMoment, Json, Screen, Visit, Work } from "../app/types.js" */
/** @import { Board, Spot } from "../app/board.js" */
/** @import { Listing } from "../app/actions.js" */
/** @typedef {Visit & { duel: Duel, moment: DuelMoment }} InDuel */

/**
 * Returns the duel of this place in the history, or else the last that was played. An address with a
 * position opens that last one only if it is its own.
 * @param {Visit} visit
 * @param {boolean} hasPosition
 * @returns {Promise<Visit | undefined>}
 */
export async function duelVisit(visit, hasPosition) {
  /** @type {Duel | undefined} */
  const ofHistory = history.state?.duel;
  const duel = ofHistory ?? (await stored(visit.game, "duel"))[0]?.data;
  if (!duel) return undefined;
  const resumed = { ...visit, duel, moment: await call("duel", { ...goingOn(duel), told: movesTold }) };
  return ofHistory || !hasPosition || (await addressOf(resumed)) === location.hash ? resumed : undefined;
}

/** @type {Screen} */
export async function duelScreen(visit, left) {
  const { duel, moment } = visit;
  if (duel && moment) return drawDuel({ ...visit, duel, moment }, left);
  const others = h("p", {}, "You can also play on from the Table, or from a saved game under Files.");
  const form = panel("new-duel", "A practice duel", await newDuelForm(visit), others, rulingsButton(visit));
  return h("div", { class: "narrow" }, form);
}

/**
 * @param {InDuel} visit
 * @param {AbortSignal} left
 */
function drawDuel(visit, left) {
  const { game, duel, moment } = visit;
  const { views, actions } = moment;
  const question = { file: duel.saved, in_play: true };
  const headline = h("p", { class: "headline", role: "status", id: "ending", tabindex: -1 }, headlineOf(visit));
  /** @type {Promise<void> | undefined} */
  let moving;

  /** @param {Json} request */
  async function move(request) {
    if (moving) return;
    fill(headline, "The bot is thinking…");
    moving = playDuel(visit, { ...goingOn(duel), ...request });
    await moving.finally(() => {
      moving = undefined;
      fill(headline, headlineOf(visit));
    });
  }

  /** Waits for any move that the bot is answering, and takes back that one. */
  async function takeBack() {
    await moving;
    const now = shown.visit;
    if (now?.duel) await playDuel(now, { ...goingOn(now.duel), undo: true });
  }

  /** @param {Action} action */
  function play(action) {
    closeDialog();
    return move({ line: [action.text] });
  }

  /** @param {Action} action */
  async function preview(action) {
    const ways = await call("preview", { ...question, line: [action.text] });
    /** @type {typeof area.stepThrough} */
    function stepThrough(line) {
      closeDialog();
      return area.stepThrough(line, ways.caveats);
    }
    const playIt = button("Play it", () => play(action), { class: "primary" });
    openDialog(capital(action.text), drawLines(ways, stepThrough, playIt));
  }

  /** @type {Listing} */
  const listing = {
    game,
    views,
    buttons: (action) => [
      button(forAction("Steps", action), () => preview(action)),
      button(forAction("Play", action), () => play(action), { class: "primary" }),
    ],
  };

  /** @type {Board} */
  const board = {
    game,
    views,
    places: moment.places,
    cards: new Map(moment.cards.map((card) => [card.name, card])),
    bottom: duel.as,
    playable: new Set(actions.map((action) => action.card)),
    roles: { [duel.as]: "you", [opponentOf(duel.as)]: "bot" },
    pick: (spot) => showCard(board, spot, drawActions(listing, actionsAt(visit, spot))),
  };
  const area = boardArea(board, () => call("catalog", { game: game.name, cards: [JSON.parse(duel.saved).cards] }));

  const isAttack = (/** @type {Action} */ action) => action.verb === game.attackVerb;
  const plain = actions.filter((action) => action.text === action.verb);
  const others = actions.filter((action) => !isAttack(action) && !plain.includes(action));
  const plainButtons = plain.map((action) =>
    button(game.labels?.[action.text] ?? capital(action.text), () => play(action), { class: "primary" }),
  );
  const undo = button("Undo", takeBack, { id: "undo" });
  const choices = [drawByCard(listing, actions.filter(isAttack)), drawByCard(listing, others)];
  const typed = typedAction("Play it", (text) => move({ line: [text] }));
  const samples = moment.sample && "This duel has sample cards, which are not official. ";
  return h(
    "div",
    {},
    headline,
    h("p", { class: "notice" }, samples, "Pick a card to read it, and to play it or aim at it."),
    h(
      "div",
      { class: "columns" },
      h("div", {}, area.element, h("div", { class: "buttons tools" }, plainButtons, undo), drawTools(visit)),
      h(
        "div",
        {},
        drawNews(visit),
        !moment.ending && [
          drawQuestions({ question, stepThrough: area.stepThrough, left }),
          panel("moves", "Your actions", choices, typed),
        ],
      ),
    ),
  );
}

/** @param {InDuel} visit */
function headlineOf({ game, duel, moment }) {
  const [view] = moment.views;
  if (!moment.ending) return game.prompt?.(view) || "It is your move.";
  const results = { [`${duel.as}-wins`]: "You have won. ", [`${opponentOf(duel.as)}-wins`]: "You have lost. " };
  return [results[view.outcome.result], withRules(moment.ending)];
}

/**
 * Returns the actions that are of a spot's card, or are aimed at it.
 * @param {InDuel} visit
 * @param {Spot} spot
 */
function actionsAt({ game, duel, moment }, { player, zone, place, pile, name }) {
  const id = player && spotId(player, zone?.key, place);
  const inPile = name ? [name] : (player && pile && moment.views[0][player][pile.key]) || [];
  return moment.actions.filter((action) => {
    if (pile) return inPile.includes(action.card);
    const { source, target } = spotsOf(game, moment.views, action);
    const isOfPlayer = !zone && player === duel.as && !source && !action.card && action.text !== action.verb;
    return source?.id === id || target?.id === id || isOfPlayer;
  });
}

/**
 * What has happened since the player's last action, and before.
 * @param {InDuel} visit
 */
function drawNews({ duel, moment }) {
  const last = Math.max(
    0,
    moment.log.findLastIndex((move) => move.action !== ""),
  );
  const earlier = h("div", {});
  const all = async () => (await call("duel", { ...goingOn(duel), told: Number.MAX_SAFE_INTEGER })).log;
  const showAll = button("Show the whole duel", async () => fill(earlier, drawMoves(await all())));
  function drawEarlier() {
    fill(earlier, moment.earlier && showAll, drawMoves(moment.log.slice(0, last)));
    return earlier;
  }
  const news = drawMoves(moment.log.slice(last));
  return panel(
    "news",
    "What has just happened",
    (last > 0 || moment.earlier) && folded("Earlier", drawEarlier),
    moment.log.some((move) => move.steps.length > 0) ? news : h("p", {}, "Nothing yet."),
  );
}

/** @param {InDuel} visit */
function drawTools(visit) {
  const { game, work, duel, moment } = visit;
  const table = /** @type {Work} */ ({ ...moment.shared, grid: work.grid });
  const begin = async () => openDialog("A new duel", await newDuelForm(visit));
  return h(
    "div",
    { class: "buttons tools" },
    button("New duel", begin, { id: "begin" }),
    button("Save as a file", () => download(`${game.name}-duel.json`, duel.saved), { id: "save" }),
    moment.shared && button("Copy to the Table", () => go({ game, screen: "table", work: table })),
  );
}
