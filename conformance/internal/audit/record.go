package audit

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/adapt"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/savefile"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A record is one of a log's, with what has come of replaying it.
type record struct {
	Place
	// game is nil if the record does not say which it is of.
	game *undertest.Game
	// err says why the record cannot be read.
	err   error
	data  []byte
	plays []play
	// trails has one for each play.
	trails []*trail
}

// A reader reads and skims the records of one worker.
type reader struct {
	*Config
	setups map[setupKey]*setup
}

func (r *reader) read(j job) *record {
	rec := &record{Place: j.Place, data: j.data, err: j.err}
	if rec.err == nil {
		rec.err = rec.place(r.fill(rec))
	}
	return rec
}

// place gives an error in a record its file and line.
func (r *record) place(err error) error {
	return mistake.InFile(r.File, mistake.FromLine(r.Line, strictjson.Locate(r.data, err)))
}

func (r *reader) fill(rec *record) error {
	saved, game, err := r.readFile(rec.data)
	if err != nil {
		return err
	}
	rec.game = game
	s, err := r.setupOf(game, saved)
	if err != nil {
		return err
	}
	if rec.plays, err = s.readPlays(saved); err != nil {
		return err
	}
	for i := range rec.plays {
		rec.plays[i].comparesMarks = !r.Written
		t, err := rec.plays[i].follow()
		if err != nil {
			return inPlay(i, err)
		}
		rec.trails = append(rec.trails, t)
	}
	return nil
}

// checksum tells a record from any other, however its lines end.
func (r *record) checksum() string {
	sum := sha256.Sum256(bytes.Join(bytes.Fields(r.data), nil))
	return hex.EncodeToString(sum[:5])
}

// A play is one game of a record, which has several if it is of a series.
type play struct {
	*setup
	// It starts from either a position or decks.
	position json.RawMessage
	decks    *savefile.Decks
	// seed is nil if the decks' order is unknown.
	seed  *uint64
	moves []string
	// observations go by the number of moves before them.
	observations []observation
	// watched returns the shapes of all the keys that they give.
	watched func() map[blame.Key]bool
	// comparesMarks says that the marks of a position, which no rulebook has, are compared too.
	comparesMarks bool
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
func (s *setup) readPlays(saved savefile.File) (plays []play, err error) {
	for i, game := range slices.Concat([]savefile.Play{saved.Play}, saved.NextGames) {
		p, err := s.readPlay(game)
		if err != nil {
			return nil, inPlay(i, err)
		}
		plays = append(plays, p)
	}
	plays[0].position = saved.Position
	if len(plays) > 1 {
		err = s.checkSeries(plays)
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

func (s *setup) readPlay(game savefile.Play) (play, error) {
	p := play{setup: s, decks: game.Decks, moves: game.Actions}
	if game.Seed != nil {
		seed, err := adapt.SeedOf(game)
		if err != nil {
			return p, err
		}
		p.seed = &seed
	}
	for i, saved := range game.Observed {
		o, err := s.readObservation(saved)
		if err != nil {
			return p, mistake.At(err, "observed", i)
		}
		p.observations = append(p.observations, o)
	}
	slices.SortStableFunc(p.observations, func(a, b observation) int { return cmp.Compare(a.after, b.after) })
	p.fillInOmitted()
	p.watched = sync.OnceValue(func() map[blame.Key]bool { return shapesOf(p.observations) })
	return p, nil
}

// checkSeries asks whether the decks make a series, whatever comes of its games.
func (s *setup) checkSeries(plays []play) error {
	series := s.text.Lenient().NewSeries()
	switch {
	case series == nil:
		return mistake.At(fmt.Errorf("%s has no series", s.game.Title), "next_games")
	case plays[0].decks == nil:
		return mistake.At(adapt.ErrNoSeries, "next_games")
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
