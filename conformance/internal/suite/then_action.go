package suite

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// The Then steps about what a player can do.

func (w *world) checkToAct(who string) error {
	want, badPlayer := w.player(who)
	got, listed, err := w.actions()
	switch err := mistake.First(badPlayer, err); {
	case err != nil:
		return w.skipIfNoList(err)
	case len(listed) == 0:
		return differs("the player to act", want, "nobody")
	case got != want:
		return differs("the player to act", want, got)
	}
	return nil
}

func (w *world) checkCanPlay(who, action string) error {
	p, err := w.player(who)
	if err != nil {
		return err
	}
	if err := w.checkListed(p, action); !errors.Is(err, errNoList) {
		return err
	}
	return w.checkAccepted(p, action)
}

func (w *world) checkOnlyPlays(who, actions string) error {
	if err := w.checkToAct(who); err != nil {
		return err
	}
	want := strings.Split(spelling.Look(actions), `", "`)
	slices.Sort(want)
	_, got, err := w.actions()
	if errors.Is(err, errNoList) {
		return w.checkAllAccepted(who, strings.Split(actions, `", "`))
	}
	if err == nil && !slices.Equal(want, got) {
		return differs("the list of actions", fmt.Sprintf("%q", want), fmt.Sprintf("%q", got))
	}
	return err
}

func (w *world) checkRefused(who, action, rules string) error {
	p, err := w.player(who)
	if err != nil {
		return err
	}
	return w.withoutChange(func() error {
		if err := w.checkListed(p, action); err == nil {
			return fmt.Errorf("%q is listed for %v, and is not legal", action, p)
		} else if unlessNoList(err) != nil && !errors.Is(err, errNotListed) {
			return err
		}
		err := w.subject.Engine.Apply(p, action)
		if err == nil {
			return fmt.Errorf("the engine applied %q for %v", action, p)
		}
		return w.checkRefusal(err, rules)
	})
}

func (w *world) checkRefusal(err error, rules string) error {
	var refusal *core.Refusal
	if !errors.As(err, &refusal) {
		return fmt.Errorf("expected a refusal: %w", err)
	}
	return w.checkRule(refusal.Rule, rules)
}
