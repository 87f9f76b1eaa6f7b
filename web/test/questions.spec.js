// Asking about the turn.

import { expect, games, linkTo, test } from "./player.js";

const wins = {
  shardbound: { turn: 5, north: { field: [{ card: "1700/0" }], hand: ["Ember Bolt"] }, south: { core: 2300 } },
  wyrdstone: { north: { energy: { air: 4 }, scrolls: ["Lightning"], lanes: [{ card: "3/3" }] }, south: { health: 10 } },
  sharedboard: { turn: 5, north: { board: [{ card: "4/1" }, { card: "2/1" }] }, south: { life: 6 } },
};

for (const game of games) {
  test(`${game}: a win is found, and stepped through on the board`, async ({ player, page }) => {
    await player.open(linkTo(game, "table", { position: wins[game] }));
    await player.press("Do I have lethal?");
    await expect(player.verdict).toContainText("Yes: North wins in this turn");
    await player.button("Step through on the board", page.locator(".answer")).click();
    await expect(page.locator(".stepper")).toContainText("0 of");
    const start = await player.spot("south").textContent();
    while ((await player.button("Next").getAttribute("aria-disabled")) === "false") await player.button("Next").click();
    await expect(player.spot("south").locator(".life b")).toHaveText("0");
    await expect(page.locator(".turn")).toContainText("North wins");
    await player.button("Done").click();
    await expect(player.spot("south")).toHaveText(start);

    await player.press("What should I play?");
    await expect(player.verdict).toContainText("North should play");
    await expect(page.locator(".answer li").first()).toContainText("Wins in this turn");
    await player.button(/^Step through (?!on)/).click();
    await player.button("Next").click();
    await expect(page.locator(".stepper")).toContainText("1 of");
  });
}

test("an unknown trap gives odds, which a deck list narrows", async ({ player }) => {
  const position = { turn: 5, north: { field: [{ card: "2100/800" }] }, south: { core: 2000, traps: [{ card: "?" }] } };
  await player.open(linkTo("shardbound", "table", { position, ask: { kind: "lethal" } }));
  await expect(player.verdict).toContainText("the odds are 57.1%"); // 3 of the 7 sample traps stop it
  await player.open("#/shardbound/files");
  await player.addFile("deck", { name: "theirs.txt", mimeType: "", buffer: Buffer.from("Spiked Pit\n3 Last Rites") });
  await player.open("#/shardbound/table");
  await player.edit("lists", { "South's deck": ["theirs.txt"] });
  await expect(player.verdict).toContainText("the odds are 75%");
});

test("a long search shows progress, leaves the page alive, and can be stopped", async ({ player, page }) => {
  const hand = ["Firebolt", "Volley", "Gust", "Dark Insight", "Stand Firm", "Second Wind", "Crypt Rat", "Pale Wisp"];
  const board = [1, 2, 3, 4, 5, 6].map((n) => ({ card: `${n}/${n + 2}` }));
  const position = { turn: 15, north: { energy: 8, hand, board }, south: { life: 30, board } };
  await player.open(linkTo("sharedboard", "table", { position, ask: { kind: "lethal", budget: 5_000_000 } }));
  await expect.poll(async () => Number(await page.getByRole("progressbar").getAttribute("value"))).toBeGreaterThan(0);
  await player.spot("north").click(); // which the other worker answers
  await player.button("Cancel").click();
  await player.button("Stop").click();
  await expect(player.verdict).toHaveText("Stopped, with no answer.");
  await expect.poll(() => page.workers().length).toBe(1);
});
