package adapt

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/inquiry"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/savefile"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A question implements anygame.Question.
type question struct {
	Asked
	pool *pool
	file savefile.File
	// record is the game of which it has one player's view. It is nil for a typed position.
	record *Record
	// decks are the lists that unknown cards range over. Nil is the card set.
	decks [2]json.RawMessage
}

// OpenQuestion implements anygame.Ruleset.
func (r *Ruleset) OpenQuestion(file anygame.File, request anygame.Request) (anygame.Question, error) {
	p, saved, notes, err := r.read(file, request)
	if err != nil {
		return nil, err
	}
	q := &question{pool: p, file: saved}
	if saved.Decks != nil || len(saved.NextGames) > 0 {
		q.record, err = p.newRecord(saved)
	}
	if err == nil {
		err = q.ask()
	}
	if err := p.report(file, notes, strictjson.Locate(file.Data, err)); err != nil {
		return nil, err
	}
	return q, nil
}

// ask fills in the Asked.
func (q *question) ask() (err error) {
	if q.record != nil {
		q.Asked, err = q.record.seen(q.decks)
		return err
	}
	game, given, err := q.load()
	if err == nil {
		q.Asked, err = game.Ask(given)
	}
	return err
}

func (q *question) load() (Game, inquiry.Given, error) {
	game, given, err := q.pool.setup.LoadUnknown(q.file.Position)
	if err != nil {
		return nil, given, err
	}
	given.Moves = q.file.Actions
	given.KnowsRolls = given.KnowsRolls || bookkeepingOf(q.file.Position).Chance != nil // which may be 0
	given.Ranges, err = q.pool.setup.Ranges(game, q.decks)
	return game, given, err
}

// bookkeeping is what every game's position has so that a saved game goes on where it stopped.
type bookkeeping struct {
	Chance  *core.Chance `json:"chance"`
	Actions int          `json:"actions"`
}

func bookkeepingOf(position json.RawMessage) (keys bookkeeping) {
	_ = json.Unmarshal(position, &keys) // the position has loaded
	return keys
}

// seen returns the game as the player who must act sees it. A nil deck list is the game's own, if it has any.
func (r *Record) seen(decks [2]json.RawMessage) (Asked, error) {
	if own := r.current().Decks; own != nil {
		decks = overlay([...]json.RawMessage{own.North, own.South}, decks)
	}
	ranges, err := r.pool.setup.Ranges(r.game, decks)
	if err != nil {
		return nil, err
	}
	asked, err := r.game.Ask(inquiry.Given{Ranges: ranges})
	if err != nil {
		return nil, err
	}
	return asked.Seen(), nil
}

// Question implements anygame.Record.
func (r *Record) Question() (anygame.Question, error) {
	q := &question{pool: r.pool, file: r.file, record: r}
	if err := q.ask(); err != nil {
		return nil, err
	}
	return q, nil
}

// overlay returns some deck lists with others in their place, but for those that are nil.
func overlay(decks, others [2]json.RawMessage) [2]json.RawMessage {
	for p, other := range others {
		if other != nil {
			decks[p] = other
		}
	}
	return decks
}

func (q *question) Pool() anygame.Pool { return q.pool }

func (q *question) WithDecks(north, south *anygame.Deck) (anygame.Question, error) {
	with := *q
	for p, deck := range [...]*anygame.Deck{north, south} {
		if deck != nil {
			with.decks[p] = deck.Data
		}
	}
	if err := with.ask(); err != nil {
		return nil, mistake.Cause(err)
	}
	return &with, nil
}

func (q *question) Board() string {
	if q.record != nil {
		return q.Asked.Board(q.ToAct())
	}
	return q.FullBoard()
}

func (q *question) UsesSamples() bool {
	if q.record != nil {
		return q.record.UsesSamples()
	}
	return q.pool.usesSamples(q.file.Position)
}

// Deal leaves a position that a game has saved as it is, since that leaves out a deck which is empty.
func (q *question) Deal(seed uint64) (anygame.Record, error) {
	if q.record != nil {
		return nil, nil
	}
	game, given, err := q.load()
	if err != nil {
		return nil, err
	}
	if bookkeepingOf(q.file.Position).Actions > 0 {
		given.LeftOut = [2]bool{}
	}
	before := game.Position()
	if err := game.Fill(given, seed); err != nil {
		return nil, err
	}
	file := q.file
	if file.Position = game.Position(); bytes.Equal(file.Position, before) {
		return nil, nil
	}
	file.Actions = slices.Clone(file.Actions)
	record, err := q.pool.newRecord(file)
	if err != nil {
		return nil, err
	}
	return record, nil
}
