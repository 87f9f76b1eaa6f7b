// Going from one visit to the next. A screen is drawn before anything changes, so a visit that fails loses nothing.

import { addressOf } from "./address.js";
import { capital, fill, h } from "./dom.js";
import { clearMessages } from "./messages.js";
import { keepWork } from "./store.js";

/** @import { Screen, Visit } from "./types.js" */

/** @type {Map<string, Screen>} */
export const screens = new Map();

/** The visit that is shown, with its address. */
export const shown = {
  visit: /** @type {Visit | undefined} */ (undefined),
  address: "",
  onChange: (/** @type {Visit} */ _visit) => {},
};

const main = /** @type {HTMLElement} */ (document.getElementById("main"));
let leaving = new AbortController();
let arriving = leaving;

/**
 * Shows a visit, unless a later one overtakes it. It throws if the screen cannot be drawn.
 * @param {Visit} visit
 * @param {{ history?: "push" | "replace" | "keep", focus?: string }} how `focus` is the ID of an element.
 */
export async function go(visit, { history: entry = "push", focus } = {}) {
  const own = new AbortController();
  arriving = own;
  main.setAttribute("aria-busy", "true");
  try {
    const draw = /** @type {Screen} */ (screens.get(visit.screen));
    const [screen, address] = await Promise.all([draw(visit, own.signal), addressOf(visit)]);
    if (arriving !== own) return;
    if (entry !== "keep") record(visit, address, entry);
    leaving.abort();
    leaving = own;
    show(visit, screen, focus);
    shown.address = address;
    if (entry !== "keep") keepWork(visit.game, visit.work);
  } finally {
    if (leaving !== own) own.abort();
    if (arriving === own) main.removeAttribute("aria-busy");
  }
}

/**
 * @param {Visit} visit
 * @param {string} address
 * @param {"push" | "replace"} entry
 */
function record({ duel }, address, entry) {
  const isSame = address === location.hash && duel?.saved === history.state?.duel?.saved;
  if (entry === "replace" || isSame) history.replaceState({ duel }, "", address);
  else history.pushState({ duel }, "", address);
}

/**
 * Puts the focus back on the like element of the new screen, or else on its heading.
 * @param {Visit} visit
 * @param {Node} screen
 * @param {string} [focus]
 */
function show(visit, screen, focus) {
  const before = shown.visit;
  const isElsewhere =
    before && (before.screen !== visit.screen || before.game !== visit.game || before.rule !== visit.rule);
  const focused = document.activeElement;
  const title = `${visit.game.title}: ${visit.rule ?? capital(visit.screen)}`;
  const heading = h("h1", { class: "unseen", tabindex: -1 }, title);
  const scrolled = scrollY;
  shown.visit = visit;
  document.title = `${title} · duelrules`;
  document.body.dataset.game = visit.game.name;
  clearMessages();
  fill(main, heading, screen);
  shown.onChange(visit);
  scrollTo(0, isElsewhere ? 0 : scrolled);
  if (focus || focused?.isConnected === false) {
    const like = document.getElementById(focus ?? focused?.id ?? "");
    (like ?? heading).focus({ preventScroll: focus !== "ending" });
  }
}
