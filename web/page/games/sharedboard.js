// Sharedboard's board: a hero and a row of beings and auras for each player, with the Sharedboard between them.

/** @import { Field, Game } from "../app/types.js" */

const played = ["being", "aura", "spell"];

/**
 * Whether an ability's number is among those that have been used.
 * @param {string} key
 * @param {number} number
 * @param {string} label
 * @returns {Field}
 */
function usedField(key, number, label) {
  return {
    type: "flag",
    key: `${key}-${number}`,
    label,
    read: (holder) => holder[key]?.includes(number) || undefined,
    write(holder, isUsed) {
      const others = (holder[key] ?? []).filter((/** @type {number} */ each) => each !== number);
      holder[key] = isUsed ? [...others, number] : others;
    },
  };
}

/** @type {Game} */
export const sharedboard = {
  name: "sharedboard",
  title: "Sharedboard",
  example: {
    turn: 7,
    active: "south",
    sharedboard: ["Firebolt"],
    north: {
      hero: "Oszek the Gravecaller",
      life: 6,
      board: [{ card: "Tomb Guard", damage: 2 }, { card: "Tunnel Worm" }],
    },
    south: { hero: "Maren the Warden", energy: 4, board: [{ card: "Iron Lancer" }, { card: "Cliff Hawk" }] },
  },
  empty: { turn: 5, active: "south", north: {}, south: {} },
  attackVerb: "attack",
  labels: { keep: "Keep the rest" },
  prompt(view) {
    const picked = view.pending?.[view.viewer];
    const soFar = picked ? ` Picked so far: ${picked.join(", ")}.` : "";
    if (view.pending?.trading) return `Pick the cards to trade away.${soFar}`;
    return {
      choose: "You have won the coin. Choose who goes first.",
      ban: "Ban one of the cards that the bot offers.",
      mulligan: `Pick any cards of your hand to replace, and then keep the rest.${soFar}`,
    }[/** @type {string} */ (view.phase)];
  },
  zoneOf: () => "board",

  turnMarks: (view) => [view.phase !== "main" && `set-up: ${view.phase}`],
  turnFields: [],

  life: { key: "life", word: "life" },
  sideMarks: (side) => [
    ...(side.hero ? [{ text: side.hero }] : []),
    { text: `Energy ${side.energy ?? 0}`, look: "air" },
    ...(side.cheat ? [{ text: `Cheat ${side.cheat}`, look: "death" }] : []),
  ],
  sideFields: [
    { type: "number", key: "life", label: "Life" },
    { type: "number", key: "energy", label: "Energy" },
    { type: "number", key: "cheat", label: "Cheat" },
    { type: "name", key: "hero", label: "Hero", kinds: ["hero"] },
    usedField("hero_used", 1, "The hero's first ability has been used"),
    usedField("hero_used", 2, "The hero's second ability has been used"),
  ],

  zones: [
    {
      key: "board",
      place: "place",
      closesUp: true,
      face: (entry, now, card) => ({
        stats: now.health && `${now.attack ?? 0}/${now.health}`,
        marks: [
          card.kind === "aura" && "aura",
          ...(now.keywords ?? []),
          entry.damage && "hurt",
          entry.fever && "fever",
          entry.attacked && "attacked",
          entry.silenced && "silenced",
        ],
        look: card.kind === "aura" ? "aura" : now.keywords?.includes("guard") && "guard",
      }),
      fields: [
        {
          type: "card",
          key: "card",
          label: "Being or aura",
          kinds: ["being", "token", "aura"],
          stats: ["Attack", "Health"],
        },
        { type: "number", key: "damage", label: "Wounds" },
        { type: "number", key: "attack_change", label: "Change of attack" },
        { type: "number", key: "health_change", label: "Change of health" },
        { type: "words", key: "granted", label: "Keywords that it has been given" },
        { type: "flag", key: "fever", label: "It has Battle Fever" },
        { type: "flag", key: "attacked", label: "It has attacked in this turn" },
        { type: "flag", key: "surfaced", label: "Its Burrow is over" },
        { type: "flag", key: "unshielded", label: "Its Shield has taken a hit" },
        { type: "flag", key: "silenced", label: "It has been silenced" },
        usedField("used", 1, "It has used its ability in this turn"),
      ],
    },
  ],
  piles: [
    { key: "offered", title: "Offered", kinds: played, isSpread: true, isOfSetUp: true },
    {
      key: "hand",
      title: "Hand",
      kinds: played,
      size: "hand_size",
      shownAs: ["shown", "seen"],
      isSpread: true,
      canHide: true,
      hint: "A name, or stats such as 3/2,guard,cost=3",
    },
    { key: "deck", title: "Deck", kinds: played, size: "deck_size", canHide: true, canLeaveOut: true },
    { key: "afterlife", title: "Afterlife", kinds: played },
  ],
  middle: { key: "sharedboard", title: "Sharedboard", kinds: played, isSpread: true },

  creatureHelp: "A name or attack/health, then any words: guard, aerial, burrow, wounds=1, +2/+1.",
  exampleGrid: {
    attackers: ["Iron Lancer", "Hill Giant", "2/1,aerial"],
    targets: ["Tomb Guard", "Cliff Hawk", "3/3"],
  },
};
