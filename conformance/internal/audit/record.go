package audit

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/adapt/ruleset"
	"github.com/duelrules/duelrules/internal/adapt/textgame"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/savefile"
)

// A play is one game of a record, which has several if it is of a series.
type play struct {
	*table
	// It starts from either a position or decks.
	position json.RawMessage
	decks    *savefile.Decks
	// seed is nil if the decks' order is unknown.
	seed  *uint64
	moves []string
	// observations go by the number of moves before them.
	observations []observation
}

// readFile returns a record's keys and its game.
func (c *Config) readFile(data []byte) (savefile.File, *undertest.Game, error) {
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte("[")) {
		return savefile.File{}, nil, errors.New("this is a list; write one record a line, with no brackets around them")
	}
	saved, err := savefile.Read(data)
	if err != nil {
		return saved, nil, err
	}
	if saved.Game == "" {
		return saved, nil, fmt.Errorf(`the record needs a "game": one of %s`, strings.Join(c.Games.Names(), ", "))
	}
	game, err := c.Games.Find(saved.Game)
	if err != nil {
		return saved, nil, mistake.At(err, "game")
	}
	return saved, game, saved.CheckRecord()
}

// readPlays returns the games of a record. Their starts and moves are read as they are played.
func (t *table) readPlays(saved savefile.File) (plays []play, err error) {
	for i, game := range slices.Concat([]savefile.Play{saved.Play}, saved.NextGames) {
		p, err := t.readPlay(game)
		if err != nil {
			return nil, inPlay(i, err)
		}
		plays = append(plays, p)
	}
	plays[0].position = saved.Position
	if len(plays) > 1 {
		err = t.checkSeries(plays)
	}
	return plays, err
}

// inPlay gives an error in one of a record's games its place in the record.
func inPlay(i int, err error) error {
	if i == 0 {
		return err
	}
	return mistake.At(err, "next_games", i-1)
}

func (t *table) readPlay(game savefile.Play) (play, error) {
	p := play{table: t, decks: game.Decks, moves: game.Actions}
	if game.Seed != nil {
		seed, err := ruleset.SeedOf(game)
		if err != nil {
			return p, err
		}
		p.seed = &seed
	}
	for i, saved := range game.Observed {
		o, err := t.readObservation(saved)
		if err != nil {
			return p, mistake.At(err, "observed", i)
		}
		p.observations = append(p.observations, o)
	}
	slices.SortStableFunc(p.observations, func(a, b observation) int { return cmp.Compare(a.after, b.after) })
	return p, nil
}

// checkSeries asks whether the decks make a series, whatever comes of its games.
func (t *table) checkSeries(plays []play) error {
	series := t.setup.NewSeries()
	switch {
	case series == nil:
		return mistake.At(fmt.Errorf("%s has no series", t.game.Title), "next_games")
	case plays[0].decks == nil:
		return mistake.At(textgame.ErrNoSeries, "next_games")
	}
	for i, p := range plays {
		game, err := series.Next(p.decks.North, p.decks.South, 0, nil)
		if err != nil {
			return inPlay(i, mistake.At(err, "decks"))
		}
		_ = game.Apply(game.ToAct(), "concede") // which a player always may
	}
	return nil
}
