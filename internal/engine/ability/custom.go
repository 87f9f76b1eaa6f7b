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

// A Host is what a deed written in Go needs of its game, which is the interpreter's Board.
type Host[E, View any] interface {
	View(viewer core.Player) View
	// LookUp checks a built-in effect as one of a spell. If on is a sort of thing, the effect has
	// no target yet, and is for one of those.
	LookUp(e E, on Sorts) (Effect, error)
}

// Custom returns a deed that a program has written, given the names that are taken.
func Custom[W ~string, E, View any](word W, taken []W, do func(parts.Act[E, View])) (Deed, error) {
	name := enum.Standard(string(word))
	switch {
	case name == "" || do == nil:
		return Deed{}, errors.New("a deed needs a name and a function")
	case slices.Contains(taken, W(name)):
		return Deed{}, fmt.Errorf("there is a deed %s already", spelling.Quote(name))
	}
	deed := Unknown(name)
	deed.Custom = func(c *Call) { do(act[E, View]{c, c.in.board.(Host[E, View])}) }
	return deed, fieldcheck.Label(name)
}

// Unknown returns all that can be said of a program's deed without its set.
func Unknown(name string) Deed {
	return Deed{
		Name:   name,
		Text:   "do “{deed}”{ by amount} to {target}",
		Amount: vocabulary.Any,
		On:     Creature | Player,
	}
}

// A Call is a program's deed on one thing.
type Call struct {
	in   *Interpreter
	use  Use
	act  Act
	over bool
}

func (in *Interpreter) call(u *Use, e *effect, a Act) {
	c := &Call{in: in, use: *u, act: a}
	c.use.recording = 0
	e.deed.Custom(c)
	c.over = true
}

// Source implements parts.Act.
func (c *Call) Source() core.Spot {
	if self, found := c.in.Find(c.use.Self); found {
		return c.in.SpotOf(self)
	}
	return c.in.SpotOf(PlayerRef(c.use.Owner))
}

// Target implements parts.Act.
func (c *Call) Target() core.Spot { return c.in.SpotOf(c.act.On) }

// Amount implements parts.Act.
func (c *Call) Amount() int { return int(c.act.Amount) }

// Roll implements parts.Act.
func (c *Call) Roll(sides int) int {
	if c.over || c.in.ref.Over() || sides < 1 {
		return 1
	}
	return 1 + c.in.Roll(c.use.Owner, sides)
}

// An act implements parts.Act.
type act[E, View any] struct {
	*Call
	host Host[E, View]
}

func (a act[_, View]) View() View { return a.host.View(a.use.Owner) }

func (a act[E, _]) Do(e E) error {
	compiled, err := a.compile(a.host.LookUp(e, 0))
	switch {
	case err != nil:
		return err
	case compiled.target.Chosen:
		return fmt.Errorf("the target %q asks for a choice; use DoTo", compiled.target.Name)
	}
	for range compiled.repeat {
		if a.in.holds(&a.use, compiled) {
			a.in.tellSearch(&a.use, compiled)
			a.in.openDeck(&a.use, compiled)
			a.in.affect(&a.use, compiled)
			a.in.shuffleSearched(&a.use, compiled)
		}
	}
	return nil
}

func (a act[E, _]) DoTo(at core.Spot, e E) error {
	on, valid := a.in.RefAt(at)
	if _, found := a.in.Find(on); !valid || !found || on.Sort() == Loose {
		return fmt.Errorf("there is nothing at %+v", at)
	}
	compiled, err := a.compile(a.host.LookUp(e, on.Sort()))
	if err != nil {
		return err
	}
	for range compiled.repeat {
		if a.in.holds(&a.use, compiled) && a.in.passes(&a.use, compiled.filter, on) {
			a.in.apply(&a.use, compiled, []Ref{on})
		}
	}
	return nil
}

// compile counts each effect as a trigger, so that a deed which loops meets their limit.
func (c *Call) compile(from Effect, err error) (*effect, error) {
	switch {
	case c.over:
		return nil, errors.New("the deed has returned")
	case !c.in.ref.CountTrigger(c.use.Owner):
		return nil, errors.New("the game is over")
	case err != nil:
		return nil, err
	case from.isLasting() || from.Picks > 0 || from.Optional:
		return nil, errors.New("an effect that lasts, or that asks, belongs on the card, beside the deed")
	}
	compiler := Compiler{Scripts: c.in.scripts, reads: map[parts.Word]bool{}}
	e := compiler.effect(&from)
	if compiler.unknown != nil {
		return nil, compiler.unknown
	}
	if compiler.notes&^c.in.scripts.notes != 0 {
		return nil, errors.New("what has happened in a turn is kept only for a card that reads it")
	}
	return &e, compiler.link(&e, true)
}
