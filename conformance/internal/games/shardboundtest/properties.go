package shardboundtest

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/shardbound"
)

type step = property.Step[shardbound.Position]

// Properties implements property.Checks.
func (Checks) Properties() []property.Property {
	return []property.Property{
		property.EachStep("every card is in exactly one zone", cardsStay),
		property.Always("zones keep their limits", zonesKeepLimits),
		property.Always("Power is never negative", powerIsNeverNegative),
		{Name: "fights of any two creatures keep the combat table", Check: combatAgrees},
		property.OfOurLog("the log agrees with the position", logAgrees),
		property.OfOurLog("a view marks as hidden just the opponent's set cards", setCardsAreHidden),
	}
}

func binders(at shardbound.Position) [2]shardbound.Binder {
	return [...]shardbound.Binder{at.North, at.South}
}

func cardsStay(t *property.Trial, s step) {
	if t.Uses("do:copy key:whose") || !t.Exact && t.HasParts() {
		return // cards are made or change hands, or another engine need not report its tokens
	}
	for p := range core.Player(2) {
		t.Same(p.String()+"'s set of cards", cardsOf(s.Before, p), cardsOf(s.After, p))
	}
}

// cardsOf returns the cards that p owns, wherever they are.
func cardsOf(at shardbound.Position, p core.Player) []string {
	var inPlay []string
	for side, b := range binders(at) {
		for _, c := range b.Field {
			if !c.Token && c.Borrowed == (core.Player(side) != p) {
				inPlay = append(inPlay, c.Card)
			}
		}
	}
	b := at.Side(p)
	return property.Census(b.Hand, b.Deck, b.Dust, b.FusionDeck, b.Gone, trapsIn(b.Traps), inPlay, resolving(at, p))
}

// resolving returns p's spells and traps that are in no zone, as their effects wait.
func resolving(at shardbound.Position, p core.Player) (cards []string) {
	for _, step := range at.Pending {
		if step.Player == p && ability.IsSpent(step.Task) {
			cards = append(cards, step.Task.Card)
		}
	}
	return cards
}

func zonesKeepLimits(t *property.Trial, at shardbound.Position) {
	places := cmp.Or(property.Options[shardbound.Options](t).CreaturePlaces, 5)
	for _, b := range binders(at) {
		t.Holds(len(b.Field) <= places, "a side has %d creature places", len(b.Field))
		for _, name := range b.Deck {
			t.Holds(card(t, name).Kind != shardbound.FusionCard, "the Fusion creature %s is in a main deck", name)
		}
	}
}

// ofPower are the words that change a Power in ways that a position does not show.
const ofPower = "when:passive key:lasts"

func powerIsNeverNegative(t *property.Trial, at shardbound.Position) {
	for p, b := range binders(at) {
		seen := property.View[shardbound.View](t, core.Player(p))
		for i, c := range seen.Side(core.Player(p)).Field {
			t.Holds(c.Card == "" || c.Power.Or(-1) >= 0, "%s has the Power %v", c.Card, c.Power)
			if c.Card != "" && !t.Uses(ofPower) {
				changes := b.Field[i].PowerChange + b.Field[i].TurnChange
				t.Same("the Power of "+c.Card, max(0, card(t, c.Card).Power+changes), c.Power.Or(-1))
			}
		}
	}
}

func logAgrees(t *property.Trial, s step) {
	for _, e := range s.Told("damage") {
		t.Holds(e.Amount > 0, "the log tells of no damage: %v", e)
	}
	for _, e := range s.Told("on-summon") {
		t.Holds(len(card(t, e.Card).Effects) > 0, "the log tells of an effect that the card lacks: %v", e)
	}
	if s.After.Outcome.Over() {
		return
	}
	waiting := func(at shardbound.Position, kind string) int {
		return len(slices.DeleteFunc(slices.Clone(at.Pending), func(p shardbound.Step) bool { return p.Kind != kind }))
	}
	attacks := waiting(s.Before, "fight") + len(s.Told("attack")) - waiting(s.After, "fight")
	if !t.Uses("do:strike") { // whose fights are no attacks
		t.Same("the number of attacks that have ended", attacks, len(s.Told("compare", "no-fight")))
	}
	spent := waiting(s.Before, "fusion") + len(s.Told("cast", "spring")) - waiting(s.After, "fusion")
	for p := range core.Player(2) {
		spent += len(resolving(s.Before, p)) - len(resolving(s.After, p))
	}
	t.Same("the number of cards spent", spent, len(s.Told("dust")))
}

func setCardsAreHidden(t *property.Trial, s step) {
	if t.Uses("do:look do:show do:copy") {
		return // a set card may have been seen
	}
	view := property.View[shardbound.View](t, s.Player)
	for _, p := range []core.Player{core.North, core.South} {
		side, seen := s.After.Side(p), view.Side(p)
		for place, c := range side.Field {
			t.Same("a creature's mark", p != s.Player && c.Stance == shardbound.FaceDown, seen.Field[place].Hidden)
		}
		for place, trap := range side.Traps {
			t.Same("a trap's mark", p != s.Player && trap.Card != "", seen.Traps[place].Hidden)
		}
	}
}

func combatAgrees(t *property.Trial) {
	creatures := namesOf(undertest.OwnCards[shardbound.Card](t.Cards), shardbound.CreatureCard)
	creatures = slices.DeleteFunc(creatures, func(name string) bool {
		return len(card(t, name).Effects) > 0 ||
			slices.Contains(card(t, name).Keywords, shardbound.NoAttack)
	})
	side := func(stance shardbound.Stance) shardbound.Binder {
		change := generate.Pick(t.Chance, []int{0, 0, 1, -1, 500, -500, -3000})
		c := shardbound.Creature{Card: generate.Pick(t.Chance, creatures), Stance: stance, PowerChange: change}
		return shardbound.Binder{Field: []shardbound.Creature{c}}
	}
	for range 20 {
		at := shardbound.Position{
			Turn:  3,
			Phase: shardbound.BattlePhase,
			North: side(0),
			South: side(shardbound.Stance(t.Chance.IntN(3))),
		}
		t.Logf("position: %s", strictjson.Encode(at))
		t.Load(at)
		t.CheckInvariants(property.Move{Player: core.North, Action: "attack 1 at 1"})
	}
}

func card(t *property.Trial, name string) shardbound.Card {
	return property.Card[shardbound.Card](t, name)
}

func cardsIn(field []shardbound.Creature) (names []string) {
	for _, c := range field {
		names = append(names, c.Card)
	}
	return names
}

func trapsIn(traps []shardbound.Trap) (names []string) {
	for _, c := range traps {
		names = append(names, c.Card)
	}
	return names
}
