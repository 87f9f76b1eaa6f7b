package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/engine/inquiry"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// NewQuestion returns a position as a question, for [solve.Question.Solve] and for the advice of
// package sim. A scroll or a rune may be "?". The opponent's Scrolls are unknown if they are nil; the mage
// who must act has only those that are listed. Rolls are unknown unless the position has a Chance.
//
// A side's unknown cards range over its deck, which need not be legal, or over the card set if that is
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

// Question returns the battle as a question. Its cards are known, but not its rolls unless it has a seed
// or a Chance. What [solve.Question.Seen] hides ranges over the card set.
func (g *Game) Question() *solve.Question[Action] {
	return kit().AskAsItIs(g.Clone(), &g.ref, [2]*unknown.Range{g.cards.wholeSet(), g.cards.wholeSet()})
}

// Question returns a view of the mage who must act as a question. What it hides ranges over the rest of
// the matchup's decks.
func (m *Matchup) Question(view View) (*solve.Question[Action], error) {
	g, err := m.Deal(view, 0)
	if err != nil {
		return nil, err
	}
	return kit().AskAsItIs(g, &g.ref, m.rangesFor(g.cards)).Seen(), nil
}

func loadUnknown(cards *Cards, options Options, at Position) (*Game, inquiry.Given, error) {
	var leftOut [2]bool
	for p, m := range [...]*Mage{&at.North, &at.South} {
		if leftOut[p] = m.Scrolls == nil; leftOut[p] {
			m.Scrolls = m.Played
		}
	}
	g, err := loadAny(cards, options, at, true)
	if err != nil {
		return nil, inquiry.Given{}, err
	}
	return g, inquiry.Given{Names: g.ref.Names, LeftOut: leftOut, KnowsRolls: at.Chance != 0}, nil
}

// rangeOf returns the cards of a deck, or of the set for none.
func (g *Game) rangeOf(from *Deck) (*unknown.Range, error) {
	if from == nil {
		return g.cards.wholeSet(), nil
	}
	d, _, err := g.cards.checkDeck(g.options, *from, nil)
	if err != nil {
		return nil, err
	}
	return g.cards.listOf(&d), nil
}

// listOf has, for a deck that is drawn, each scroll that it may draw.
func (c *Cards) listOf(d *deck) *unknown.Range {
	cards := slices.Concat(d.scrolls, zones.Filled(d.belt[:]))
	for i, group := range d.spellbook {
		if d.counts[i] > 0 {
			cards = append(cards, group...)
		}
	}
	list := unknown.DeckList(cards, c.classOf)
	if len(d.scrolls) == 0 {
		list.Source, list.IsDeck = "the scrolls that their deck can draw", false
	}
	return list
}

func kit() inquiry.Kit[Action] {
	return inquiry.Kit[Action]{
		Hooks: solve.Hooks[Action]{
			Table:        func(g solve.Game[Action]) unknown.Table { return board{g.(*Game)}.Table() },
			NamesStandIn: func(a Action) bool { return a.names.IsStandIn(a.card) },
			Deal:         func(g solve.Game[Action], dice *core.Chance) error { return g.(*Game).dealUnknown(dice) },
			Readings:     func(g solve.Game[Action]) []solve.Reading[Action] { return g.(*Game).readings() },
			View:         func(g solve.Game[Action], p core.Player) any { return g.(*Game).View(p) },
			OnChance:     language.Rules.Chance,
		},
		GiveDeck:  func(g solve.Game[Action], p core.Player) { g.(*Game).giveScrolls(p) },
		HoldsDeck: true,
	}
}

// giveScrolls gives a mage the rest of a deck that is listed, and otherwise stand-ins for a least deck.
func (g *Game) giveScrolls(p core.Player) {
	m, table := &g.mages[p], board{g}.Table()
	rest := table.Unplaced(unknown.Side(p))
	scrolls := slices.Concat(m.scrolls, rest)
	if !table.Assumed().Ranges[p].IsDeck || len(scrolls) > maxDeck {
		scrolls = unknown.Any.Pad(g.ref.Names, slices.Clone(m.scrolls), min(minDeck, len(scrolls)))
	}
	m.setScrolls(scrolls)
}

// dealUnknown makes a real battle of an open one.
func (g *Game) dealUnknown(dice *core.Chance) error {
	if !g.ref.Unknown.Assumed().KnowsRolls {
		g.ref.Chance = g.cards.chanceFrom(dice)
	}
	return board{g}.Table().Deal(dice)
}

// readings returns the other readings of the rulings that can decide a turn.
func (g *Game) readings() (all []solve.Reading[Action]) {
	at := g.Position()
	for _, other := range inquiry.Alternatives(Rules(), g.options, "belt_size") {
		if under, err := loadAny(g.cards, other.Options, at, true); err == nil {
			edit := func(g solve.Game[Action]) { g.(*Game).playUnder(under.options) }
			all = append(all, solve.Reading[Action]{Ruling: other.Ruling, Option: other.Setting, Edit: edit})
		}
	}
	return all
}

func (g *Game) playUnder(options Options) {
	g.options = options
	g.abilities.SetLanes(options.Lanes)
}
