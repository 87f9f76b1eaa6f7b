package audit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/adapt"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/savefile"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A setup is a game with the cards and options that some records are played with.
type setup struct {
	game   *undertest.Game
	checks Checks
	text   adapt.Setup
	// declared are the options that the record or the user has given, without any that were found.
	declared json.RawMessage
	// cards returns them all, and withBlanks the setup with the blanks too.
	cards      func() []undertest.Card
	withBlanks func() (adapt.Setup, error)
	// unordered returns the keys of the lists whose order means nothing with those cards.
	unordered func() []string
}

// A setupKey is the text of what a record says of its setup.
type setupKey struct {
	game           *undertest.Game
	options, cards string
	// statLines is the position, if it may have any.
	statLines string
}

// mostSetups bounds the memory of a run in which each record brings other cards.
const mostSetups = 8

func (r *reader) setupOf(game *undertest.Game, saved savefile.File) (*setup, error) {
	key := setupKey{game, string(saved.Options), string(saved.Cards), ""}
	if bytes.ContainsRune(saved.Position, '/') {
		key.statLines = string(saved.Position)
	}
	if t := r.setups[key]; t != nil {
		return t, nil
	}
	request, _ := r.request(game)
	text, err := game.Ruleset().(*adapt.Ruleset).SetupOf(saved, request)
	if err != nil {
		return nil, err
	}
	if key.statLines != "" {
		text = text.WithStatLines(saved.Position)
	}
	if len(r.setups) == mostSetups {
		clear(r.setups)
	}
	r.setups[key] = newSetup(game, r.ChecksOf(game), text).under(r.baselineOptions(game))
	return r.setups[key], nil
}

// baselineOptions returns those of the baseline that the user has not given.
func (c *Config) baselineOptions(game *undertest.Game) settings.Choices {
	options := c.Baseline.Of(game).Choices()
	maps.DeleteFunc(options, func(name, _ string) bool { return c.Options[game][name] != "" })
	return options
}

// request returns what the user has given for a game, and notes on the card files of others.
func (c *Config) request(game *undertest.Game) (request anygame.Request, notes []string) {
	for name, value := range c.Options[game] {
		request.Options = append(request.Options, name+"="+value)
	}
	for _, file := range c.Cards {
		header, _ := strictjson.ReadHeader(file.Data) // a spreadsheet has none
		if named := spelling.Fold(header.Game); named != game.Name && slices.Contains(c.Games.Names(), named) {
			notes = append(notes, fmt.Sprintf("%s has cards of %s, so %s is played without it", file.Name, named, game.Name))
		} else {
			request.Cards = append(request.Cards, file)
		}
	}
	return request, notes
}

func newSetup(game *undertest.Game, checks Checks, text adapt.Setup) *setup {
	s := &setup{game: game, checks: checks, text: text, declared: text.Options()}
	s.cards = sync.OnceValue(func() []undertest.Card {
		cards, _ := game.Tidy(listOf(text)) // the setup has passed them
		return cards
	})
	s.unordered = sync.OnceValue(func() []string { return game.UnorderedWith(s.cards()) })
	s.withBlanks = sync.OnceValues(func() (adapt.Setup, error) { return text.Only(listOf(text, checks.Blanks()...)) })
	return s
}

// listOf returns a setup's cards, and some more, in JSON.
func listOf(setup adapt.Setup, more ...any) json.RawMessage {
	var list []any
	for _, card := range setup.Index().AllIDs() {
		list = append(list, setup.Data(card))
	}
	return strictjson.Encode(append(list, more...))
}

// under returns the setup with some options over its own.
func (s setup) under(options settings.Choices) *setup {
	if len(options) == 0 {
		return &s
	}
	withBlanks := s.withBlanks
	s.text, _ = s.text.Under(options.JSON()) // they are from the game's own list
	s.withBlanks = sync.OnceValues(func() (adapt.Setup, error) {
		text, err := withBlanks()
		if err != nil {
			return nil, err
		}
		return text.Under(options.JSON())
	})
	return &s
}

// with returns the setup as a game's checks take it.
func (s *setup) with(cards []undertest.Card) blame.Setup {
	return blame.Setup{Cards: cards, Options: s.text.Options()}
}

// The keys of what is in play, and of the lives, on both sides.
func (s *setup) inPlay() blame.Key { return blame.Key("*").With(s.checks.InPlay()) }
func (s *setup) life() blame.Key   { return blame.Key("*").With(s.checks.Life()) }

// style compares a pile in order only if a card takes the first of it.
func (s *setup) style() notation.Style { return notation.Style{Unordered: s.unordered()} }
