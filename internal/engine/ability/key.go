package ability

import (
	"fmt"

	"github.com/duelrules/duelrules/internal/engine/fingerprint"
)

// AppendKey appends the scripts' part of a game's key. The table may be nil.
func (t *Table) AppendKey(key []byte) []byte {
	if t == nil {
		return key
	}
	key = fingerprint.Numbers(key, int32(len(t.lasting)))
	for i := range t.lasting {
		l := &t.lasting[i]
		holder, _ := t.Find(l.holder)
		key = append(key, byte(holder.Sort), byte(holder.Side), byte(holder.Place), byte(l.owner), l.effect.index)
		key = fingerprint.Numbers(key, int32(l.card), l.amount, l.health, l.turns, l.uses)
	}
	for i := range t.Queue {
		u := &t.Queue[i]
		key = fmt.Appendf(key, "%v %#v", u.Owner, t.Task(u))
	}
	return key
}
