package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/inquiry"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// NewQuestion returns a position as a question, for [solve.Question.Solve] and for the advice of
// package sim. A card of a hand or a deck may be "?". A nil Deck is unknown, and an empty one is empty.
// Rolls are unknown unless the position has a Chance.
//
// A side's unknown cards range over its deck list, which need not be legal, or over the card set if that is
// nil. The rest is as for [Load].
func NewQuestion(cards *Cards, options Options, at Position, north, south *Deck) (*solve.Question[Action], error) {
	g, given, err := loadUnknown(cards, options, at)
	if err != nil {
		return nil, err
	}
	if given.Ranges, err = inquiry.Ranges(g.rangeOf, north, south); err != nil {
		return nil, err
	}
	return kit().Ask(g, given)
}

// Question returns the game as a question. Its cards are known, but not the order of its decks, nor its
// rolls unless it has a seed or a Chance. A deck that a typed position has left out is unknown. That, and what
// [solve.Question.Seen] hides, range over the card set.
func (g *Game) Question() *solve.Question[Action] {
	return kit().AskAsItIs(g.Clone(), &g.ref, [2]*unknown.Range{g.cards.wholeSet(), g.cards.wholeSet()})
}

// Question returns a view of the player who must act as a question. What it hides ranges over the rest of
// the matchup's decks.
func (m *Matchup) Question(view View) (*solve.Question[Action], error) {
	g, err := m.Deal(view, 0)
	if err != nil {
		return nil, err
	}
	return kit().AskAsItIs(g, &g.ref, m.rangesFor(g.cards)).Seen(), nil
}

func loadUnknown(cards *Cards, options Options, at Position) (*Game, inquiry.Given, error) {
	g, err := loadAny(cards, options, at, true)
	if err != nil {
		return nil, inquiry.Given{}, err
	}
	leftOut := [2]bool{at.North.Deck == nil, at.South.Deck == nil}
	return g, inquiry.Given{Names: g.ref.Names, LeftOut: leftOut, KnowsRolls: at.Chance != 0}, nil
}

// rangeOf returns the cards of a deck list, or of the set for none.
func (g *Game) rangeOf(from *Deck) (*unknown.Range, error) {
	if from == nil {
		return g.cards.wholeSet(), nil
	}
	d, _, err := g.cards.checkDeck(g.options, *from, nil)
	return g.cards.listOf(d), err
}

func (c *Cards) listOf(d deck) *unknown.Range {
	list := unknown.DeckList(d.shuffledIn(), c.classOf)
	list.Common = d.offered
	return list
}

func kit() inquiry.Kit[Action] {
	return inquiry.Kit[Action]{
		Hooks: solve.Hooks[Action]{
			Table:        func(g solve.Game[Action]) unknown.Table { return board{g.(*Game)}.Table() },
			NamesStandIn: func(a Action) bool { return a.names.IsStandIn(max(a.card, a.target.card)) },
			Deal:         func(g solve.Game[Action], dice *core.Chance) error { return g.(*Game).dealUnknown(dice) },
			Readings:     func(g solve.Game[Action]) []solve.Reading[Action] { return g.(*Game).readings() },
			View:         func(g solve.Game[Action], p core.Player) any { return g.(*Game).View(p) },
			OnChance:     language.Rules.Chance,
		},
		GiveDeck: func(g solve.Game[Action], p core.Player) { g.(*Game).giveDeck(p) },
	}
}

// giveDeck leaves room for all the cards that the side can still gain.
func (g *Game) giveDeck(p core.Player) {
	size := board{g}.Table().DeckSize(unknown.Side(p), deckSize-g.options.SharedboardCards, deckSize)
	g.players[p].deck = zones.PileOf(slices.Repeat([]cardset.ID{unknown.Any.Of(g.ref.Names)}, size))
}

// dealUnknown makes a real game of an open one, for the player who must act.
func (g *Game) dealUnknown(dice *core.Chance) error {
	if !g.ref.Unknown.Assumed().KnowsRolls {
		g.ref.Chance = core.Chance(dice.Uint64())
	}
	err := g.abilities.Deal(g.ToAct(), dice)
	if g.decided {
		g.guessChoice(dice)
	}
	return err
}

// apartFromTurn are the options that cannot change how the rest of a turn goes.
var apartFromTurn = []string{
	"winner_starts", "first_cheat_only", "energy_start", "energy_step", "energy_cap", "sharedboard_cards", "copies",
	"heroic_optional", "extensions", "extension_seconds",
}

// readings returns the other readings of the rulings that can decide a turn.
func (g *Game) readings() (all []solve.Reading[Action]) {
	at := g.Position()
	for _, other := range inquiry.Alternatives(Rules(), g.options.Options, apartFromTurn...) {
		if under, err := loadAny(g.cards, other.Options, at, true); err == nil {
			edit := func(g solve.Game[Action]) { g.(*Game).options = under.options }
			all = append(all, solve.Reading[Action]{Ruling: other.Ruling, Option: other.Setting, Edit: edit})
		}
	}
	if slices.ContainsFunc(g.players[g.active.Opponent()].board(), isGuard) {
		edit := func(g solve.Game[Action]) { g.(*Game).dropPrintedGuards() }
		const words = "a Guard did not have to be attacked first"
		all = append(all, solve.Reading[Action]{Ruling: "BOARD-R12", Words: words, Edit: edit})
	}
	return append(all,
		forbidding("BOARD-R13", "every Guard bound an Aerial attacker", fliesPastGuard),
		forbidding("BOARD-R16", "a being's ability used up its attack", hasUsedAbility),
	)
}

// forbidding returns a reading that forbids some attacks. Victim is nil for the player.
func forbidding(
	ruling core.RuleID, words string, forbids func(attacker, victim *permanent, enemy *player) bool,
) solve.Reading[Action] {
	return solve.Reading[Action]{Ruling: ruling, Words: words, Forbids: func(game solve.Game[Action], a Action) bool {
		g := game.(*Game)
		p := g.active
		return a.verb == attack && forbids(g.players[p].at(a.place), g.aimedAt(p, a.target), &g.players[p.Opponent()])
	}}
}

func fliesPastGuard(attacker, victim *permanent, enemy *player) bool {
	canBeAttacked := func(c permanent) bool { return c.has(guard) && attacker.checkReach(&c).Allowed() }
	return (victim == nil || !victim.has(guard)) && slices.ContainsFunc(enemy.board(), canBeAttacked)
}

func hasUsedAbility(attacker, _ *permanent, _ *player) bool { return attacker.used != 0 }

// dropPrintedGuards has the game play on as if no card had Guard.
func (g *Game) dropPrintedGuards() {
	g.defs = slices.Clone(g.defs)
	for i := range g.defs {
		g.defs[i].keywords &^= guard
	}
	g.appraiseAll()
}
