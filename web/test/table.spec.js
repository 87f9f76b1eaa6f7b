// Setting up the table, and seeing what each attack will do. The numbers are worked out from the rulebooks.

import { contentOf, expect, linkTo, test } from "./player.js";

test("the first screen has a worked attack, and says that its cards are samples", async ({ player, page }) => {
  await player.open();
  await expect(player.headline).toContainText("The target falls and its owner takes 100");
  await expect(page.locator(".steps li", { hasText: "Coral Bulwark falls" })).toContainText("SHARD-4.6");
  await expect(page.locator(".notice")).toContainText("These cards are samples");
});

test("shardbound: a table is set up from nothing", async ({ player, page }) => {
  await player.open("#/shardbound/table");
  await player.press("Clear");
  await player.edit("south-field-2", {
    "By stats": true,
    Power: 1700,
    Guard: 900,
    piercing: true,
    "Change of Power": 500,
  });
  await player.edit("north-field-1", { Name: "coral bulwark", Position: ["Defense"] });
  await player.edit("north-field-3", { "Not known": true });
  await player.edit("north-traps-1", { "Not known": true });
  await player.edit("north", { Core: 900 });
  await player.edit("south-hand", { "Card to add": "Ember Bolt" });
  await expect(player.headline).toContainText("The target falls and its owner takes 200");
  await expect(page.locator(".ways")).toContainText("has 700 Core left");
  await expect(page.locator(".ways")).toContainText("leaves out North's unknown traps");
  await expect(player.spot("south-hand-1")).toContainText("Ember Bolt");

  await player.press("Steps attack 2 at 3");
  await expect(player.headline).toContainText("Guard 0 to 2199: it falls");
  await expect(page.locator(".ways .given")).toContainText("With a chance of");

  await player.spot("north-field-1").click();
  await player.press("Remove", player.dialog);
  expect(contentOf(page.url()).position.north.field).toEqual([{}, {}, { card: "?", position: "face-down" }]);
});

test("wyrdstone: a table is set up from nothing", async ({ player, page }) => {
  await player.open("#/wyrdstone/table");
  await player.press("Clear");
  await player.edit("south-lanes-1", { "By stats": true, Attack: 4, Health: 10 });
  await player.edit("south-lanes-2", { "By stats": true, Attack: 9, Health: 9, "Turns of stun": 1 });
  await player.edit("south-lanes-3", { "By stats": true, Attack: 3, Health: 3, twice: true });
  await player.edit("north-lanes-1", { Name: "Ice Wall", Wounds: 18 });
  await player.edit("north", { Health: 20 });
  await player.edit("south", { "Air energy": 4 });
  await player.edit("south-scrolls", { "Card to add": "Lightning" });
  await player.edit("north-belt", { "Card to add": "?" });
  await expect(player.headline).toContainText("Kills Ice Wall; strikes the mage for 6");

  await page.getByText("Other actions").click();
  await player.press("Steps cast Lightning");
  await expect(page.locator(".ways")).toContainText("has 7 health left");
});

test("sharedboard: a table is set up from nothing", async ({ player, page }) => {
  await player.open("#/sharedboard/table");
  await player.press("Clear");
  await player.edit("south-board-1", { "By stats": true, Attack: 3, Health: 4 });
  await player.edit("north-board-1", { Name: "Hill Giant", Wounds: 3, guard: true });
  await player.edit("south", { Energy: 2, Life: 12 });
  await player.edit("sharedboard", { "Card to add": "Firebolt" });
  await player.edit("north-hand", { "Card to add": "?" });
  await expect(player.headline).toContainText("The target falls; the attacker falls");
  await expect(player.button("Steps attack 1 directly")).toHaveCount(0);

  await page.getByText("Type an action").click();
  await page.getByLabel("Action", { exact: true }).fill("attack 1 directly");
  await player.button("Try it").click();
  await expect(page.locator("main .error")).toContainText("BOARD-R12");
});

test("a change that the game refuses is explained, and loses nothing", async ({ player, page }) => {
  await player.open("#/wyrdstone/table");
  const before = page.url();
  await player.spot("south-lanes-3").click();
  await player.fillIn({ Name: "Cave Baer", Wounds: 2 });
  await player.button("Done").click();
  await expect(player.dialog.getByRole("alert")).toContainText('did you mean "Cave Bear"?');
  await expect(player.dialog.getByLabel("Wounds")).toHaveValue("2");
  expect(page.url()).toBe(before);
});

test("each answer to a trap that is named has its steps", async ({ player, page }) => {
  const north = { traps: [{ card: "Tangling Roots" }] };
  const position = { turn: 4, active: "south", north, south: { field: [{ card: "1000/1000" }] } };
  await player.open(linkTo("shardbound", "table", { position }));
  await expect(player.headline).toContainText("unless a trap is sprung");
  await expect(page.locator(".ways .given")).toContainText('If North answers "decline"');
  await expect(page.locator(".ways summary")).toHaveText('If North answers "spring 1"');
});

const switches = [
  ["sharedboard", "no_strike_back", "The target falls; the attacker has 2 health left"],
  ["wyrdstone", "summoning_delay", "Pass, and attack. Strikes the mage for 2"],
];
for (const [game, option, after] of switches) {
  test(`${game}: a ruling is marked, and its alternative changes the answer`, async ({ player, page }) => {
    const lanes = [{ card: "2/2" }, { card: "5/5", arrived: true }];
    await player.open(game === "wyrdstone" ? linkTo(game, "table", { position: { north: { lanes } } }) : `#/${game}`);
    await expect(page.locator(".steps .rule", { hasText: "-R" }).first()).toContainText("unofficial");
    await expect(player.headline).not.toContainText(after);
    await player.button("Rulings").click();
    await player.untilDrawn(() => player.dialog.getByLabel(option).check());
    await expect(player.headline).toContainText(after);
    expect(contentOf(page.url()).options).toEqual({ [option]: true });
  });
}

test("shardbound: an option changes the board, unless the table cannot stand under it", async ({ player, page }) => {
  const field = [{}, {}, {}, { card: "Ember Hound" }];
  await player.open(linkTo("shardbound", "table", { position: { turn: 3, north: { field } } }));
  await player.button("Rulings").click();
  const places = player.dialog.getByLabel("creature_places");
  await places.fill("3");
  await places.blur();
  await expect(player.dialog.locator(".error:not(:empty)")).toContainText("a field has 3 places");
  await places.fill("7");
  await player.untilDrawn(() => places.blur());
  await expect(page.locator('[data-zone="field"] .slot')).toHaveCount(14);
});

test("a step's rule opens over the table, with a link of its own", async ({ player, page }) => {
  await player.open();
  await page.getByRole("link", { name: "SHARD-4.6" }).first().click();
  await expect(player.dialog).toContainText("Piercing");
  await player.untilDrawn(() => player.dialog.getByRole("link", { name: "SHARD-4.6" }).click());
  await expect(page).toHaveURL(/#\/shardbound\/rules\/SHARD-4.6$/);
});
