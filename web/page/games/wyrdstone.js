// Wyrdstone's board: lanes that face each other, and each mage's energy in five elements.

import { capital } from "../app/dom.js";

/** @import { Field, Game, Json } from "../app/types.js" */

const elements = ["fire", "water", "air", "earth", "death"];

/**
 * A number of the first temporary effect of a kind. One that is left without a number goes.
 * @param {string} kind
 * @param {"amount" | "turns"} key
 * @param {string} label
 * @returns {Field}
 */
function effectField(kind, key, label) {
  /** @param {Json} holder */
  const find = (holder) => holder.effects?.find((/** @type {Json} */ effect) => effect.kind === kind);
  return {
    type: "number",
    key: `${kind}-${key}`,
    label,
    read: (holder) => find(holder)?.[key],
    write(holder, typed) {
      if (!find(holder)) holder.effects = [...(holder.effects ?? []), { kind }];
      const effect = Object.assign(find(holder), { [key]: typed });
      if (!effect.amount && !effect.turns) holder.effects.splice(holder.effects.indexOf(effect), 1);
    },
  };
}

const poisonFields = [effectField("poison", "amount", "Poison"), effectField("poison", "turns", "Turns of poison")];

/**
 * @param {Json} holder
 * @returns {string[]}
 */
function effectMarks({ effects = [] }) {
  const inForce = effects.filter((/** @type {Json} */ effect) => effect.turns);
  return inForce.map((/** @type {Json} */ { kind, amount }) => (amount ? `${kind} ${amount}` : kind));
}

/** @type {Game} */
export const wyrdstone = {
  name: "wyrdstone",
  title: "Wyrdstone",
  example: {
    turn: 12,
    active: "south",
    north: { health: 14, lanes: [{ card: "Frost Lynx", wounds: 7 }, {}, { card: "Ice Wall" }] },
    south: {
      health: 38,
      energy: { fire: 3, air: 4 },
      lanes: [{ card: "Cave Bear" }, { card: "Keeper of the Heights" }],
      scrolls: ["Lightning", "Spark Goblin", "Fire Dart"],
    },
  },
  empty: { turn: 5, active: "south", north: {}, south: {} },
  attackVerb: "pass",
  attackNote: "Your creatures attack as your turn ends, after a scroll or a pass.",
  zoneOf: () => undefined,

  turnMarks: (view) => [view.rune_used && "rune used"],
  turnFields: [{ type: "flag", key: "rune_used", label: "This turn's rune has been used" }],

  life: { key: "health", word: "health" },
  sideMarks: (mage) => [
    ...elements.map((element) => ({ text: `${capital(element)} ${mage.energy?.[element] ?? 0}`, look: element })),
    ...effectMarks(mage).map((text) => ({ text })),
  ],
  sideFields: [
    { type: "number", key: "health", label: "Health" },
    ...elements.map(
      (element) =>
        /** @type {Field} */ ({ type: "number", key: `energy.${element}`, label: `${capital(element)} energy` }),
    ),
    ...poisonFields,
  ],

  zones: [
    {
      key: "lanes",
      place: "lane",
      face: (creature, now, card) => ({
        stats: `${now.attack ?? 0}/${now.health ?? 0}`,
        marks: [...(card.keywords ?? []), creature.wounds && "hurt", ...effectMarks(creature)],
        look: card.element,
      }),
      fields: [
        { type: "card", key: "card", label: "Creature", kinds: ["creature", "token"], stats: ["Attack", "Health"] },
        { type: "number", key: "wounds", label: "Wounds" },
        { type: "number", key: "attack_change", label: "Change of attack" },
        ...poisonFields,
        effectField("stun", "turns", "Turns of stun"),
        { type: "flag", key: "arrived", label: "It arrived in this turn" },
      ],
    },
  ],
  piles: [
    {
      key: "scrolls",
      title: "Scrolls",
      kinds: ["creature", "spell"],
      size: "scroll_count",
      shownAs: ["played"],
      isSpread: true,
      canHide: true,
      canLeaveOut: true,
      hint: "A name, or stats such as 4/10,cost=3,fire",
    },
    { key: "belt", title: "Runes", kinds: ["rune"], size: "rune_count", canHide: true },
    { key: "skills", title: "Skills", kinds: ["skill"] },
    { key: "artifacts", title: "Artifacts", kinds: ["artifact"] },
  ],

  creatureHelp: "A name or attack/health, then any words: stunned, wounds=3, +2.",
  exampleGrid: {
    attackers: ["Cave Bear", "Red Dragon", "3/8,stunned"],
    targets: ["Gust Wisp", "Frost Lynx,wounds=5", "2/9"],
  },
};
