// What a card or a pile of the board says, where the board is not being edited.

import { sideOf } from "./board.js";
import { openDialog } from "./dialog.js";
import { capital, h } from "./dom.js";

/** @import { Board, Spot } from "./board.js" */
/** @import { Card } from "./types.js" */

/** @param {Card} card */
export function cardText(card) {
  const kind = `${card.sample ? "Sample " : ""}${card.kind}`;
  return [capital(kind), card.stats, card.text].filter(Boolean).join(" · ");
}

/**
 * @param {Board} board
 * @param {Spot} spot
 * @param {import("./dom.js").Child} [more]
 */
export function showCard({ views, cards }, { player, pile, name }, more) {
  const side = player && sideOf(views, player);
  const names = name ? [name] : pile ? (side?.[pile.key] ?? []) : [side?.hero];
  const known = names.map((/** @type {string} */ each) => cards.get(each)).filter(Boolean);
  const owner = capital(player ?? "");
  if (name) {
    const text = known.length > 0 ? cardText(known[0]) : "This card cannot be seen.";
    return openDialog(name === "?" ? "A hidden card" : name, h("p", {}, text), more);
  }
  const items = known.map((/** @type {Card} */ card) => h("li", {}, h("b", {}, card.name), ` ${cardText(card)}`));
  const list = items.length > 0 ? h("ul", {}, items) : pile && h("p", {}, "There is no card here that can be seen.");
  openDialog(pile ? `${owner}'s ${pile.title}` : owner, list, more);
}
