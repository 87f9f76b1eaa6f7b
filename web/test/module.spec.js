// duelrules.js in Node, against the command.

import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { unpack } from "../page/lzma.js";
import { command, gzippedSize, inRoot, root } from "./files.js";

const games = ["shardbound", "wyrdstone", "sharedboard"];
let duelrules;

test.beforeAll(async () => {
  const { load } = await import(inRoot("dist/web/duelrules.js"));
  duelrules = await load();
});

/** The keys that are arguments of each command, in order. The others are flags. */
const argumentsOf = {
  combat: ["game", "attacker", "target"],
  table: ["game"],
  solve: ["file"],
  advise: ["file"],
  resolve: ["file", "actions"],
  rules: ["query"],
  cards: ["game", "names"],
  deck: ["game", "file"],
};
const flagOf = { attackers: "attacker", targets: "target", decks: "deck", options: "option", own_life: "own-life" };

function commandLine(name, request) {
  const words = argumentsOf[name].flatMap((key) => request[key] ?? []);
  for (const [key, value] of Object.entries(request).filter(([key]) => !argumentsOf[name].includes(key))) {
    const values = key === "options" ? Object.entries(value).map((option) => option.join("=")) : [value].flat();
    words.push(...values.map((each) => `--${flagOf[key] ?? key}=${each}`));
  }
  return [name, ...words, "--format", "json"];
}

function withFiles(request) {
  const read = (name) => ({ name, data: readFileSync(inRoot(name)) });
  const files = ["file", "collection", "cards", "decks"].filter((key) => key in request);
  const entries = files.map((key) => [key, Array.isArray(request[key]) ? request[key].map(read) : read(request[key])]);
  return { ...request, ...Object.fromEntries(entries) };
}

/** The result, the notes and any error must be the command's. */
function expectAlike(name, request) {
  const line = commandLine(name, request);
  const { stdout, stderr, status } = command(line);
  let said = "";
  let result;
  try {
    result = duelrules[name](withFiles(request), { onNote: (note) => (said += `duelrules: note: ${note}\n`) });
  } catch (error) {
    expect(error.name).toBe("InputError");
    said += `duelrules: ${error.message}\n`;
  }
  expect(result, line.join(" ")).toEqual(status === 2 ? undefined : JSON.parse(stdout));
  if (!result?.refused) expect(said, line.join(" ")).toBe(stderr);
}

for (const game of games) {
  test(`${game}: each method gives the command's JSON`, () => {
    const cards = [`testdata/cards/${game}.json`];
    const deck = `testdata/decks/${game}${game === "shardbound" ? "" : "-1"}.txt`;
    const saved = `testdata/format1/${game}`;
    expectAlike("combat", { game, attacker: "4/3", target: "2/4", life: 7, own_life: 5 });
    expectAlike("combat", { game, attacker: "4/3 | 5/1", target: "2/4 | 1/1" });
    expectAlike("combat", { game, attacker: "Nobody" });
    expectAlike("table", { game });
    expectAlike("table", { game, cards, attackers: ["3/3"] });
    expectAlike("cards", { game, cards });
    expectAlike("cards", { game, cards: [`${saved}/cards.csv`], own: true });
    expectAlike("deck", { game, cards, file: deck, collection: deck });
    expectAlike("deck", { game, file: deck });
    expectAlike("rules", { query: `${game} when can a creature attack` });
    expectAlike("resolve", { file: `${saved}/game.json` });
    expectAlike("resolve", { file: `${saved}/real-cards/unfinished.json`, as: "south" });
    expectAlike("solve", { file: `${saved}/real-cards/unfinished.json`, budget: 50_000 });
    expectAlike("advise", { file: `${saved}/real-cards/unfinished.json`, effort: 50_000, seed: 7 });
  });
}

test("so it does for each example, and for the other flags", () => {
  for (const name of readdirSync(inRoot("examples/positions"))) {
    expectAlike("solve", { file: `examples/positions/${name}` });
  }
  const file = "examples/positions/shardbound.json";
  const deck = "shardbound/samples/ember.txt";
  expectAlike("solve", { file: "examples/positions/shardbound-trap.json", decks: [deck] });
  expectAlike("resolve", { file, actions: ["attack 1 at 1", "attack 1 at 1"], seed: "18446744073709551615" });
  expectAlike("combat", { game: "sharedboard", attacker: "3/2", beside: ["1/4,guard"] });
  expectAlike("combat", { game: "sharedboard", attacker: "3/2", target: "3/3", options: { no_strike_back: true } });
  expectAlike("combat", { game: "wyrdstone", turn: 52, own_life: 40, life: 55 });
  expectAlike("table", { game: "wyrdstone", sample: true, targets: ["2/9"] });
  expectAlike("cards", { game: "wyrdstone", names: ["Wolf"] });
  expectAlike("deck", { game: "shardbound", file: deck, odds: "Ember Hound" });
  expectAlike("rules", {});
});

test("a bad request is an error that names its key, and the games go on", () => {
  expect(() => duelrules.combat({ game: "shardbound", atacker: "1" })).toThrow('did you mean "attacker"?');
  expect(() => duelrules.solve({})).toThrow('needs a file as its "file"');
  expect(() => duelrules.cards({ game: "wyrdstone", cards: "name" })).toThrow("give a list of files");
  const onProgress = () => {
    throw new Error("a listener's own");
  };
  const file = { game: "wyrdstone", position: {} };
  expect(() => duelrules.advise({ file, effort: 1000 }, { onProgress })).toThrow("a listener's own");
  expect(duelrules.resolve({ file, actions: ["pass"] }).to_act).toBe("south");
});

test("the manual's program runs in Node, prints what it says, and ends", () => {
  const [, program] = readFileSync(inRoot("docs/web.md"), "utf8").match(/```js\n(.*?)```/s);
  const said = [...program.matchAll(/console\.log\(.*\/\/ (.*)/g)].map((match) => `${match[1]}\n`);
  const { stdout, stderr } = spawnSync("node", ["--input-type=module"], {
    input: program,
    cwd: root,
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0" },
  });
  expect(stderr + stdout).toBe(said.join(""));
});

test("the whole page is at most 2.5 MB gzipped", () => {
  expect(gzippedSize()).toBeLessThanOrEqual(2_500_000);
});

test("the games unpack as xz unpacks them, and a file that is cut short is an error", () => {
  const path = inRoot("dist/web/duelrules.wasm.lzma");
  const packed = readFileSync(path);
  const byXz = execFileSync("xz", ["--format=lzma", "-dc", path], { maxBuffer: 1 << 28 });
  expect(byXz.equals(unpack(packed))).toBe(true);
  expect(() => unpack(packed.subarray(0, 100_000))).toThrow("cut short");
});
