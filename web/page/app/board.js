// Draws a game's board from the players' views.

import { capital, h, unseen } from "./dom.js";

/** @import { Card, Game, Json, Pile, Player, Zone } from "./types.js" */

/**
 * What has been pointed at. With only a player it is their plate, and with nothing the turn.
 * @typedef {{ player?: Player, zone?: Zone, place?: number, pile?: Pile, name?: string }} Spot
 *
 * @typedef {object} Board
 * @property {Game} game
 * @property {Json[]} views North's and South's. Each side is drawn from its own.
 * @property {Record<string, number>} places
 * @property {Map<string, Card>} cards
 * @property {Player} bottom
 * @property {(spot: Spot) => unknown} pick
 * @property {boolean} [isEditable] Empty places can be pointed at too.
 * @property {Json} [position] As it was typed, if some of its piles may be left out.
 * @property {Partial<Record<Player, string>>} [roles] Such as "you".
 * @property {Set<string>} [playable] The cards that an action names, if the others are to look idle.
 * @property {Set<string>} [marked] The IDs of the spots that stand out.
 */

/** @param {Player} player */
export function opponentOf(player) {
  return player === "north" ? "south" : "north";
}

/**
 * @param {Json[]} views
 * @param {Player} player
 * @returns {Json}
 */
export function sideOf(views, player) {
  return views[player === "north" ? 0 : 1][player];
}

/**
 * @param {Player} player
 * @param {string} [zone]
 * @param {number} [place] From 1.
 */
export function spotId(player, zone, place) {
  return [player, zone, place].filter(Boolean).join("-");
}

/** @param {Board} board */
export function drawBoard(board) {
  const top = opponentOf(board.bottom);
  const { game, views } = board;
  const middle = game.middle && drawSpread(board, undefined, game.middle, views[0]);
  return h(
    "section",
    { class: "board", id: "board", "aria-label": "Board", tabindex: -1 },
    drawSide(top, drawHalf(board, top)),
    h("div", { class: "middle" }, drawTurn(board), middle),
    drawSide(board.bottom, drawHalf(board, board.bottom).reverse()),
  );
}

/**
 * @param {Player} player
 * @param {HTMLElement[]} rows
 */
function drawSide(player, rows) {
  return h("div", { class: "side", role: "group", "aria-label": capital(player) }, rows);
}

/**
 * Returns a side's rows, from the player to the middle.
 * @param {Board} board
 * @param {Player} player
 */
function drawHalf(board, player) {
  const side = sideOf(board.views, player);
  const { piles, zones } = board.game;
  const spread = piles.filter((pile) => pile.isSpread).map((pile) => drawSpread(board, player, pile, side));
  const stacks = piles.filter((pile) => !pile.isSpread).map((pile) => drawStack(board, player, pile, side));
  return [
    ...spread,
    h("div", { class: "plate-row" }, drawPlate(board, player, side), h("div", { class: "stacks" }, stacks)),
    ...zones.map((zone) => drawZone(board, player, zone, side)),
  ].filter((row) => row !== null);
}

/** @param {Board} board */
function drawTurn({ game, views, pick, isEditable }) {
  const [view] = views;
  const isAsked = view.to_act !== view.active && !view.outcome;
  const marks = [
    `Turn ${view.turn}`,
    `${capital(view.active)}'s turn`,
    ...game.turnMarks(view),
    isAsked && `${capital(view.to_act)} must answer`,
    view.outcome && capital(view.outcome.result.replace("-", " ")),
  ];
  const text = marks.filter(Boolean).join(" · ");
  if (!isEditable) return h("p", { class: "turn" }, text);
  return h("button", { type: "button", id: "turn", class: "turn", click: () => pick({}) }, text);
}

/**
 * @param {Board} board
 * @param {Player} player
 * @param {Json} side
 */
function drawPlate({ game, pick, roles, marked }, player, side) {
  const marks = game.sideMarks(side).map(({ text, look = "" }) => [" ", h("span", { class: `mark ${look}` }, text)]);
  return h(
    "button",
    {
      type: "button",
      id: player,
      class: `plate ${marked?.has(player) ? "marked" : ""}`,
      click: () => pick({ player }),
    },
    h("span", { class: "who" }, capital(player), roles?.[player] && ` (${roles[player]})`),
    " ",
    h("span", { class: "life" }, h("b", {}, `${side[game.life.key]}`), ` ${game.life.word}`),
    marks,
  );
}

/**
 * @param {Board} board
 * @param {Player | undefined} player
 * @param {Pile} pile
 */
function isLeftOut({ position }, player, pile) {
  return pile.canLeaveOut && position && player && position[player]?.[pile.key] === undefined;
}

/**
 * A pile that is only counted.
 * @param {Board} board
 * @param {Player} player
 * @param {Pile} pile
 * @param {Json} side
 */
function drawStack(board, player, pile, side) {
  const size = side[pile.size ?? ""] ?? side[pile.key]?.length ?? 0;
  if (size === 0 && !board.isEditable && !pile.canLeaveOut) return null;
  return h(
    "button",
    { type: "button", id: spotId(player, pile.key), class: "stack", click: () => board.pick({ player, pile }) },
    unseen(`${capital(player)}'s `),
    `${pile.title} `,
    h("b", {}, isLeftOut(board, player, pile) ? "?" : `${size}`),
  );
}

/**
 * A pile whose cards are drawn, each name once.
 * @param {Board} board
 * @param {Player | undefined} player
 * @param {Pile} pile
 * @param {Json} holder The side, or else the view, that has it.
 */
function drawSpread(board, player, pile, holder) {
  const leftOut = isLeftOut(board, player, pile);
  /** @type {string[]} */
  const seen = holder[pile.key] ?? pile.shownAs?.flatMap((key) => holder[key] ?? []) ?? [];
  const named = seen.filter((name) => name !== "?");
  const hidden = leftOut ? 0 : (holder[pile.size ?? ""] ?? named.length) - named.length;
  if (named.length + hidden === 0 && (!board.isEditable || pile.isOfSetUp)) return null;
  const id = player ? spotId(player, pile.key) : pile.key;
  const chips = [...new Set(named)].map((name, i) => {
    const copies = named.filter((each) => each === name).length;
    const card = board.cards.get(name);
    const isIdle = board.playable && !board.playable.has(name);
    const click = () => board.pick({ player, pile, name });
    return h(
      "button",
      {
        type: "button",
        id: `${id}-${i + 1}`,
        class: isIdle ? "chip idle" : "chip",
        title: card?.text || undefined,
        click,
      },
      h("span", {}, name, copies > 1 && ` ×${copies}`),
      " ",
      h("small", {}, card?.stats || card?.kind),
    );
  });
  const owner = player && unseen(`${capital(player)}'s `);
  const title = board.isEditable
    ? h(
        "button",
        { type: "button", id, class: "stack", click: () => board.pick({ player, pile }) },
        "+ ",
        owner,
        pile.title,
      )
    : h("span", { class: "pile-title" }, owner, pile.title);
  const rest = leftOut ? "not listed" : hidden > 0 && `${hidden} unseen`;
  return h("div", { class: "spread" }, title, chips, rest && h("span", { class: "chip back" }, rest));
}

/**
 * @param {Board} board
 * @param {Player} player
 * @param {Zone} zone
 * @param {Json} side
 */
function drawZone(board, player, zone, side) {
  const count = board.places[zone.key] ?? (side[zone.key]?.length ?? 0) + (board.isEditable ? 1 : 0);
  const slots = Array.from({ length: count }, (_, i) => drawSlot(board, { player, zone, place: i + 1 }, side));
  return h("div", { class: zone.closesUp ? "zone loose" : "zone", "data-zone": zone.key }, slots);
}

/**
 * @param {Board} board
 * @param {{ player: Player, zone: Zone, place: number }} spot
 * @param {Json} side
 */
function drawSlot(board, { player, zone, place }, side) {
  const entry = side[zone.key]?.[place - 1] ?? {};
  const id = spotId(player, zone.key, place);
  const number = [unseen(`${capital(player)}'s ${zone.place} `), h("span", { class: "number" }, `${place}`), " "];
  const name = entry.hidden ? "?" : entry.card;
  const click = () => board.pick({ player, zone, place, name });
  if (!name && !board.isEditable) return h("div", { class: "slot empty" }, number, unseen("empty"));
  if (!name) {
    return h("button", { type: "button", id, class: "slot empty", click }, number, "+", unseen(" add a card"));
  }
  const card = board.cards.get(name);
  const face = zone.face(entry, side.current?.[place - 1] ?? {}, card?.data ?? {});
  const marks = [...face.marks, entry.lasting && "under an effect"].filter((mark) => typeof mark === "string");
  const looks = ["slot", face.look, name === "?" && "back", board.marked?.has(id) && "marked"];
  const printed = /^\d+\//.test(name) && name.split(",")[0];
  const isAsPrinted = printed === face.stats?.replace("\u200b", "");
  return h(
    "button",
    { type: "button", id, class: looks.filter(Boolean).join(" "), title: card?.text || undefined, click },
    number,
    h("span", { class: "name" }, isAsPrinted ? "" : printed || name, name === "?" && unseen(" not known")),
    name !== "?" && face.stats && [" ", h("b", { class: "stats" }, face.stats)],
    marks.map((mark) => [" ", h("span", { class: "mark" }, mark)]),
  );
}
