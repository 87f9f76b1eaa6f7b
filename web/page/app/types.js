// The shapes that the page's modules share. Those that come from the games mirror cmd/web/internal/calls.

/**
 * @typedef {Record<string, any>} Json
 * @typedef {"north" | "south"} Player
 * @typedef {{ name: string, data: any }} NamedFile
 *
 * @typedef {{ name: string, kind: string, stats: string, text: string, sample: boolean, data: Json }} Card
 * @typedef {{ enemy: boolean, zone: string, place: number, card: string }} Target
 * @typedef {{ text: string, verb: string, card: string, place: number, target: Target, foreseen: string,
 *   sure: boolean }} Action
 * @typedef {{ views: Json[], places: Record<string, number>, cards: Card[], actions: Action[] }} Table
 * @typedef {{ text: string, rule: string }} Step
 * @typedef {{ player: Player, action: string, steps: Step[], views: Json[] }} Move
 * @typedef {{ title: string, moves: Move[] }} Line
 * @typedef {{ verdict: string, caveats: string[], lines: Line[] }} Explanation
 * @typedef {Table & { saved: string, as: Player, ending: string, log: Move[], earlier: boolean,
 *   shared: Json | null, sample: boolean }} DuelMoment
 */

/**
 * What a player has set up in one game. An address holds a part of it.
 * @typedef {object} Work
 * @property {Record<string, boolean | number>} options
 * @property {Json} position
 * @property {Json[]} cards Those that the position needs beside the samples.
 * @property {boolean} [only] The cards are the whole set, as in a saved game that lists its own.
 * @property {Partial<Record<Player, NamedFile>>} [lists] The deck lists that unknown cards range over.
 * @property {string[]} [line] The actions whose steps are shown.
 * @property {Ask} [ask]
 * @property {Grid} [grid]
 *
 * @typedef {{ kind: "lethal" | "best", budget?: number }} Ask
 * @typedef {{ attackers: string[], targets: string[], cards: Json[] }} Grid
 */

/**
 * A practice duel. It holds hidden cards, so it is never in an address.
 * @typedef {{ saved: string, as: Player, bot: string, seed: string }} Duel
 */

/**
 * All that a screen is drawn from.
 * @typedef {object} Visit
 * @property {Game} game
 * @property {string} screen
 * @property {Work} work
 * @property {string} [rule]
 * @property {string} [query]
 * @property {Duel} [duel]
 * @property {DuelMoment} [moment] What the duel's player sees.
 *
 * @typedef {(visit: Visit, left: AbortSignal) => Promise<Node>} Screen
 */

/**
 * How a game's position is drawn and typed. It holds no rule.
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {Json} example A position with an attack that is worth seeing.
 * @property {Json} empty
 * @property {string} attackVerb
 * @property {string} [opensAttacks] The action that leads to the phase of attacks.
 * @property {string} [attackNote]
 * @property {(defender: Json) => string | false} [unless] What the line for an attack leaves out.
 * @property {Record<string, string>} [labels] For the actions whose text would mislead.
 * @property {(view: Json) => string | false | undefined} [prompt] What the player is being asked, if it is no usual move.
 * @property {(verb: string) => string | undefined} zoneOf The zone of the card that acts.
 * @property {(view: Json) => (string | false)[]} turnMarks
 * @property {Field[]} turnFields
 * @property {{ key: string, word: string }} life
 * @property {(side: Json) => Mark[]} sideMarks
 * @property {Field[]} sideFields
 * @property {Zone[]} zones From the player to the middle of the table.
 * @property {Pile[]} piles
 * @property {Pile} [middle]
 * @property {string} creatureHelp How a creature is typed in a grid.
 * @property {{ attackers: string[], targets: string[] }} exampleGrid
 *
 * @typedef {{ text: string, look?: string }} Mark
 * @typedef {{ stats?: string, marks: unknown[], look?: string }} Face A mark that is no text is left out.
 *
 * @typedef {object} Zone
 * @property {string} key
 * @property {string} place The word for one of its places.
 * @property {boolean} [closesUp] It has no empty places.
 * @property {(entry: Json, now: Json, card: Json) => Face} face
 * @property {Field[]} fields
 *
 * @typedef {object} Pile
 * @property {string} key
 * @property {string} title
 * @property {string[]} kinds
 * @property {string} [size] The key of a view that counts it.
 * @property {string[]} [shownAs] The keys of the opponent's view that have those of its cards which were shown.
 * @property {boolean} [isSpread] Its cards are drawn, and not only counted.
 * @property {boolean} [canHide] A card of it may be "?".
 * @property {boolean} [isOfSetUp] It is drawn only while it has cards.
 * @property {boolean} [canLeaveOut] To leave it out is not to leave it empty.
 * @property {string} [hint]
 */

/**
 * One control of a form.
 * @typedef {object} Field
 * @property {"number" | "flag" | "choice" | "words" | "text" | "name" | "card" | "cards"} type
 * @property {string} key A path into the value, such as "energy.fire".
 * @property {string} label
 * @property {string} [hint]
 * @property {[string, string][]} [choices] Each value with its label.
 * @property {string[]} [kinds] The kinds of card to suggest.
 * @property {string[]} [stats] The names of the stats, if a stat line will do for a card.
 * @property {Json} [hidden] The keys that go with "?", if the card may be that.
 * @property {Pile} [pile]
 * @property {(value: Json) => any} [read] In place of the key's value.
 * @property {(value: Json, typed: any) => void} [write]
 */

export {};
