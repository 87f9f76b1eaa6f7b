package ability

import "slices"

// How things stand to the one that a word counts from.

func (u *Use) anchor(a Anchor) Ref {
	switch a {
	case Self:
		return u.Self
	case Choice:
		return u.Chosen
	case Subject:
		return u.Subject
	}
	return u.each
}

// related returns what stands in a relation to an anchor, where that is or last was.
func (in *Interpreter) related(anchor Ref, relation Relation) set {
	anchor, found := in.Find(anchor)
	place := only(anchor.index())
	isThere := found && anchor.Sort() != Loose
	switch {
	case relation == Itself && isThere:
		return place
	case relation == Apart && isThere:
		return ^place
	case relation == Apart && anchor.Sort() == Creature:
		return ^place | in.creatures | in.fixtures
	case relation == Apart:
		return everywhere
	case relation == Itself || anchor.Sort() != Creature:
		return 0
	case relation == Under:
		return place
	case relation == Facing:
		return only(anchor.index() + perSide)
	}
	return in.neighbors(anchor, found)
}

// neighbors returns the lanes beside a creature's or, in a game without lanes, the creatures
// that stand or last stood beside it.
func (in *Interpreter) neighbors(r Ref, found bool) (beside set) {
	if in.lanes != 0 {
		return in.lanes.around(r.index())
	}
	if found {
		return in.creatures.around(r.index())
	}
	for index := range in.creatures.all {
		if in.stoodBeside(r, in.things[index]) {
			beside |= only(index)
		}
	}
	return beside
}

func (in *Interpreter) stoodBeside(gone, other Ref) bool {
	d := in.departureOf(gone)
	return d != nil && other.Serial() != 0 && slices.Contains(d.neighbors[:], other.Serial())
}

// relates reports whether a thing, which may have left play, stands in a relation to an anchor.
func (in *Interpreter) relates(anchor Ref, relation Relation, r Ref) bool {
	if relation == Itself {
		return anchor.is(r)
	}
	r, found := in.Find(r)
	if !found && in.lanes == 0 {
		return in.stoodBeside(r, anchor)
	}
	return r.Sort().Has(Creature|Vacancy) && in.related(anchor, relation).has(r.index())
}
