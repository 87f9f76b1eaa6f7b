package ourgame

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// Everything is each kind of action and ending that a game has, with spaces between them.
type Everything struct {
	Actions, Endings string
}

// A new word changes what each seed generates, and an aborted game is rare. So games go on
// past the least number until they have come to everything.
const leastGames, mostGames = 600, 20_000

// reach is what generated games have come to, each with its prefix.
type reach map[string]bool

const action, event, ending = "action:", "event:", "ending:"

// ReachesEverything checks that generated games come to all that a game has, and to nothing
// else. That includes its cards' words, and the kinds of event on its page.
func ReachesEverything(t *testing.T, s property.Subject, has Everything) {
	gametest.SweepOnly(t)
	isKind := func(word string) bool { return strings.HasPrefix(word, vocabulary.Kind) }
	page := "docs/" + s.Game.Name + ".md"
	want := slices.Concat(
		slices.DeleteFunc(slices.Clone(s.Game.Vocabulary), isKind),
		vocabulary.Prefixed(action, strings.Fields(has.Actions)...),
		vocabulary.Prefixed(event, eventKinds(t, page)...),
		vocabulary.Prefixed(ending, strings.Fields(has.Endings)...),
	)
	r := reach{}
	missing := slices.Clone(want)
	for seed := 0; seed < leastGames || seed < mostGames && len(missing) > 0; seed++ {
		if err := r.play(t, s, seed); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		missing = slices.DeleteFunc(missing, func(thing string) bool { return r[thing] })
	}
	if len(missing) > 0 {
		t.Errorf("no generated game comes to %s", missing)
	}
	for thing := range r {
		if !isKind(thing) && !slices.Contains(want, thing) {
			t.Errorf("%s is not listed; events are listed in %s, and the rest in this test", thing, page)
		}
	}
}

// eventKinds returns the kinds of event that a game's page lists. The test runs in the
// game's folder of the suite.
func eventKinds(t *testing.T, page string) (kinds []string) {
	text := string(gametest.File(t, "../../../../"+page))
	_, list, _ := strings.Cut(text, "An event's `kind` is one of")
	for _, match := range regexp.MustCompile("`([a-z-]+)`").FindAllStringSubmatch(list, -1) {
		kinds = append(kinds, match[1])
	}
	return kinds
}

func (r reach) play(t *testing.T, s property.Subject, seed int) error {
	dice := core.Chance(seed)
	c := generate.New(s.Checks, &dice, generate.Bounds{Subject: s.Subject, Exact: true})
	for _, card := range c.Cards {
		for _, word := range card.Words {
			r[word] = true
		}
	}
	err := s.Engine.Load(c.Setup, strictjson.Encode(c.Position))
	if seed%5 == 0 {
		err = s.Engine.(core.Starter).Start(c.Setup, c.Decks[core.North], c.Decks[core.South], 1)
	}
	for step := 0; err == nil && step <= 48; step++ {
		r.hear(t, s)
		r.see(s)
		player, listed, _ := s.Engine.Actions() // a game is loaded
		if len(listed) == 0 {
			break
		}
		move := generate.Pick(&dice, listed)
		if dice.IntN(25) == 0 {
			move = c.Input(&dice)
		}
		r[action+strings.Fields(move)[0]] = true
		err = s.Engine.Apply(player, move)
	}
	return err
}

// see notes the keys of the position that have a word.
func (r reach) see(s property.Subject) {
	at := string(Must(s.Engine.Position()))
	for _, word := range s.Game.Vocabulary {
		key, isOfPosition := strings.CutPrefix(word, vocabulary.Position)
		if isOfPosition && strings.Contains(at, `"`+key+`":`) {
			r[word] = true
		}
	}
}

func (r reach) hear(t *testing.T, s property.Subject) {
	for _, e := range Must(s.Engine.(core.Narrator).Events()) {
		if _, known := s.Game.Rule(e.Rule); !known || strings.ContainsAny(e.Text, "{}") {
			t.Errorf("bad event: %v", e)
		}
		r[event+e.Kind] = true
		if slices.Contains([]string{"win", "drawn", "abort"}, e.Kind) {
			r[ending+string(e.Rule)+":"+e.Kind] = true
		}
	}
}
