package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/catalogue"
)

// Rules returns Sharedboard's catalogue: the written rules by section, then this
// project's rulings.
func Rules() []core.Rule { return catalogue.Join(writtenRules(), rulings()) }

// FindRule returns the rule or ruling that has an ID, such as "BOARD-5.3", in any
// letter case. Its error names the nearest.
func FindRule(id core.RuleID) (core.Rule, error) { return catalogue.Find(Rules(), id) }

func writtenRules() []catalogue.Section {
	return []catalogue.Section{
		{Title: "Heroes and losing", Rules: []core.Rule{{
			ID:          "BOARD-1.1",
			Text:        "There are two players, each represented by a hero card.",
			SearchWords: "what is a hero, commander, leader, avatar, number of players",
		}, {
			ID:          "BOARD-1.2",
			Text:        "A hero's ability has one use a game, unless a card changes that.",
			SearchWords: "hero power, how often, once per game, every turn, again, twice",
		}, {
			ID:          "BOARD-1.3",
			Text:        "A player's starting life is their hero's.",
			SearchWords: "how much life do I start with, starting health, life total",
		}, {
			ID:          "BOARD-1.4",
			Text:        "A player whose life is 0 or lower loses.",
			SearchWords: "how to win the game, lethal, zero health, victory, win condition, dead",
		}, {
			ID:          "BOARD-1.5",
			Text:        "Drawing from an empty deck loses the game. An empty deck is no loss until then.",
			SearchWords: "deck out, mill, fatigue, run out of cards, no cards left, last card, library",
		}}},
		{Title: "Setting up", Rules: []core.Rule{{
			ID:          "BOARD-2.1",
			Text:        "The winner of a coin flip chooses the starting player. (The rulebook also says otherwise: R1.)",
			SearchWords: "who goes first, who starts, coin toss, turn order",
		}, {
			ID:          "BOARD-2.2",
			Text:        "After the coin, each player bans one of the opponent's Sharedboard cards.",
			SearchWords: "ban phase, how bans work, how many, veto, strike",
		}, {
			ID:          "BOARD-2.3",
			Text:        "After the bans, each player draws 4 cards.",
			SearchWords: "starting hand size, opening hand, how many cards at the start",
		}, {
			ID: "BOARD-2.4",
			Text: "A player may replace any opening cards: they go under the deck, as many are drawn, and then the " +
				"deck is shuffled.",
			SearchWords: "mulligan, redraw, swap, bad starting hand, get the same card back, partial",
		}, {
			ID:          "BOARD-2.5",
			Text:        "A player replaces cards once only.",
			SearchWords: "second mulligan, mulligan twice, again, how many mulligans",
		}, {
			ID:          "BOARD-2.6",
			Text:        "The starting player, whoever won the coin, skips their first turn's draw.",
			SearchWords: "going first, draw on turn one, on the play",
		}}},
		{Title: "The turn", Rules: []core.Rule{{
			ID: "BOARD-3.1",
			Text: "Players alternate, and play cards in their own turn only. The stages around their choices run " +
				"by themselves.",
			SearchWords: "instant, respond, opponent's turn, interrupt, counter, react, flash",
		}, {
			ID:          "BOARD-3.2",
			Text:        "A player's beings return to full health as that player's turn starts.",
			SearchWords: "damage stays, wears off, persists, heal between turns, regenerate, reset, wounds, permanent",
		}, {
			ID:          "BOARD-3.3",
			Text:        "The draw phase draws one card; abilities can draw more.",
			SearchWords: "how many cards do I draw each turn, per turn, draw step",
		}, {
			ID:          "BOARD-3.4",
			Text:        "At any point of their turn, a player may trade 3 discards, and nothing more, for one draw.",
			SearchWords: "cycle, discard three to draw, loot, dead cards, exchange, bad hand",
		}, {
			ID:          "BOARD-3.5",
			Text:        "A hand holds 10 cards; a card drawn beyond that is destroyed.",
			SearchWords: "hand limit, maximum hand size, overdraw, burn, full hand, too many cards",
		}, {
			ID:          "BOARD-3.6",
			Text:        "A turn allows 90 seconds.",
			SearchWords: "turn timer, time limit, clock, rope, how long",
		}, {
			ID:          "BOARD-3.7",
			Text:        "A player can extend the timer of their current turn, a limited number of times in a match.",
			SearchWords: "more time, extra time, time bank, extension, add time",
		}}},
		{Title: "Energy and Cheat", Rules: []core.Rule{{
			ID:          "BOARD-4.1",
			Text:        "A turn brings energy, and playing a card spends its cost: a cost of 3 out of 8 leaves 5.",
			SearchWords: "mana, pay, how energy works, resource",
		}, {
			ID: "BOARD-4.2",
			Text: "A card that costs more than the player has cannot be played, unless a mechanic such as Cheat " +
				"allows it.",
			SearchWords: "not enough mana, afford, overspend, too expensive, debt, why can't I play",
		}, {
			ID:          "BOARD-4.3",
			Text:        "Only resources limit how many cards are played in a turn.",
			SearchWords: "how many cards per turn, maximum plays, multiple creatures, dump my hand",
		}, {
			ID:          "BOARD-4.4",
			Text:        "Cheat 1 takes 1 off the cost of the next card played, whatever that card is, and is then spent.",
			SearchWords: "what Cheat is, use Cheat, discount, cost reduction, cheaper, the Coin, wasted, choose, played",
		}, {
			ID:          "BOARD-4.5",
			Text:        "The second player, whoever won the coin, gains Cheat 1 on their first turn.",
			SearchWords: "going second, bonus, compensation, the Coin, advantage",
		}, {
			ID: "BOARD-4.6",
			Text: "The second player keeps that first Cheat, across turns, until they play a card. An ability is " +
				"not a card.",
			SearchWords: "save Cheat for later, expire, carry over, hold, hero power uses Cheat",
		}, {
			ID:          "BOARD-4.7",
			Text:        "The second player gains Cheat 1 again on their fifth turn. (Another passage omits this: R2.)",
			SearchWords: "second Cheat, another, turn five, going second",
		}}},
		{Title: "Beings and auras", Rules: []core.Rule{{
			ID:          "BOARD-5.1",
			Text:        "A player has room for 8 beings.",
			SearchWords: "board limit, maximum creatures, how many, board size, slots, full board",
		}, {
			ID:          "BOARD-5.2",
			Text:        "A player has room for 4 auras.",
			SearchWords: "aura limit, maximum, how many enchantments, slots",
		}, {
			ID:          "BOARD-5.3",
			Text:        "A being enters, by any route, with Battle Fever, which stops it attacking on its first turn.",
			SearchWords: "summoning sickness, attack right away, immediately, just played, same turn, revived, sleep",
		}, {
			ID:          "BOARD-5.4",
			Text:        "A being may attack a being or a player, as its controller chooses.",
			SearchWords: "go face, attack the hero directly, choose a target, block, blockers",
		}, {
			ID:          "BOARD-5.5",
			Text:        "Abilities such as Guard, Aerial and Burrow restrict what a being may attack.",
			SearchWords: "keywords, attack restrictions, evasion, why can't I attack that",
		}, {
			ID:          "BOARD-5.6",
			Text:        "A destroyed card goes to the Afterlife.",
			SearchWords: "graveyard, discard pile, where dead creatures go, what is the Afterlife",
		}, {
			ID:          "BOARD-5.7",
			Text:        "A card's mechanic can keep it out of the Afterlife.",
			SearchWords: "exile, banish, fleeting, removed from the game, skip the graveyard",
		}, {
			ID:          "BOARD-5.8",
			Text:        "An ability can bring a card back from the Afterlife.",
			SearchWords: "revive, resurrect, reanimate, return from the graveyard, recursion, recall",
		}}},
		{Title: "Abilities", Rules: []core.Rule{{
			ID:          "BOARD-6.1",
			Text:        "An activated ability is available at any point of the turn.",
			SearchWords: "when can I use an ability, timing, before or after attacking, activate",
		}, {
			ID:          "BOARD-6.2",
			Text:        "An activated ability has one use in each of its owner's turns, and none in the opponent's.",
			SearchWords: "ability twice, how often, once per turn, again, on the opponent's turn, activate",
		}, {
			ID:          "BOARD-6.3",
			Text:        "Battle Fever does not block an activated ability.",
			SearchWords: "summoning sickness, use an ability right away, just played, same turn, tap ability",
		}, {
			ID:          "BOARD-6.4",
			Text:        "A passive ability works from the moment its card enters play.",
			SearchWords: "static, aura starts, immediately, right away, always on, summoning sickness",
		}}},
		{Title: "Series", Rules: []core.Rule{{
			ID:          "BOARD-7.1",
			Text:        "Some modes play a best of 2.",
			SearchWords: "match format, how many games, best of three, bo2, bo3, tournament",
		}, {
			ID: "BOARD-7.2",
			Text: "Between the games of a series a player may change their Sharedboard cards and their Heroic " +
				"being.",
			SearchWords: "sideboard, side deck, swap cards between games",
		}, {
			ID:          "BOARD-7.3",
			Text:        "Throughout a series a player keeps the same 45 cards and the same hero.",
			SearchWords: "switch deck or hero between games, change, match, locked",
		}}},
	}
}
