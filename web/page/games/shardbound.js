// Shardbound's board: a row of traps and a row of creatures for each Binder.

const mainDeck = ["creature", "spell", "trap"];

/** @type {import("../app/types.js").Game} */
export const shardbound = {
  name: "shardbound",
  title: "Shardbound",
  example: {
    turn: 5,
    active: "south",
    phase: "battle",
    north: { core: 1500, field: [{ card: "Coral Bulwark", position: "defense" }, { card: "Reef Skirmisher" }] },
    south: { field: [{ card: "Ash Lancer", power_change: 500 }, { card: "Quarry Mauler" }], hand: ["Ember Bolt"] },
  },
  empty: { turn: 5, active: "south", north: {}, south: {} },
  attackVerb: "attack",
  opensAttacks: "begin battle",
  unless: (binder) => binder.traps?.length > 0 && "a trap is sprung",
  prompt: (view) => view.to_act !== view.active && "You may answer in the bot's turn.",
  zoneOf: (verb) => (verb === "spring" ? "traps" : "field"),

  turnMarks: (view) => [`${view.phase} phase`, view.allowance_spent && "summon made"],
  turnFields: [
    {
      type: "choice",
      key: "phase",
      label: "Phase",
      choices: [
        ["build", "Build"],
        ["battle", "Battle"],
        ["end", "End"],
      ],
    },
    { type: "flag", key: "allowance_spent", label: "This turn's summon or set has been made" },
  ],

  life: { key: "core", word: "Core" },
  sideMarks: () => [],
  sideFields: [{ type: "number", key: "core", label: "Core" }],

  zones: [
    {
      key: "traps",
      place: "trap",
      face: (trap) => ({ marks: [trap.unarmed && "just set"], look: "trap" }),
      fields: [
        { type: "card", key: "card", label: "Trap", kinds: ["trap"], hidden: {} },
        { type: "flag", key: "unarmed", label: "It was set in this turn" },
      ],
    },
    {
      key: "field",
      place: "creature",
      face: (creature, _now, card) => ({
        stats: `${creature.power ?? 0}/\u200b${card.guard ?? 0}`,
        marks: [creature.position, ...(card.keywords ?? []), creature.attacked && "attacked"],
        look: creature.position,
      }),
      fields: [
        {
          type: "card",
          key: "card",
          label: "Creature",
          kinds: ["creature", "fusion"],
          stats: ["Power", "Guard"],
          hidden: { position: "face-down" },
          hint: "It lies face-down.",
        },
        {
          type: "choice",
          key: "position",
          label: "Position",
          choices: [
            ["attack", "Attack"],
            ["defense", "Defense"],
            ["face-down", "Face-down"],
          ],
        },
        { type: "number", key: "power_change", label: "Change of Power" },
        { type: "flag", key: "arrived", label: "It arrived in this turn" },
        { type: "flag", key: "attacked", label: "It has attacked in this turn" },
        { type: "flag", key: "changed", label: "It has changed position in this turn" },
        { type: "flag", key: "activated", label: "It has used its ability in this turn" },
      ],
    },
  ],
  piles: [
    {
      key: "hand",
      title: "Hand",
      kinds: mainDeck,
      size: "hand_size",
      shownAs: ["shown", "seen"],
      isSpread: true,
      canHide: true,
      hint: "A name, or stats such as 1700/1000,piercing,level=4",
    },
    { key: "deck", title: "Deck", kinds: mainDeck, size: "deck_size", canHide: true, canLeaveOut: true },
    { key: "dust", title: "Dust", kinds: [...mainDeck, "fusion"] },
    { key: "fusion_deck", title: "Fusion", kinds: ["fusion"], size: "fusion_deck_size", canHide: true },
  ],

  creatureHelp: "A name or Power/Guard, then any words: defense, facedown, piercing, +500.",
  exampleGrid: {
    attackers: ["Ember Hound", "Ash Lancer", "2100/800,crushing"],
    targets: ["Reef Skirmisher", "Coral Bulwark,defense", "1200/1500"],
  },
};
