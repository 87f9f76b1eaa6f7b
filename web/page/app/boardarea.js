// The board with a bar beneath it, by which a line is stepped through.

import { drawBoard } from "./board.js";
import { showCard } from "./carddialog.js";
import { capital, fill, h } from "./dom.js";
import { drawCaveats, drawSteps } from "./lines.js";

/** @import { Board, Spot } from "./board.js" */
/** @import { Card } from "./types.js" */

/**
 * @param {Board} board
 * @param {() => Promise<Card[]>} allCards Those that a line may turn up.
 */
export function boardArea(board, allCards) {
  const boardBox = h("div", {}, drawBoard(board));
  const bar = h("div", {});
  const element = h("div", { class: "board-area" }, boardBox, bar);

  function leave() {
    fill(boardBox, drawBoard(board));
    fill(bar);
    document.getElementById("board")?.focus({ preventScroll: true });
  }

  /** @type {import("./lines.js").StepThrough} */
  async function stepThrough({ title, moves }, caveats = []) {
    const cards = new Map([
      ...(await allCards()).map((card) => /** @type {const} */ ([card.name, card])),
      ...board.cards,
    ]);
    const told = h("div", { role: "status" });
    const back = h("button", { type: "button", click: () => show(played - 1) }, "Back");
    const next = h("button", { type: "button", class: "primary", click: () => show(played + 1) }, "Next");
    const done = h("button", { type: "button", click: leave }, "Done");
    let played = 0;

    /** @param {number} count */
    function show(count) {
      played = Math.max(0, Math.min(count, moves.length));
      const move = moves[played - 1];
      const views = move?.views ?? board.views;
      const pick = (/** @type {Spot} */ spot) => showCard({ ...board, views, cards }, spot);
      fill(
        boardBox,
        drawBoard({ ...board, views, cards, pick, isEditable: false, marked: undefined, playable: undefined }),
      );
      back.setAttribute("aria-disabled", `${played === 0}`);
      next.setAttribute("aria-disabled", `${played === moves.length}`);
      const what = move ? `${capital(move.player)}: ${move.action}` : "the table as it stands";
      fill(
        told,
        h("p", {}, h("b", {}, `${played} of ${moves.length}. ${capital(what)}`)),
        move && drawSteps(move.steps),
      );
    }

    const buttons = h("div", { class: "buttons" }, back, next, done);
    const about = drawCaveats(title ? [`${title}.`, ...caveats] : caveats);
    fill(bar, h("section", { class: "panel stepper", "aria-label": "The line, step by step" }, buttons, told, about));
    show(0);
    next.focus({ preventScroll: true });
    buttons.scrollIntoView({ block: "nearest" });
    element.scrollIntoView({ block: "nearest" });
  }

  return { element, stepThrough };
}
