// Sharing by the address.

import { readFileSync } from "node:fs";
import { inRoot } from "./files.js";
import { contentOf, expect, games, linkTo, test } from "./player.js";

const spots = { shardbound: "south-field-3", wyrdstone: "south-lanes-4", sharedboard: "south-board-3" };

for (const game of games) {
  test(`${game}: a link has the cards that it needs, and opens to the same answers`, async ({
    player,
    friend,
    page,
  }) => {
    const path = inRoot(`testdata/cards/${game}.json`);
    const { cards } = JSON.parse(readFileSync(path));
    const { name } = cards.find((card) => (card.power ?? card.attack) > 0 && !["token", "fusion"].includes(card.kind));
    await player.open(`#/${game}/files`);
    await player.addFile("cards", path);
    await player.open(`#/${game}/table`);
    await player.edit(spots[game], { Name: name });
    const carried = contentOf(page.url()).cards.map((card) => card.name);
    expect(carried).toContain(name);
    expect(carried.length).toBeLessThan(5);

    await player.press("What should I play?"); // whose unknown decks range over all the cards
    await friend.open(page.url());
    await expect(player.verdict).toContainText("should play");
    await expect(friend.page.locator("main")).toHaveText(await page.locator("main").textContent());
  });
}

test("back and forward step through the changes, and the link is copied", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open();
  await player.edit("north", { Core: 700 });
  await player.untilDrawn(() => page.getByRole("link", { name: "Rules", exact: true }).click());
  await player.untilDrawn(() => page.goBack());
  await expect(player.spot("north")).toContainText("700");
  await player.untilDrawn(() => page.goBack());
  await expect(player.spot("north")).toContainText("1500");
  await player.untilDrawn(() => page.goForward());
  await expect(player.spot("north")).toContainText("700");
  await player.button("Copy link").click();
  await expect(page.locator("#status")).toContainText("copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

test("a bad link gets a clear message, and loses nothing", async ({ player }) => {
  const good = linkTo("shardbound", "table", { position: { turn: 3 } });
  const table = (content) => linkTo("shardbound", "table", { position: {}, ...content });
  const messages = {
    [good.slice(0, -3)]: "cut short or damaged",
    [`${good}%20`]: "cut short or damaged",
    "#/chess/table": 'there is no game "chess"',
    "#/shardbound/shop": 'there is no screen "shop"',
    "#/shardbound/rules/SHARD-99": 'there is no rule "SHARD-99"',
    [table({ format: 2 })]: "a newer version",
    [table({ cards: 5 })]: 'its "cards" cannot be read',
    [table({ options: { lanes: 3 } })]: '"lanes"',
    [table({ position: { north: { hand: ["Nobody"] } } })]: 'unknown card "Nobody"',
    [table({ position: { note: " ".repeat(17 << 20) } })]: "more than 16 MiB",
    [linkTo("shardbound", "combat", { grid: { attackers: ["1/2/3"], targets: ["1"], cards: [] } })]: "1/2/3",
  };
  await player.open();
  await player.edit("north", { Core: 700 });
  for (const [link, message] of Object.entries(messages)) {
    await player.open(link);
    await expect(player.error).toContainText(message);
    await expect(player.spot("north")).toContainText("700");
  }
  await player.reload();
  await expect(player.error).toContainText("This link cannot be opened");
  await expect(player.spot("north")).toContainText("700");
});

test("links of format 1 open alike", async ({ player, page }) => {
  for (const { link, shows } of JSON.parse(readFileSync(inRoot("testdata/links/format1.json")))) {
    await player.open(link);
    await expect(page.locator("main")).toContainText(shows);
  }
});
