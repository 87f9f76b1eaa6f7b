// Playing on against a bot.

import { readFileSync } from "node:fs";
import { command, inRoot } from "./files.js";
import { contentOf, expect, games, linkTo, test } from "./player.js";

for (const game of games) {
  test(`${game}: a duel from two decks is played, taken back, reloaded and saved`, async ({ player, page }) => {
    await player.beginDuel(game);
    for (let i = 0; i < 2; i++) await player.playAny();
    const before = (await player.save()).saved;
    await player.playAny();
    const after = await player.save();
    expect(after.saved.actions.length).toBeGreaterThan(before.actions.length);
    const resolved = command(["resolve", after.path, "--format", "json"]);
    expect(JSON.parse(resolved.stdout).to_act).toBe("south");

    await player.press("Undo");
    expect((await player.save()).saved).toEqual(before);
    await player.untilDrawn(() => page.goBack());
    await player.reload();
    expect((await player.save()).saved).toEqual(after.saved);
  });

  test(`${game}: a link to a duel of real cards gives away no hidden card`, async ({ player, friend, page }) => {
    await player.open(`#/${game}/files`);
    await player.addFile("cards", inRoot(`testdata/cards/${game}.json`));
    await player.addFile("deck", inRoot(`testdata/decks/${game}${game === "shardbound" ? "" : "-1"}.txt`));
    await player.open(`#/${game}/duel`);
    await page.getByLabel("Your deck").selectOption({ index: 1 }); // a sample
    await page.getByLabel("The bot's deck").selectOption({ index: 0 });
    await page.getByLabel("Seed").fill("987654321");
    await player.press("Begin the duel");
    for (let i = 0; i < 2; i++) await player.playAny();

    const { path, saved } = await player.save();
    const { view } = JSON.parse(command(["resolve", path, "--as", "south", "--format", "json"]).stdout);
    const shared = contentOf(page.url());
    const isIn = (value, name) => JSON.stringify(value).includes(JSON.stringify(name));
    const seenCards = saved.cards.filter(({ name }) => isIn(view, name));
    const hidden = saved.cards.filter(({ name }) => !isIn(seenCards, name));
    expect(hidden.length).toBeGreaterThan(5);
    expect(hidden.filter(({ name }) => isIn(shared, name))).toEqual([]);
    expect(JSON.stringify(shared)).not.toMatch(/987654321|"chance"|"seed"/);

    await friend.open(page.url());
    await expect(friend.page.locator("#status")).toContainText("as one of its players sees it");
    await expect(friend.spot("north").locator(".life")).toHaveText(
      await player.spot("north").locator(".life").innerText(),
    );
  });

  test(`${game}: a duel goes on from the table, and a new one keeps the last`, async ({ player, page }) => {
    await player.open(`#/${game}/table`);
    await player.press("Play it against a bot");
    await expect(page.locator("#news ~ .move").first()).toHaveText(/South: (attack 1 at 1|pass)/);
    await player.button("Do I have lethal?").click();
    await expect(player.verdict).toContainText(/^(Yes|No|Maybe|Unknown):/);
    const first = (await player.save()).saved;

    await player.button("New duel").click();
    await player.press("Begin the duel");
    await player.open(`#/${game}/files`);
    await player.openSaved("earlier-duel.json");
    expect((await player.save()).saved).toEqual(first);
  });
}

test("a card of the board offers its actions, and the duel ends", async ({ player }) => {
  const position = { turn: 5, north: { board: [{ card: "4/1" }] }, south: { life: 4 } };
  await player.open(linkTo("sharedboard", "table", { position }));
  await player.press("Play on from here");
  await player.spot("north-board-1").click();
  await player.button("Steps attack 1 directly", player.dialog).click();
  await expect(player.dialog).toContainText("South takes 4");
  await player.press("Play it", player.dialog);
  await expect(player.headline).toContainText("You have won. North wins");
});

test("in a duel from a table, the odds tell nothing of the card that was dealt", async ({ player }) => {
  const position = { turn: 5, north: { field: [{ card: "2100/800" }] }, south: { core: 2000, traps: [{ card: "?" }] } };
  await player.open(linkTo("shardbound", "table", { position }));
  await player.press("Play on from here");
  await player.button("Do I have lethal?").click();
  await expect(player.verdict).toContainText("the odds are 57.1%");
});

test("a duel that was lost opens on the loser's side", async ({ player, page }) => {
  const position = { turn: 5, active: "south", north: { lanes: [{ card: "9/9" }] }, south: { health: 1, scrolls: [] } };
  await player.open(linkTo("wyrdstone", "table", { position }));
  await player.press("Play it against a bot");
  await expect(player.headline).toContainText("You have lost.");
  const { path, saved } = await player.save();
  await player.open("#/wyrdstone/files");
  await player.addFile("saved", { name: "lost.json", mimeType: "", buffer: readFileSync(path) });
  await player.openSaved("lost.json");
  await expect(player.headline).toContainText("You have lost.");
  await expect(page.locator("#south")).toContainText("South (you)");
  expect((await player.save()).saved).toEqual(saved);
});

test("a move from an earlier moment of a duel keeps the later one", async ({ player, page }) => {
  await player.beginDuel("shardbound");
  await player.playAny();
  await player.playAny();
  const later = (await player.save()).saved;
  await player.untilDrawn(() => page.goBack());
  await player.press("Undo");
  await expect(page.locator("#status")).toContainText("earlier-duel.json");
  await player.open("#/shardbound/files");
  await player.openSaved("earlier-duel.json");
  expect((await player.save()).saved).toEqual(later);
});

test("undo, while the bot is thinking, takes back the move that it is answering", async ({ player, page }) => {
  await player.open("#/sharedboard/table");
  await player.press("Play on from here");
  const entries = await page.evaluate(() => {
    for (const label of ["End turn", "Undo"]) {
      [...document.querySelectorAll("button")].find((button) => button.textContent === label).click();
    }
    return history.length;
  });
  await expect.poll(() => page.evaluate(() => history.length)).toBe(entries + 2);
  expect((await player.save()).saved.actions).toEqual([]);
});
