// Steps and lines, each step with its rule.

import { capital, folded, h } from "./dom.js";
import { button } from "./messages.js";
import { ruleLink, withRules } from "./rule.js";

/** @import { Explanation, Line, Move, Step } from "./types.js" */
/** @typedef {(line: Line, caveats?: string[]) => Promise<void>} StepThrough */

/** As many as anyone reads of one move. */
const mostSteps = 200;

/** @param {Step[]} steps */
export function drawSteps(steps) {
  const items = steps
    .slice(0, mostSteps)
    .map((step) => h("li", {}, h("span", {}, step.text), " ", ruleLink(step.rule)));
  const more = steps.length > mostSteps && h("li", {}, `…and ${steps.length - mostSteps} more steps`);
  return steps.length > 0 && h("ol", { class: "steps" }, items, more);
}

/** @param {Move[]} moves */
export function drawMoves(moves) {
  return moves.map(({ player, action, steps }) => [
    action && h("p", { class: "move" }, `${capital(player)}: `, h("code", {}, action)),
    drawSteps(steps),
  ]);
}

/** @param {string[]} caveats */
export function drawCaveats(caveats) {
  return caveats.map((text) => h("p", { class: "caveat" }, withRules(text)));
}

/**
 * Draws the first line whole, and the others folded.
 * @param {Explanation} explanation
 * @param {StepThrough} stepThrough
 * @param {HTMLElement} [beside] One more button, for the first.
 */
export function drawLines({ caveats, lines }, stepThrough, beside) {
  /** @param {Line} line */
  function whole(line) {
    const step = button("Step through on the board", () => stepThrough(line));
    return [drawMoves(line.moves), h("div", { class: "buttons" }, step, line === lines[0] && beside)];
  }
  const [first, ...others] = lines;
  return [
    drawCaveats(caveats),
    first?.title && h("p", { class: "given" }, `${first.title}:`),
    first && whole(first),
    others.map((line) => folded(line.title || "Another way", () => whole(line))),
  ];
}
