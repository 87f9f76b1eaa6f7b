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

// Parts say which of a game's rulings decide what a card with parts does. Any such card that
// is in play, or that acts, puts the rulings of its words in doubt, in every key.
type Parts struct {
	// Standing are the keys of a side whose cards can act without an event.
	Standing []string
	rulings  map[string][]core.RuleID // by word
}

// The words of the rulings that the games share, with spaces between them.
const (
	OfCounts  = "key:if key:count"
	OfFilters = "key:filter key:about key:cards"
	OfChance  = "key:random key:roll key:tagged"
	OfDamage  = "do:prevent do:cap do:expose do:amplify do:redirect"
	OfLasting = "key:lasts key:uses do:attach"
	OfEvents  = "when:damaged when:deals-damage when:kill when:attack when:attacked when:any-damaged " +
		"when:any-healed when:any-summon when:any-play when:any-death when:enemy-turn-start when:enemy-turn-end"
)

// NewParts returns those of a game, given the words of each ruling.
func NewParts(words map[core.RuleID]string, standing ...string) Parts {
	p := Parts{Standing: standing, rulings: map[string][]core.RuleID{}}
	for _, ruling := range slices.Sorted(maps.Keys(words)) {
		for word := range strings.FieldsSeq(words[ruling]) {
			p.rulings[word] = append(p.rulings[word], ruling)
		}
	}
	return p
}

func (p Parts) isOf(card undertest.Card) bool {
	return slices.ContainsFunc(card.Words, func(word string) bool { return p.rulings[word] != nil })
}

func (p Parts) doubt(n *Notes, t Table, at any, named []string) {
	if !slices.ContainsFunc(t.Cards, p.isOf) {
		return
	}
	values := []any{named}
	for _, side := range []core.Player{core.North, core.South} {
		keys, _ := jsonkey.Field(reflect.ValueOf(at), "", string(Of(side))) // every position has both
		for _, key := range p.Standing {
			value, _ := jsonkey.Field(keys, "", key) // the game has named it
			values = append(values, value.Interface())
		}
	}
	var doubted []core.RuleID
	for _, card := range undertest.Needed(t.Cards, values) {
		for _, word := range card.Words {
			doubted = append(doubted, p.rulings[word]...)
		}
	}
	slices.Sort(doubted)
	for _, ruling := range slices.Compact(doubted) {
		n.Doubt(string(ruling))
	}
}
