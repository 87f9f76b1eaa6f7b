package blame

import "slices"

// An Explanation is how far some doubts go to explain a difference.
type Explanation struct {
	Excuses []Excuse
	// Left are the keys that no doubt explains.
	Left []Key
}

// An Excuse is a key that differs, with each doubt that could explain it.
type Excuse struct {
	Key    Key
	Doubts []Doubt
}

// Explain applies those of some notes' doubts that count to the keys that differ. Where a
// doubt explains why one engine has ended the game, all else follows from that.
func Explain(notes Notes, keys []Key, counts func(Doubt, Key) bool) (x Explanation) {
	for _, key := range keys {
		e := Excuse{Key: key}
		for _, d := range notes.Doubts {
			if d.covers(key) && counts(d, key) {
				e.Doubts = append(e.Doubts, d)
			}
		}
		switch {
		case len(e.Doubts) == 0:
			x.Left = append(x.Left, key)
		case key == Result:
			return Explanation{Excuses: []Excuse{e}}
		default:
			x.Excuses = append(x.Excuses, e)
		}
	}
	return x
}

// Doubts returns those of all the excuses.
func (x Explanation) Doubts() (doubts []Doubt) {
	for _, e := range x.Excuses {
		doubts = append(doubts, e.Doubts...)
	}
	return Notes{Doubts: doubts}.Distinct().Doubts
}

// Has reports whether a doubt that passes a test explains any key.
func (x Explanation) Has(test func(Doubt) bool) bool { return slices.ContainsFunc(x.Doubts(), test) }
