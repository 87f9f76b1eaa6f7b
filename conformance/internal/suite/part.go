package suite

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A part is a key of a position or of one of its sides: what one step is about.
type part struct {
	whose string // "the", "North's" or "South's"
	key   string
	value reflect.Value
}

func (p part) String() string { return p.whose + " " + notation.Words(p.key) }

func sideKey(p core.Player) string { return strings.ToLower(p.String()) }

// parts returns every part of a position that engines share.
func parts(position reflect.Value) (all []part) {
	for _, m := range jsonkey.Members(position) {
		var p core.Player
		if p.UnmarshalText([]byte(m.Key)) == nil {
			for _, inner := range jsonkey.Members(m.Value) {
				all = append(all, part{p.String() + "'s", inner.Key, inner.Value})
			}
		} else if !slices.Contains(undertest.Private, m.Key) && m.Key != "outcome" {
			all = append(all, part{"the", m.Key, m.Value})
		}
	}
	return all
}

// findPart returns the part that a step names, and the text of its value.
// "The allowance is not spent" names the key allowance_spent, and "North's fire
// energy" the key fire within energy.
func (w *world) findPart(position reflect.Value, whose, words, text string) (part, string, error) {
	holder := position
	if whose != "the" {
		p, err := w.player(whose)
		if err != nil {
			return part{}, "", err
		}
		whose = p.String() + "'s"
		holder = member(position, sideKey(p))
	}
	state, negated := strings.CutPrefix(text, "not ")
	if truth, found := jsonkey.Lookup(holder, words+" "+state); found && truth.Kind() == reflect.Bool {
		return part{whose, jsonkey.Form(words + " " + state), truth}, notation.YesOrNo(!negated), nil
	}
	value, err := jsonkey.Field(holder, "key", words)
	if inner, outer, two := strings.Cut(words, " "); err != nil && two {
		if group, found := jsonkey.Lookup(holder, outer); found && group.Kind() == reflect.Struct {
			value, err = jsonkey.Field(group, "key", inner)
		}
	}
	return part{whose, jsonkey.Form(words), value}, text, err
}

// style returns how values are compared: without the marks that text leaves unnamed.
func style(game *undertest.Game, text string) notation.Style {
	// A mark is named among an entry's details: after its bracket or a comma there.
	_, details, _ := strings.Cut(text, "(")
	omitted := slices.DeleteFunc(slices.Clone(game.Marks()), func(key string) bool {
		words := notation.Words(key)
		return strings.Contains(details, words) && regexp.MustCompile(`(^|\(|, ?)(not )?`+words+`\b`).MatchString(
			details)
	})
	return notation.Style{Unordered: game.Unordered(), Omitted: omitted}
}

// compare returns the difference between a part and a wanted value, if there is one.
func compare(s notation.Style, got part, want reflect.Value) error {
	wanted := s.Format(got.key, want)
	found := s.Format(got.key, got.value)
	if spelling.Look(wanted) != spelling.Look(found) {
		return differs(got.String(), wanted, found)
	}
	return nil
}

// Describe returns the text of each part of a position, and its result. Two
// positions that mean the same have the same description.
func Describe(s notation.Style, position reflect.Value) map[string]string {
	texts := map[string]string{"the outcome": OutcomeOf(position).Result.String()}
	for _, p := range parts(position) {
		if !slices.Contains(s.Omitted, p.key) {
			texts[p.String()] = s.Format(p.key, p.value)
		}
	}
	return texts
}

// Givens returns the steps that set a position, without their keyword.
func Givens(position reflect.Value) (steps []string) {
	turn := map[string]string{}
	for _, p := range parts(position) {
		switch text := (notation.Style{}).Format(p.key, p.value); {
		case p.key == "active" || p.key == "turn" || p.key == "phase":
			turn[p.key] = text
		case !notation.Blank(p.value) && text != "empty":
			steps = append(steps, fmt.Sprintf("%v is %s", p, text))
		}
	}
	first := fmt.Sprintf("it is %v's turn %s", member(position, "active").Interface(), turn["turn"])
	if turn["phase"] != "" {
		first += ", in the " + turn["phase"] + " phase"
	}
	return append([]string{strings.Replace(first, "turn 0", "turn", 1)}, steps...)
}

// OutcomeOf returns the outcome of any game's position.
func OutcomeOf(position reflect.Value) core.Outcome {
	return member(position, "outcome").Interface().(core.Outcome)
}

// TurnOf tells a position's turn from the next, also where its number counts rounds.
func TurnOf(position reflect.Value) [2]any {
	return [...]any{member(position, "turn").Interface(), member(position, "active").Interface()}
}

// PartName returns the words by which steps, and [Describe], name a key of a position
// such as "turn" or "north.fusion_deck".
func PartName(key string) string {
	if side, inner, isOfSide := strings.Cut(key, "."); isOfSide {
		return part{whose: prose.Capital(side) + "'s", key: inner}.String()
	}
	return part{whose: "the", key: key}.String()
}
