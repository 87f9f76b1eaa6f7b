package adapt

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/savefile"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A Record implements anygame.Record, whose methods have their contracts there.
type Record struct {
	pool *pool
	// file has the starts and the moves so far. Its options and cards are those that it
	// was read with.
	file savefile.File

	game   Game
	series Series[json.RawMessage]
	first  json.RawMessage // the position before any move
	// saved is the file that it last wrote, which it may replace after an undo too.
	saved []byte
}

// Start returns a record that begins from two decks of the game's own type.
func (r *Ruleset) Start(setup Setup, north, south any, seed uint64) (*Record, error) {
	p, err := r.newPool(setup, anygame.Request{})
	if err != nil {
		return nil, err
	}
	play := savefile.NewPlay(strictjson.Encode(north), strictjson.Encode(south), seed)
	record, err := p.newRecord(savefile.File{Play: play})
	return record, mistake.Cause(err)
}

// Resume returns a record that begins from a game of a setup, as it stands.
func (r *Ruleset) Resume(setup Setup, game Game) (*Record, error) {
	p, err := r.newPool(setup, anygame.Request{})
	if err != nil {
		return nil, err
	}
	return p.newRecord(savefile.File{Position: game.Position()})
}

// newRecord replays a file. An error's path is its place in the file.
func (p *pool) newRecord(file savefile.File) (*Record, error) {
	r := &Record{pool: p}
	if err := r.replay(file); err != nil {
		return nil, err
	}
	return r, nil
}

func (r *Record) replay(file savefile.File) (err error) {
	*r = Record{pool: r.pool, file: file, saved: r.saved}
	r.file.Actions = nil
	r.file.NextGames = nil
	if r.game, r.series, err = begin(r.pool.setup, file, nil); err != nil {
		return err
	}
	r.first = r.game.Position()
	if err := r.playAll(file.Actions); err != nil {
		return err
	}
	for i, next := range file.NextGames {
		err := r.beginNext(next)
		if err == nil {
			err = r.playAll(next.Actions)
		}
		if err != nil {
			return mistake.At(err, "next_games", i)
		}
	}
	return nil
}

// begin starts the first game of a file.
func begin(
	setup Setup, file savefile.File, listener func(core.Event),
) (Game, Series[json.RawMessage], error) {
	if file.Decks == nil {
		game, err := setup.Load(file.Position)
		if err != nil {
			return nil, nil, err
		}
		game.Listen(listener)
		return game, nil, nil
	}
	seed, err := SeedOf(file.Play)
	if err != nil {
		return nil, nil, err
	}
	game, series, err := Start(setup, file.Decks.North, file.Decks.South, seed, listener)
	return game, series, mistake.At(err, "decks")
}

// SeedOf reads a game's seed, which may be in quotes.
func SeedOf(play savefile.Play) (uint64, error) {
	var seed core.Chance
	err := seed.UnmarshalText(bytes.Trim(play.Seed, `"`))
	return uint64(seed), mistake.At(err, "seed")
}

// Next begins the next game of a series, from two decks of the game's own type.
func (r *Record) Next(north, south any, seed uint64) error {
	return mistake.Cause(r.beginNext(savefile.NewPlay(strictjson.Encode(north), strictjson.Encode(south), seed)))
}

func (r *Record) beginNext(play savefile.Play) error {
	switch {
	case r.pool.setup.NewSeries() == nil:
		return fmt.Errorf("%s has no series", r.pool.setup.Title())
	case r.series == nil:
		return ErrNoSeries
	}
	seed, err := SeedOf(play)
	if err != nil {
		return err
	}
	game, err := r.series.Next(play.Decks.North, play.Decks.South, seed, nil)
	if err != nil {
		return mistake.At(err, "decks")
	}
	r.game = game
	play.Actions = nil
	r.file.NextGames = append(r.file.NextGames, play)
	return nil
}

func (r *Record) playAll(moves []string) error {
	for i, move := range moves {
		if err := r.Play(move); err != nil {
			return mistake.At(err, "actions", i)
		}
	}
	return nil
}

// current returns the part of the file that has the game in progress.
func (r *Record) current() *savefile.Play {
	if n := len(r.file.NextGames); n > 0 {
		return &r.file.NextGames[n-1]
	}
	return &r.file.Play
}

// Undo implements anygame.Record.
func (r *Record) Undo(player core.Player) bool {
	play := r.current()
	for i, move := range slices.Backward(play.Actions) {
		if mover, _ := core.SplitMove(move, player); mover == player { // each has its player in front
			play.TakeBack(i)
			return r.replay(r.file) == nil
		}
	}
	return false
}

// Pool implements anygame.Record.
func (r *Record) Pool() anygame.Pool { return r.pool }

// State implements anygame.Record.
func (r *Record) State() anygame.State { return r.game }

// Own returns the game's own *Game, which must not be played on.
func (r *Record) Own() any { return r.game.Own() }

// HasDecks implements anygame.Record.
func (r *Record) HasDecks() bool { return r.file.Decks != nil }

// SeriesOutcome implements anygame.Record.
func (r *Record) SeriesOutcome() (outcome core.Outcome, several bool) {
	if r.series != nil {
		outcome = r.series.Outcome()
	}
	return outcome, len(r.file.NextGames) > 0
}
