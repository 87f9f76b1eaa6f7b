package referee

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Zone says which cards a part of a position can hold, and by which rule.
type Zone[Kind comparable] struct {
	Rule  core.RuleID
	Name  string
	Kinds []Kind
	Size  int // the most cards, or 0 if the zone has no size of its own
	// Hidden says that it can hold a stand-in, which is then of the class StandIn.
	Hidden  bool
	StandIn unknown.Class
}

// CheckSize checks the number of cards under a key.
func (z Zone[Kind]) CheckSize(key string, cards int) error {
	if refusal := z.refuseSize(cards); refusal != nil {
		return mistake.At(refusal, key)
	}
	return nil
}

func (z Zone[Kind]) refuseSize(cards int) *core.Refusal {
	if z.Size == 0 || cards <= z.Size {
		return nil
	}
	return &core.Refusal{Rule: z.Rule, Reason: fmt.Sprintf("%s holds at most %d, not %d", z.Name, z.Size, cards)}
}

// A Finder looks up the cards of a position or deck. It keeps the first error,
// after which its results are not to be trusted.
type Finder[Kind comparable] struct {
	names *cardset.Index
	kinds []Kind // by ID
	// Faults, unless nil, gets each broken rule in place of an error.
	Faults *Faults
	// TakesStandIns lets a hidden zone hold a card that is not known.
	TakesStandIns bool
	err           error
}

// NewFinder returns a finder of a set's cards, for copying.
func NewFinder[Card any, Kind comparable](set *cardset.Set[Card], kindOf func(Card) Kind) Finder[Kind] {
	kinds := cardset.Define(set, func(card Card) (Kind, error) { return kindOf(card), nil })
	return Finder[Kind]{names: set.Index, kinds: kinds}
}

// Err returns the first error, with its place.
func (f *Finder[Kind]) Err() error { return f.err }

func (f *Finder[Kind]) refuse(refusal *core.Refusal, path ...any) {
	if f.Faults != nil {
		f.Faults.Add(refusal.Rule, "%s", refusal.Reason)
	} else {
		f.err = mistake.First(f.err, mistake.At(refusal, path...))
	}
}

// fitting returns a card that is named and can be in a zone, or else None.
func (f *Finder[Kind]) fitting(name string, zone *Zone[Kind]) cardset.ID {
	if f.err != nil {
		return cardset.None
	}
	switch card := f.names.Find(name); {
	case card != cardset.None && slices.Contains(zone.Kinds, f.kinds[card]):
		return card
	case card == cardset.None && f.TakesStandIns && zone.Hidden && spelling.Tidy(name) == cardset.StandInName:
		return zone.StandIn.Of(f.names)
	}
	return cardset.None
}

// object notes why a name does not fit a zone, and returns its card if there is one.
func (f *Finder[Kind]) object(name string, zone *Zone[Kind], path ...any) cardset.ID {
	if f.err != nil {
		return cardset.None // each unknown name costs a search for the nearest
	}
	card, err := f.names.Lookup(name)
	f.err = mistake.At(err, path...)
	if err == nil {
		reason := fmt.Sprintf("the %v %s cannot be in %s", f.kinds[card], f.names.Name(card), zone.Name)
		f.refuse(&core.Refusal{Rule: zone.Rule, Reason: reason}, path...)
	}
	return card
}

// One returns the card that is named under a key.
func (f *Finder[Kind]) One(key, name string, zone Zone[Kind]) cardset.ID {
	if card := f.fitting(name, &zone); card != cardset.None {
		return card
	}
	return f.object(name, &zone, key)
}

// Optional is One for a key that may be left out.
func (f *Finder[Kind]) Optional(key, name string, zone Zone[Kind]) cardset.ID {
	if name == "" {
		return cardset.None
	}
	return f.One(key, name, zone)
}

// All returns the cards that are named under a key.
func (f *Finder[Kind]) All(key string, names []string, zone Zone[Kind]) []cardset.ID {
	return f.Append(make([]cardset.ID, 0, len(names)), key, names, zone)
}

// Append is All for a list that the caller has room for.
func (f *Finder[Kind]) Append(cards []cardset.ID, key string, names []string, zone Zone[Kind]) []cardset.ID {
	if refusal := zone.refuseSize(len(names)); refusal != nil {
		f.refuse(refusal, key)
	}
	for i, name := range names {
		card := f.fitting(name, &zone)
		if card == cardset.None {
			card = f.object(name, &zone, key, i)
		}
		cards = append(cards, card)
	}
	return cards
}

// DeckSize words the size of a player's deck, which a question may not know.
func (r *Referee) DeckSize(p core.Player, size int) string {
	if r.Unknown.IsUnsized(unknown.Side(p)) {
		return cardset.StandInName
	}
	return strconv.Itoa(size)
}
