package wyrdstonetest

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/conformance/internal/unseen"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/write/prose"
	"github.com/duelrules/duelrules/wyrdstone"
)

// What an audit must know to follow a record.

// Life implements audit.Checks.
func (Checks) Life() string { return "health" }

// Consequences implements audit.Checks.
func (Checks) Consequences() map[blame.Key][]blame.Key {
	return map[blame.Key][]blame.Key{
		"*.lanes":   nil,
		"*.effects": nil,
		"*.health":  {blame.Outcome},
	}
}

// ReviewStart implements audit.Checks.
func (Checks) ReviewStart(s blame.Step) (n blame.Notes) {
	n.Cite("WYRD-1.2", "start", "*.energy")
	n.Cite("WYRD-1.4", "start", "*.scrolls")
	n.Cite("WYRD-1.5", "start", "*.scrolls")
	n.Suspect("WYRD-1.3", "start", "*.energy")
	n.Doubt("WYRD-R1:sixty", "*.health")
	first := s.After.(wyrdstone.Position).Active
	isPlain := !s.Events.From("turn").Has("trigger")
	n.Doubt("WYRD-R8:first-turn", blame.Unless(!isPlain, blame.Of(first, "energy"))...)
	n.Doubt("WYRD-R8:own-income", blame.Of(first.Opponent(), "energy"))
	isFloored := func(e blame.Event) bool {
		return slices.ContainsFunc(elements, func(element wyrdstone.Element) bool {
			before, after := e.Number(string(element))
			return before != after && min(before, after) == 0
		})
	}
	isWatched := slices.ContainsFunc(s.Standing(s.After, standingKeys), func(c undertest.Card) bool {
		return c.Has("when:energy-gain when:energy-loss when:energy-above")
	})
	if isWatched || slices.ContainsFunc(s.Events.By("WYRD-1.7"), isFloored) {
		n.Doubt("WYRD-R23", "*.health", "*.energy", "*.lanes")
	}
	return n
}

// Grounds implements audit.Checks.
func (Checks) Grounds(d blame.Dispute) []blame.Key {
	switch at := d.At.(wyrdstone.Position); {
	case at.Outcome.Rule == "WYRD-8.1":
		return []blame.Key{blame.OfLoser(at.Outcome, "health")}
	case at.Outcome.Over():
		return []blame.Key{"*.health", blame.Outcome}
	case d.RefusedBy("WYRD-1.1", "WYRD-1.4", "WYRD-1.8", "WYRD-3.2"), d.RefusedBy("WYRD-3.1") && at.RuneUsed:
		return nil
	case d.RefusedBy("WYRD-3.1"):
		return []blame.Key{blame.Of(d.Player, "belt")}
	case d.RefusedBy("WYRD-6.2", "WYRD-6.3"):
		return []blame.Key{blame.Of(d.Player, "energy")}
	}
	return []blame.Key{"*.lanes.*.card"}
}

// IsIdle implements audit.Checks.
func (Checks) IsIdle(blame.Move) bool { return false }

// Blanks implements unseen.Game. A mage can do without the scrolls that are not played.
func (Checks) Blanks() []any { return nil }

// Needs implements unseen.Game.
func (Checks) Needs(_ blame.Setup, _ any, p core.Player, actions []any) ([]unseen.Claim, core.RuleID) {
	action := actions[0].(wyrdstone.Action)
	if action.Verb() != "summon" && action.Verb() != "cast" {
		return nil, ""
	}
	return []unseen.Claim{{Player: p, Pile: "scrolls", Cards: []string{action.Card()}}}, ""
}

// spellbooks keeps track of the scrolls that are drawn by a deck's counts (WYRD-R11).
type spellbooks struct {
	blame.Setup
	decks [2]wyrdstone.Deck
	// undrawn counts, by element, each mage's scrolls that have yet to be seen.
	undrawn [2]map[wyrdstone.Element]int
}

// NewTracker implements unseen.Game.
func (Checks) NewTracker(t blame.Setup, decks [2]json.RawMessage, _ any) unseen.Tracker {
	s := &spellbooks{Setup: t}
	for p, deck := range decks {
		s.decks[p], _ = strictjson.Part[wyrdstone.Deck](deck, "") // a battle has begun with it
	}
	return s
}

func (s *spellbooks) card(name string) wyrdstone.Card {
	return blame.CardOf[wyrdstone.Card](s.Setup, name)
}

func (s *spellbooks) HideStart(at any) {
	for _, p := range players {
		m := at.(*wyrdstone.Position).Side(p)
		if len(s.decks[p].Scrolls) > 0 {
			continue
		}
		s.undrawn[p] = map[wyrdstone.Element]int{}
		for _, name := range m.Scrolls {
			s.undrawn[p][s.card(name).Element]++
		}
		m.Scrolls = nil
	}
}

func (*spellbooks) HideShuffles(any, []core.Event) {}

func (s *spellbooks) Show(at any, c unseen.Claim) *unseen.Impossible {
	m, undrawn := at.(*wyrdstone.Position).Side(c.Player), s.undrawn[c.Player]
	if c.Pile != "scrolls" || undrawn == nil {
		return nil
	}
	for _, name := range c.Cards {
		switch scroll := s.card(name); {
		case slices.Contains(m.Scrolls, name):
		case !s.owns(c.Player, scroll):
			return impossible("WYRD-1.4", "%v's Spellbook has no scroll %s.", c.Player, name)
		case undrawn[scroll.Element] == 0:
			return impossible("WYRD-1.5", "%s is one %s scroll more than %v's deck counts.", name, scroll.Element, c.Player)
		default:
			undrawn[scroll.Element]--
			m.Scrolls = append(m.Scrolls, name)
		}
	}
	left := 0
	for _, count := range undrawn {
		left += count
	}
	if c.IsWhole && left > 0 {
		return impossible("WYRD-1.5", "%v's deck counts %s more.", c.Player, prose.Count(left, "scroll"))
	}
	return nil
}

func (s *spellbooks) owns(p core.Player, card wyrdstone.Card) bool {
	isIt := func(name string) bool { return spelling.Fold(name) == spelling.Fold(card.Name) }
	isScroll := card.Kind == wyrdstone.CreatureCard || card.Kind == wyrdstone.SpellCard
	return isScroll && (len(s.decks[p].Spellbook) == 0 || slices.ContainsFunc(s.decks[p].Spellbook, isIt))
}

func impossible(rule core.RuleID, format string, args ...any) *unseen.Impossible {
	return &unseen.Impossible{Rule: rule, Reason: fmt.Sprintf(format, args...), IsForeign: true}
}
