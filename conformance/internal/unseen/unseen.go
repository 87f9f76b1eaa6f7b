// Package unseen keeps track of what another engine's chance has decided, and a record has
// not yet shown. Our engine plays on without those cards, and gets each when it is named.
package unseen

import (
	"encoding/json"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
)

// A Game knows where its chance lies. Positions are pointers to the game's own type.
type Game interface {
	// Blanks returns the game's own cards that its tracker puts in place of unseen ones.
	Blanks() []any
	// NewTracker returns that of a game, which has decks unless it starts from a position.
	NewTracker(t blame.Setup, decks [2]json.RawMessage, start any) Tracker
	// Needs returns the cards that a player must have for the first of some actions, which are
	// of the game's own type. If it takes more that no action names, open is the rule whose
	// refusal then proves nothing.
	Needs(t blame.Setup, at any, p core.Player, actions []any) (claims []Claim, open core.RuleID)
}

// Lookahead is the most actions that Needs looks at.
const Lookahead = 6

// A Tracker edits the positions of one game.
type Tracker interface {
	// HideStart takes away the cards that chance has dealt at the start.
	HideStart(at any)
	// HideShuffles does the same for the shuffles among an action's events.
	HideShuffles(at any, events []core.Event)
	// Show makes a claim true as far as unseen cards can. It says so if one would have to be
	// a card that it cannot be; whatever else is amiss shows in the position.
	Show(at any, c Claim) *Impossible
}

// A Claim is that a pile of a player's side holds some cards.
type Claim struct {
	Player core.Player
	Pile   string
	Cards  []string
	// IsWhole says that it holds no others.
	IsWhole bool
}

// Impossible is why no chance could have made a claim true.
type Impossible struct {
	// Rule is the one by which the cards come, and Reason is a sentence.
	Rule   core.RuleID
	Reason string
	// IsForeign says that the player never had the card at all, which no ruling explains.
	IsForeign bool
}

// Lacking returns those of some cards for which a pile has no copy.
func Lacking(pile, cards []string) (lacking []string) {
	copies := map[string]int{}
	for _, card := range pile {
		copies[card]++
	}
	for _, card := range cards {
		copies[card]--
		if copies[card] < 0 {
			lacking = append(lacking, card)
		}
	}
	return lacking
}
