package suite

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/cucumber/godog"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// The Then steps that use an engine's optional abilities.

func (w *world) checkCoin() error {
	var won [2]bool
	for seed := range uint64(64) {
		if err := w.startWith(seed + 1); err != nil {
			return err
		}
		won[*w.coinWinner] = true
		if won[core.North] && won[core.South] {
			return nil
		}
	}
	return fmt.Errorf("%v won the coin with each of 64 seeds", *w.coinWinner)
}

func (w *world) checkDeck(who, rules string) error {
	p, _ := w.player(who) // the pattern allows only the seats
	checker, lacking := undertest.Ability[core.DeckChecker](w.subject.Engine)
	setup, err := w.setup()
	if err := mistake.First(lacking, err); err != nil {
		return err
	}
	faults, err := checker.CheckDeck(setup, w.deck(p), w.owned[p])
	if err != nil {
		return err
	}
	return w.checkFaults(faults, rules)
}

// checkFaults compares the rules of some faults with a step's, if the engine cites them.
func (w *world) checkFaults(faults []core.Refusal, rules string) error {
	want, err := names(rules)
	var cited []string
	for _, fault := range faults {
		cited = append(cited, string(fault.Rule))
	}
	slices.Sort(want)
	slices.Sort(cited)
	if (len(want) == 0) != (len(faults) == 0) || w.subject.RuleIDs && !slices.Equal(want, slices.Compact(cited)) {
		return differs("the list of broken rules", want, faults)
	}
	return err
}

func (w *world) checkPreview(who, action string, table *godog.Table) error {
	previewer, lacking := undertest.Ability[core.Previewer](w.subject.Engine)
	p, err := w.player(who)
	if err := mistake.First(lacking, err); err != nil {
		return err
	}
	return w.withoutChange(func() error {
		data, err := previewer.Preview(p, action)
		if err != nil {
			return fmt.Errorf("previewing %q: %w", action, err)
		}
		got := blank(reflect.SliceOf(w.game.Preview))
		if err := json.Unmarshal(data, got.Addr().Interface()); err != nil {
			return fmt.Errorf("the engine's preview cannot be read: %w", err)
		}
		return w.compareRows(got, table)
	})
}

func (w *world) compareRows(got reflect.Value, table *godog.Table) error {
	header, rows := cells(table)
	if got.Len() != len(rows) {
		return differs("the number of results", len(rows), string(strictjson.Encode(got.Interface())))
	}
	var errs []error
	for i, row := range rows {
		want := blank(w.game.Preview)
		if err := fill(want, header, row); err != nil {
			return err
		}
		for _, key := range header {
			cell := part{fmt.Sprintf("in result %d,", i+1), key, member(got.Index(i), key)}
			if _, isRule := cell.value.Interface().(core.RuleID); w.subject.RuleIDs || !isRule {
				errs = append(errs, compare(style(w.game, ""), cell, member(want, key)))
			}
		}
	}
	return errors.Join(errs...)
}

func (w *world) checkSight(who, verb, list string) error {
	viewer, lacking := undertest.Ability[core.Viewer](w.subject.Engine)
	p, badPlayer := w.player(who)
	cards, badNames := names(list)
	toAct, listed, err := w.actions()
	if err := mistake.First(lacking, badPlayer, badNames, unlessNoList(err)); err != nil {
		return err
	}
	view, err := viewer.View(p)
	if err != nil {
		return err
	}
	known := []any{view}
	if verb != "sees" {
		for _, event := range core.Events(w.events).For(p) {
			known = append(known, event.Card, event.Text)
		}
		if toAct == p {
			known = append(known, listed)
		}
	}
	var tree any
	if err := mistake.First(w.checkDefined(cards), json.Unmarshal(strictjson.Encode(known), &tree)); err != nil {
		return err
	}
	text := strings.Join(textsIn(tree), "\n")
	for _, name := range cards {
		whole := regexp.MustCompile(`(?i)(^|\W)` + regexp.QuoteMeta(name) + `(\W|$)`)
		if seen := whole.MatchString(text); seen != (verb == "sees") {
			return differs("whether "+p.String()+" sees "+name, !seen,
				fmt.Sprintf("%v, in %s", seen, strictjson.Encode(known)))
		}
	}
	return nil
}

// textsIn returns the string values of decoded JSON, and those keys that are
// capitalised as a name is.
func textsIn(tree any) (texts []string) {
	switch tree := tree.(type) {
	case string:
		return []string{tree}
	case []any:
		for _, item := range tree {
			texts = append(texts, textsIn(item)...)
		}
	case map[string]any:
		for key, value := range tree {
			texts = append(texts, textsIn(value)...)
			if key != strings.ToLower(key) {
				texts = append(texts, key)
			}
		}
	}
	return texts
}

func (w *world) checkLog(words string) error {
	narrator, err := undertest.Ability[core.Narrator](w.subject.Engine)
	if err == nil {
		_, err = narrator.Events()
	}
	if err != nil {
		return err
	}
	var log []string
	for _, event := range w.events {
		if strings.Contains(event.Text, words) || strings.Contains(event.Text, strings.ReplaceAll(words, "’", "'")) {
			return nil
		}
		log = append(log, event.Text)
	}
	return differs("the log", "…"+words+"…", strings.Join(log, "\n        "))
}
