// What the page tells the user, outside any screen.

import { fill, h } from "./dom.js";

const errorBox = /** @type {HTMLElement} */ (document.getElementById("error"));
const statusBox = /** @type {HTMLElement} */ (document.getElementById("status"));

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {HTMLElement} box
 * @param {string[]} texts
 */
function show(box, texts) {
  const paragraphs = texts.map((text) => h("p", {}, text));
  const dismiss = h("button", { type: "button", click: () => fill(box) }, "Dismiss");
  fill(box, texts.length > 0 && [h("div", {}, paragraphs), dismiss]);
}

/** @param {unknown} error */
export function showError(error) {
  show(errorBox, [messageOf(error)]);
}

/** @param {string[]} texts */
export function tell(...texts) {
  show(statusBox, texts);
}

export function clearMessages() {
  fill(errorBox);
  fill(statusBox);
}

/**
 * A button whose work may fail, or take a while. It takes no second press meanwhile.
 * @param {import("./dom.js").Child} label
 * @param {() => unknown} work
 * @param {Record<string, unknown>} attributes
 */
export function button(label, work, attributes = {}) {
  const element = h("button", { type: "button", click, ...attributes }, label);
  async function click() {
    if (element.hasAttribute("aria-disabled")) return;
    element.setAttribute("aria-disabled", "true");
    try {
      await work();
    } catch (error) {
      showError(error);
    }
    element.removeAttribute("aria-disabled");
  }
  return element;
}
