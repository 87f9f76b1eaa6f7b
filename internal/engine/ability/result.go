package ability

import (
	"slices"

	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
)

// What an effect has achieved, for the later effects of its card. It is noted only on a card that reads it.

// A Record numbers the results of one effect. 0 is none.
type Record uint32

// A result is a thing that an effect has reached, some health that it has taken or given, or both.
type result struct {
	thing  Ref
	record Record
	amount int32
}

// readsResults reports whether an effect names what the one before has reached or achieved.
func (e *Effect) readsResults() bool {
	return e.actsOnResults() || slices.ContainsFunc(Words(e.Parts), func(word string) bool {
		return slices.Contains(resultWords, word)
	})
}

var resultWords = []string{
	vocabulary.Read + string(readKilled), vocabulary.Read + string(readAchieved),
	vocabulary.Target + AllAffected.Name, vocabulary.State + string(IsAffected.Name),
}

func (e *Effect) actsOnResults() bool {
	isOfThem := e.Filter.Is == IsAffected.Name || e.Filter.Not == IsAffected.Name
	return e.Target.Anchor == Affected || string(e.At) == AllAffected.Name || isOfThem
}

// onlyCountsResults reports whether it leaves them for the next effect to read too.
func (e *Effect) onlyCountsResults() bool { return e.readsResults() && !e.actsOnResults() }

func (in *Interpreter) newRecord() Record {
	in.records++
	return in.records
}

// Made notes a creature that an act has brought into play.
func (in *Interpreter) Made(record Record, creature Ref) { in.noteResult(record, creature, 0) }

// noteResult keeps each thing in play once, and no more things than an effect can reach.
func (in *Interpreter) noteResult(record Record, thing Ref, amount int32) {
	if record == 0 {
		return
	}
	things := 0
	for i := range in.results {
		r := &in.results[i]
		if r.record == record && r.thing.is(thing) {
			r.amount = limit.Add(r.amount, amount)
			return
		}
		things += zones.OneIf(r.record == record)
	}
	if things < len(pileRoom{}) {
		in.results = append(in.results, result{thing, record, amount})
	}
}

// doAndRecord does an act, and notes the thing with the change in its health. A strike notes its victims,
// and a deed that brings cards notes those.
func (in *Interpreter) doAndRecord(u *Use, e *effect, times int64) {
	on := in.act.On
	had := in.healthOf(on)
	in.doOtherwise(u, e, times)
	isBrought := e.brings != nil && on.Sort() != Creature
	if e.deed.task != striking && !isBrought && !on.Pile().isHidden() && !on.Pile().isHistory() {
		in.noteChangeOf(u.recording, on, had)
	}
}

func (in *Interpreter) noteChangeOf(record Record, thing Ref, had int32) {
	change := in.healthOf(thing) - had
	in.noteResult(record, thing, max(change, -change))
}

// healthOf returns 0 for what has none, or has left play.
func (in *Interpreter) healthOf(r Ref) int32 {
	if r, found := in.Find(r); found && r.Sort().Has(Creature|Player) {
		return in.board.Stat(r, Health, Whole)
	}
	return 0
}

// eachReached yields the things of a record, those that have left play too.
func (in *Interpreter) eachReached(record Record, yield func(Ref) bool) {
	for _, r := range in.results {
		if r.record != record || r.thing == Nothing {
			continue
		}
		if now, _ := in.Find(r.thing); !yield(now) {
			return
		}
	}
}

func (in *Interpreter) wasReached(record Record, thing Ref) bool {
	return slices.ContainsFunc(in.results, func(r result) bool {
		return r.record == record && (r.thing.is(thing) || r.thing == thing)
	})
}

// killed counts the things of a record that have left play.
func (in *Interpreter) killed(record Record) (count int64) {
	in.eachReached(record, func(r Ref) bool {
		_, found := in.Find(r)
		count += int64(zones.OneIf(!found && r.Sort() == Creature))
		return true
	})
	return count
}

func (in *Interpreter) achieved(record Record) (sum int32) {
	for _, r := range in.results {
		if r.record == record {
			sum = limit.Add(sum, r.amount)
		}
	}
	return sum
}

// pruneResults leaves those of the uses that wait, as a position has them.
func (in *Interpreter) pruneResults() {
	in.results = slices.DeleteFunc(in.results, func(r result) bool {
		return !slices.ContainsFunc(in.Waiting(), func(u Use) bool { return u.record == r.record })
	})
	for i, r := range in.results {
		if r.thing.Sort() != Loose {
			in.results[i].thing = in.asSaved(r.thing)
		}
	}
}
