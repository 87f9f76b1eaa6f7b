// A game's combat table, and a grid of the player's creatures against others.

import { labelled } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { fill, h, panel } from "../app/dom.js";
import { call } from "../app/engine.js";
import { drawForm } from "../app/form.js";
import { drawCaveats, drawSteps } from "../app/lines.js";
import { button, showError } from "../app/messages.js";
import { go } from "../app/navigation.js";
import { rulingsButton, withRules } from "../app/rule.js";
import { asFiles, catalog, ownCards } from "../app/work.js";

/** @import { Grid, Json, Screen, Visit } from "../app/types.js" */
/** @typedef {{ text: string, falls: string }} Cell */
/** @typedef {{ title: string, header: string[], rows: Cell[][], notes: string[] }} CombatTable */

/** @type {Record<string, string>} */
const results = {
  target: "▲ Target falls",
  attacker: "▼ Attacker falls",
  both: "◆ Both fall",
  neither: "○ Neither falls",
  depends: "? It depends",
  forbidden: "✕ No attack",
};

/** The most rows, and columns, that a grid shows at once. */
const pageSize = 25;

/** @type {Screen} */
export async function combatScreen(visit) {
  const { game, work } = visit;
  /** @type {CombatTable[]} */
  const tables = await call("tables", { game: game.name, options: work.options });
  const [first, ...others] = tables.map((table, i) => panel(`table-${i}`, table.title, drawTable(table)));
  const grid = work.grid ?? { ...game.exampleGrid, cards: [] };
  const gridPanel = panel("grid", "Your creatures against others", gridForm(visit, grid), await drawGrid(visit, grid));
  return h("div", {}, h("div", { class: "buttons tools" }, rulingsButton(visit)), first, gridPanel, others);
}

/**
 * @param {CombatTable} table
 * @param {(cell: Cell, row: number, column: number) => import("../app/dom.js").Child} drawCell
 */
function drawTable({ title, header, rows, notes }, drawCell = plainCell) {
  const head = h(
    "tr",
    {},
    header.map((text) => h("th", { scope: "col" }, text)),
  );
  const body = rows.map(([heading, ...cells], row) =>
    h(
      "tr",
      {},
      heading.text ? h("th", { scope: "row" }, heading.text) : h("td", {}),
      cells.map((cell, column) => h("td", { class: cell.falls }, drawCell(cell, row, column))),
    ),
  );
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, body));
  const scroller = h(
    "div",
    { class: "scroller", tabindex: 0, role: "group", "aria-label": title || "The grid" },
    table,
  );
  return [scroller, drawCaveats(notes)];
}

/**
 * Says who falls, unless the cell's text begins so.
 * @param {Cell} cell
 */
function plainCell({ text, falls }) {
  const result = results[falls];
  const rest = result && text.startsWith(result.slice(2)) ? text.slice(result.length - 2).trimStart() : text;
  return [result && h("b", {}, result), withRules(rest)];
}

/**
 * @param {Visit} visit
 * @param {Grid} grid
 */
function gridForm(visit, grid) {
  const { game, work } = visit;
  const linesOf = (/** @type {string} */ text = "") =>
    text
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);

  /** @param {{ attackers: string[], targets: string[] }} sides */
  async function show({ attackers, targets }) {
    if (!attackers?.length || !targets?.length) throw new Error("A grid needs an attacker and a target.");
    const cards = await ownCards(game, grid.cards);
    const setup = { game: game.name, options: work.options, cards: asFiles(cards) };
    await call("grid", { ...setup, attackers, targets: targets.slice(0, 1) }); // so that any mistake shows now
    await call("grid", { ...setup, attackers: attackers.slice(0, 1), targets });
    await go({ ...visit, work: { ...work, grid: { attackers, targets, cards } } }, { focus: "grid" });
  }

  /** @param {boolean} ofSamples */
  async function showAll(ofSamples) {
    const names = (await catalog(game)).filter((card) => card.sample === ofSamples).map((card) => card.name);
    if (names.length === 0) throw new Error("You have no cards of this game yet. Add them under Files.");
    await show(await call("roster", { game: game.name, cards: asFiles(await ownCards(game)), names }));
  }

  return drawForm({
    fields: [
      { type: "text", key: "attackers", label: "Attackers, one on each line", hint: game.creatureHelp },
      { type: "text", key: "targets", label: "Targets, one on each line" },
    ],
    value: { attackers: grid.attackers.join("\n"), targets: grid.targets.join("\n") },
    label: "Show the grid",
    submit: ({ attackers, targets }) => show({ attackers: linesOf(attackers), targets: linesOf(targets) }),
    others: [
      ["All my creatures", () => showAll(false)],
      ["All the samples", () => showAll(true)],
    ],
  });
}

/**
 * @param {Visit} visit
 * @param {Grid} grid
 */
async function drawGrid({ game, work }, grid) {
  const setup = { game: game.name, options: work.options, cards: asFiles(grid.cards) };
  const box = h("div", { class: "grid" });
  const turnPage = () => draw().catch(showError);
  const rows = pager("Attackers", grid.attackers, turnPage);
  const columns = pager("Targets", grid.targets, turnPage);

  async function draw() {
    const [attackers, targets] = [rows.page(), columns.page()];
    /** @type {CombatTable} */
    const table = await call("grid", { ...setup, attackers, targets });
    const ask = (/** @type {number} */ row, /** @type {number} */ column) =>
      showAttack({ ...setup, attacker: attackers[row], target: targets[column] });
    const notes = ["Pick a cell for its steps.", ...table.notes];
    fill(
      box,
      drawTable({ ...table, notes }, (cell, row, column) =>
        button([h("b", {}, results[cell.falls]), " ", cell.text], () => ask(row, column)),
      ),
    );
  }

  await draw();
  return [h("div", { class: "fields" }, rows.element, columns.element), box];
}

/**
 * @param {string} label
 * @param {string[]} creatures
 * @param {() => void} change
 */
function pager(label, creatures, change) {
  const options = [];
  for (let start = 0; start < creatures.length; start += pageSize) {
    const end = Math.min(start + pageSize, creatures.length);
    options.push(h("option", { value: start }, `${start + 1} to ${end} of ${creatures.length}`));
  }
  const select = h("select", { change }, options);
  return {
    element: options.length > 1 && labelled({ label: `${label} shown` }, select),
    page: () => creatures.slice(Number(select.value), Number(select.value) + pageSize),
  };
}

/** @param {Json} request */
async function showAttack(request) {
  const { verdict, steps, remarks = [], alternatives = [] } = await call("combat", request);
  const caveats = [...remarks, ...alternatives.map((/** @type {Json} */ other) => other.text)];
  const title = `${request.attacker} against ${request.target}`;
  openDialog(title, h("p", { class: "verdict" }, withRules(verdict)), drawSteps(steps), drawCaveats(caveats));
}
