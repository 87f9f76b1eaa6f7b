// The one dialog.

import { fill, h } from "./dom.js";

const dialog = h("dialog", { "aria-labelledby": "dialog-title" });
document.body.append(dialog);

/** The ID of the element that opened it, which may have been drawn anew by the time it closes. */
let opener = "";

dialog.addEventListener("close", () => {
  if (dialog.open) return;
  fill(dialog);
  const like = document.getElementById(opener) ?? document.querySelector("h1");
  if (!document.activeElement?.closest("main, header")) like?.focus({ preventScroll: true });
});

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} children
 */
export function openDialog(title, ...children) {
  if (!dialog.open) opener = document.activeElement?.id ?? "";
  const close = h("button", { type: "button", click: closeDialog }, "Close");
  fill(dialog, h("div", { class: "dialog-top" }, h("h2", { id: "dialog-title" }, title), close), children);
  if (dialog.querySelector("form")) fill(close, "Cancel");
  if (!dialog.open) dialog.showModal();
  const first = dialog.querySelector("[data-first]") ?? dialog.querySelector("form :is(input, select)") ?? close;
  /** @type {HTMLElement} */ (first).focus();
}

export function closeDialog() {
  dialog.close();
}
