package blame

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
)

// Parts say where the rulings on the parts of cards decide something. A card puts the rulings
// of its words in doubt when it acts, or when the moment comes that one of them waits for.
// Each list has spaces between its items.
type Parts struct {
	// Rulings have the words that each decides.
	Rulings map[core.RuleID]string
	// Chance is the ruling on chance, and Limits that on the engine's limits.
	Chance, Limits core.RuleID
	// Standing are the keys of a side whose cards can act without being played.
	Standing string
	// Uses are the kinds of event in which the card that they name does what it says.
	Uses string
	// Moments have, for a word of a standing card, the kinds of event at which it decides something.
	Moments map[string]string
	// Restrictions have, for a verb, the words of standing cards that allow or forbid its actions.
	Restrictions map[string]string
	// Lifts have, for a written rule, the words by which a card can lift its refusal.
	Lifts map[core.RuleID]string
}

// The words of the rulings that the games share.
const (
	OfCounts      = "key:if key:count"
	OfFilters     = "key:filter key:about key:cards"
	OfChance      = "key:random key:roll key:tagged"
	OfDamage      = "do:prevent do:cap do:expose do:amplify do:redirect"
	OfLasting     = "key:lasts key:uses do:attach"
	OfLooking     = "do:look do:show key:top key:rest key:picker"
	OfMoving      = "key:to"
	OfResults     = "read:killed read:achieved target:affected is:affected do:choose"
	OfStrikes     = "do:strike do:aim"
	OfTurnMemory  = "target:turn-plays target:turn-arrivals target:turn-deaths key:per_turn is:attacked"
	OfAttachments = "do:detach when:detached when:equipped read:attachments"
	OfDealers     = "key:by do:ward do:lose"
	OfEvents      = "when:damaged when:deals-damage when:kill when:attack when:attacked when:any-damaged " +
		"when:any-healed when:any-summon when:any-play when:any-death when:enemy-turn-start when:enemy-turn-end"
)

// Standing returns the cards of a setup that stand under some keys of a position's sides.
func (s Setup) Standing(at any, keys string) []undertest.Card {
	var names []string
	for _, p := range []core.Player{core.North, core.South} {
		side, _ := jsonkey.Lookup(reflect.ValueOf(at), string(Of(p))) // every position has both
		for key := range strings.FieldsSeq(keys) {
			value, _ := jsonkey.Lookup(side, key) // the game has named it
			names = appendNames(names, value)
		}
	}
	return s.Find(names...)
}

// appendNames adds a name, or those in a list or in a card in play. Only names are plain strings.
func appendNames(names []string, v reflect.Value) []string {
	switch {
	case v.Type() == reflect.TypeFor[string]():
		return append(names, v.String())
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			names = appendNames(names, v.Index(i))
		}
	case v.Kind() == reflect.Struct:
		for _, key := range []string{"card", "lasting"} {
			if inner, found := jsonkey.Lookup(v, key); found {
				names = appendNames(names, inner)
			}
		}
	}
	return names
}

// Find returns the cards that have some names.
func (s Setup) Find(names ...string) (cards []undertest.Card) {
	for _, card := range s.Cards {
		if slices.Contains(names, card.Name) {
			cards = append(cards, card)
		}
	}
	return cards
}

func (p Parts) doubtStep(n *Notes, s Step) {
	if len(s.Moves) == 0 {
		return
	}
	var used []string
	for _, e := range s.Events {
		if e.Is(strings.Fields(p.Uses)...) {
			used = append(used, e.Card)
		}
	}
	acting := s.Find(used...)
	isDue := func(word string) bool { return s.Events.Has(strings.Fields(p.Moments[word])...) }
	for _, card := range slices.Concat(s.Standing(s.Before, p.Standing), s.Standing(s.After, p.Standing)) {
		if slices.ContainsFunc(card.Words, isDue) {
			acting = append(acting, card)
		}
	}
	p.Doubt(n, acting)
}

// doubtDispute doubts a refusal of ours only for a card that can lift it.
func (p Parts) doubtDispute(n *Notes, d Dispute) {
	words := p.Restrictions[d.Verb()]
	named := d.Find(d.Named(d.Move))
	standing := d.Standing(d.At, p.Standing)
	if d.Refusal != nil && !d.Refusal.Rule.IsRuling() {
		words = p.Lifts[d.Refusal.Rule]
		standing = slices.Concat(standing, named)
		named = nil
	}
	restricting := slices.DeleteFunc(standing, func(card undertest.Card) bool { return !card.Has(words) })
	p.Doubt(n, slices.Concat(named, restricting))
}

// Doubt notes the rulings of the words of some cards.
func (p Parts) Doubt(n *Notes, cards []undertest.Card) {
	for _, ruling := range slices.Sorted(maps.Keys(p.Rulings)) {
		if slices.ContainsFunc(cards, func(card undertest.Card) bool { return card.Has(p.Rulings[ruling]) }) {
			n.Doubt(string(ruling))
		}
	}
}
