package referee

import (
	"errors"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// Unseen is the cards of an assumed deck list that a view does not show.
type Unseen struct {
	all, left []string
	chance    *core.Chance
	short     bool
}

// NewUnseen returns a whole list, in a random order.
func NewUnseen(list []string, chance *core.Chance) *Unseen {
	u := &Unseen{all: list, left: slices.Clone(list), chance: chance}
	zones.Shuffle(u.left, chance)
	return u
}

// Saw takes a copy of each card out, and returns those that had none.
func (u *Unseen) Saw(names ...string) (others []string) {
	for _, name := range names {
		if i := slices.Index(u.left, name); i >= 0 {
			u.left = slices.Delete(u.left, i, i+1)
		} else {
			others = append(others, name)
		}
	}
	return others
}

// Take takes count cards that fit, or any if fits is nil. When those run out,
// as the list may be wrong, it repeats some.
func (u *Unseen) Take(count int, fits func(name string) bool) (taken []string) {
	u.left = slices.DeleteFunc(u.left, func(name string) bool {
		take := len(taken) < count && (fits == nil || fits(name))
		if take {
			taken = append(taken, name)
		}
		return take
	})
	if len(taken) < count {
		spare := slices.DeleteFunc(slices.Clone(u.all), func(name string) bool { return fits != nil && !fits(name) })
		for u.short = u.short || len(spare) == 0; len(spare) > 0 && len(taken) < min(count, zones.PileCapacity+1); {
			taken = append(taken, spare[u.chance.IntN(len(spare))])
		}
	}
	return taken
}

// ErrNoDeal says that no game fits both a view and the assumed decks.
var ErrNoDeal = errors.New("the assumed decks have no cards that fit what the view hides")

// Err returns ErrNoDeal if Take has found no card at all that fits.
func (u *Unseen) Err() error {
	if u.short {
		return ErrNoDeal
	}
	return nil
}
