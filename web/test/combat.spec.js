// The combat table, the grid, and looking a rule up.

import { inRoot } from "./files.js";
import { expect, games, test } from "./player.js";

const grids = {
  shardbound: [
    "1500",
    "1000\n1500\n2000\n0/1500,defense\nfacedown",
    ["target", "both", "attacker", "neither", "depends"],
  ],
  wyrdstone: ["4/10", "3/4\n3/5", ["target", "neither"]],
  sharedboard: ["3/3", "1/3\n3/3\n3/4\n1/1,aerial", ["target", "both", "attacker", "forbidden"]],
};
const words = {
  target: "Target falls",
  attacker: "Attacker falls",
  both: "Both fall",
  neither: "Neither falls",
  depends: "It depends",
  forbidden: "No attack",
};

for (const game of games) {
  test(`${game}: a grid says who falls, in colour and in words`, async ({ player, page }) => {
    const [attackers, targets, falls] = grids[game];
    await player.open(`#/${game}/combat`);
    await expect(page.locator("#table-0 ~ * td.target").first()).toContainText("Target falls");
    await page.getByLabel("Attackers, one").fill(attackers);
    await page.getByLabel("Targets, one").fill(targets);
    await player.press("Show the grid");
    await expect(page.locator(".grid td")).toHaveClass(falls);
    await expect(page.locator(".grid td")).toContainText(falls.map((key) => words[key]));
    await page.locator(".grid td button").first().click();
    await expect(player.dialog.locator(".steps .rule").first()).toBeVisible();
  });

  test(`${game}: a grid of real cards opens for a friend`, async ({ player, friend, page }) => {
    await player.open(`#/${game}/files`);
    await player.addFile("cards", inRoot(`testdata/cards/${game}.json`));
    await player.open(`#/${game}/combat`);
    await player.press("All my creatures");
    await expect(page.locator(".grid tbody th")).not.toHaveCount(3);
    await friend.open(page.url());
    await expect(friend.page.locator(".grid")).toHaveText(await page.locator(".grid").textContent());
  });
}

const questions = {
  shardbound: ["can I flip and attack?", "SHARD-R5"],
  wyrdstone: ["summoning sickness", "WYRD-R5"],
  sharedboard: ["what does taunt do", "BOARD-R12"],
};

for (const game of games) {
  test(`${game}: a rule is found in a player's words, and has a link of its own`, async ({ player, friend, page }) => {
    const [question, id] = questions[game];
    await player.open(`#/${game}/rules`);
    await page.getByRole("searchbox").fill(question);
    await player.press("Search");
    await player.untilDrawn(() => page.locator("h3").getByRole("link", { name: id, exact: true }).click());
    await friend.open(page.url());
    await expect(friend.page.locator("article h3")).toHaveText(`${id} Ruling: unofficial`);
  });
}

test("a search that finds nothing says so", async ({ player, page }) => {
  await player.open("#/wyrdstone/rules?q=zzzyzx");
  await expect(page.locator("main .error")).toContainText('"zzzyzx"');
});
