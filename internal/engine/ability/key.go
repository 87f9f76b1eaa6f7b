package ability

import "github.com/duelrules/duelrules/internal/engine/fingerprint"

// AppendKey appends the interpreter's part of a game's key.
func (in *Interpreter) AppendKey(key []byte) []byte {
	key = fingerprint.Numbers(key, int32(len(in.lasting)), int32(len(in.picked)))
	for i := range in.lasting {
		l := &in.lasting[i]
		key = in.appendRef(key, l.holder)
		key = append(key, byte(l.owner), l.effect.index)
		key = fingerprint.Flags(key, l.renewed, l.modifiers == tally)
		key = fingerprint.Numbers(key, int32(l.card), l.amount, l.health, l.turns, l.uses)
	}
	for _, r := range in.picked {
		key = in.appendRef(key, r)
	}
	for _, u := range in.Waiting() {
		key = append(key, byte(u.Owner), byte(u.Marks), byte(len(u.Rule)))
		key = append(key, u.Rule...)
		key = fingerprint.Numbers(key, int32(u.Card), int32(u.Effects), u.Amount, u.affected)
		key = in.appendRef(key, u.Self)
		key = in.appendRef(key, u.Chosen)
		key = in.appendRef(key, u.Subject)
		key = fingerprint.Numbers(append(key, u.top, u.above), in.achieved(u.record))
		in.eachReached(u.record, func(r Ref) bool {
			key = append(in.appendRef(key, r), byte(r.Pile()))
			return true
		})
	}
	return in.appendHistory(key)
}

// appendRef leaves out the serial, which two ways to one position need not share.
func (in *Interpreter) appendRef(key []byte, r Ref) []byte {
	r = in.asSaved(r)
	return fingerprint.Numbers(append(key, byte(r.Sort()), byte(r)), int32(r.Card()))
}
