package ability

import (
	"cmp"

	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
)

// A count is a parts.Count with its words looked up, and its defaults filled in. Nil is none.
type count struct {
	first, less               reading
	roll                      int
	times, divide, plus, most int64
	roundUp                   bool
	// isPerTarget says that each thing that an effect reaches has a count of its own.
	isPerTarget bool
}

// A reading is one number of a count.
type reading struct {
	kind readingKind
	selection
	slot Slot
}

type readingKind uint8

const (
	ofNothing readingKind = iota
	ofAmount
	ofAffected
	ofKilled
	ofAchieved
	ofNumber // of the selection's things
	ofStat   // added up over them
)

var readingKinds = map[parts.Word]readingKind{
	"":           ofNothing,
	readAmount:   ofAmount,
	readAffected: ofAffected,
	readKilled:   ofKilled,
	readAchieved: ofAchieved,
	readCount:    ofNumber,
}

func (c *Compiler) count(from *parts.Count, key string) *count {
	if *from == (parts.Count{}) {
		return nil
	}
	compiled := &count{
		roll:        from.Roll,
		times:       int64(cmp.Or(from.Times, 1)),
		divide:      int64(from.Divide),
		plus:        int64(from.Plus),
		most:        int64(cmp.Or(from.Max, limit.Sum)),
		roundUp:     from.RoundUp,
		isPerTarget: from.Of == ofEach || from.Less.Of == ofEach,
	}
	compiled.first = c.reading(from.Read, from.Of, c.filter(&from.Filter, key, "filter"))
	compiled.less = c.reading(from.Less.Read, from.Less.Of, nil)
	return compiled
}

func (c *Compiler) reading(read, of parts.Word, f *filter) reading {
	kind, isNoStat := readingKinds[read]
	r := reading{kind: kind}
	if !isNoStat {
		r.kind = ofStat
		r.slot = c.namedStat(read).Slot
	}
	if of != "" {
		r.selection = c.selection(c.target(of), f)
	}
	return r
}

// readsMoreThanPlay reports whether it can change while no card comes, goes or changes.
func (c *count) readsMoreThanPlay() bool {
	return c != nil && (c.first.readsMoreThanPlay() || c.less.readsMoreThanPlay())
}

func (r *reading) readsMoreThanPlay() bool {
	return r.kind == ofStat || r.kind == ofNumber && (r.target.Pile != 0 || r.filter.readsMoreThanPlay())
}

// times returns how often an effect's numbers are taken.
func (in *Interpreter) times(u *Use, c *count) int64 {
	if c == nil {
		return 1
	}
	return in.workOut(u, c)
}

func (in *Interpreter) workOut(u *Use, c *count) int64 {
	n := in.read(u, &c.first)
	if c.roll > 0 {
		n = 1 + int64(in.Roll(u.Owner, c.roll))
	}
	n = int64(limit.Clamp(n-in.read(u, &c.less))) * c.times
	if c.divide > 0 {
		n = divide(n, c.divide, c.roundUp)
	}
	return min(max(0, n+c.plus), c.most)
}

func divide(n, by int64, roundUp bool) int64 {
	quotient, rest := n/by, n%by
	switch {
	case rest > 0 && roundUp:
		return quotient + 1
	case rest < 0 && !roundUp:
		return quotient - 1
	}
	return quotient
}

func (in *Interpreter) read(u *Use, r *reading) (sum int64) {
	switch r.kind {
	case ofAmount:
		return int64(u.Amount)
	case ofAffected:
		return int64(u.affected)
	case ofKilled:
		return in.killed(u.record)
	case ofAchieved:
		return int64(in.achieved(u.record))
	case ofNumber:
		return int64(in.number(u, &r.selection))
	case ofStat:
		in.reach(u, &r.selection, func(thing Ref) bool {
			sum += int64(in.stat(thing, r.slot, u.sight))
			return true
		})
	}
	return sum
}

// number counts the things of a selection that are there.
func (in *Interpreter) number(u *Use, s *selection) (n int) {
	if s.form == ofPlay {
		return in.selected(u, s).count()
	}
	in.countDecks(u, s)
	in.reach(u, s, func(thing Ref) bool {
		_, found := in.Find(thing)
		n += zones.OneIf(found)
		return true
	})
	return n
}

// holds reports whether an effect's own condition is met, if it has one.
func (in *Interpreter) holds(u *Use, e *effect) bool {
	return e.condition == nil || e.bounds.hold(int32(in.workOut(u, e.condition)))
}

// scaled returns one of an effect's numbers, taken some times, within the limit of an amount.
func scaled(number int32, times int64) int32 {
	return int32(min(max(int64(number)*times, -limit.Stat), limit.Stat))
}
