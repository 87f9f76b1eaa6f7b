package referee

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// A Zone says which cards a part of a position can hold, and by which rule.
type Zone[Kind comparable] struct {
	Rule  core.RuleID
	Name  string
	Kinds []Kind
	Size  int // the most cards, or 0 if the zone has no size of its own
}

// A Finder looks up the cards of a position or deck. It keeps the first error,
// after which its results are not to be trusted.
type Finder[Kind comparable] struct {
	Names  *cardset.Index
	KindOf func(cardset.ID) Kind
	// Faults, unless nil, gets each broken rule in place of an error.
	Faults *Faults
	err    error
}

// Err returns the first error, with its place.
func (f *Finder[Kind]) Err() error { return f.err }

func (f *Finder[Kind]) refuse(path []any, rule core.RuleID, format string, args ...any) {
	if f.Faults != nil {
		f.Faults.Add(rule, format, args...)
	} else {
		f.err = mistake.First(f.err, mistake.At(Impossible(rule, format, args...), path...))
	}
}

func (f *Finder[Kind]) find(name string, zone Zone[Kind], path ...any) cardset.ID {
	if f.err != nil {
		return cardset.None // each unknown name costs a search for the nearest
	}
	card, err := f.Names.Lookup(name)
	f.err = mistake.At(err, path...)
	if err == nil && !slices.Contains(zone.Kinds, f.KindOf(card)) {
		f.refuse(path, zone.Rule, "the %v %s cannot be in %s", f.KindOf(card), f.Names.Name(card), zone.Name)
	}
	return card
}

// One returns the card that is named under a key.
func (f *Finder[Kind]) One(key, name string, zone Zone[Kind]) cardset.ID {
	return f.find(name, zone, key)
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
	if zone.Size > 0 && len(names) > zone.Size {
		f.refuse([]any{key}, zone.Rule, "%s holds at most %d, not %d", zone.Name, zone.Size, len(names))
	}
	cards := make([]cardset.ID, len(names))
	for i, name := range names {
		cards[i] = f.find(name, zone, key, i)
	}
	return cards
}
