// Playing on against a bot.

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
    await page.getByLabel("Your deck").selectOption("1"); // a sample
    await page.getByLabel("The bot's deck").selectOption("0");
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
    await player.press("Open previous-duel.json");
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
  await expect(player.headline).toContainText("North wins");
});

test("in a duel from a table, the odds tell nothing of the card that was dealt", async ({ player }) => {
  const position = { turn: 5, north: { field: [{ card: "2100/800" }] }, south: { core: 2000, traps: [{ card: "?" }] } };
  await player.open(linkTo("shardbound", "table", { position }));
  await player.press("Play on from here");
  await player.button("Do I have lethal?").click();
  await expect(player.verdict).toContainText("the odds are 57.1%");
});
