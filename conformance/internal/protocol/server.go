package protocol

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// Serve answers requests with some engines, until its input ends. A bad request
// gets an error as its reply.
func Serve(in io.Reader, out io.Writer, subjects []undertest.Subject) error {
	s, lines := &server{subjects: subjects}, bufio.NewReader(in)
	for {
		line, err := readLine(lines)
		var q request
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errLongLine):
			skipLine(lines)
		case err != nil:
			return err
		default:
			err = mistake.AtLine(0, strictjson.Decode(line, &q))
			if err != nil && strictjson.Check(line) == nil {
				_ = json.Unmarshal(line, &q) // for its ID, if it has one
			}
		}
		var r reply
		if err == nil {
			r, err = s.answer(q)
		}
		if err != nil {
			r = failed(err)
		}
		r.ID = q.ID
		if err := writeLine(out, r); err != nil {
			return err
		}
	}
}

func failed(err error) (r reply) {
	text := err.Error()
	switch refusal := new(core.Refusal); {
	case errors.Is(err, errors.ErrUnsupported):
		r.Unsupported = &text
	case errors.As(err, &refusal):
		// Keep the place that wraps the refusal, and drop the ID from its end.
		place := text[:max(0, len(text)-len(refusal.Error()))]
		r.Refused = &core.Refusal{Rule: refusal.Rule, Reason: place + refusal.Reason}
	default:
		r.Error = &text
	}
	return r
}

type server struct {
	subjects []undertest.Subject
	current  core.Engine
}

// with calls an optional ability of an engine.
func with[Ability any](engine core.Engine, call func(Ability) error) error {
	able, err := undertest.Ability[Ability](engine)
	if err != nil {
		return err
	}
	return call(able)
}

var ops = []string{
	"hello", "load", "actions", "apply", "position",
	"start", "view", "events", "preview", "check_deck", "next_game", "series",
}

func (s *server) answer(q request) (r reply, err error) {
	switch {
	case !slices.Contains(ops, q.Op):
		return r, mistake.Unknown("op", q.Op, ops)
	case q.Op == "hello":
		return s.hello(), nil
	case q.Op == "load" || q.Op == "start" || q.Op == "check_deck":
		return s.answerForGame(q)
	case s.current == nil:
		return r, errors.New(`no game is loaded; send "load" or "start" first`)
	case q.Player == nil && (q.Op == "apply" || q.Op == "view" || q.Op == "preview"):
		return r, fmt.Errorf(`%q needs a "player"`, q.Op)
	}
	switch e := s.current; q.Op {
	case "actions":
		r.Player = new(core.Player)
		*r.Player, r.Actions, err = e.Actions()
		r.Actions = append([]string{}, r.Actions...)
	case "apply":
		err = e.Apply(*q.Player, q.Action)
	case "position":
		r.Position, err = e.Position()
	case "view":
		err = with(e, func(e core.Viewer) (err error) {
			r.View, err = e.View(*q.Player)
			return err
		})
	case "events":
		err = with(e, func(e core.Narrator) (err error) {
			r.Events, err = e.Events()
			return err
		})
		if q.Player != nil {
			r.Events = core.Events(r.Events).For(*q.Player)
		}
		r.Events = append(events{}, r.Events...)
	case "preview":
		err = with(e, func(e core.Previewer) (err error) {
			r.Previews, err = e.Preview(*q.Player, q.Action)
			return err
		})
	case "next_game":
		err = with(e, func(e core.SeriesPlayer) error { return q.seeded(e.NextGame) })
	case "series":
		r.Outcome = new(core.Outcome)
		err = with(e, func(e core.SeriesPlayer) (err error) {
			*r.Outcome, err = e.SeriesOutcome()
			return err
		})
	}
	return r, err
}

func (q request) seeded(start func(north, south json.RawMessage, seed uint64) error) error {
	var seed core.Chance
	if err := seed.UnmarshalText([]byte(cmp.Or(strings.Trim(string(q.Seed), `"`), "0"))); err != nil {
		return mistake.At(err, "seed")
	}
	return start(q.North, q.South, uint64(seed))
}

func (s *server) answerForGame(q request) (r reply, err error) {
	var games undertest.Games
	for _, subject := range s.subjects {
		games = append(games, subject.Game)
	}
	game, err := games.Find(q.Game)
	if err != nil {
		return r, err
	}
	e := s.subjects[slices.Index(games, game)].Engine
	switch q.Op {
	case "check_deck":
		err = with(e, func(e core.DeckChecker) (err error) {
			r.Faults, err = e.CheckDeck(q.Setup, q.Deck, q.Collection)
			return err
		})
		r.Faults = append([]core.Refusal{}, r.Faults...)
		return r, err
	case "load":
		err = e.Load(q.Setup, q.Position)
	default:
		err = with(e, func(e core.Starter) error {
			return q.seeded(func(north, south json.RawMessage, seed uint64) error {
				return e.Start(q.Setup, north, south, seed)
			})
		})
	}
	if err == nil {
		s.current = e
	}
	return r, err
}

func (s *server) hello() reply {
	r := reply{Protocol: Version, Games: map[string]offer{}}
	for _, subject := range s.subjects {
		o := offer{
			Abilities:  []string{},
			Options:    map[string]json.RawMessage{},
			Settable:   append([]string{}, subject.Settable...),
			Vocabulary: append([]string{}, subject.Vocabulary...),
			Cards:      subject.Cards,
		}
		for _, ability := range undertest.Abilities {
			if subject.Has(ability) {
				o.Abilities = append(o.Abilities, ability)
			}
		}
		slices.Sort(o.Abilities)
		if subject.RuleIDs {
			o.Abilities = append(o.Abilities, ruleIDs)
		}
		for _, option := range subject.Game.Options.All {
			o.Options[option.Name] = json.RawMessage(subject.Value(option))
		}
		r.Games[subject.Game.Name] = o
	}
	return r
}
