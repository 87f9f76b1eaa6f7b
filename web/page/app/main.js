// Starts the page, and shows what its address says.

import { games } from "../games/games.js";
import { combatScreen } from "../screens/combat.js";
import { duelScreen, duelVisit } from "../screens/duel.js";
import { filesScreen } from "../screens/files.js";
import { rulesScreen } from "../screens/rules.js";
import { tableScreen } from "../screens/table.js";
import { decode, partsOf } from "./address.js";
import { closeDialog } from "./dialog.js";
import { start } from "./engine.js";
import { drawHeader } from "./header.js";
import { messageOf, showError, tell } from "./messages.js";
import { go, screens, shown } from "./navigation.js";
import { lastWork } from "./store.js";
import { exampleWork } from "./work.js";

/** @import { Game, Visit } from "./types.js" */

screens.set("table", tableScreen);
screens.set("duel", duelScreen);
screens.set("combat", combatScreen);
screens.set("rules", rulesScreen);
screens.set("files", filesScreen);
shown.onChange = drawHeader;

/**
 * @param {Game} game
 * @returns {Visit}
 */
function lastTable(game) {
  return { game, screen: "table", work: lastWork(game) ?? exampleWork(game) };
}

/**
 * @param {ReturnType<typeof partsOf>} parts
 * @returns {Promise<Visit>}
 */
async function visitOf({ game: name, screen, rest, query }) {
  const game = name ? games.find((each) => each.name === name) : games[0];
  if (!game) throw new Error(`there is no game "${name}"`);
  if (screen && !screens.has(screen)) throw new Error(`there is no screen "${screen}"`);
  const visit = { ...lastTable(game), screen: screen || "table" };
  if (screen === "rules") return { ...visit, rule: rest.toUpperCase() || undefined, query };
  const resumed = screen === "duel" && (await duelVisit(visit, rest !== ""));
  if (resumed) return resumed;
  if (!rest || screen === "files") return visit;
  const content = await decode(rest);
  if (screen === "combat") return { ...visit, work: { ...visit.work, grid: undefined, ...content } };
  if (!content.position) throw new Error("it has no position");
  return { game, screen: "table", work: { ...exampleWork(game), ...content, grid: visit.work.grid } };
}

async function showAddress() {
  const parts = partsOf(location.hash);
  closeDialog();
  try {
    const visit = await visitOf(parts);
    await go(visit, { history: "replace" });
    if (parts.screen === "duel" && visit.screen === "table") {
      tell("This is a duel as one of its players sees it. The cards that they cannot see are not in the link.");
    }
  } catch (error) {
    const game = games.find((each) => each.name === parts.game) ?? games[0];
    const example = () => go({ ...lastTable(game), work: exampleWork(game) }, { history: "keep" });
    await go(shown.visit ?? lastTable(game), { history: "keep" }).catch(example);
    showError(`This link cannot be opened: ${messageOf(error)}`);
  }
}

try {
  await start();
  addEventListener("popstate", showAddress);
  await showAddress();
} catch (error) {
  document.querySelector("main[aria-busy] p")?.replaceChildren("The games could not be loaded.");
  showError(error);
}
