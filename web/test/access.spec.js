// Every screen on a phone and a desktop, in light and dark, and by keyboard.

import AxeBuilder from "@axe-core/playwright";
import { expect, games, test } from "./player.js";

/** Checks what is shown, and leaves a screenshot of it in test-results. */
async function check(page, info, name) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
  expect.soft(found, name).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `${name} is too wide`).toBeLessThanOrEqual(0);
  await page.screenshot({ path: info.outputPath(`${name}.png`), fullPage: true });
}

for (const [i, game] of games.entries()) {
  for (const [j, width] of [360, 1280].entries()) {
    const colorScheme = (i + j) % 2 === 0 ? "light" : "dark";
    test(`${game}: axe finds nothing at ${width} pixels, in ${colorScheme}`, async ({ player, page }, info) => {
      await page.setViewportSize({ width, height: 740 });
      await page.emulateMedia({ colorScheme });
      await player.open(`#/${game}/table`);
      await player.press("Do I have lethal?");
      await expect(player.verdict).toContainText(":");
      await check(page, info, "table");
      await player.button("Step through on the board").click();
      await player.button("Next").click();
      await check(page, info, "line");
      await player.button("Done").click();
      for (const opener of [".slot:not(.empty)", ".spread .stack", "#rulings"]) {
        await page.locator(opener).first().click();
        await expect(player.dialog).toBeVisible();
        await check(page, info, `dialog-${opener.match(/\w+/)}`);
        await page.keyboard.press("Escape");
      }
      for (const screen of ["combat", "rules?q=attack", "files", "duel", "nowhere"]) {
        await player.open(`#/${game}/${screen}`);
        await check(page, info, screen.split("?")[0]);
      }
      await player.beginDuel(game);
      for (let turn = 0; turn < 3; turn++) await player.playAny();
      await check(page, info, "in-duel");
    });
  }
}

test("a table is changed, asked about and played on by keyboard alone", async ({ player, page }) => {
  async function tabTo(target) {
    for (let presses = 0; presses < 150; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press("Tab");
    }
    throw new Error("Tab does not reach it");
  }
  const enter = () => player.untilDrawn(() => page.keyboard.press("Enter"));
  await player.open();
  await tabTo(player.spot("south-field-3"));
  await page.keyboard.press("Enter");
  await expect(player.dialog.getByLabel("Name", { exact: true })).toBeFocused();
  await page.keyboard.type("3000/0");
  await enter();
  await expect(player.spot("south-field-3")).toBeFocused();

  await tabTo(player.button("Do I have lethal?"));
  await enter();
  await expect(player.verdict).toContainText("Yes");
  await expect(player.button("Do I have lethal?")).toBeFocused();

  await tabTo(player.button("Play it against a bot"));
  await enter();
  await tabTo(player.button("Play attack 3 at 2"));
  await enter();
  await expect(player.spot("north")).toContainText("100 Core"); // 1500, less 100 and 1300
});
