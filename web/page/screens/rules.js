// A game's rules: all of them, one, or those that answer a question.

import { h, panel } from "../app/dom.js";
import { call, rules } from "../app/engine.js";
import { messageOf } from "../app/messages.js";
import { go } from "../app/navigation.js";
import { ruleEntry } from "../app/rule.js";

/** @import { Json, Screen, Visit } from "../app/types.js" */

/** @type {Screen} */
export async function rulesScreen(visit) {
  const { game, rule, query } = visit;
  const all = h("p", {}, h("a", { href: `#/${game.name}/rules` }, `All the rules of ${game.title}`));
  /** @param {Json[]} found */
  const entries = (found) => found.map((each) => ruleEntry(each, visit));
  let result;
  if (rule) {
    const found = rules.get(rule);
    if (!found) throw new Error(`there is no rule "${rule}"`);
    result = panel("found", "One rule", entries([found]), all);
  } else if (query) {
    const failed = (/** @type {unknown} */ error) => h("p", { class: "error" }, messageOf(error));
    result = panel("found", "The best matches", await find(visit).then(entries, failed), all);
  } else {
    const own = [...rules.values()].filter((each) => each.game === game.name);
    result = [
      panel("written", "Written rules, in this project's words", entries(own.filter(({ kind }) => kind === "written"))),
      panel("gaps", "Rulings, which are not official", entries(own.filter(({ kind }) => kind === "ruling"))),
    ];
  }
  return h("div", { class: "narrow" }, searchForm(visit), result);
}

/**
 * An ID finds its rule in any game, and words only in this one.
 * @param {Visit} visit
 * @returns {Promise<Json[]>}
 */
async function find({ game, query = "" }) {
  const isId = rules.has(query.toUpperCase());
  /** @type {string[]} */
  const ids = await call("rules", { query: isId ? query : `${game.name} ${query}` });
  return ids.map((id) => /** @type {Json} */ (rules.get(id)));
}

/** @param {Visit} visit */
function searchForm(visit) {
  const input = h("input", {
    type: "search",
    id: "query",
    value: visit.query,
    placeholder: "When can a creature attack?",
  });
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    go({ ...visit, rule: undefined, query: input.value.trim() || undefined }, { focus: "found" });
  }
  return h(
    "form",
    { class: "panel search", role: "search", submit },
    h("label", { for: "query" }, `Ask about ${visit.game.title} in your own words, or give a rule's ID`),
    h("div", { class: "buttons" }, input, h("button", { class: "primary" }, "Search")),
  );
}
