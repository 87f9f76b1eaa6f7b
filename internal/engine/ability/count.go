package ability

import (
	"cmp"

	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// A count is a parts.Count with its words looked up. Nil is none.
type count struct {
	*parts.Count
	first, less reading
}

type reading struct {
	read   parts.Word
	stat   *Stat
	of     *Target
	filter *filter
}

func (b *Book) compileCount(from *parts.Count, key string) (*count, error) {
	if *from == (parts.Count{}) {
		return nil, nil
	}
	c := &count{Count: from, first: b.compileReading(from.Read, from.Of)}
	c.less = b.compileReading(from.Less.Read, from.Less.Of)
	var err error
	c.first.filter, err = b.compileFilter(&from.Filter, "filter")
	return c, mistake.At(err, key)
}

func (b *Book) compileReading(read, of parts.Word) reading {
	b.reads[read] = true
	return reading{read: read, stat: b.stat(read), of: b.target(of)}
}

// isPerTarget reports whether each thing that an effect reaches has a count of its own.
func (c *count) isPerTarget() bool { return c != nil && (c.Of == ofEach || c.Less.Of == ofEach) }

// times returns how often an effect's numbers are taken.
func (t *Table) times(u *Use, c *count) int64 {
	if c == nil {
		return 1
	}
	n := t.read(u, &c.first)
	if c.Roll > 0 {
		n = 1 + int64(t.Roll(u.Owner, c.Roll))
	}
	n = int64(limit.Clamp(n-t.read(u, &c.less))) * int64(cmp.Or(c.Times, 1))
	n = divide(n, int64(cmp.Or(c.Divide, 1)), c.RoundUp) + int64(c.Plus)
	return min(max(0, n), int64(cmp.Or(c.Max, limit.Sum)))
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

func (t *Table) read(u *Use, r *reading) (sum int64) {
	switch r.read {
	case "":
		return 0
	case readAmount:
		return int64(u.Amount)
	case readAffected:
		return int64(u.affected)
	}
	for _, thing := range t.reach(u, r.of, r.filter) {
		if r.read != readCount {
			sum += int64(t.look(thing, u.sight).Numbers[r.stat.Slot])
		} else if _, found := t.Find(thing); found {
			sum++
		}
	}
	return sum
}

// holds reports whether an effect's own condition is met, if it has one.
func (t *Table) holds(u *Use, e *effect) bool {
	return e.condition == nil || isWithin(int(t.times(u, e.condition)), e.If.AtLeast, e.If.AtMost)
}

// scaled returns one of an effect's numbers, taken some times, within the limit of an amount.
func scaled(number int, times int64) int32 {
	return int32(min(max(int64(number)*times, -limit.Stat), limit.Stat))
}
