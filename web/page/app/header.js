// The games, the screens, and the link to what is shown.

import { games } from "../games/games.js";
import { openDialog } from "./dialog.js";
import { capital, fill, h } from "./dom.js";
import { button, tell } from "./messages.js";
import { screens, shown } from "./navigation.js";

/** @import { Visit } from "./types.js" */

const header = /** @type {HTMLElement} */ (document.getElementById("header"));

/** @param {Visit} visit */
export function drawHeader({ game, screen }) {
  const gameLinks = games.map((each) => link(each.title, `#/${each.name}/${screen}`, each === game));
  const screenLinks = [...screens.keys()].map((each) => link(capital(each), `#/${game.name}/${each}`, each === screen));
  fill(
    header,
    h("p", { class: "brand" }, "duelrules"),
    h("nav", { class: "games", "aria-label": "Games" }, gameLinks),
    h("nav", { class: "screens", "aria-label": "Screens" }, screenLinks),
    button("Copy link", share, { id: "share" }),
  );
}

/**
 * @param {string} label
 * @param {string} href
 * @param {boolean} isCurrent
 */
function link(label, href, isCurrent) {
  return h("a", { href, id: `to-${label}`, "aria-current": isCurrent && "page" }, label);
}

async function share() {
  const url = new URL(shown.address, location.href).href;
  const moment = shown.visit?.moment;
  if (moment && !moment.shared) return tell("A link cannot show this moment without giving away a hidden choice.");
  const holds = moment ? " It shows the table as you see it, with your hand and without the bot's." : "";
  try {
    await navigator.clipboard.writeText(url);
    tell(`The link is copied.${holds}`);
  } catch {
    const field = h("input", { readonly: true, value: url });
    openDialog("Copy this link", h("label", { class: "field" }, `The link.${holds}`, field));
    field.select();
  }
}
