// The player's own cards, deck lists and saved games.

import { cardText } from "../app/carddialog.js";
import { labelled } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { capital, download, fill, folded, h, panel, unseen } from "../app/dom.js";
import { call } from "../app/engine.js";
import { drawForm } from "../app/form.js";
import { button, messageOf } from "../app/messages.js";
import { withRules } from "../app/rule.js";
import { stored } from "../app/store.js";
import { cardFiles, catalog } from "../app/work.js";
import { addFile, openSaved, removeFile } from "./library.js";

/** @import { Json, Screen, Visit } from "../app/types.js" */
/** @import { Stored } from "../app/store.js" */

/** @typedef {{ kind: Stored["kind"], title: string, one: string, pasted: string, hint: string }} Kind */

/** @type {Kind[]} */
const kinds = [
  {
    kind: "cards",
    title: "Cards",
    one: "card file",
    pasted: "Pasted cards",
    hint: "JSON, or a spreadsheet with a card in each row under a header. A card replaces any earlier one of its name.",
  },
  {
    kind: "deck",
    title: "Deck lists",
    one: "deck list",
    pasted: "Pasted deck",
    hint: "A line for each card, such as 3 Name. Add the deck's cards first.",
  },
  {
    kind: "saved",
    title: "Saved games",
    one: "saved game",
    pasted: "Pasted game",
    hint: "A game or a position that this page or the duelrules command has saved.",
  },
];

/** As many as a list of cards shows. */
const mostCards = 1000;

/** @type {Screen} */
export async function filesScreen(visit) {
  const notice = h(
    "p",
    { class: "notice" },
    `Your files for ${visit.game.title} stay in this browser. None is sent anywhere.`,
  );
  const panels = await Promise.all(kinds.map((kind) => drawKind(visit, kind)));
  return h("div", { class: "narrow" }, notice, panels, await drawCatalog(visit));
}

/**
 * @param {Visit} visit
 * @param {Kind} kind
 */
async function drawKind(visit, { kind, title, one, pasted, hint }) {
  const files = await stored(visit.game, kind);
  const items = await Promise.all(files.map((file) => drawFile(visit, file)));
  const input = h("input", { type: "file", id: `pick-${kind}`, change: pick });
  const errorBox = h("p", { class: "error", role: "alert" });

  async function pick() {
    const [file] = input.files ?? [];
    fill(errorBox);
    try {
      // One byte beyond the limit is enough for the games to refuse it.
      if (file)
        await addFile(visit, kind, file.name, new Uint8Array(await file.slice(0, (16 << 20) + 1).arrayBuffer()));
    } catch (error) {
      fill(errorBox, messageOf(error));
    }
    input.value = "";
  }

  /** @param {Json} typed */
  function paste(typed) {
    let number = 1;
    while (files.some((file) => file.name === `${pasted} ${number}`)) number++;
    return addFile(visit, kind, `${pasted} ${number}`, new TextEncoder().encode(typed[kind] ?? ""));
  }

  const pasteForm = () =>
    drawForm({ fields: [{ type: "text", key: kind, label: `The ${one}` }], label: "Add", submit: paste });
  return panel(
    `files-${kind}`,
    title,
    items.length > 0 && h("ul", { class: "actions" }, items),
    labelled({ label: `Add a ${one}`, hint }, input),
    errorBox,
    folded(`Or paste a ${one}`, pasteForm),
  );
}

/**
 * @param {Visit} visit
 * @param {Stored} file
 */
async function drawFile(visit, file) {
  const named = (/** @type {string} */ verb) => [verb, unseen(` ${file.name}`)];
  const verdict = file.kind === "deck" ? await judgeDeck(visit, file).catch((error) => [messageOf(error)]) : [];
  const sentences = [...verdict, ...file.notes].map((text) => h("p", { class: "caveat" }, withRules(text)));
  function confirm() {
    const form = drawForm({ fields: [], label: "Remove it", submit: () => removeFile(visit, file) });
    openDialog(`Remove ${file.name}?`, h("p", {}, "This browser will forget it."), form);
  }
  return h(
    "li",
    {},
    h(
      "div",
      { class: "action" },
      h("p", {}, h("b", {}, file.name)),
      file.kind === "saved" && button(named("Open"), () => openSaved(visit, file), { class: "primary" }),
      button(named("Download"), () => download(file.name, file.data)),
      button(named("Remove"), confirm),
    ),
    sentences,
  );
}

/**
 * @param {Visit} visit
 * @param {Stored} file
 * @returns {Promise<string[]>}
 */
async function judgeDeck({ game, work }, { name, data }) {
  const request = { game: game.name, cards: await cardFiles(game), options: work.options, file: { name, data } };
  const { legal, faults, hints } = await call("deck", request);
  return [
    legal ? "The deck is legal." : "The deck is not legal.",
    ...faults.map((/** @type {Json} */ { reason, rule }) => `${capital(reason)} (${rule}).`),
    ...hints.map((/** @type {string} */ hint) => `Hint: ${hint}.`),
  ];
}

/** @param {Visit} visit */
async function drawCatalog({ game }) {
  const cards = await catalog(game).catch(() => []); // the files can still be removed
  const items = () => cards.slice(0, mostCards).map((card) => h("li", {}, h("b", {}, card.name), ` ${cardText(card)}`));
  const rest = cards.length > mostCards && h("li", {}, `…and ${cards.length - mostCards} more`);
  async function saveSamples() {
    download(`${game.name}-cards.json`, `${JSON.stringify(await call("cards", { game: game.name }), null, 2)}\n`);
  }
  return panel(
    "catalog",
    "The card set",
    h("p", {}, "No rulebook prints its cards, so those that come with this page are samples, and not official."),
    folded(`All ${cards.length} cards`, () => h("ul", {}, items(), rest)),
    h("div", { class: "buttons" }, button("Download the samples, to start your own from", saveSamples)),
  );
}
