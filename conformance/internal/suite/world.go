package suite

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A world is the state of the scenario that is running. Its methods are the steps.
type world struct {
	examiner   *Examiner
	subject    undertest.Subject
	scenario   *Scenario
	game       *undertest.Game
	knownTerms *terms // nil until they are asked for

	// What the Given steps have gathered.
	cards    []definedCard
	names    spelling.Roll // of the cards
	pinned   map[string]string
	position reflect.Value
	decks    [2]reflect.Value
	changes  [2][][]string // rows that alter them for the next game
	owned    [2][]string

	loaded     bool
	history    []func() error // what has brought the engine to where it is
	skipped    bool           // a step could not be checked
	coinWinner *core.Player
	acting     bool          // whether the last step was a When
	before     reflect.Value // the position before the last run of When steps
	checked    []string      // the parts checked since
	events     []core.Event  // of that run
}

type definedCard struct {
	name  string
	stem  string // the words by which steps mention it
	value reflect.Value
}

func blank(t reflect.Type) reflect.Value { return reflect.New(t).Elem() }

func newWorld(e *Examiner, s *Scenario) *world {
	return &world{
		examiner: e,
		subject:  e.subject,
		scenario: s,
		game:     s.Game,
		pinned:   map[string]string{},
		position: blank(s.Game.Position),
		decks:    [2]reflect.Value{blank(s.Game.Deck), blank(s.Game.Deck)},
	}
}

// setup returns the scenario's cards and options, if it can judge the subject.
func (w *world) setup() (core.Setup, error) {
	cards, badCards := w.game.Tidy(strictjson.Encode(w.usedCards()))
	options, badOptions := w.options()
	lacking := w.subject.KnowsPosition(w.position.Interface(), cards)
	if err := mistake.First(badCards, lacking, badOptions); err != nil {
		return core.Setup{}, err
	}
	if len(w.terms().unmet) > 0 {
		return core.Setup{}, errUnmet
	}
	return core.Setup{Cards: strictjson.Encode(cards), Options: options}, nil
}

// deck returns what a player brings.
func (w *world) deck(p core.Player) json.RawMessage { return strictjson.Encode(w.decks[p].Interface()) }

// usedCards leaves out the cards of a background that the scenario never
// mentions, so that an engine is not asked to know more than it needs.
func (w *world) usedCards() []any {
	folded := func(value any) string { return spelling.Look(string(strictjson.Encode(value))) }
	mentions := folded([]any{w.position.Interface(), w.deck(core.North), w.deck(core.South), w.changes})
	mentions += spelling.Look(strings.Join(w.scenario.Steps(), "\n"))
	used := []any{}
	unused := slices.Clone(w.cards)
	for found := true; found; {
		found = false
		unused = slices.DeleteFunc(unused, func(card definedCard) bool {
			if !strings.Contains(mentions, card.stem) && !strings.Contains(mentions, folded(card.name)) {
				return false
			}
			used = append(used, card.value.Interface())
			mentions += folded(card.value.Interface())
			found = true
			return true
		})
	}
	return used
}

// options returns those that the scenario is played by, where they are not the defaults.
func (w *world) options() (json.RawMessage, error) {
	chosen := settings.Choices{}
	for _, option := range w.game.Options.All {
		value := w.valueOf(option)
		if err := w.subject.CanPlayBy(option, value); err != nil {
			return nil, err
		}
		if value != option.Default {
			chosen[option.Name] = value
		}
	}
	return chosen.JSON(), nil
}

// load hands the position to the engine, the first time that one is needed.
func (w *world) load() error {
	if w.loaded {
		return nil
	}
	setup, err := w.setup()
	if err != nil {
		return err
	}
	if err := w.do(func() error { return w.subject.Load(setup, w.position.Interface()) }); err != nil {
		return fmt.Errorf("loading the position: %w", err)
	}
	w.loaded = true
	return nil
}

// observe returns the engine's position.
func (w *world) observe() (reflect.Value, error) {
	if err := w.load(); err != nil {
		return reflect.Value{}, err
	}
	return ReadPosition(w.game, w.subject.Engine)
}

// ReadPosition returns an engine's position, without its private keys or any
// that the game does not define.
func ReadPosition(game *undertest.Game, engine core.Engine) (reflect.Value, error) {
	data, err := engine.Position()
	if err != nil {
		return blank(game.Position), fmt.Errorf("reading the position: %w", err)
	}
	return DecodePosition(game, data)
}

// DecodePosition is [ReadPosition] for the JSON that an engine has given.
func DecodePosition(game *undertest.Game, data json.RawMessage) (position reflect.Value, err error) {
	position = blank(game.Position)
	if err = json.Unmarshal(data, position.Addr().Interface()); err != nil {
		// Another engine may use a private key's name for something of its own.
		var keys map[string]json.RawMessage
		position.SetZero()
		if json.Unmarshal(data, &keys) == nil {
			maps.DeleteFunc(keys, func(key string, _ json.RawMessage) bool {
				return slices.Contains(undertest.Private, key)
			})
			err = json.Unmarshal(strictjson.Encode(keys), position.Addr().Interface())
		}
	}
	if err != nil {
		return position, fmt.Errorf("the engine's position cannot be read: %w", err)
	}
	for _, m := range jsonkey.Members(position) {
		if slices.Contains(undertest.Private, m.Key) {
			m.Value.SetZero()
		}
	}
	return position, nil
}

// actions returns who must act, and their actions in folded form.
func (w *world) actions() (core.Player, []string, error) {
	if err := w.load(); err != nil {
		return core.North, nil, err
	}
	p, listed, err := w.subject.Engine.Actions()
	if errors.Is(err, errors.ErrUnsupported) {
		return p, nil, errNoList
	}
	folded := make([]string, len(listed))
	for i, action := range listed {
		folded[i] = spelling.Look(action)
	}
	slices.Sort(folded)
	return p, folded, err
}

// player returns who is meant by the words of a step.
func (w *world) player(who string) (core.Player, error) {
	who = strings.TrimSuffix(who, "'s")
	switch {
	case who == "North":
		return core.North, nil
	case who == "South":
		return core.South, nil
	case who == "the player to act":
		return w.toAct()
	case w.coinWinner == nil:
		return core.North, errors.New(`there is no coin before "the game starts"`)
	case who == "the coin winner":
		return *w.coinWinner, nil
	}
	return w.coinWinner.Opponent(), nil
}

// checkRule compares a rule that the engine cites with those of a step. An
// engine need not know this project's IDs.
func (w *world) checkRule(cited core.RuleID, wanted string) error {
	ids := strings.Split(wanted, " or ")
	for _, id := range ids {
		if _, _, err := (undertest.Games{w.game}).FindRule(id); err != nil {
			return err
		}
	}
	if w.subject.RuleIDs && !slices.Contains(ids, string(cited)) {
		return differs("the rule cited", wanted, cited)
	}
	return nil
}

func differs(what string, want, got any) error {
	return fmt.Errorf("%s differs\n  want: %v\n  got:  %v", what, want, got)
}
