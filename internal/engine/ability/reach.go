package ability

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// What a target word names.

// A room holds all that an effect can reach in play without an allocation, and a pileRoom
// all that it can reach anywhere.
type (
	room     [indexes]Ref
	pileRoom [2 * zones.PileCapacity]Ref
)

// A selection is a target word with what narrows it.
type selection struct {
	target *Target
	filter *filter
	// These are what the target can mean in play, for a card of North's, were every place to hold
	// a thing of that sort.
	players, creatures, fixtures, vacancies set
	form                                    form
	// limit, unless 0, is how many things it keeps of those that pass its filter.
	limit  uint8
	window window
	// onlyCreatures narrows the cards of a pile.
	onlyCreatures bool
	// isOffered says that a player is shown the cards of a deck, to pick from.
	isOffered bool
	// isNarrowed says that the target has a relation or a state.
	isNarrowed bool
}

// A form is the way in which a selection's things are found.
type form uint8

const (
	ofPlay   form = iota // as a set
	ofAnchor             // one thing, which may have left play
	ofRank               // in play, in the order of a stat
	ofPile
	ofResults
)

func selectionOf(target *Target, f *filter) selection {
	s := selection{target: target, filter: f, isNarrowed: target.Anchor != 0 || target.State != 0}
	s.onlyCreatures = target.Pile != 0 && target.Sorts.Has(Creature)
	sides := sidesOf(target.Sides, core.North)
	switch {
	case target.Anchor == Affected:
		s.form = ofResults
	case target.isAnchor():
		s.form = ofAnchor
		sides = everywhere
	case target.Pile != 0:
		s.form = ofPile
	case f != nil && f.rank != nil:
		s.form = ofRank
	}
	ifOf := func(sort Sorts) set { return sides * set(zones.OneIf(target.Sorts.Has(sort))) }
	s.players = ifOf(Player) & bothPlayers
	s.creatures, s.fixtures, s.vacancies = ifOf(Creature), ifOf(Fixture), ifOf(Vacancy)
	if target.Leftmost {
		s.limit = 1
	} else if f != nil {
		s.limit = uint8(f.limit)
	}
	return s
}

// compares reports whether it judges things against each other.
func (s *selection) compares() bool { return s.limit > 0 || s.filter != nil && s.filter.rank != nil }

// meant returns what a selection's target, or the choice that this asks for, can mean in play.
func (in *Interpreter) meant(u *Use, s *selection) set {
	things := s.players.seenBy(u.Owner) |
		s.creatures.seenBy(u.Owner)&in.creatures |
		s.fixtures.seenBy(u.Owner)&in.fixtures |
		s.vacancies.seenBy(u.Owner)&in.lanes&^in.creatures
	if !s.isNarrowed {
		return things
	}
	if s.target.Anchor != 0 {
		things &= in.related(u.anchor(s.target.Anchor), s.target.Relation)
	}
	if s.target.State != 0 {
		things = in.inState(things, s.target.State)
	}
	return things
}

// selected returns the things of a selection of the form ofPlay.
func (in *Interpreter) selected(u *Use, s *selection) set {
	things := in.meant(u, s)
	if s.filter != nil {
		things = in.filtered(u, s.filter, things)
	}
	if s.limit > 0 {
		things = things.first(int(s.limit), u.Owner)
	}
	return things
}

// filtered returns those of some things in play that pass a filter.
func (in *Interpreter) filtered(u *Use, f *filter, things set) set {
	for index := range things.all {
		if !in.meets(u, f, in.thing(index)) {
			things &^= only(index)
		}
	}
	return things
}

// inState returns those of some things in play that have one of some states.
func (in *Interpreter) inState(things set, states States) set {
	for index := range things.all {
		if in.board.States(in.things[index])&states == 0 {
			things &^= only(index)
		}
	}
	return things
}

// reach yields the things of a selection: the owner's first, and each side's by place, a
// deck's from its top and another pile's from its bottom. With a rank, the best come first.
func (in *Interpreter) reach(u *Use, s *selection, yield func(Ref) bool) {
	switch {
	case s.form == ofPlay:
		for index := range in.selected(u, s).from(u.Owner) {
			if !yield(in.thing(index)) {
				return
			}
		}
	case s.form == ofAnchor:
		if r := in.anchored(u, s.target); r != Nothing && in.passes(u, s.filter, r) {
			yield(r)
		}
	case s.form == ofRank:
		in.bestInPlay(u, s, yield)
	case s.compares():
		in.bestOutOfPlay(u, s, yield)
	default:
		in.passingOutOfPlay(u, s, yield)
	}
}

func (in *Interpreter) bestInPlay(u *Use, s *selection, yield func(Ref) bool) {
	var room room
	refs := room[:0]
	for index := range in.filtered(u, s.filter, in.meant(u, s)).from(u.Owner) {
		refs = append(refs, in.thing(index))
	}
	in.best(refs, u, s, yield)
}

func (in *Interpreter) bestOutOfPlay(u *Use, s *selection, yield func(Ref) bool) {
	var room pileRoom
	refs := room[:0]
	in.passingOutOfPlay(u, s, func(r Ref) bool {
		refs = append(refs, r)
		return s.filter.rank != nil || len(refs) < int(s.limit)
	})
	in.best(refs, u, s, yield)
}

// best yields those of some things that a selection's rank and limit keep.
func (in *Interpreter) best(refs []Ref, u *Use, s *selection, yield func(Ref) bool) {
	if s.filter.rank != nil {
		refs = in.ranked(u, s.filter, refs)
	}
	if s.limit > 0 {
		refs = refs[:min(len(refs), int(s.limit))]
	}
	for _, r := range refs {
		if !yield(r) {
			return
		}
	}
}

// passingOutOfPlay yields what passes the filter of a selection that is no set of places.
func (in *Interpreter) passingOutOfPlay(u *Use, s *selection, yield func(Ref) bool) {
	switch {
	case s.form == ofResults:
		in.eachReached(u.record, func(r Ref) bool { return !in.passes(u, s.filter, r) || yield(r) })
	case s.target.Pile.isHistory():
		in.passingInHistory(u, s, yield)
	default:
		in.passingInPiles(u, s, yield)
	}
}

func (in *Interpreter) passingInPiles(u *Use, s *selection, yield func(Ref) bool) {
	for _, side := range referee.Sides(u.Owner) {
		if s.target.Sides.Has(side == u.Owner) && !in.passingInPile(u, s, side, yield) {
			return
		}
	}
}

// anchored returns the one thing of a word such as "self", though it may have left play.
func (in *Interpreter) anchored(u *Use, target *Target) Ref {
	r, _ := in.Find(u.anchor(target.Anchor))
	if r.Sort() != 0 && target.Pile != 0 { // the card that it has become
		return CardRef(r.Side(), target.Pile, r.Card())
	}
	return r
}

// passingInPile reports whether yield has taken them all.
func (in *Interpreter) passingInPile(u *Use, s *selection, side core.Player, yield func(Ref) bool) bool {
	pile := s.target.Pile
	learns := in.ref.Unknown.CanLearn() && s.readsCards()
	if learns && pile == Discards {
		in.board.Table().Look(unknown.Side(side), unknown.Discards)
	}
	cards := in.board.Pile(side, pile).Cards()
	left := s.places(u, len(cards))
	if s.target.Choosable != nil {
		left = s.target.Choosable(in.board, side)
	}
	if u.isHeld && pile == Hand && side == u.Owner && slices.Contains(cards, u.Card) {
		left = left.Without(slices.Index(cards, u.Card))
	}
	for left != 0 {
		i := left.Lowest()
		if pile == Deck {
			i = left.Highest()
		}
		left = left.Without(i)
		if learns && !in.learnIn(side, pile, &cards[i]) || s.onlyCreatures && !in.script(cards[i]).isCreature {
			continue
		}
		if r := CardRef(side, pile, cards[i]); in.passes(u, s.filter, r) && !yield(r) {
			return false
		}
	}
	return true
}

// covered returns those of some things in play on which a passive effect is in force.
func (in *Interpreter) covered(u *Use, e *effect, among set) (things set) {
	among &= in.meant(u, &e.selection)
	switch {
	case among == 0 || e.filter == nil && e.limit == 0:
		return among
	case !e.compares():
		return in.filtered(u, e.filter, among)
	}
	in.reach(u, &e.selection, func(r Ref) bool {
		things |= only(r.index())
		return true
	})
	return things & among
}

// changes reports whether an effect would do anything to a thing.
func (in *Interpreter) changes(e *effect, r Ref) bool {
	return e.deed.Needs == 0 || in.states(r)&e.deed.Needs != 0
}

// appendChangeable appends the things of an effect's target that it would change.
func (in *Interpreter) appendChangeable(refs []Ref, u *Use, e *effect) []Ref {
	in.reach(u, &e.selection, func(r Ref) bool {
		if in.changes(e, r) {
			refs = append(refs, r)
		}
		return true
	})
	return refs
}
