// The controls of a form that name cards. The games check what is typed.

import { labelled, newId, wordsControl } from "./controls.js";
import { fill, h, unseen } from "./dom.js";

/** @import { Card, Pile } from "./types.js" */
/** @import { Context, Control, Draw } from "./controls.js" */

/**
 * @param {Card[]} cards
 * @param {string} name
 */
function describe(cards, name) {
  const card = cards.find((each) => each.name.toLowerCase() === name.trim().toLowerCase());
  return card ? [card.stats, card.text].filter(Boolean).join(". ") : "";
}

/** @type {(...args: Parameters<Draw>) => Control & { input: HTMLInputElement }} */
export function nameControl(field, value, { cards }) {
  const fitting = cards.filter((card) => field.kinds?.includes(card.kind));
  const options = fitting.map((card) => h("option", { value: card.name }, card.stats));
  const list = h("datalist", { id: newId() }, options);
  const text = h("small", {}, describe(cards, value ?? ""));
  const input = h("input", { list: list.id, value, autocomplete: "off", spellcheck: "false" });
  input.addEventListener("input", () => fill(text, describe(cards, input.value)));
  const element = labelled(field, input, true);
  element.append(list, text);
  return { element, input, read: () => input.value.trim() || undefined };
}

/**
 * Two stats and some keywords, as a stat line. Any other word of the line stays.
 * @param {string[]} names
 * @param {string | undefined} line
 * @param {Context} context
 * @returns {Control}
 */
function statsControl(names, line, context) {
  const [stats = "", ...words] = line?.split(",") ?? [];
  const inputs = names.map((_, i) =>
    h("input", { type: "number", min: 0, value: stats.split("/")[i], placeholder: 0 }),
  );
  const keywords = wordsControl({ type: "words", key: "", label: "Keywords" }, words, context);
  const others = words.filter((word) => !context.keywords.some((keyword) => keyword.const === word));
  const fields = names.map((label, i) => labelled({ label }, inputs[i]));
  inputs[0].dataset.first = "";
  return {
    element: h("div", { class: "fields wide" }, fields, keywords.element),
    read: () => [inputs.map((input) => input.value || 0).join("/"), ...(keywords.read() ?? []), ...others].join(","),
  };
}

/**
 * A card by its name, by its stats, or as one that cannot be seen.
 * @type {Draw}
 */
export function cardControl(field, value, context) {
  const isStatLine = field.stats && /^\d+\/\d+(,|$)/.test(value ?? "");
  const byName = nameControl(
    { ...field, label: "Name", hint: undefined },
    isStatLine || value === "?" ? undefined : value,
    context,
  );
  byName.input.dataset.first = "";
  const byStats = field.stats && statsControl(field.stats, isStatLine ? value : undefined, context);
  const unknown = field.hidden && {
    element: h("p", { class: "wide" }, "It can be any card of the set, or of a deck list that you pick. ", field.hint),
    read: () => "?",
  };
  /** @type {Record<string, Control | undefined>} */
  const ways = { "By name": byName, "By stats": byStats, "Not known": unknown };
  let chosen = (isStatLine && byStats) || (value === "?" && unknown) || byName;
  const shown = h("div", { class: "wide" }, chosen.element);
  const group = newId();
  const radios = Object.entries(ways).map(([label, control]) => {
    if (!control) return null;
    function change() {
      chosen = /** @type {Control} */ (control);
      fill(shown, chosen.element);
    }
    return h(
      "label",
      { class: "flag" },
      h("input", { type: "radio", name: group, checked: control === chosen, change }),
      label,
    );
  });
  const picker = h("fieldset", { class: "words wide" }, h("legend", {}, field.label), radios);
  return { element: h("div", { class: "fields wide" }, picker, shown), read: () => chosen.read() };
}

/**
 * A pile of cards. A name that has been typed counts, whether or not it has been added.
 * @type {Draw}
 */
export function cardsControl(field, value, context) {
  const pile = /** @type {Pile} */ (field.pile);
  /** @type {string[]} */
  const names = [...(value ?? [])];
  const list = h("ul", { class: "pile-list wide" });
  const next = nameControl({ ...field, label: "Card to add", kinds: pile.kinds, hint: pile.hint }, undefined, context);
  next.input.dataset.first = "";
  const isEmpty = h("input", { type: "checkbox", checked: value?.length === 0 });
  const emptyFlag = h("label", { class: "flag wide" }, isEmpty, "There are none. Otherwise they are not known.");

  function draw() {
    fill(list, names.map(item));
    emptyFlag.hidden = !pile.canLeaveOut || names.length > 0;
  }

  /**
   * @param {string} name
   * @param {number} index
   */
  function item(name, index) {
    function click() {
      names.splice(index, 1);
      draw();
      next.input.focus();
    }
    const label = name === "?" ? "An unknown card" : name;
    const text = h("span", {}, h("b", {}, label), " ", h("small", {}, describe(context.cards, name)));
    return h("li", {}, text, h("button", { type: "button", click }, "Remove", unseen(` ${label}`)));
  }

  /** @param {string | undefined} name */
  function add(name) {
    if (name) names.push(name);
    draw();
  }

  function addTyped() {
    add(next.read());
    next.input.value = "";
    next.input.dispatchEvent(new Event("input"));
    next.input.focus();
  }

  function read() {
    const all = [...names, next.read()].filter(Boolean);
    return all.length > 0 || (pile.canLeaveOut && isEmpty.checked) ? all : undefined;
  }

  next.input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !next.read()) return;
    event.preventDefault();
    addTyped();
  });
  draw();
  const buttons = h(
    "div",
    { class: "buttons wide" },
    h("button", { type: "button", click: addTyped }, "Add"),
    pile.canHide && h("button", { type: "button", click: () => add("?") }, "Add an unknown card"),
  );
  return { element: h("div", { class: "fields wide" }, list, emptyFlag, next.element, buttons), read };
}
