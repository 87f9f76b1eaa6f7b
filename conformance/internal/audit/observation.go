package audit

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/conformance/internal/unseen"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/savefile"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

var players = [...]core.Player{core.North, core.South}

// An observation is what a record has seen after a number of moves.
type observation struct {
	after int
	// seen is a position of the game's own type, in which only what is given means anything.
	seen  reflect.Value
	given *strictjson.Outline
}

func (s *setup) readObservation(saved savefile.Observation) (observation, error) {
	o := observation{after: *saved.After, seen: reflect.New(s.game.Position).Elem()}
	if err := strictjson.Decode(saved.Position, o.seen.Addr().Interface()); err != nil {
		return o, mistake.At(mistake.AtLine(0, err), "position")
	}
	if o.given = strictjson.OutlineOf(saved.Position); o.given == nil {
		o.given = new(strictjson.Outline)
	}
	for _, key := range undertest.Private {
		delete(o.given.Members, key)
	}
	return o, mistake.At(s.spell(o.seen), "position")
}

// spell writes each card's name in a value as the card has it, and refuses an unknown one.
// Any field of the plain type string is a name; words have types of their own.
func (s *setup) spell(v reflect.Value) error {
	switch {
	case v.Type() == reflect.TypeFor[string]() && v.String() != "":
		card, err := s.text.Index().Lookup(v.String())
		v.SetString(s.text.Index().Name(card))
		return err
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			if err := s.spell(v.Index(i)); err != nil {
				return mistake.At(err, i)
			}
		}
	case v.Kind() == reflect.Struct:
		for _, m := range jsonkey.Members(v) {
			if slices.Contains(undertest.Private, m.Key) {
				continue
			}
			if err := s.spell(m.Value); err != nil {
				return mistake.At(err, m.Key)
			}
		}
	}
	return nil
}

// member returns the value under a key of a position or a side, or none.
func member(v reflect.Value, key string) reflect.Value {
	fields := jsonkey.FieldsOf(v.Type())
	if i := slices.Index(fields.Keys, key); i >= 0 {
		return fields.Value(v, i)
	}
	return reflect.Value{}
}

// A sighting is an observation, with both engines' positions at it.
type sighting struct {
	observation
	ours, theirs reflect.Value
}

// isPending reports whether a position waits for a choice in mid-resolution.
func isPending(position reflect.Value) bool {
	pending := member(position, "pending")
	return pending.IsValid() && !notation.Blank(pending)
}

// gives reports whether the observation has all the values under a key.
func (o observation) gives(key blame.Key) bool {
	return !slices.ContainsFunc(bySide(key), func(sided blame.Key) bool {
		return !hasPath(o.given, strings.Split(string(sided), "."))
	})
}

// hasPath takes a place that is empty, or beyond the end of its list, to be given.
func hasPath(given *strictjson.Outline, path []string) bool {
	if given == nil || len(path) == 0 {
		return given != nil
	}
	lacks := func(entry *strictjson.Outline) bool {
		return entry != nil && len(entry.Members) > 0 && !hasPath(entry, path[1:])
	}
	if given.Members == nil && len(given.Items) == 0 { // it is empty
		return true
	}
	if place, err := strconv.Atoi(path[0]); err == nil {
		return !lacks(blame.ItemAt(given.Items, place))
	}
	if path[0] == "*" {
		return !slices.ContainsFunc(given.Items, lacks)
	}
	return hasPath(given.Members[path[0]], path[1:])
}

// claims returns the piles that it gives.
func (o observation) claims() (claims []unseen.Claim) {
	for _, p := range players {
		for _, m := range jsonkey.Members(member(o.seen, string(blame.Of(p)))) {
			if cards, isPile := m.Value.Interface().([]string); isPile && o.gives(blame.Of(p, m.Key)) {
				claims = append(claims, unseen.Claim{Player: p, Pile: m.Key, Cards: cards, IsWhole: true})
			}
		}
	}
	return claims
}

// A Tally counts observed values. A list counts as one, beside the keys of its entries.
type Tally struct{ Compared, Unchecked int }

func (t *Tally) add(other Tally) {
	t.Compared += other.Compared
	t.Unchecked += other.Unchecked
}

// over returns the other engine's position as far as it is known: ours, with what the
// observation gives in its place. It passes over some keys.
func (o observation) over(ours reflect.Value, unchecked []string) (theirs reflect.Value, values Tally) {
	theirs = reflect.New(ours.Type()).Elem()
	theirs.Set(ours)
	l := overlay{unchecked: unchecked}
	l.layMembers(theirs, o.seen, o.given)
	return theirs, l.Tally
}

// values returns the number of values that it gives.
func (o observation) values() int {
	_, values := o.over(o.seen, nil)
	return values.Compared
}

// An overlay puts observed values in a copy of our position, whose lists it leaves alone.
type overlay struct {
	unchecked []string
	Tally
}

func (l *overlay) lay(target, seen reflect.Value, given *strictjson.Outline) {
	switch {
	case given.Members != nil:
		l.layMembers(target, seen, given)
	case len(given.Items) > 0:
		l.layEntries(target, seen, given.Items)
	default:
		target.Set(seen)
		l.Compared++
	}
}

func (l *overlay) layMembers(target, seen reflect.Value, given *strictjson.Outline) {
	if target.Type() == reflect.TypeFor[core.Outcome]() && isAnother(target, seen, given) {
		target.SetZero()
	}
	fields := jsonkey.FieldsOf(target.Type())
	for i, key := range fields.Keys {
		switch inner := given.Members[key]; {
		case inner == nil:
		case slices.Contains(l.unchecked, key):
			l.Unchecked++
		default:
			l.lay(fields.Value(target, i), fields.Value(seen, i), inner)
		}
	}
}

// layEntries takes an entry that gives nothing for an empty place, and so those beyond the last.
func (l *overlay) layEntries(target, seen reflect.Value, given []*strictjson.Outline) {
	list := reflect.MakeSlice(seen.Type(), seen.Len(), seen.Len())
	for i, entry := range given {
		if entry == nil || len(entry.Members) == 0 {
			list.Index(i).Set(seen.Index(i))
			continue
		}
		if i < target.Len() && !isAnother(target.Index(i), seen.Index(i), entry) {
			list.Index(i).Set(target.Index(i))
		}
		l.layMembers(list.Index(i), seen.Index(i), entry)
	}
	target.Set(list)
	l.Compared++
}

// isAnother reports whether what is seen is not our thing at all, so that our details are not
// its own. The first key says what a thing is: its card, its kind or its result.
func isAnother(ours, seen reflect.Value, given *strictjson.Outline) bool {
	fields := jsonkey.FieldsOf(ours.Type())
	return given.Members[fields.Keys[0]] != nil && !fields.Value(ours, 0).Equal(fields.Value(seen, 0))
}
