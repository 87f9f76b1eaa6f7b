package suite

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// The Then steps that read the position.

// inspect returns a part of the engine's position, and counts it as checked.
func (w *world) inspect(whose, words, text string) (part, string, error) {
	position, err := w.observe()
	if err != nil {
		return part{}, "", err
	}
	got, text, err := w.findPart(position, whose, words, text)
	w.checked = append(w.checked, got.String())
	return got, text, err
}

func (w *world) checkTurn(who, number, phase string) error {
	parts, err := w.turnParts(who, number, phase)
	for _, part := range parts {
		err = mistake.First(err, w.checkPart("the", part[0], part[1]))
	}
	return err
}

func (w *world) checkPart(whose, words, text string) error {
	got, text, err := w.inspect(whose, words, text)
	if err != nil {
		return err
	}
	if bound := boundText().FindStringSubmatch(text); bound != nil {
		return checkBound(got, bound[1], bound[2])
	}
	if values, several := strings.CutPrefix(text, "either "); several {
		return w.checkEither(got, values)
	}
	return w.checkValue(got, text)
}

var boundText = spelling.Pattern(`^at (least|most) (-?\d+)$`)

func checkBound(got part, which, number string) error {
	bound, err := strconv.ParseInt(number, 10, 64)
	if err != nil {
		return err
	}
	n, err := strconv.ParseInt(notation.Style{}.Format(got.key, got.value), 10, 64)
	if err != nil {
		return fmt.Errorf("%v is not a number", got)
	}
	if which == "least" && n < bound || which == "most" && n > bound {
		return differs(got.String(), "at "+which+" "+number, n)
	}
	return nil
}

func (w *world) checkEither(got part, values string) error {
	matches := false
	for text := range strings.SplitSeq(values, " or ") {
		if err := notation.Parse(strings.TrimSuffix(text, inAnyOrder), blank(got.value.Type())); err != nil {
			return err
		}
		matches = matches || w.checkValue(got, text) == nil
	}
	if !matches {
		return differs(got.String(), "either "+values, style(w.game, values).Format(got.key, got.value))
	}
	return nil
}

const inAnyOrder = ", in any order"

func (w *world) checkValue(got part, text string) error {
	text, shuffled := strings.CutPrefix(text, "a shuffle of ")
	text, anyOrder := strings.CutSuffix(text, inAnyOrder)
	want := blank(got.value.Type())
	if err := notation.Parse(text, want); err != nil {
		return err
	}
	s := style(w.game, text)
	if shuffled || anyOrder {
		s.Unordered = append(slices.Clone(s.Unordered), got.key)
	}
	if err := compare(s, got, want); err != nil || !shuffled {
		return err
	}
	return checkShuffled(got, want)
}

// checkShuffled wants fewer than half of the neighbours to be neighbours still.
// A fair shuffle of 20 cards misses that less than once in a million times.
func checkShuffled(got part, from reflect.Value) error {
	if from.Kind() != reflect.Slice {
		return errors.New("only a list can be shuffled")
	}
	was := notation.Style{}.Items("", from)
	now := notation.Style{}.Items("", got.value)
	if len(slices.Compact(slices.Sorted(slices.Values(was)))) < max(20, len(was)-5) {
		return errors.New("a shuffle shows only with at least 20 different cards, and few copies")
	}
	kept := 0
	for i := 1; i < len(now); i++ {
		if slices.Index(was, now[i]) == slices.Index(was, now[i-1])+1 {
			kept++
		}
	}
	reversed := slices.IsSortedFunc(now, func(a, b string) int { return slices.Index(was, b) - slices.Index(was, a) })
	if 2*kept >= len(now) || reversed {
		return fmt.Errorf("%v is not shuffled: %s", got, strings.Join(now, ", "))
	}
	return nil
}

func (w *world) checkCount(whose, words, number, among string) error {
	got, _, err := w.inspect(whose, words, "")
	wanted, badNames := names(among)
	if err := mistake.First(err, badNames, w.checkDefined(wanted)); err != nil {
		return err
	}
	if got.value.Kind() != reflect.Slice {
		return fmt.Errorf("%v is not a list", got)
	}
	count := 0
	for _, item := range got.value.Seq2() {
		item = notation.Head(item)
		named := func(name string) bool { return spelling.Look(name) == spelling.Look(item.String()) }
		if !item.IsZero() && (among == "" || slices.ContainsFunc(wanted, named)) {
			count++
		}
	}
	if strconv.Itoa(count) != number {
		return differs(got.String(), number, fmt.Sprintf("%d, in %s",
			count, style(w.game, "").Format(got.key, got.value)))
	}
	return nil
}

func (w *world) checkRest() error {
	now, err := w.observe()
	if err != nil {
		return err
	}
	if !w.before.IsValid() {
		return errors.New(`no "When" step comes before this one`)
	}
	return w.checkUnchanged(w.before, now, style(w.game, ""), w.checked)
}

func (w *world) checkUnchanged(before, now reflect.Value, s notation.Style, except []string) error {
	var errs []error
	was := parts(before)
	for i, got := range parts(now) {
		if slices.Contains(except, got.String()) || slices.Contains(s.Omitted, got.key) {
			continue
		}
		inner := s
		for _, checked := range except { // "North's fire energy" is within "North's energy"
			if key, ok := strings.CutSuffix(strings.TrimPrefix(checked, got.whose+" "), " "+got.key); ok {
				inner.Omitted = append(slices.Clone(inner.Omitted), key)
			}
		}
		errs = append(errs, compare(inner, got, was[i].value))
	}
	want, got := OutcomeOf(before).Result, OutcomeOf(now).Result
	if want != got && !slices.Contains(except, "the outcome") {
		errs = append(errs, differs("the outcome", want, got))
	}
	return errors.Join(errs...)
}

// withoutChange runs a check, and then checks that the position is as it was.
func (w *world) withoutChange(check func() error) error {
	before, err := w.observe()
	if err != nil {
		return err
	}
	if err := check(); err != nil {
		return err
	}
	now, err := w.observe()
	if err != nil {
		return err
	}
	if err := w.checkUnchanged(before, now, notation.Style{Unordered: w.game.Unordered()}, nil); err != nil {
		return fmt.Errorf("the position has changed: %w", err)
	}
	return nil
}

func (w *world) checkUnfinished() error { return w.checkOutcome(core.Unfinished, "") }

func (w *world) checkWin(who, rules string) error {
	p, err := w.player(who)
	if err != nil {
		return err
	}
	return w.checkOutcome([...]core.Result{core.NorthWins, core.SouthWins}[p], rules)
}

func (w *world) checkEnd(how, rules string) error {
	if how == "aborted" {
		return w.checkOutcome(core.Aborted, rules)
	}
	return w.checkOutcome(core.Draw, rules)
}

func (w *world) checkOutcome(want core.Result, rules string) error {
	position, err := w.observe()
	if err != nil {
		return err
	}
	w.checked = append(w.checked, "the outcome")
	got := OutcomeOf(position)
	_, listed, err := w.actions()
	switch {
	case got.Result != want:
		return differs("the outcome", want, got.Result)
	case unlessNoList(err) != nil:
		return err
	case err == nil && got.Over() == (len(listed) > 0):
		return fmt.Errorf("the outcome is %v, and %d actions are listed", got.Result, len(listed))
	case got.Over():
		return w.checkRule(got.Rule, rules)
	}
	return nil
}
