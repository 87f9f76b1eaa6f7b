package ability

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// A filter is a parts.Filter with its words looked up. Nil lets all through.
type filter struct {
	*parts.Filter
	name, beside cardset.ID
	keyword      Keywords
	is, not      *State
	stat, rank   *Stat
	// readsCard says that it asks for what a face-down card does not show.
	readsCard bool
}

func (b *Book) compileFilter(from *parts.Filter, key string) (*filter, error) {
	if *from == (parts.Filter{}) {
		return nil, nil
	}
	f := &filter{
		Filter: from,
		is:     b.state(from.Is),
		not:    b.state(from.Not),
		stat:   b.stat(from.Stat),
		rank:   b.stat(cmp.Or(from.Highest, from.Lowest)),
	}
	if i := slices.Index(b.Keywords, from.Keyword); i >= 0 {
		f.keyword = 1 << i
	}
	b.reads[f.stat.Name] = true
	b.reads[f.rank.Name] = true
	asked := cmp.Or(from.Tag, from.NotTag, from.Element, from.Keyword, from.Stat, f.rank.Name)
	f.readsCard = from.Name != "" || asked != ""
	var badName, badNeighbor error
	f.name, badName = b.named(from.Name, "name")
	f.beside, badNeighbor = b.named(from.Beside, "beside")
	return f, mistake.At(mistake.First(badName, badNeighbor), key)
}

func (u *Use) anchor(a Anchor) Ref {
	return [...]Ref{Self: u.Self, Choice: u.Chosen, Subject: u.Subject, Each: u.each}[a]
}

// relates reports whether a thing stands in a relation to an anchor, where that is or last was.
func (t *Table) relates(anchor Ref, relation Relation, r Ref) bool {
	switch {
	case relation == Itself:
		return anchor.is(r)
	case relation == Apart && r.Sort == Vacancy:
		return !t.relates(anchor, Under, r)
	case relation == Apart:
		return !anchor.is(r)
	}
	anchor, _ = t.Find(anchor)
	if anchor.Sort != Creature || !r.Sort.Has(Creature|Vacancy) {
		return false
	}
	distance := r.Lane - anchor.Lane
	if relation == Beside {
		return r.Side == anchor.Side && (distance == 1 || distance == -1)
	}
	return distance == 0 && (r.Side == anchor.Side) == (relation == Under)
}

// isMeant reports whether a target word, or the choice that it asks for, can mean a thing in play.
func (t *Table) isMeant(u *Use, target *Target, r Ref) bool {
	switch {
	case !target.Sorts.Has(r.Sort):
		return false
	case target.isAnchor():
		return u.anchor(target.Anchor).is(r)
	case !target.Sides.Has(r.Side == u.Owner):
		return false
	case target.Anchor != 0 && !t.relates(u.anchor(target.Anchor), target.Relation, r):
		return false
	}
	return target.State == 0 || t.look(r, Bare).States&target.State != 0
}

// reach returns the things of a target word that pass a filter: the owner's first, and each
// side's by place, or a deck's from its top.
func (t *Table) reach(u *Use, target *Target, f *filter) (reached []Ref) {
	if target.isAnchor() {
		return t.narrow(u, f, t.anchored(u, target))
	}
	for _, side := range referee.Sides(u.Owner) {
		if target.Pile == 0 {
			t.things(side, func(r Ref) bool {
				if t.isMeant(u, target, r) {
					reached = append(reached, r)
				}
				return true
			})
		} else if target.Sides.Has(side == u.Owner) {
			reached = t.appendPile(reached, side, target)
		}
	}
	reached = t.narrow(u, f, reached)
	if target.Leftmost {
		return reached[:min(1, len(reached))]
	}
	return reached
}

// anchored returns the one thing of a word such as "self", though it may have left play.
func (t *Table) anchored(u *Use, target *Target) []Ref {
	r, _ := t.Find(u.anchor(target.Anchor))
	if r.Sort == 0 {
		return nil
	}
	if target.Pile != 0 { // the card that it has become
		r = Ref{Sort: Loose, Side: r.Side, Card: r.Card, Pile: target.Pile}
	}
	return []Ref{r}
}

func (t *Table) appendPile(refs []Ref, side core.Player, target *Target) []Ref {
	start := len(refs)
	for _, card := range t.board.Pile(side, target.Pile) {
		if !target.Sorts.Has(Creature) || t.pages[card].isCreature {
			refs = append(refs, Ref{Sort: Loose, Side: side, Card: card, Pile: target.Pile})
		}
	}
	if target.Pile == Deck {
		slices.Reverse(refs[start:])
	}
	return refs
}

// narrow applies a filter to a list, in place.
func (t *Table) narrow(u *Use, f *filter, refs []Ref) []Ref {
	if f == nil {
		return refs
	}
	refs = slices.DeleteFunc(refs, func(r Ref) bool { return !t.passes(u, f, r) })
	if f.rank.Name != "" && len(refs) > 0 {
		refs = t.rank(u, f, refs)
	}
	if f.Limit > 0 {
		return refs[:min(f.Limit, len(refs))]
	}
	return refs
}

// rank puts the best first. Without a limit, it keeps only those that tie for that.
func (t *Table) rank(u *Use, f *filter, refs []Ref) []Ref {
	score := func(r Ref) int32 {
		n := t.look(r, u.sight).Numbers[f.rank.Slot]
		if f.Highest != "" {
			return -n
		}
		return n
	}
	slices.SortStableFunc(refs, func(a, b Ref) int { return cmp.Compare(score(a), score(b)) })
	if f.Limit > 0 {
		return refs
	}
	best := score(refs[0])
	return slices.DeleteFunc(refs, func(r Ref) bool { return score(r) != best })
}

// passes reports whether a filter's keys are true of a thing, those that compare things aside.
func (t *Table) passes(u *Use, f *filter, r Ref) bool {
	switch {
	case f == nil:
		return true
	case r.Sort == 0, r.Hidden && f.readsCard:
		return false
	case f.Side != "" && (f.Side == ownSide) != (r.Side == u.Owner):
		return false
	case f.Is != "" && !t.isIn(u, f.is, r), f.Not != "" && t.isIn(u, f.not, r):
		return false
	case f.beside != cardset.None && !t.isBeside(f.beside, r):
		return false
	}
	return t.cardPasses(f, r) && t.statsPass(u, f, r)
}

func (t *Table) cardPasses(f *filter, r Ref) bool {
	card := &t.pages[r.Card]
	return (f.Kind == "" || t.isKind(f.Kind, r)) &&
		(f.name == cardset.None || f.name == card.name) &&
		(f.Tag == "" || slices.Contains(card.tags, f.Tag)) &&
		(f.NotTag == "" || !slices.Contains(card.tags, f.NotTag)) &&
		(f.Element == "" || f.Element == card.element)
}

func (t *Table) statsPass(u *Use, f *filter, r Ref) bool {
	if f.keyword == 0 && f.Stat == "" {
		return true
	}
	thing := t.look(r, u.sight)
	if f.keyword != 0 && thing.Keywords&f.keyword == 0 {
		return false
	}
	return f.Stat == "" || f.stat.Of.Has(r.Sort) && isWithin(int(thing.Numbers[f.stat.Slot]), f.AtLeast, f.AtMost)
}

func isWithin(n int, least, most core.Optional) bool { return n >= least.Or(n) && n <= most.Or(n) }

// isKind takes the game's word for a creature to cover tokens and the like.
func (t *Table) isKind(kind parts.Word, r Ref) bool {
	switch {
	case kind == playerKind:
		return r.Sort == Player
	case string(kind) == t.Creature:
		return r.Sort == Creature || t.pages[r.Card].isCreature
	}
	return !r.Hidden && t.pages[r.Card].kind == kind
}

func (t *Table) isIn(u *Use, state *State, r Ref) bool {
	if state.Anchor != 0 {
		return t.relates(u.anchor(state.Anchor), state.Relation, r)
	}
	return t.look(r, Bare).States&state.Flag != 0
}

func (t *Table) isBeside(name cardset.ID, r Ref) bool {
	for other := range t.everything {
		if t.pages[other.Card].name == name && t.relates(other, Beside, r) {
			return true
		}
	}
	return false
}

// reaches reports whether an effect, as a passive one, is in force on a thing.
func (t *Table) reaches(u *Use, e *effect, r Ref) bool {
	if !t.isMeant(u, &e.Target, r) || !t.passes(u, e.filter, r) {
		return false
	}
	compares := e.Target.Leftmost || e.filter != nil && (e.filter.rank.Name != "" || e.Filter.Limit > 0)
	return !compares || slices.ContainsFunc(t.reach(u, &e.Target, e.filter), r.is)
}

// changes reports whether an effect would do anything to a thing.
func (t *Table) changes(e *effect, r Ref) bool {
	return e.Do.Needs == 0 || t.look(r, Bare).States&e.Do.Needs != 0
}

// changeable returns the things of an effect's target that pass a filter, and that it would change.
func (t *Table) changeable(u *Use, e *effect, f *filter) []Ref {
	return slices.DeleteFunc(t.reach(u, &e.Target, f), func(r Ref) bool { return !t.changes(e, r) })
}
