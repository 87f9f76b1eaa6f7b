package ourgame

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A HalfSeen is one side of a position that is to be asked about with some of its cards unknown.
type HalfSeen struct {
	// Hidden are the places of those cards, and Others the side's other cards.
	Hidden []*string
	Others []string
}

// An Endgames makes the questions of one case, in a game's own types.
type Endgames[A core.Action, Position, G any] struct {
	// Cut makes an endgame of a generated position, and says what is hidden.
	Cut  func(at *Position, dice *core.Chance) [2]HalfSeen
	Load func(at Position) (G, error)
	// Ask is the game's NewQuestion, with the cards of each side's deck list.
	Ask func(at Position, north, south []string) (*solve.Question[A], error)
}

// Odds holds the solver's odds against an enumeration, which plays real games alone: one for each way to
// put the hidden cards in their places, and for each roll. It tries generated cards, and then real ones,
// with so many endgames of each case.
func Odds[A core.Action, Position, View any, G Game[A, Position, View]](
	t *testing.T, s property.Subject, endgames int, of func(generate.Case) Endgames[A, Position, G],
) {
	// Few endgames turn on luck, so it makes many, and enumerates those and some of the others.
	const sureShare = 20
	answers := map[combat.Truth]int{}
	for _, s := range [...]property.Subject{s, WithRealCards(t, s)} {
		rapid.Check(t, func(t *rapid.T) {
			c := property.Cases(s).Draw(t, "case")
			games, dice, start := of(c), property.Chance(t), strictjson.Encode(c.Position)
			for i := range endgames {
				if wins, isCompared := checkOdds(t, games, start, core.Chance(dice.Uint64()), i%sureShare == 0); isCompared {
					answers[wins]++
				}
			}
		})
	}
	t.Logf("compared: %v", answers)
	if min(answers[combat.Yes], answers[combat.No], answers[combat.Unknown]) < 3 {
		t.Errorf("too few positions were small enough to compare: %v", answers)
	}
}

func checkOdds[A core.Action, Position, View any, G Game[A, Position, View]](
	t *rapid.T, games Endgames[A, Position, G], start json.RawMessage, seed core.Chance, takesSure bool,
) (wins combat.Truth, isCompared bool) {
	cut := func() (*Position, [2]HalfSeen) {
		at, dice := Decode[Position](start), seed
		setChance(&at, 0)
		return &at, games.Cut(&at, &dice)
	}
	at, sides := cut()
	north, south := sides[core.North].hide(), sides[core.South].hide()
	question, err := games.Ask(*at, north, south)
	if err != nil { // the cut has made it impossible
		return wins, false
	}
	got, err := question.Solve(t.Context(), solve.Config{Budget: 3000})
	if err != nil || got.Odds == nil || got.BestFound || got.Wins != combat.Unknown && !takesSure {
		return wins, false
	}
	e := enumeration[A, Position, View, G]{load: games.Load, left: 2000}
	want, isCounted := e.odds(cut())
	wins = combat.Unknown
	if want < 1e-9 || want > 1-1e-9 {
		wins = map[bool]combat.Truth{true: combat.Yes, false: combat.No}[want > 0.5]
	}
	if isCounted && (got.Wins != wins || math.Abs(*got.Odds-want) > 1e-9) {
		t.Fatalf("the odds are %v, and the solver says %s\nof %s\nwith %q and %q",
			want, strictjson.Encode(got), strictjson.Encode(at), north, south)
	}
	return wins, isCounted
}

// CardsWith returns the names of a case's cards that have one of some texts in their JSON.
func CardsWith(c generate.Case, texts ...string) (names []string) {
	for _, card := range c.Cards {
		data := string(strictjson.Encode(card.Own))
		if slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(data, text) }) {
			names = append(names, card.Name)
		}
	}
	return names
}

// Lucky are the texts for [CardsWith] of the cards that roll, draw or search.
var Lucky = []string{`"random"`, `"roll"`, `"tagged"`, `"do":"draw"`, `-deck"`}

// SomeOf returns at most so many of some cards, picked at random, and never nil.
func SomeOf(dice *core.Chance, cards []string, most int) []string {
	cards = append([]string{}, cards...)
	zones.Shuffle(cards, dice)
	return cards[:min(len(cards), most)]
}

// hide puts "?" in the hidden places, and returns all the side's cards.
func (h HalfSeen) hide() []string {
	cards := slices.Clone(h.Others)
	for _, place := range h.Hidden {
		cards = append(cards, *place)
		*place = "?"
	}
	return cards
}
