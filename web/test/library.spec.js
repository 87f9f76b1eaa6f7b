// A player's own files.

import { writeFileSync } from "node:fs";
import { command, inRoot } from "./files.js";
import { expect, games, test } from "./player.js";

function file(name, text, encoding = "utf8") {
  return { name, mimeType: "", buffer: Buffer.from(text, encoding) };
}

for (const game of games) {
  test(`${game}: files of format 1 are added, survive a reload, and open`, async ({ player, page }) => {
    const stored = (name) => inRoot(`testdata/format1/${game}/${name}`);
    await player.open(`#/${game}/files`);
    await player.addFile("cards", stored("cards.json"));
    await player.addFile("deck", stored("deck.txt"));
    await player.addFile("saved", stored("game.json"));
    await player.addFile("saved", stored("real-cards/unfinished.json"));
    await player.reload();
    await expect(page.locator(".action b")).toHaveText(["cards.json", "deck.txt", "game.json", "unfinished.json"]);

    await player.openSaved("unfinished.json");
    const again = command(["resolve", (await player.save()).path, "--format", "json"]);
    expect(again.stdout).toBe(command(["resolve", stored("real-cards/unfinished.json"), "--format", "json"]).stdout);
  });

  test(`${game}: a table is saved as a file that the command and the page open`, async ({ player, page }) => {
    await player.open(`#/${game}/table`);
    const headline = await player.headline.textContent();
    const { path } = await player.save();
    expect(command(["resolve", path]).status).toBe(0);
    await player.press("Clear");
    await player.open("#/wyrdstone/files"); // it goes to the game that it names
    await player.addFile("saved", path);
    await expect(page).toHaveURL(new RegExp(`#/${game}/files`));
    await player.press(/^Open /);
    await expect(player.headline).toHaveText(headline);
  });
}

test("a bad file gets the command's message, and replaces nothing", async ({ player, page }, info) => {
  const good = "\ufeffName;ATK;DEF\r\nWürm;1.800;1000\r\n";
  const bad = "name,power,guard\nWürm,lots,1000\n";
  await player.open("#/shardbound/files");
  await player.addFile("cards", file("mine.csv", good, "utf16le"));
  await player.spot("pick-cards").setInputFiles(file("mine.csv", bad));
  writeFileSync(info.outputPath("mine.csv"), bad);
  const { stderr } = command(["cards", "shardbound", "--cards", "mine.csv"], info.outputDir);
  await expect(page.locator("main .error:not(:empty)")).toHaveText(stderr.replace("duelrules: ", ""));
  await page.getByText(/^All \d+ cards/).click();
  await expect(page.locator("#catalog ~ * li").first()).toContainText("Würm Creature · 1800/1000");
});

test("pasted text is kept while it is wrong, and a deck is judged", async ({ player, page }) => {
  await player.open("#/shardbound/files");
  await page.getByText("Or paste a deck list").click();
  await page.getByLabel("The deck list").fill("4 Ember Hund");
  await player.button("Add").click();
  await expect(page.locator("main .error:not(:empty)")).toContainText('did you mean "Ember Hound"?');
  await expect(page.getByLabel("The deck list")).toHaveValue("4 Ember Hund");
  await page.getByLabel("The deck list").fill("4 Ember Hound");
  await player.press("Add");
  await expect(page.locator("#files-deck ~ ul")).toContainText("The deck is not legal.");
  await player.button("Remove Pasted deck 1").click();
  await player.press("Remove it");
  await expect(page.locator(".action")).toHaveCount(0);
});

test("a game that met a fault since corrected opens, and says where it stops", async ({ player, page }) => {
  await player.open("#/sharedboard/files");
  await player.addFile("saved", inRoot("testdata/corrected/burrow-again.json"));
  await player.openSaved("burrow-again.json");
  await expect(page.locator("#status")).toContainText("is illegal");
});

test("a new version of a card reaches the table, and an old link offers it", async ({ player, page }) => {
  await player.open("#/wyrdstone/files");
  await player.addFile("cards", file("mine.csv", "name,attack,health\nOx,3,9"));
  await player.open("#/wyrdstone/table");
  await player.edit("south-lanes-4", { Name: "Ox" });
  const old = page.url();
  await player.open("#/wyrdstone/files");
  await player.addFile("cards", file("mine.csv", "name,attack,health\nOx,4,9"));
  await player.open("#/wyrdstone/table");
  await expect(player.spot("south-lanes-4")).toContainText("4/9");
  await player.open(old);
  await expect(player.spot("south-lanes-4")).toContainText("3/9");
  await player.press("Use mine");
  await expect(player.spot("south-lanes-4")).toContainText("4/9");
});

test("a user's text stays text", async ({ player, friend, page }) => {
  const name = '<img src=x onerror="alert(1)"> & <b>Ox</b>';
  await player.open("#/sharedboard/files");
  await player.addFile("cards", file("<i>mine</i>.json", JSON.stringify([{ name, attack: 9, health: 9 }])));
  await expect(page.locator(".action b")).toHaveText("<i>mine</i>.json");
  await player.open("#/sharedboard/table");
  await player.edit("south-board-1", { Name: name });
  await friend.open(page.url());
  await expect(friend.headline).toContainText(name);
  await expect(friend.page.locator(".steps").first()).toContainText(name);
  await expect(friend.page.locator("img")).toHaveCount(0);
});
