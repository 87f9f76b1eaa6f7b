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
// counts as many, and one in which it hangs as more still.
const (
	effort      = 5000
	crashEffort = effort / 100
	hangEffort  = effort / 3
)

type shrinker struct {
	*comparer
	best *witness
	left int // of its effort
}

func (c *comparer) newShrinker(w *witness) *shrinker {
	return &shrinker{c, w, effort}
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
func (c *comparer) trace(w *witness) *witness {
	s := c.newShrinker(w)
	for _, from := range slices.Backward(w.checkpoints) {
		candidate := w.script
		candidate.position = from.position
		candidate.moves = w.moves[from.moves:]
		if suite.OutcomeOf(from.position).Over() { // a scenario cannot begin after the end
			continue
		}
		if found := s.repeat(candidate, w.finding, func(*witness) bool { return true }); found != nil {
			return found
		}
	}
	w.remember()
	return c.hear(w)
}

// shrink returns a smaller witness of the same difference.
func (c *comparer) shrink(w *witness) *witness {
	s := c.newShrinker(c.trace(w))
	if s.best.Verdict < w.Verdict {
		s.best = w
	}
	for s.shrinkMoves() || s.shrinkOptions() || s.shrinkPosition() || s.shrinkCards() {
		continue
	}
	return c.hear(s.best)
}

// repeat plays a script, and returns its witness of a finding like one, if that suits.
// The engines must agree until then.
func (s *shrinker) repeat(candidate script, like finding, suits func(*witness) bool) (found *witness) {
	if s.ctx.Err() != nil || s.left <= 0 {
		return nil
	}
	s.left--
	r := s.newRun(candidate, s.aside, func(r *run, m moment) error {
		for _, f := range m.found {
			s.left -= extraEffort(f)
			w := r.witness(m, f)
			w.remember()
			if len(r.moves) == len(candidate.moves) && f.isLike(like) && suits(s.hear(w)) {
				found = w
				return errStop
			}
			r.parted = r.parted || f.kind != missingAction && f.kind != extraAction
		}
		if len(m.found) == 0 && m.moved && len(r.moves) == len(candidate.moves) {
			s.agree(m)
		}
		return nil
	})
	_ = r.follow(candidate.moves, like) // whatever ends it, it has found something or not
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
	if f.refusal == nil || other.refusal == nil {
		return f.refusal == other.refusal
	}
	return f.refusal.Rule == other.refusal.Rule
}

// isSame reports whether a like witness also has the same cause: its likeliest rule was
// already suspected. One that has shed a mere doubt is the same difference, seen plainly.
func (s *shrinker) isSame(w *witness) bool {
	if w.Verdict == blame.Broken && s.best.Verdict == blame.Undecided {
		return !s.departs(s.best)
	}
	isSuspected := len(s.best.Rules) == 0
	if len(w.Rules) > 0 {
		isSuspected = slices.Contains(s.best.Rules, w.Rules[0])
	}
	return w.Verdict == s.best.Verdict && (isSuspected || w.crashed)
}

// try keeps a script if it shows the same difference.
func (s *shrinker) try(candidate script, like finding) bool {
	w := s.repeat(candidate, like, s.isSame)
	if w != nil {
		s.best = w
		s.judge.Tally(w.notes, w.Explanation)
	}
	return w != nil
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
	for n := 0; ; n++ {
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
	for n := 0; s.Cards == nil; n++ {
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
