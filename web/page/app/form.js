// Forms that edit a copy of some JSON. A key that the user leaves alone stays as it was.

import { cardControl, cardsControl, nameControl } from "./cardcontrols.js";
import { choiceControl, flagControl, numberControl, textControl, wordsControl } from "./controls.js";
import { closeDialog } from "./dialog.js";
import { fill, h } from "./dom.js";
import { messageOf } from "./messages.js";

/** @import { Field, Json } from "./types.js" */
/** @import { Context } from "./controls.js" */

const controls = {
  number: numberControl,
  flag: flagControl,
  choice: choiceControl,
  words: wordsControl,
  text: textControl,
  name: nameControl,
  card: cardControl,
  cards: cardsControl,
};

/**
 * @param {Json | undefined} value
 * @param {string} path
 */
function valueAt(value, path) {
  return path.split(".").reduce((/** @type {any} */ inner, key) => inner?.[key], value);
}

/**
 * Sets a key, or deletes it for undefined.
 * @param {Json} value
 * @param {string} path
 * @param {unknown} typed
 */
function setAt(value, path, typed) {
  const [key, ...rest] = path.split(".");
  if (rest.length > 0) {
    value[key] ??= {};
    setAt(value[key], rest.join("."), typed);
  } else if (typed === undefined) {
    delete value[key];
  } else {
    value[key] = typed;
  }
}

/**
 * @typedef {object} Form
 * @property {Field[]} fields
 * @property {Json} [value]
 * @property {Json} [defaults] What a number is if it is left out.
 * @property {Context} [context]
 * @property {string} label That of its button.
 * @property {(value: Json) => Promise<unknown>} submit If it throws, the form shows why and keeps what was typed.
 * @property {[string, () => Promise<unknown>][]} [others] More buttons.
 */

/** @param {Form} form */
export function drawForm({
  fields,
  value = {},
  defaults,
  context = { cards: [], keywords: [] },
  label,
  submit,
  others,
}) {
  const drawn = fields.map((field) => {
    const before = field.read ? field.read(value) : valueAt(value, field.key);
    const control = controls[field.type](field, before, { ...context, byDefault: valueAt(defaults, field.key) });
    return { field, before, control };
  });
  const errorBox = h("p", { class: "error", role: "alert" });

  function edited() {
    const copy = structuredClone(value);
    for (const { field, before, control } of drawn) {
      const typed = control.read();
      if (JSON.stringify(typed) === JSON.stringify(before)) continue;
      if (field.write) field.write(copy, typed);
      else setAt(copy, field.key, typed);
    }
    for (const { field } of drawn) {
      if (field.hidden && copy[field.key] === "?") Object.assign(copy, field.hidden);
    }
    return copy;
  }

  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    if (form.hasAttribute("aria-busy")) return;
    const isInDialog = form.closest("dialog") !== null;
    form.setAttribute("aria-busy", "true");
    fill(errorBox);
    try {
      await work();
      if (isInDialog && form.isConnected) closeDialog();
    } catch (error) {
      fill(errorBox, messageOf(error));
      errorBox.scrollIntoView({ block: "nearest" });
    }
    form.removeAttribute("aria-busy");
  }

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    attempt(() => submit(edited()));
  }

  const otherButtons = others?.map(([text, work]) => h("button", { type: "button", click: () => attempt(work) }, text));
  const form = h(
    "form",
    { submit: onSubmit },
    h(
      "div",
      { class: "fields" },
      drawn.map(({ control }) => control.element),
    ),
    errorBox,
    h("div", { class: "buttons" }, h("button", { class: "primary" }, label), otherButtons),
  );
  return form;
}
