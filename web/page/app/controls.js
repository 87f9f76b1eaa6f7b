// The plain controls of a form. Each reads as undefined while it is empty.

import { h } from "./dom.js";

/** @import { Card, Field } from "./types.js" */
/** @typedef {{ cards: Card[], keywords: { const: string, description: string }[], byDefault?: unknown }} Context */
/** @typedef {{ element: HTMLElement, read: () => any }} Control */
/** @typedef {(field: Field, value: any, context: Context) => Control} Draw */

let lastId = 0;

export function newId() {
  return `control-${++lastId}`;
}

/**
 * @param {{ label: string, hint?: string }} field
 * @param {HTMLElement} input
 * @param {boolean} isWide
 */
export function labelled({ label, hint }, input, isWide = false) {
  input.id ||= newId();
  if (hint) input.setAttribute("aria-describedby", `${input.id}-hint`);
  return h(
    "div",
    { class: isWide ? "field wide" : "field" },
    h("label", { for: input.id }, label),
    input,
    hint && h("small", { id: `${input.id}-hint` }, hint),
  );
}

/** @type {Draw} */
export function numberControl(field, value, { byDefault }) {
  const input = h("input", { type: "number", value, placeholder: byDefault });
  return { element: labelled(field, input), read: () => (input.value === "" ? undefined : input.valueAsNumber) };
}

/** @type {Draw} */
export function flagControl(field, value) {
  const input = h("input", { type: "checkbox", checked: value === true });
  return { element: h("label", { class: "flag wide" }, input, field.label), read: () => input.checked || undefined };
}

/** @type {Draw} */
export function choiceControl(field, value) {
  const choices = field.choices ?? [];
  const isListed = value === undefined || choices.some(([key]) => key === value);
  const all = isListed ? choices : [...choices, [value, value]];
  const options = all.map(([key, label]) => h("option", { value: key, selected: key === value }, label));
  const select = h("select", {}, options);
  return { element: labelled(field, select), read: () => select.value || undefined };
}

/** @type {Draw} */
export function textControl(field, value) {
  const area = h("textarea", { id: `text-${field.key}`, rows: 4, spellcheck: "false" }, value);
  return { element: labelled(field, area, true), read: () => area.value || undefined };
}

/**
 * The game's keywords.
 * @type {Draw}
 */
export function wordsControl(field, value, { keywords }) {
  const boxes = keywords.map((word) =>
    h("input", { type: "checkbox", value: word.const, checked: value?.includes(word.const) }),
  );
  const labels = keywords.map((word, i) =>
    h("label", { class: "flag", title: word.description }, boxes[i], word.const),
  );
  function read() {
    const words = boxes.filter((box) => box.checked).map((box) => box.value);
    return words.length > 0 ? words : undefined;
  }
  return { element: h("fieldset", { class: "words wide" }, h("legend", {}, field.label), labels), read };
}
