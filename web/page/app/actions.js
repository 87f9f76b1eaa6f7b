// The legal actions, in words, each with what it would do.

import { opponentOf, sideOf, spotId } from "./board.js";
import { capital, folded, h, unseen } from "./dom.js";
import { drawForm } from "./form.js";

/** @import { Action, Game, Json, Player } from "./types.js" */
/** @import { Child } from "./dom.js" */

/**
 * Returns the spots of the card that acts, and of its target.
 * @param {Game} game
 * @param {Json[]} views
 * @param {Action} action
 */
export function spotsOf(game, views, { verb, place, target }) {
  /** @type {Player} */
  const player = views[0].to_act;
  const zone = game.zoneOf(verb);
  const aimedAt = target.enemy ? opponentOf(player) : player;
  const isAtPlayer = !target.card && !target.place && (target.enemy || target.zone);
  /**
   * @param {Player} owner
   * @param {string} key
   * @param {number} at
   */
  function cardAt(owner, key, at) {
    const name = sideOf(views, owner)[key]?.[at - 1]?.card;
    const card = name && name !== "?" ? name : "the hidden card";
    return { id: spotId(owner, key, at), card, name: `${card} (${at})` };
  }
  const aimedPlayer = isAtPlayer ? { id: spotId(aimedAt), card: "", name: capital(aimedAt) } : undefined;
  return {
    source: zone && place > 0 ? cardAt(player, zone, place) : undefined,
    target: target.place > 0 ? cardAt(aimedAt, target.zone, target.place) : aimedPlayer,
  };
}

/**
 * @param {Game} game
 * @param {Json[]} views
 * @param {Action} action
 */
export function labelOf(game, views, action) {
  const { source, target } = spotsOf(game, views, action);
  if (action.verb === game.attackVerb) {
    return source && target ? `${source.name} attacks ${target.name}` : `${capital(action.text)}, and attack`;
  }
  const names = [source?.card, target?.card].filter(Boolean);
  return (game.labels?.[action.text] ?? capital(action.text)) + (names.length > 0 ? ` (${names.join(" on ")})` : "");
}

/**
 * @param {Game} game
 * @param {Json[]} views
 * @param {Action} action
 */
export function foreseenOf(game, views, { foreseen, sure }) {
  if (!foreseen) return "";
  const unless = game.unless?.(sideOf(views, opponentOf(views[0].to_act)));
  return `${capital(foreseen)}${unless ? `, unless ${unless}` : ""}.${sure ? "" : " Chance or a hidden card has a say."}`;
}

/**
 * @typedef {object} Listing
 * @property {Game} game
 * @property {Json[]} views
 * @property {(action: Action, id: string) => Child} buttons
 * @property {(action: Action) => Child} [detail]
 */

/**
 * @param {Listing} listing
 * @param {Action[]} actions
 */
export function drawActions({ game, views, buttons, detail }, actions) {
  const items = actions.map((action) => {
    const text = h(
      "p",
      {},
      h("b", {}, labelOf(game, views, action)),
      " ",
      h("span", {}, foreseenOf(game, views, action)),
    );
    const id = `action-${encodeURIComponent(action.text)}`;
    return h("li", {}, h("div", { class: "action" }, text, buttons(action, id)), detail?.(action));
  });
  return actions.length > 0 && h("ul", { class: "actions" }, items);
}

/**
 * The label of a button of an action's row, which a screen reader may meet alone.
 * @param {string} verb
 * @param {Action} action
 */
export function forAction(verb, action) {
  return [verb, unseen(` ${action.text}`)];
}

/**
 * Folds up the actions of each card that has several, in a long list.
 * @param {Listing} listing
 * @param {Action[]} actions
 * @param {Action} [chosen] One whose card's actions stay in sight.
 */
export function drawByCard(listing, actions, chosen) {
  const shortList = 8;
  /** @type {Map<string, Action[]>} */
  const groups = new Map();
  for (const action of actions) {
    const card = action.card || (spotsOf(listing.game, listing.views, action).source?.name ?? "");
    groups.set(card, [...(groups.get(card) ?? []), action]);
  }
  const folds = [...groups].filter(
    ([card, group]) => actions.length > shortList && card && group.length > 2 && !group.some((each) => each === chosen),
  );
  const inFolds = new Set(folds.flatMap(([, group]) => group));
  const inSight = actions.filter((action) => !inFolds.has(action));
  return [
    drawActions(listing, inSight),
    folds.map(([card, group]) => folded(`${card}: ${group.length} ways`, () => drawActions(listing, group))),
  ];
}

/**
 * A form for any action. One that is forbidden gets the rule that forbids it.
 * @param {string} label
 * @param {(text: string) => Promise<unknown>} submit
 */
export function typedAction(label, submit) {
  const hint = "In the form of the steps, such as: attack 1 at 2. If it is forbidden, you are told by which rule.";
  return folded("Type an action", () =>
    drawForm({
      fields: [{ type: "name", key: "text", label: "Action", hint }],
      label,
      submit: ({ text }) => submit(text ?? ""),
    }),
  );
}
