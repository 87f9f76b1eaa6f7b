package audit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/adapt/ruleset"
	"github.com/duelrules/duelrules/internal/adapt/textgame"
	"github.com/duelrules/duelrules/internal/read/fileformat"
	"github.com/duelrules/duelrules/internal/read/savefile"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A table is a game with the cards and options that some records are played with.
type table struct {
	game   *undertest.Game
	checks Checks
	setup  textgame.Setup
	// cards returns all the setup's, and veiled the setup with the blanks too.
	cards  func() []undertest.Card
	veiled func() (textgame.Setup, error)
}

// A tableKey is the text of what a record says of its table.
type tableKey struct {
	game           *undertest.Game
	options, cards string
	// statLines is the position, if it may have any.
	statLines string
}

// mostTables bounds the memory of a run in which each record brings other cards.
const mostTables = 8

func (e *examiner) tableOf(game *undertest.Game, saved savefile.File) (*table, error) {
	key := tableKey{game, string(saved.Options), string(saved.Cards), ""}
	if bytes.ContainsRune(saved.Position, '/') {
		key.statLines = string(saved.Position)
	}
	if t := e.tables[key]; t != nil {
		return t, nil
	}
	request, _ := e.request(game)
	setup, err := game.Ruleset().(*ruleset.Ruleset).SetupOf(saved, request)
	if err != nil {
		return nil, err
	}
	if key.statLines != "" {
		setup = setup.WithStatLines(saved.Position)
	}
	if len(e.tables) == mostTables {
		clear(e.tables)
	}
	e.tables[key] = newTable(game, e.ChecksOf(game), setup)
	return e.tables[key], nil
}

// request returns what the user has given for a game, and notes on the card files of others.
func (c *Config) request(game *undertest.Game) (request anygame.Request, notes []string) {
	for name, value := range c.Options[game] {
		request.Options = append(request.Options, name+"="+value)
	}
	for _, file := range c.Cards {
		header, _ := fileformat.ReadHeader(file.Data) // a spreadsheet has none
		if named := spelling.Fold(header.Game); named != game.Name && slices.Contains(c.Games.Names(), named) {
			notes = append(notes, fmt.Sprintf("%s has cards of %s, so %s is played without it", file.Name, named, game.Name))
		} else {
			request.Cards = append(request.Cards, file)
		}
	}
	return request, notes
}

func newTable(game *undertest.Game, checks Checks, setup textgame.Setup) *table {
	t := &table{game: game, checks: checks, setup: setup}
	t.cards = sync.OnceValue(func() []undertest.Card {
		cards, _ := game.Tidy(listOf(setup)) // the setup has passed them
		return cards
	})
	t.veiled = sync.OnceValues(func() (textgame.Setup, error) { return setup.Only(listOf(setup, checks.Blanks()...)) })
	return t
}

// listOf returns a setup's cards, and some more, in JSON.
func listOf(setup textgame.Setup, more ...any) json.RawMessage {
	var list []any
	for _, card := range setup.Index().AllIDs() {
		list = append(list, setup.Data(card))
	}
	return strictjson.Encode(append(list, more...))
}

// under returns the table with some options over its own.
func (t table) under(options settings.Choices) *table {
	veiled := t.veiled
	t.setup, _ = t.setup.Under(options.JSON()) // they are from the game's own list
	t.veiled = sync.OnceValues(func() (textgame.Setup, error) {
		setup, err := veiled()
		if err != nil {
			return nil, err
		}
		return setup.Under(options.JSON())
	})
	return &t
}

// with returns the table as a game's checks take it.
func (t *table) with(cards []undertest.Card) blame.Table {
	return blame.Table{Cards: cards, Options: t.setup.Options()}
}
