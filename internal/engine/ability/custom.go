package ability

import (
	"errors"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/fieldcheck"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/read/enum"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Host is what a deed written in Go needs of its game, which is the table's Board.
type Host[Effect, View any] interface {
	View(viewer core.Player) View
	// Draft checks a built-in effect as one of a spell. If on is a sort of thing, the effect has
	// no target yet, and is for one of those.
	Draft(e Effect, on Sorts) (Draft, error)
}

// Custom returns a deed that a program has written, given the names that are taken.
func Custom[W ~string, Effect, View any](word W, taken []W, do func(parts.Act[Effect, View])) (Deed, error) {
	name := enum.Standard(string(word))
	switch {
	case name == "" || do == nil:
		return Deed{}, errors.New("a deed needs a name and a function")
	case slices.Contains(taken, W(name)):
		return Deed{}, fmt.Errorf("there is a deed %s already", spelling.Quote(name))
	}
	deed := Unknown(name)
	deed.Custom = func(c *Call) { do(act[Effect, View]{c, c.t.board.(Host[Effect, View])}) }
	return deed, fieldcheck.Label(name)
}

// Unknown returns all that can be said of a program's deed without its set.
func Unknown(name string) Deed {
	return Deed{
		Name:     name,
		Text:     "do “{deed}”{ by amount} to {target}",
		Amount:   vocabulary.Any,
		On:       Creature | Player,
		ActsOn:   Creature | Player,
		Scripted: true,
	}
}

// A Call is a program's deed on one thing.
type Call struct {
	t    *Table
	use  *Use
	act  Act
	over bool
}

func (t *Table) call(u *Use, e *effect, a Act) {
	c := &Call{t: t, use: u, act: a}
	e.Do.Custom(c)
	c.over = true
}

// Source implements parts.Act.
func (c *Call) Source() core.Spot {
	if self, found := c.t.Find(c.use.Self); found {
		return c.t.SpotOf(self)
	}
	return c.t.SpotOf(PlayerRef(c.use.Owner))
}

// Target implements parts.Act.
func (c *Call) Target() core.Spot { return c.t.SpotOf(c.act.On) }

// Amount implements parts.Act.
func (c *Call) Amount() int { return int(c.act.Amount) }

// Roll implements parts.Act.
func (c *Call) Roll(sides int) int {
	if c.over || c.t.ref.Over() || sides < 1 {
		return 1
	}
	return 1 + c.t.Roll(c.use.Owner, sides)
}

// An act implements parts.Act.
type act[Effect, View any] struct {
	*Call
	host Host[Effect, View]
}

func (a act[_, View]) View() View { return a.host.View(a.use.Owner) }

func (a act[Effect, _]) Do(e Effect) error {
	compiled, err := a.compile(a.host.Draft(e, 0))
	switch {
	case err != nil:
		return err
	case compiled.Target.Chosen:
		return fmt.Errorf("the target %q asks for a choice; use DoTo", compiled.Target.Name)
	}
	for range max(1, compiled.Repeat) {
		if a.t.holds(a.use, compiled) {
			a.t.tellSearch(a.use, compiled)
			a.t.apply(a.use, compiled, a.t.targets(a.use, compiled))
			a.t.shuffleSearched(a.use, compiled)
		}
	}
	return nil
}

func (a act[Effect, _]) DoTo(at core.Spot, e Effect) error {
	on, valid := a.t.RefAt(at)
	if _, found := a.t.Find(on); !valid || !found || on.Sort == Loose {
		return fmt.Errorf("there is nothing at %+v", at)
	}
	compiled, err := a.compile(a.host.Draft(e, on.Sort))
	if err != nil {
		return err
	}
	for range max(1, compiled.Repeat) {
		if a.t.holds(a.use, compiled) && a.t.passes(a.use, compiled.filter, on) {
			a.t.apply(a.use, compiled, []Ref{on})
		}
	}
	return nil
}

// compile counts each effect as a trigger, so that a deed which loops meets their limit.
func (c *Call) compile(draft Draft, err error) (*effect, error) {
	switch {
	case c.over:
		return nil, errors.New("the deed has returned")
	case !c.t.ref.CountTrigger(c.use.Owner):
		return nil, errors.New("the game is over")
	case err != nil:
		return nil, err
	case draft.isLasting() || draft.Picks > 0 || draft.Optional:
		return nil, errors.New("an effect that lasts, or that asks, belongs on the card, beside the deed")
	}
	own := *c.t.Book // compiling notes what is read, and games share their book
	own.reads = map[parts.Word]bool{}
	e, err := own.compileEffect(draft)
	return &e, err
}
