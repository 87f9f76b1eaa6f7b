package compare

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"time"

	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/pattern"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// patience bounds the shrinking, for an engine that is slow or hangs.
const patience = 30 * time.Second

type shrinker struct {
	*comparer
	best     *run
	found    finding
	deadline time.Time
}

// shrink returns a smaller run that still ends in such a finding.
func (c *comparer) shrink(r *run, found finding) (*run, finding) {
	s := &shrinker{c, r, found, time.Now().Add(patience)}
	for _, checkpoint := range slices.Backward(r.checkpoints) {
		if s.try(checkpoint) {
			break
		}
	}
	for s.shrinkMoves() || s.shrinkOptions() || s.shrinkPosition() || s.shrinkCards() {
		continue
	}
	return s.best, s.found
}

// try keeps a script if it shows the difference.
func (s *shrinker) try(candidate script) bool {
	if s.ctx.Err() != nil || time.Now().After(s.deadline) {
		return false
	}
	r := s.newRun(candidate)
	found, err := r.begin()
	for moves := candidate.moves; err == nil; moves = moves[1:] {
		ignored := s.Ignored
		found = s.pass(r, found)
		s.Ignored = ignored
		if i := slices.IndexFunc(found, func(f finding) bool { return f.kind == s.found.kind }); i >= 0 {
			s.best = r
			s.found = found[i]
			return true
		}
		if len(moves) == 0 || r.parted || !slices.Contains(r.common, moves[0]) {
			break
		}
		found, err = r.step(moves[0])
	}
	return false
}

func (s *shrinker) shrinkMoves() bool {
	for i := range s.best.moves {
		candidate := s.best.script
		candidate.moves = slices.Delete(slices.Clone(candidate.moves), i, i+1)
		if s.try(candidate) {
			return true
		}
	}
	return false
}

func (s *shrinker) shrinkOptions() bool {
	candidate := s.best.script
	candidate.options = s.Changed()
	return string(candidate.options.JSON()) != string(s.best.options.JSON()) && s.try(candidate)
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
		if s.try(candidate) || slices.ContainsFunc(renumbered(candidate), s.try) {
			shrank = true
			n = n - 1
		}
	}
}

var number = pattern.Lazy(`\b[2-9]\b|\b1\d\b`)

// renumbered returns a script with one place of its last move lowered, to
// follow a card that has moved up in its list.
func renumbered(s script) (variants []script) {
	if len(s.moves) == 0 {
		return nil
	}
	last := s.moves[len(s.moves)-1]
	for _, at := range number().FindAllStringIndex(last.action, -1) {
		n, _ := strconv.Atoi(last.action[at[0]:at[1]]) // the pattern has checked it
		variant := s
		variant.moves = slices.Clone(s.moves)
		variant.moves[len(s.moves)-1].action = last.action[:at[0]] + strconv.Itoa(n-1) + last.action[at[1]:]
		variants = append(variants, variant)
	}
	return variants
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
		candidate.cards = tidied
		if err == nil && candidate.cardsSize() < s.best.cardsSize() && s.try(candidate) {
			shrank = true
			n = n - 1
		}
	}
	return shrank
}

func (s script) cardsSize() int { return len(strictjson.Encode(s.needed())) }

func copyOf(v reflect.Value) reflect.Value {
	twin := reflect.New(v.Type())
	_ = json.Unmarshal(strictjson.Encode(v.Interface()), twin.Interface()) // its own JSON
	return twin.Elem()
}

// simplify passes over skip of the ways to simplify a value, and makes the next:
// it empties a key, or drops an item of a list. It reports whether there was one.
func simplify(v reflect.Value, skip *int) bool {
	due := func() bool { *skip--; return *skip < 0 }
	var inner []reflect.Value
	switch v.Kind() {
	case reflect.Struct:
		for _, m := range jsonkey.Members(v) {
			inner = append(inner, m.Value)
		}
	case reflect.Slice:
		for i := v.Len() - 1; i >= 0; i-- {
			if due() {
				v.Set(reflect.AppendSlice(v.Slice(0, i), v.Slice(i+1, v.Len())))
				return true
			}
			if v.Index(i).Kind() == reflect.Struct {
				inner = append(inner, v.Index(i))
			}
		}
	}
	for _, part := range inner {
		if !notation.Blank(part) && due() {
			part.SetZero()
			return true
		}
		if simplify(part, skip) {
			return true
		}
	}
	return false
}
