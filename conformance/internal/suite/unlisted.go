package suite

import (
	"errors"
	"fmt"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
)

// How the steps judge an engine that cannot list its actions: by what it accepts and refuses.

var errNoList = undertest.Unsupported("the engine cannot list its actions")

// do changes the engine's game, and remembers how.
func (w *world) do(change func() error) error {
	if halted := w.examiner.Halted; halted != nil && halted() != nil {
		return halted()
	}
	err := change()
	if err == nil {
		w.history = append(w.history, change)
	}
	return err
}

// checkAccepted tries an action, and then puts the game back as it was.
func (w *world) checkAccepted(p core.Player, action string) error {
	err := w.subject.Engine.Apply(p, action)
	if errors.As(err, new(*core.Refusal)) {
		return fmt.Errorf("%q is legal for %v, and the engine refuses it: %w", action, p, err)
	}
	for i := 0; i < len(w.history) && err == nil; i++ {
		err = w.history[i]()
	}
	return err
}

// toAct returns who must act or, failing a list, whose turn it is.
func (w *world) toAct() (core.Player, error) {
	p, _, err := w.actions()
	if !errors.Is(err, errNoList) {
		return p, err
	}
	position, err := w.observe()
	return member(position, "active").Interface().(core.Player), err
}

// skipIfNoList lets a scenario go on past a step that only a list can settle. It can then
// still fail, but not pass.
func (w *world) skipIfNoList(err error) error {
	if errors.Is(err, errNoList) {
		w.skipped = true
		return nil
	}
	return err
}

// unlessNoList drops that error, where a list would only have been a further check.
func unlessNoList(err error) error {
	if errors.Is(err, errNoList) {
		return nil
	}
	return err
}

func (w *world) checkAllAccepted(who string, actions []string) error {
	for _, action := range actions {
		if err := w.checkCanPlay(who, action); err != nil {
			return err
		}
	}
	return nil
}
