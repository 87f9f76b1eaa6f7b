// Rules as links and as entries, with the switches for a ruling's alternatives.

import { openDialog } from "./dialog.js";
import { fill, h } from "./dom.js";
import { call, rules } from "./engine.js";
import { messageOf } from "./messages.js";
import { go, shown } from "./navigation.js";
import { questionOf } from "./work.js";

/** @import { Game, Json, Visit } from "./types.js" */

/** @param {Json} rule */
function addressOf(rule) {
  return `#/${rule.game}/rules/${rule.id}`;
}

/**
 * A link to a rule. A plain click shows the rule over the screen, so that the answer stays in sight.
 * @param {string} id
 */
export function ruleLink(id) {
  const rule = rules.get(id);
  if (!rule) return id;
  const click = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openDialog(rule.kind === "ruling" ? "A ruling" : "A written rule", ruleEntry(rule));
  };
  const mark = rule.kind === "ruling" && h("span", { class: "unofficial" }, " unofficial");
  return h("a", { class: "rule", href: addressOf(rule), click }, id, mark);
}

/**
 * Returns a sentence with a link for each rule that it cites.
 * @param {string} text
 */
export function withRules(text) {
  return text.split(/([A-Z]+-R?\d+(?:\.\d+)?)/).map((part, i) => (i % 2 === 1 ? ruleLink(part) : part));
}

/**
 * @param {Json} rule
 * @param {Visit} [visit] That whose options its switches show.
 */
export function ruleEntry(rule, visit = shown.visit) {
  const isRuling = rule.kind === "ruling";
  const kind = isRuling
    ? h("span", { class: "unofficial" }, "Ruling: unofficial")
    : h("small", {}, `Written rule: ${rule.section}`);
  return h(
    "article",
    { class: "rule-entry" },
    h("h3", {}, h("a", { href: addressOf(rule) }, rule.id), " ", kind),
    h("p", {}, withRules(rule.text)),
    rule.reason && h("p", { class: "reason" }, h("b", {}, "Why: "), withRules(rule.reason)),
    visit?.game.name === rule.game && rule.options?.map((/** @type {Json} */ option) => optionSwitch(option, visit)),
  );
}

/**
 * @param {Json} option
 * @param {Visit} [visit]
 */
function optionSwitch(option, visit) {
  const byDefault = JSON.parse(option.default);
  const isFlag = typeof byDefault === "boolean";
  const inDuel = visit?.duel && JSON.parse(visit.duel.saved).options;
  let value = (inDuel ?? visit?.work.options)?.[option.name] ?? byDefault;
  const errorBox = h("p", { class: "error", role: "alert" });
  const input = h("input", {
    type: isFlag ? "checkbox" : "number",
    "data-option": option.name,
    disabled: !!inDuel,
    change,
  });

  function draw() {
    if (isFlag) input.checked = value;
    else input.value = value;
  }

  async function change() {
    const typed = isFlag ? input.checked : input.value === "" ? byDefault : input.valueAsNumber;
    const isInDialog = input.closest("dialog") !== null;
    fill(errorBox);
    try {
      await switchOption(option.name, typed === byDefault ? undefined : typed);
      value = typed;
      if (!isInDialog) /** @type {HTMLElement} */ (document.querySelector(`[data-option="${option.name}"]`))?.focus();
    } catch (error) {
      fill(errorBox, messageOf(error));
    }
    draw();
  }

  draw();
  const text = h("span", {}, isFlag && "Switch on: ", option.text, " ", h("code", {}, option.name));
  const note = inDuel && h("small", {}, "A duel keeps the readings that it began with.");
  return h("div", { class: "option" }, h("label", { class: "flag" }, input, text), note, errorBox);
}

/**
 * It throws if the option is out of range, or the table cannot stand under it.
 * @param {string} name
 * @param {boolean | number | undefined} value
 */
async function switchOption(name, value) {
  const visit = /** @type {Visit} */ (shown.visit);
  const options = { ...visit.work.options };
  if (value === undefined) delete options[name];
  else options[name] = value;
  const work = { ...visit.work, options };
  await call("look", questionOf(visit.game, work));
  await go({ ...visit, work });
}

/** @param {Game} game */
function rulesWithOptions(game) {
  return [...rules.values()].filter((rule) => rule.game === game.name && rule.options);
}

/**
 * A button that opens all the game's alternatives, and counts those that are switched.
 * @param {Visit} visit
 */
export function rulingsButton({ game, work }) {
  const options = rulesWithOptions(game).flatMap((rule) => rule.options);
  const switched = options.filter(
    ({ name, default: usual }) => name in work.options && `${work.options[name]}` !== usual,
  );
  const intro =
    "Where the rulebook is silent, this project has made a ruling. If your game plays otherwise, switch it.";
  const click = () =>
    openDialog(
      "Rulings",
      h("p", {}, intro),
      rulesWithOptions(game).map((rule) => ruleEntry(rule)),
    );
  const label = switched.length > 0 ? `Rulings: ${switched.length} switched` : "Rulings";
  return h("button", { type: "button", id: "rulings", class: switched.length > 0 && "switched", click }, label);
}
