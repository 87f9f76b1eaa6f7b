package unseen

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
)

// Piles say where the cards of a shuffled deck go.
type Piles struct {
	undertest.Traits
	// Rule is that of drawing.
	Rule core.RuleID
	// Deck and Hand are keys of a side.
	Deck, Hand string
	// Lost are the two piles for a card that is drawn into a full hand, if it is lost then.
	// A blank goes to the first, and LostTo says where a real card would.
	Lost   []string
	LostTo func(card string) string
}

// decks keeps track of a game whose players draw from shuffled decks.
type decks struct {
	Piles
	sides [2]side
}

type side struct {
	// unseen has a card for each blank, the latest to have joined the deck last.
	unseen   []unseenCard
	shuffles int
	// had are the names of the cards that the player began with.
	had []string
}

type unseenCard struct {
	name string
	age  int // of the first blanks that can be it
}

// NewDecks returns the tracker of a game with shuffled decks.
func NewDecks(piles Piles, t blame.Setup, start any) Tracker {
	d := &decks{Piles: piles}
	for p := range d.sides {
		d.sides[p].had = undertest.Names(undertest.Needed(t.Cards, sideOf(start, core.Player(p)).Interface()))
	}
	return d
}

func sideOf(at any, p core.Player) reflect.Value {
	side, _ := jsonkey.Field(reflect.ValueOf(at).Elem(), "", string(blame.Of(p))) // every position has both
	return side
}

func pileOf(at any, p core.Player, key string) *[]string {
	pile, _ := jsonkey.Field(sideOf(at, p), "", key) // the game has named it
	return pile.Addr().Interface().(*[]string)
}

func (d *decks) HideStart(at any) {
	for _, p := range []core.Player{core.North, core.South} {
		d.shuffle(at, p)
		hand := *pileOf(at, p, d.Hand)
		for i := range hand {
			d.sides[p].hide(&hand[i])
		}
	}
}

func (d *decks) HideShuffles(at any, events []core.Event) {
	var isShuffled [2]bool
	for _, e := range events {
		switch {
		case d.Shuffles(e) != "":
			isShuffled[e.Player] = true
			d.shuffle(at, e.Player)
		case isShuffled[e.Player] && d.Draws(e):
			d.hideDrawn(at, e)
		}
	}
}

func (d *decks) shuffle(at any, p core.Player) {
	d.sides[p].shuffles++
	deck := *pileOf(at, p, d.Deck)
	for i := range deck {
		d.sides[p].hide(&deck[i])
	}
}

// hideDrawn hides a card that our engine has drawn from its own order.
func (d *decks) hideDrawn(at any, e core.Event) {
	for _, key := range append([]string{d.Hand}, d.Lost...) {
		pile := *pileOf(at, e.Player, key)
		if i := slices.Index(pile, e.Card); i >= 0 {
			d.sides[e.Player].hide(&pile[i])
			return
		}
	}
}

// hide puts a blank of the latest shuffle in a card's place.
func (s *side) hide(place *string) {
	age := min(s.shuffles, len(blanks)) - 1
	if !IsBlank(*place) {
		s.unseen = append(s.unseen, unseenCard{*place, age})
	}
	*place = blanks[age]
}

// name puts a card in a blank's place, if it can be that. Of several copies it takes the one
// that the fewest other blanks can be.
func (s *side) name(place *string, card string) bool {
	for i, unseen := range slices.Backward(s.unseen) {
		if unseen.name == card && unseen.age <= ageOf(*place) {
			s.unseen = slices.Delete(s.unseen, i, i+1)
			*place = card
			return true
		}
	}
	return false
}

// nameAny does so for the oldest blank of a pile that can be the card, as the others can be
// more. It returns the blank's index, or -1.
func (s *side) nameAny(pile []string, card string) int {
	for _, blank := range blanks {
		if i := slices.Index(pile, blank); i >= 0 && s.name(&pile[i], card) {
			return i
		}
	}
	return -1
}

func (d *decks) Show(at any, c Claim) *Impossible {
	switch {
	case c.Pile == d.Deck:
		return d.showDeck(at, c)
	case c.Pile == d.Hand:
		return d.showHand(at, c)
	case slices.Contains(d.Lost, c.Pile):
		return d.showLost(at, c)
	}
	return nil
}

func (d *decks) showDeck(at any, c Claim) *Impossible {
	deck := *pileOf(at, c.Player, c.Pile)
	for i := range min(len(deck), len(c.Cards)) {
		if IsBlank(deck[i]) && !d.sides[c.Player].name(&deck[i], c.Cards[i]) {
			return d.impossible(c.Player, c.Cards[i])
		}
	}
	return nil
}

func (d *decks) showHand(at any, c Claim) (impossible *Impossible) {
	hand := *pileOf(at, c.Player, c.Pile)
	for _, card := range Lacking(hand, c.Cards) {
		if slices.ContainsFunc(hand, IsBlank) && d.sides[c.Player].nameAny(hand, card) < 0 {
			impossible = d.impossible(c.Player, card)
		}
	}
	return impossible
}

// showLost takes a blank from either pile, since it is only in the right one by chance.
func (d *decks) showLost(at any, c Claim) *Impossible {
	s := &d.sides[c.Player]
	otherKey := d.Lost[1-slices.Index(d.Lost, c.Pile)]
	pile, other := pileOf(at, c.Player, c.Pile), pileOf(at, c.Player, otherKey)
	for _, card := range Lacking(*pile, c.Cards) {
		if d.LostTo(card) != c.Pile || s.nameAny(*pile, card) >= 0 {
			continue
		}
		if i := s.nameAny(*other, card); i >= 0 {
			*other = slices.Delete(*other, i, i+1)
			*pile = append(*pile, card)
		}
	}
	if c.IsWhole {
		d.sortBlanks(s, pile, other, otherKey)
	}
	return nil
}

// sortBlanks leaves in the other pile as many of the lost blanks as can be there. The rest
// must be in this one.
func (d *decks) sortBlanks(s *side, pile, other *[]string, otherKey string) {
	isNamed := func(card string) bool { return !IsBlank(card) }
	lost := slices.DeleteFunc(slices.Concat(*pile, *other), isNamed)
	room := 0
	for _, unseen := range s.unseen {
		if room < len(lost) && d.LostTo(unseen.name) == otherKey {
			room++
		}
	}
	*other = append(slices.DeleteFunc(*other, IsBlank), lost[:room]...)
	*pile = append(slices.DeleteFunc(*pile, IsBlank), lost[room:]...)
}

func (d *decks) impossible(p core.Player, card string) *Impossible {
	if !slices.Contains(d.sides[p].had, card) {
		return &Impossible{d.Rule, fmt.Sprintf("%v's deck never held %s.", p, card), true}
	}
	return &Impossible{d.Rule, fmt.Sprintf("%v's deck had no copy of %s left.", p, card), false}
}
