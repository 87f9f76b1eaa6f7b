package suite

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// Unlisted reports whether an action is an input that engines apply but never
// list: conceding, or the passing of time.
func Unlisted(action string) bool {
	action = spelling.Look(action)
	return action == "concede" || strings.HasPrefix(action, "wait ")
}

func (w *world) play(who, action, times, untilOver, ifListed string) (err error) {
	if !w.acting {
		w.checked, w.events = nil, nil
		if w.before, err = w.observe(); err != nil {
			return err
		}
	}
	count, err := strconv.Atoi(cmp.Or(times, "1"))
	if err := mistake.First(err, mistake.Range("times", count, 1, limit.Actions)); err != nil {
		return err
	}
	if ifListed != "" {
		return w.playIfListed(who, action)
	}
	if untilOver != "" {
		return w.playOut(who, action)
	}
	for range count {
		if err := w.playOnce(who, action); err != nil {
			return err
		}
	}
	return nil
}

func (w *world) playIfListed(who, action string) error {
	err := w.checkCanPlay(who, action)
	if errors.Is(err, errNotListed) || errors.As(err, new(*core.Refusal)) {
		return nil
	}
	if err != nil {
		return err
	}
	return w.playOnce(who, action)
}

func (w *world) playOut(who, action string) error {
	const most = 1000
	for range most {
		if err := w.playOnce(who, action); err != nil {
			return err
		}
		if isOver, err := w.isOver(); err != nil || isOver {
			return err
		}
	}
	return fmt.Errorf("the game goes on after %d actions", most)
}

func (w *world) isOver() (bool, error) {
	_, listed, err := w.actions()
	if !errors.Is(err, errNoList) {
		return len(listed) == 0, err
	}
	position, err := w.observe()
	return OutcomeOf(position).Over(), err
}

func (w *world) playOnce(who, action string) error {
	p, err := w.player(who)
	if err != nil {
		return err
	}
	unlisted := w.checkListed(p, action)
	if unlessNoList(unlisted) != nil && !errors.Is(unlisted, errNotListed) {
		return unlisted
	}
	apply := func() error { return w.subject.Engine.Apply(p, action) }
	err = w.do(apply)
	if who == "the player to act" && errors.Is(unlisted, errNoList) && errors.As(err, new(*core.Refusal)) {
		p = p.Opponent() // who may be asked in the other's turn
		err = w.do(apply)
	}
	if err != nil {
		return fmt.Errorf("the engine did not apply %q for %v: %w", action, p, err)
	}
	if unlessNoList(unlisted) != nil && !Unlisted(action) {
		return unlisted
	}
	return w.hear()
}

var errNotListed = errors.New("is not listed")

func (w *world) checkListed(p core.Player, action string) error {
	toAct, listed, err := w.actions()
	if err == nil && (p != toAct || !slices.Contains(listed, spelling.Look(action))) {
		return fmt.Errorf("%q %w for %v; %v can play %q", action, errNotListed, p, toAct, listed)
	}
	return err
}

// hear gathers the last events, if the engine tells any.
func (w *world) hear() error {
	narrator, ok := w.subject.Engine.(core.Narrator)
	if !ok {
		return nil
	}
	events, err := narrator.Events()
	w.events = append(w.events, events...)
	if errors.Is(err, errors.ErrUnsupported) {
		return nil
	}
	return err
}

func (w *world) start(seed string) error {
	n, err := strconv.ParseUint(cmp.Or(seed, "1"), 10, 64)
	if err != nil {
		return err
	}
	return w.startWith(n)
}

// begun takes note of a game that has just started.
func (w *world) begun() error {
	w.loaded, w.events, w.checked = true, nil, nil
	first, badActions := w.toAct()
	before, err := w.observe()
	w.coinWinner = &first
	w.before = before
	return mistake.First(badActions, err, w.hear())
}

func (w *world) startWith(seed uint64) error {
	starter, lacking := undertest.Ability[core.Starter](w.subject.Engine)
	setup, err := w.setup()
	if err := mistake.First(lacking, err); err != nil {
		return err
	}
	north, south := w.deck(core.North), w.deck(core.South)
	w.history = nil
	if err := w.do(func() error { return starter.Start(setup, north, south, seed) }); err != nil {
		return fmt.Errorf("starting the game: %w", err)
	}
	return w.begun()
}
