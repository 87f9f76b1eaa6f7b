// Times the page's answers in Chromium, from the page's request to its worker's reply, and weighs its files.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumPath } from "./browser.js";
import { gzippedSize, inRoot } from "./files.js";

/** Runs in the page. */
async function timeAnswers({ name, real }) {
  const { call } = await import("./app/engine.js");
  const { games } = await import("./games/games.js");
  const game = games.find((each) => each.name === name);
  const file = { game: name, position: game.example };
  const [attacker] = game.exampleGrid.attackers;
  const [target] = game.exampleGrid.targets;

  async function onTable(cards) {
    const { actions } = await call("look", { file, cards });
    await call("preview", { file, cards, line: [actions.find((action) => action.verb === game.attackVerb).text] });
  }

  async function time(work) {
    const times = [];
    for (let i = 0; i < 101; i++) {
      const start = performance.now();
      await work();
      times.push(performance.now() - start);
    }
    times.sort((a, b) => a - b);
    return `${times[50].toFixed(1)} ms (${times[95].toFixed(1)})`;
  }

  return {
    "One attack": await time(() => call("combat", { game: name, attacker, target })),
    "A table's attacks, with the steps of one": await time(() => onTable([])),
    "The same, with all the real cards": await time(() => onTable([real])),
  };
}

const browser = await chromium.launch({ executablePath: chromiumPath() });
const results = {};
for (const name of ["shardbound", "wyrdstone", "sharedboard"]) {
  const page = await browser.newPage();
  await page
    .context()
    .route("**", (route) => route.fulfill({ path: inRoot(`dist${new URL(route.request().url()).pathname}`) }));
  await page.goto(`http://localhost/web/index.html#/${name}`);
  await page.locator(".headline").waitFor({ state: "attached" });
  const loaded = await page.evaluate(() => performance.now());
  const real = readFileSync(inRoot(`testdata/cards/${name}.json`), "utf8");
  const rows = { "The first screen": `${loaded.toFixed(0)} ms`, ...(await page.evaluate(timeAnswers, { name, real })) };
  for (const [work, time] of Object.entries(rows)) results[work] = { ...results[work], [name]: time };
  await page.close();
}
await browser.close();
console.log("The median of 101 runs, with the 95th percentile in brackets:");
console.table(results);
console.log(`The page is ${gzippedSize()} bytes, gzipped.`);
