// The questions about a turn, whose searches show their progress and can be stopped.

import { capital, fill, h, panel, unseen } from "./dom.js";
import { call, search } from "./engine.js";
import { drawCaveats, drawLines } from "./lines.js";
import { button, messageOf } from "./messages.js";

/** @import { Ask, Json } from "./types.js" */
/** @import { StepThrough } from "./lines.js" */

/** A fifth of the command's, as a search may take 100 bytes for each action, and a phone has little memory. */
const firstBudget = 1_000_000;
const greatestBudget = 5 * firstBudget;

/** The last answers by their requests, so that going back does not search again. */
const answers = /** @type {Map<string, Json>} */ (new Map());
const mostAnswers = 20;

/**
 * @typedef {object} Questions
 * @property {Json} question The request's keys for the position.
 * @property {StepThrough} stepThrough
 * @property {AbortSignal} left
 * @property {Ask} [asked]
 * @property {(ask: Ask | undefined) => Promise<unknown>} [onAsk] Draws the screen anew with another question.
 * @property {import("./dom.js").Child} [more]
 */

/** @param {Questions} questions */
export function drawQuestions({ question, stepThrough, left, asked, onAsk, more }) {
  const box = h("div", { class: "answer" });
  const verdict = h("p", { class: "verdict", role: "status" });
  let running = new AbortController();
  left.addEventListener("abort", () => running.abort());

  /** @param {Ask} ask */
  async function run(ask) {
    running.abort();
    const own = new AbortController();
    running = own;
    try {
      const found = await answer(ask, own.signal);
      if (ask.kind === "lethal") showLethal(found, ask);
      else showBest(found);
    } catch (error) {
      if (running !== own) return;
      fill(verdict, own.signal.aborted ? "Stopped, with no answer." : messageOf(error));
      fill(box);
    }
  }

  /**
   * @param {Ask} ask
   * @param {AbortSignal} stopped
   */
  async function answer({ kind, budget = firstBudget }, stopped) {
    const request = kind === "lethal" ? { ...question, budget: Math.min(budget, greatestBudget) } : question;
    const key = JSON.stringify([kind, request]);
    const bar = h("progress", { "aria-label": "The search", max: 1, value: 0 });
    const onProgress = (/** @type {number} */ share) => bar.setAttribute("value", `${share}`);
    fill(verdict, "Searching…");
    fill(
      box,
      h(
        "div",
        { class: "buttons" },
        bar,
        button("Stop", () => stop(kind)),
      ),
    );
    const found = answers.get(key) ?? (await search(kind, request, { onProgress }, stopped));
    answers.set(key, found);
    if (answers.size > mostAnswers) answers.delete([...answers.keys()][0]);
    return found;
  }

  /** @param {string} kind */
  function stop(kind) {
    running.abort();
    document.getElementById(`ask-${kind}`)?.focus();
  }

  /**
   * @param {any} found
   * @param {Ask} ask
   */
  function showLethal(found, { budget = firstBudget }) {
    const canGoOn = found.unfinished && budget < greatestBudget;
    const longer =
      canGoOn && button("Search five times as long", () => ask({ kind: "lethal", budget: greatestBudget }));
    fill(verdict, found.verdict);
    fill(box, longer, drawLines(found, stepThrough));
  }

  /** @param {Json} found */
  function showBest({ player, actions, reason, caveats }) {
    fill(verdict, `${capital(player)} should play: ${actions[0].action}. ${reason}`);
    fill(box, h("ol", { class: "actions" }, actions.map(drawAdvised)), drawCaveats(caveats));
  }

  /** @param {Json} advised */
  function drawAdvised({ action, rest, sure, win_rate, low, high, survives }) {
    const line = [action, ...rest];
    const interval = `${Math.floor(100 * low)} to ${Math.ceil(100 * high)}%`;
    const rate = sure ? "Wins in this turn." : `Wins ${(100 * win_rate).toFixed(1)}% (${interval}).`;
    const survival =
      survives === null ? "Survival is not known." : `${survives ? "Survives" : "Can lose in"} the next turn.`;
    async function step() {
      const { lines, caveats } = await call("preview", { ...question, line });
      await stepThrough(lines[0], caveats);
    }
    const text = h("p", {}, h("b", {}, capital(line.join("; "))), " ", h("span", {}, rate, !sure && ` ${survival}`));
    return h("li", {}, h("div", { class: "action" }, text, button(["Step through", unseen(` ${action}`)], step)));
  }

  /** @param {Ask} next */
  function ask(next) {
    if (onAsk) return onAsk(next);
    run(next);
  }

  if (asked) run(asked);
  const buttons = h(
    "div",
    { class: "buttons" },
    button("Do I have lethal?", () => ask({ kind: "lethal" }), { id: "ask-lethal", class: "primary" }),
    button("What should I play?", () => ask({ kind: "best" }), { id: "ask-best", class: "primary" }),
    more,
  );
  return panel("questions", "Ask about the turn", buttons, verdict, box);
}
