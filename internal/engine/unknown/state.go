package unknown

import (
	"slices"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/fingerprint"
)

// A Side is a core.Player, which this package may not import.
type Side uint8

// State is the part of a game that says what its unknown cards can be. In a real game it is zero.
type State struct {
	// Case, unless nil, is that of the action that is being played.
	Case *Case
	// rest is shared between clones, so it is replaced and never changed.
	rest *rest
}

type rest struct {
	Assumed
	sides [2]unseen
}

// Assumed is what a question takes for granted.
type Assumed struct {
	Names *cardset.Index
	// Ranges may be nil in a game that is only probed.
	Ranges [2]*Range
	// KnowsRolls has chance follow from the game's own.
	KnowsRolls bool
	// Unsized says of each deck that even its size is unknown.
	Unsized [2]bool
}

// unseen is what a side's stand-ins can still be.
type unseen struct {
	// left has the copies of each line of a list that are nowhere else.
	left []int
	// standIns counts those of each class.
	standIns [Never]int
	// shuffled are the cards that are known to be among the Shuffled stand-ins, in order of ID.
	shuffled []cardset.ID
	// isOffered says that the deck's stand-ins are known not to fit the pick that is being made from it.
	isOffered bool
}

// IsOpen reports whether the game is a question's.
func (s *State) IsOpen() bool { return s.rest != nil }

// CanLearn reports whether the game is open, and is no longer being loaded.
func (s *State) CanLearn() bool { return s.rest != nil && s.rest != expecting }

// ForgetsOrder reports whether an action is being played in which the order of the decks is unknown.
func (s *State) ForgetsOrder() bool { return s.Case != nil && !s.Case.Replays }

var expecting = new(rest)

// Expect marks a game as open before it is loaded. [Table.Open] must follow the loading.
func (s *State) Expect() { s.rest = expecting }

// OpenRolls makes the game one whose cards are all known, and whose rolls come from a case.
func (s *State) OpenRolls(names *cardset.Index, how *Case) {
	s.rest, s.Case = &rest{Assumed: Assumed{Names: names}}, how
}

// Assumed returns what an open game takes for granted.
func (s *State) Assumed() Assumed { return s.rest.Assumed }

// AppendKey appends its part of a game's key.
func (s *State) AppendKey(key []byte) []byte {
	if s.rest != nil {
		for i := range s.rest.sides {
			key = fingerprint.Cards(key, s.rest.sides[i].shuffled)
		}
	}
	return key
}

// edit returns a side's part of a copy of the rest.
func (s *State) edit(side Side) *unseen {
	edited := *s.rest
	s.rest = &edited
	u := &edited.sides[side]
	u.left, u.shuffled = slices.Clone(u.left), slices.Clone(u.shuffled)
	return u
}

// Roll returns the number from 0 to n-1 that a pick comes to, given the game's own chance.
func (s *State) Roll(n int, chance Dice) int {
	if s.Case == nil {
		return chance.IntN(n)
	}
	if s.rest.KnowsRolls {
		s.Case.meets(Roll)
		return chance.IntN(n)
	}
	return s.pickUnknown(n, Roll)
}

// RollInDeck is Roll for a card of a deck, whose order is unknown whatever is known of chance.
func (s *State) RollInDeck(n int, chance Dice) int {
	if !s.ForgetsOrder() {
		return chance.IntN(n)
	}
	if s.rest.KnowsRolls {
		chance.IntN(n) // so that the later rolls are the game's
	}
	return s.pickUnknown(n, Roll)
}

// PickNext picks which of some cards of a deck that has been laid out lay nearest its top.
func (s *State) PickNext(n int) int { return s.pickUnknown(n, HiddenCard) }

func (s *State) pickUnknown(n int, luck Luck) int {
	if !s.Case.meets(luck) {
		s.Case.Guesses = true
		return 0
	}
	return s.Case.choose(n, nil)
}

// CountDeck comes before a rule counts the cards of a deck.
func (s *State) CountDeck(side Side) {
	if s.Case != nil && s.IsUnsized(side) {
		s.Case.Guesses = true
		s.Case.Untold = s.Case.Untold || s.Case.meets(HiddenCard)
	}
}

// Declines reports whether a trap is an unknown one that is taken not to spring.
func (s *State) Declines(side Side, trap cardset.ID) bool {
	c := s.Case
	return c != nil && c.Declines && side != c.Player && s.rest.Names.IsStandIn(trap)
}

// Learn comes before a rule reads a card that may be hidden, and returns the card that is to take its
// place. That is still a stand-in if the case does not say, or if there is none.
func (s *State) Learn(where Where, card cardset.ID) cardset.ID {
	if s.Case == nil {
		return card
	}
	return s.learn(where, card)
}

func (s *State) learn(where Where, card cardset.ID) cardset.ID {
	c, isStandIn := s.Case, s.rest.Names.IsStandIn(card)
	isSeen := where.Zone == Discards || where.Side == c.Player && where.Zone != Deck
	luck := HiddenCard
	if where.Side == c.Player && where.Zone == Hand {
		luck = Draw
	}
	switch {
	case isSeen && !isStandIn:
	case !c.meets(luck):
		c.Guesses = true
	case !isStandIn, where.Zone == Deck && s.rest.sides[where.Side].isOffered:
	case c.Blind:
		c.Untold = true
	case c.Probes:
		c.Branches = true
	default:
		return s.name(where, card)
	}
	return card
}

// An outcome is a card that a stand-in can be, and where that card comes from.
type outcome struct {
	card cardset.ID
	// line is its place in a list, or -1 if no copy is used up.
	line        int
	wasShuffled bool
}

// name has the case pick what a stand-in is.
func (s *State) name(where Where, standIn cardset.ID) cardset.ID {
	class := classOf(s.rest.Names, standIn)
	outcomes, weights := s.rest.sides[where.Side].outcomes(s.rest.Ranges[where.Side], class)
	if len(outcomes) == 0 {
		s.Case.Untold = true
		return standIn
	}
	picked := outcomes[s.Case.choose(len(outcomes), weights)]
	u := s.edit(where.Side)
	u.standIns[class]--
	if picked.wasShuffled {
		i := slices.Index(u.shuffled, picked.card)
		u.shuffled = slices.Delete(u.shuffled, i, i+1)
	} else if picked.line >= 0 {
		u.left[picked.line]--
	}
	s.Case.Facts = append(s.Case.Facts, Fact{where, picked.card})
	return picked.card
}

// outcomes returns what a stand-in of a class can be, with a weight for each.
func (u *unseen) outcomes(r *Range, class Class) (outcomes []outcome, weights []float64) {
	if class != Shuffled {
		return u.fromRange(r, class)
	}
	if others := u.standIns[Shuffled] - len(u.shuffled); others > 0 {
		outcomes, weights = u.fromRange(r, Any)
		scale := float64(others) / sum(weights)
		for i := range weights {
			weights[i] *= scale
		}
	}
	for _, copies := range cardset.Tally(u.shuffled) {
		outcomes = append(outcomes, outcome{card: copies.Card, wasShuffled: true})
		weights = append(weights, float64(copies.Count))
	}
	return outcomes, weights
}

// fromRange repeats the cards of a list that has run out, as the list may be wrong.
func (u *unseen) fromRange(r *Range, class Class) (outcomes []outcome, weights []float64) {
	if r == nil {
		return nil, nil
	}
	if r.isList {
		outcomes, weights = u.fromList(r, class)
	}
	if len(outcomes) > 0 {
		return outcomes, weights
	}
	for _, l := range r.lines {
		if class.takes(l.class) {
			outcomes = append(outcomes, outcome{card: l.card, line: -1})
			weights = append(weights, float64(l.copies))
		}
	}
	return outcomes, weights
}

// fromList allows for the set cards that are still unknown: each is one of the creatures, or of the traps.
func (u *unseen) fromList(r *Range, class Class) (outcomes []outcome, weights []float64) {
	var ofClass [Never]int
	for i, l := range r.lines {
		ofClass[l.class] += u.left[i]
	}
	for i, l := range r.lines {
		weight := float64(u.left[i])
		if class == Any && l.class != Any && weight > 0 {
			weight *= float64(ofClass[l.class]-u.standIns[l.class]) / float64(ofClass[l.class])
		}
		if class.takes(l.class) && weight > 0 {
			outcomes = append(outcomes, outcome{card: l.card, line: i})
			weights = append(weights, weight)
		}
	}
	return outcomes, weights
}

// LayOut names the stand-ins of a deck whose cards are all known but for their order, and reports whether
// it could. Their order then means nothing, so a shuffle must follow.
func (s *State) LayOut(side Side, deck []cardset.ID) bool {
	u, standIn := &s.rest.sides[side], Shuffled.Of(s.rest.Names)
	isOther := func(card cardset.ID) bool { return card != standIn }
	isKnown := len(u.shuffled) == len(deck) && u.standIns[Shuffled] == len(deck) && !slices.ContainsFunc(deck, isOther)
	if !isKnown || s.Case == nil || s.Case.Blind || !s.Case.meets(HiddenCard) {
		return false
	}
	copy(deck, u.shuffled)
	u = s.edit(side)
	u.shuffled = nil
	u.standIns[Shuffled] = 0
	return true
}

// IsUnsized reports whether even the size of a side's deck is unknown.
func (s *State) IsUnsized(side Side) bool { return s.rest != nil && s.rest.Unsized[side] }
