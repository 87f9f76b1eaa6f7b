package compare

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// Each search has so much effort, in replays. One in which the engine has to be started again
// counts as many, one in which it hangs as more still, and so does one with a long chain of effects.
const (
	effort      = 5000
	crashEffort = effort / 100
	hangEffort  = effort / 3
)

type shrinker struct {
	*comparer
	best *difference
	left int // of its effort
	// shedsAnyDoubt lets a difference lose even a doubt about a point that the engine reads otherwise.
	shedsAnyDoubt bool
}

func (c *comparer) newShrinker(d *difference, effort int) *shrinker {
	return &shrinker{comparer: c, best: d, left: effort}
}

func extraEffort(f finding) int {
	switch {
	case f.hung:
		return hangEffort
	case f.crashed:
		return crashEffort
	}
	return 0
}

// trace finds the latest settled position from which a difference shows, and judges it by
// all that has happened since.
func (c *comparer) trace(d *difference) *difference {
	s := c.newShrinker(d, effort)
	for _, from := range slices.Backward(d.checkpoints) {
		candidate := d.script
		candidate.position = from.position
		candidate.moves = d.moves[from.moves:]
		if suite.OutcomeOf(from.position).Over() { // a scenario cannot begin after the end
			continue
		}
		if found := s.repeat(candidate, d.finding, func(*difference) bool { return true }); found != nil {
			return found
		}
	}
	d.remember()
	return c.judged(d)
}

// shrink returns the same difference in a smaller script.
func (c *comparer) shrink(d *difference) *difference {
	s := c.newShrinker(d, effort)
	d = s.shrink()
	c.hasRunOut = s.left <= 0
	return d
}

func (s *shrinker) shrink() *difference {
	if traced := s.trace(s.best); traced.Class >= s.best.Class || traced.isExcused() && s.best.isExcused() {
		s.best = traced
	}
	for s.shrinkMoves() || s.shrinkOptions() || s.shrinkPosition() || s.shrinkCards() {
		continue
	}
	return s.judged(s.best)
}

// repeat plays a script, and returns its difference of a finding like one, if that suits.
// The engines must agree until then.
func (s *shrinker) repeat(candidate script, like finding, suits func(*difference) bool) (found *difference) {
	if s.ctx.Err() != nil || s.left <= 0 {
		return nil
	}
	s.left--
	r := s.newRun(candidate, s.aside, func(r *run, m moment) error {
		for _, f := range m.found {
			s.left -= extraEffort(f)
			d := r.difference(m, f)
			d.remember()
			if len(r.moves) == len(candidate.moves) && f.isLike(like) && suits(s.judged(d)) {
				found = d
				return errStop
			}
			r.parted = r.parted || f.kind != missingAction && f.kind != extraAction
		}
		if len(m.found) == 0 && m.moved && len(r.moves) == len(candidate.moves) {
			s.judge.Count(m.notes.With(m.allowed), nil)
		}
		return nil
	})
	_ = r.follow(candidate.moves, like) // whatever ends it, it has found something or not
	s.left -= r.overwork
	return found
}

// follow plays some moves, and then tries that of a finding.
func (r *run) follow(moves []move, last finding) error {
	if last.isTried() {
		moves = append(slices.Clone(moves), last.move)
	}
	err := r.begin()
	for i := 0; i < len(moves) && err == nil && !r.parted; i++ {
		m := moves[i]
		if suite.Unlisted(m.Action) || r.at.allows(m) {
			err = r.step(m)
		} else if refusal := r.refusalOf(m); refusal != nil && i == len(moves)-1 {
			err = r.attempt(m, refusal)
		} else {
			return errStop
		}
	}
	return err
}

// isLike reports whether a finding is of the same kind as another, about the same sort of
// action, and in no other part of the position.
func (f finding) isLike(other finding) bool {
	isNew := func(key blame.Key) bool {
		return !slices.ContainsFunc(other.keys, func(old blame.Key) bool { return old.Part() == key.Part() })
	}
	if f.kind != other.kind || f.move.Verb() != other.move.Verb() || slices.ContainsFunc(f.keys, isNew) {
		return false
	}
	if len(other.breaches) > 0 && (len(f.breaches) == 0 || f.breaches[0].Rule != other.breaches[0].Rule) {
		return false
	}
	if f.refusal == nil || other.refusal == nil {
		return f.refusal == other.refusal
	}
	return f.refusal.Rule == other.refusal.Rule
}

// isSame reports whether a like difference also has the same cause: its likeliest rule was
// already suspected. One that has shed a mere doubt is the same difference, seen plainly.
func (s *shrinker) isSame(d *difference) bool {
	if d.Class == blame.Broken && s.best.isExcused() {
		return s.shedsAnyDoubt || !s.departs(s.best)
	}
	if d.isExcused() && s.best.isExcused() {
		return slices.Contains(s.best.Rules, d.Rules[0]) && len(d.Doubts()) <= len(s.best.Doubts())
	}
	isSuspected := len(s.best.Rules) == 0
	if len(d.Rules) > 0 {
		isSuspected = slices.Contains(s.best.Rules, d.Rules[0])
	}
	return d.Class == s.best.Class && (isSuspected || d.crashed)
}

// try keeps a script if it shows the same difference.
func (s *shrinker) try(candidate script, like finding) bool {
	d := s.repeat(candidate, like, s.isSame)
	if d != nil {
		s.best = d
		s.judge.Count(d.notes, d.keys)
	}
	return d != nil
}

func (s *shrinker) shrinkMoves() bool {
	for i := range s.best.moves {
		candidate := s.best.script
		candidate.moves = slices.Delete(slices.Clone(candidate.moves), i, i+1)
		if s.try(candidate, s.best.finding) {
			return true
		}
	}
	return false
}

func (s *shrinker) shrinkOptions() bool {
	plain, unassumed := s.best.script, s.best.script
	plain.options = s.Changed()
	unassumed.assumed = nil
	return !maps.Equal(plain.options, s.best.options) && s.try(plain, s.best.finding) ||
		len(s.best.assumed) > 0 && s.try(unassumed, s.best.finding)
}

// shrinkPosition makes one pass over the position, and reports whether it shrank.
func (s *shrinker) shrinkPosition() (shrank bool) {
	for n := 0; s.left > 0; n++ {
		candidate := s.best.script
		candidate.position = copyOf(candidate.position)
		skip := n
		if !simplify(candidate.position, &skip) {
			return shrank
		}
		if s.try(candidate, s.best.finding) || s.tryRenumbered(candidate) {
			shrank = true
			n--
		}
	}
	return shrank
}

// tryRenumbered lowers one place of the last move, to follow a card that has moved up in its list.
func (s *shrinker) tryRenumbered(candidate script) bool {
	like := s.best.finding
	candidate.moves = slices.Clone(candidate.moves)
	last := &like.move
	if !like.isTried() && len(candidate.moves) > 0 {
		last = &candidate.moves[len(candidate.moves)-1]
	}
	if suite.Unlisted(last.Action) {
		return false
	}
	for _, *last = range renumbered(*last, -1) {
		if s.try(candidate, like) {
			return true
		}
	}
	return false
}

// shrinkCards simplifies generated cards. A user's own stay as they are, as the
// engine may know them by name.
func (s *shrinker) shrinkCards() (shrank bool) {
	for n := 0; s.Cards == nil && s.left > 0; n++ {
		candidate := s.best.script
		cards := reflect.New(reflect.SliceOf(s.Game.Card))
		_ = json.Unmarshal(strictjson.Encode(candidate.needed()), cards.Interface()) // their own JSON
		skip, changed := n, false
		for i := 0; i < cards.Elem().Len() && !changed; i++ {
			changed = simplify(cards.Elem().Index(i), &skip)
		}
		if !changed {
			break
		}
		tidied, err := s.Game.Tidy(strictjson.Encode(cards.Interface()))
		candidate.cardSet = setOf(tidied)
		if err == nil && candidate.cardsSize() < s.best.cardsSize() && s.try(candidate, s.best.finding) {
			shrank = true
			n--
		}
	}
	return shrank
}

func (s script) cardsSize() int { return len(strictjson.Encode(s.needed())) }
