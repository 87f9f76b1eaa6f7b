// A player at the page. Any test fails if the page throws, or asks for anything but its own files.

import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";

export { expect };
export const games = ["shardbound", "wyrdstone", "sharedboard"];

export function linkTo(game, screen, content) {
  return `#/${game}/${screen}/${deflateSync(JSON.stringify({ format: 1, ...content })).toString("base64url")}`;
}

export function contentOf(url) {
  return JSON.parse(inflateSync(Buffer.from(url.split("/").at(-1), "base64url")));
}

class Player {
  faults = [];

  constructor(page) {
    this.page = page;
    this.home = `${process.env.PAGE_HOST}web/`;
    this.dialog = page.getByRole("dialog");
    this.headline = page.locator(".headline");
    this.verdict = page.locator("main .verdict");
    this.error = page.locator("#error");
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.context().on("request", (request) => {
      const isOwn = request.url().startsWith(this.home) || request.url().startsWith("blob:");
      if (!isOwn) this.faults.push(`it asked for ${request.url()}`);
    });
  }

  /** Does something that draws a screen, and waits for that. */
  async untilDrawn(act) {
    await this.page.locator("h1").evaluate((heading) => heading.setAttribute("data-old", ""));
    await act();
    await expect(this.page.locator("h1.unseen:not([data-old])")).toBeAttached();
    await expect(this.page.locator("[aria-busy]")).toHaveCount(0);
  }

  async open(address = "") {
    const url = new URL(address, this.home).href;
    if (this.page.url().startsWith(this.home) && url.includes("#")) return this.untilDrawn(() => this.page.goto(url));
    await this.page.goto(url);
    await expect(this.page.locator("h1.unseen")).toBeAttached();
  }

  async reload() {
    await this.page.reload();
    await expect(this.page.locator("h1.unseen")).toBeAttached();
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: typeof name === "string" }).first();
  }

  /** Presses a button that draws the screen anew. */
  press(name, within) {
    return this.untilDrawn(() => this.button(name, within).click());
  }

  spot(id) {
    return this.page.locator(`#${id}`);
  }

  /** Fills in the dialog. A true ticks a box, and a list of one picks a choice. */
  async fillIn(fields) {
    for (const [label, value] of Object.entries(fields)) {
      const control = this.dialog.getByLabel(label, { exact: true }).first();
      if (value === true) await control.check();
      else if (Array.isArray(value)) await control.selectOption({ label: value[0] });
      else await control.fill(`${value}`);
    }
  }

  async edit(id, fields) {
    await this.spot(id).click();
    await this.fillIn(fields);
    await this.press("Done", this.dialog);
    await expect(this.dialog).toBeHidden();
  }

  addFile(kind, file) {
    return this.untilDrawn(() => this.spot(`pick-${kind}`).setInputFiles(file));
  }

  async openSaved(name) {
    await this.button(`Open ${name}`).click();
    await this.press("Open the duel");
  }

  async beginDuel(game, seed = 1) {
    await this.open(`#/${game}/duel`);
    await this.page.getByLabel("Bot", { exact: true }).selectOption("greedy");
    await this.page.getByLabel("Seed").fill(`${seed}`);
    await this.press("Begin the duel");
  }

  /** Plays the first action of a duel's list, or else the last that stands alone. */
  async playAny() {
    const listed = this.page.locator("#moves ~ .actions .primary");
    const chosen = (await listed.count()) > 0 ? listed.first() : this.page.locator(".tools .primary").last();
    await this.untilDrawn(() => chosen.click());
  }

  /** Returns the path and the JSON of the file that the page saves. */
  async save() {
    const saving = this.page.waitForEvent("download");
    await this.button("Save as a file").click();
    const path = await (await saving).path();
    return { path, saved: JSON.parse(readFileSync(path)) };
  }
}

export const test = base.extend({
  player: async ({ page }, use) => {
    const player = new Player(page);
    await use(player);
    expect(player.faults).toEqual([]);
  },
  /** Another player, in a browser that has nothing stored. */
  friend: async ({ browser }, use) => {
    const page = await browser.newPage();
    const friend = new Player(page);
    await use(friend);
    await page.close();
    expect(friend.faults).toEqual([]);
  },
});
