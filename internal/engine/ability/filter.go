package ability

import (
	"cmp"
	"math"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// A filter is a parts.Filter with its words looked up. Nil lets all through.
type filter struct {
	kind, tag, notTag, element parts.Word
	is, not                    *State
	stat, rank                 *Stat
	bounds                     bounds
	// lessThan and moreThan, unless nil, bound the stat too.
	lessThan, moreThan *reading
	limit              int
	name, beside       cardset.ID
	keyword            Keywords
	sides              vocabulary.Sides
	highest            bool
	// readsCard says that it asks for what a face-down card does not show.
	readsCard bool
	// onlyLimits says that it has no key but "limit", and so looks at no card.
	onlyLimits bool
}

// bounds are the least and the most that a number may be.
type bounds struct{ least, most int32 }

func boundsOf(least, most core.Optional) bounds {
	return bounds{int32(least.Or(0)), int32(most.Or(math.MaxInt32))}
}

func (b bounds) hold(n int32) bool { return n >= b.least && n <= b.most }

func (c *Compiler) filter(from *parts.Filter, path ...any) *filter {
	if *from == (parts.Filter{}) {
		return nil
	}
	f := &filter{
		kind:       from.Kind,
		tag:        from.Tag,
		notTag:     from.NotTag,
		element:    from.Element,
		is:         c.namedState(from.Is),
		not:        c.namedState(from.Not),
		stat:       c.namedStat(from.Stat),
		rank:       c.namedStat(cmp.Or(from.Highest, from.Lowest)),
		bounds:     boundsOf(from.AtLeast, from.AtMost),
		limit:      from.Limit,
		keyword:    Flags(c.Keywords, from.Keyword),
		sides:      cmp.Or(sideWords[from.Side], vocabulary.Both),
		highest:    from.Highest != "",
		onlyLimits: *from == parts.Filter{Limit: from.Limit},
	}
	asked := cmp.Or(from.Tag, from.NotTag, from.Element, from.Keyword, from.Stat, from.Highest, from.Lowest)
	f.lessThan, f.moreThan = c.bound(from.LessThan), c.bound(from.MoreThan)
	f.readsCard = from.Name != "" || from.Is == IsPlain.Name || from.Not == IsPlain.Name || asked != "" && asked != AttachedCards.Name
	c.Ask("tag", from.Tag)
	c.Ask("tag", from.NotTag)
	if c.Elements == nil {
		c.Ask("element", from.Element)
	}
	f.name = c.namedCard(from.Name, "name", path)
	f.beside = c.namedCard(from.Beside, "beside", path)
	return f
}

func (c *Compiler) bound(from parts.Reading) *reading {
	if from == (parts.Reading{}) {
		return nil
	}
	r := c.reading(from.Read, from.Of, nil)
	return &r
}

var sideWords = map[parts.Word]vocabulary.Sides{ownSide: vocabulary.Own, enemySide: vocabulary.Enemy}

// readsMoreThanPlay reports whether its answer can change while no card comes, goes or changes.
func (f *filter) readsMoreThanPlay() bool {
	isFlag := func(s *State) bool { return s != nil && s.Flag != 0 }
	return f != nil && (f.stat != nil || f.rank != nil || f.keyword != 0 || isFlag(f.is) || isFlag(f.not))
}

// readsOthers reports whether its answer for one thing can depend on where others are.
func (f *filter) readsOthers() bool {
	return f != nil && (f.limit > 0 || f.beside != cardset.None || f.is != nil || f.not != nil || f.lessThan != nil || f.moreThan != nil)
}

// passes reports whether a filter's keys are true of a thing, those that compare things aside.
func (in *Interpreter) passes(u *Use, f *filter, r Ref) bool { return f == nil || in.meets(u, f, r) }

func (in *Interpreter) meets(u *Use, f *filter, r Ref) bool {
	switch {
	case r.Sort() == 0, r.IsFaceDown() && f.readsCard:
		return false
	case !f.sides.Has(r.Side() == u.Owner), !in.cardMeets(f, r):
		return false
	case f.is != nil && !in.isIn(u, f.is, r), f.not != nil && in.isIn(u, f.not, r):
		return false
	case f.beside != cardset.None && !in.isBeside(f.beside, r):
		return false
	case f.keyword != 0 && !in.keywords(r, u.sight).Has(f.keyword):
		return false
	case f.rank != nil && !f.rank.Of.Has(r.Sort()):
		return false
	}
	return f.stat == nil || f.stat.Of.Has(r.Sort()) && in.isWithin(u, f, in.stat(r, f.stat.Slot, u.sight))
}

func (in *Interpreter) isWithin(u *Use, f *filter, stat int32) bool {
	return f.bounds.hold(stat) &&
		(f.lessThan == nil || int64(stat) < in.read(u, f.lessThan)) &&
		(f.moreThan == nil || int64(stat) > in.read(u, f.moreThan))
}

func (in *Interpreter) cardMeets(f *filter, r Ref) bool {
	card := in.script(r.Card())
	return (f.kind == "" || in.isKind(f.kind, r)) &&
		(f.name == cardset.None || f.name == card.name) &&
		(f.tag == "" || slices.Contains(card.tags, f.tag)) &&
		(f.notTag == "" || !slices.Contains(card.tags, f.notTag)) &&
		(f.element == "" || f.element == card.element)
}

// isKind takes the game's word for a creature to cover tokens and the like.
func (in *Interpreter) isKind(kind parts.Word, r Ref) bool {
	switch {
	case kind == playerKind:
		return r.Sort() == Player
	case string(kind) == in.scripts.Creature:
		return in.script(r.Card()).isCreature
	}
	return !r.IsFaceDown() && in.script(r.Card()).kind == kind
}

func (in *Interpreter) isIn(u *Use, state *State, r Ref) bool {
	if state.isPlain {
		card := in.script(r.Card())
		return r.Sort() != Player && len(card.effects) == 0 && card.keywords == 0
	}
	if state.Anchor == Affected {
		return in.wasReached(u.record, r)
	}
	if state.Anchor != 0 {
		return in.relates(u.anchor(state.Anchor), state.Relation, r)
	}
	return in.states(r)&state.Flag != 0
}

func (in *Interpreter) isBeside(name cardset.ID, r Ref) bool {
	for index := range in.creatures.all {
		if other := in.things[index]; in.script(other.Card()).name == name && in.relates(other, Beside, r) {
			return true
		}
	}
	return false
}

// ranked puts the best first, in place. Without a limit, it keeps only those that tie for that.
func (in *Interpreter) ranked(u *Use, f *filter, refs []Ref) []Ref {
	var scores [len(pileRoom{})]int32 // the lowest is the best
	for i, r := range refs {
		score := in.stat(r, f.rank.Slot, u.sight)
		if f.highest {
			score = -score
		}
		at := i
		for ; at > 0 && scores[at-1] > score; at-- {
			scores[at] = scores[at-1]
			refs[at] = refs[at-1]
		}
		scores[at] = score
		refs[at] = r
	}
	if f.limit > 0 {
		return refs
	}
	tied := len(refs)
	for tied > 0 && scores[tied-1] != scores[0] {
		tied--
	}
	return refs[:tied]
}
