// Elements. Text only ever becomes a text node, so nothing that a user writes is read as markup.

/** @typedef {Node | string | false | null | undefined | 0 | Child[]} Child */

/**
 * Returns an element. An attribute that is a function listens to the event of its name, and one that is
 * false or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, /** @type {EventListener} */ (value));
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, children);
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren();
  append(element, children);
}

/**
 * @param {Element} element
 * @param {Child} child
 */
function append(element, child) {
  if (Array.isArray(child)) for (const each of child) append(element, each);
  else if (child) element.append(child);
}

/**
 * Text for a screen reader alone.
 * @param {string} text
 */
export function unseen(text) {
  return h("span", { class: "unseen" }, text);
}

/**
 * A section under a heading, which can take the focus.
 * @param {string} id
 * @param {string} title
 * @param {Child[]} children
 */
export function panel(id, title, ...children) {
  return h("section", { class: "panel", "aria-labelledby": id }, h("h2", { id, tabindex: -1 }, title), children);
}

/**
 * Details that are drawn only once they are opened.
 * @param {Child} summary
 * @param {() => Child} draw
 */
export function folded(summary, draw) {
  const content = h("div", {});
  const toggle = () => content.hasChildNodes() || fill(content, draw());
  return h("details", { toggle }, h("summary", {}, summary), content);
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Hands the user a file.
 * @param {string} name
 * @param {BlobPart} data
 */
export function download(name, data) {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
