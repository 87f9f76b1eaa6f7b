package ability

import (
	"cmp"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// The events that the interpreter tells, and their sources.

// ChanceEvent is the kind of event that tells that chance decides what follows.
const ChanceEvent = "chance"

// SearchEvent is the kind of event that tells that what follows depends on hidden cards which
// no action names.
const SearchEvent = "search"

const chancePicks = "Chance picks one of {n}"

func (in *Interpreter) tellRoll(owner core.Player, sides int) {
	in.ref.Tell(in.scripts.Rules.Chance, ChanceEvent, chancePicks, referee.Facts{Player: owner, N: int32(sides)})
}

// tellPick is tellRoll for one of several things. Of cards in a hand or a deck only their holder
// is told, as their number says how many of the hidden cards fit.
func (in *Interpreter) tellPick(owner core.Player, among []Ref) {
	if !among[0].Pile().isHidden() {
		in.tellRoll(owner, len(among))
		return
	}
	about := referee.Facts{Player: among[0].Side(), N: int32(len(among))}
	in.ref.Whisper(in.scripts.Rules.Chance, ChanceEvent, chancePicks, about)
}

// tellSearch precedes an effect on a hand or a deck, but for a plain pick from the hand.
func (in *Interpreter) tellSearch(u *Use, e *effect) {
	if e.target.Pile != Hand && e.target.Pile != Deck {
		return
	}
	isPlainPick := e.target.Pile == Hand && e.picks > 0 && e.filter == nil && !e.onlyCreatures && e.picker == 0
	if isPlainPick {
		return
	}
	sentence := "{other} reaches into {player}'s hand"
	if e.target.Pile == Deck {
		sentence = "{other} reaches into {player}'s deck"
	}
	for _, side := range referee.Sides(u.Owner) {
		if e.target.Sides.Has(side == u.Owner) {
			in.ref.Tell(u.Rule, SearchEvent, sentence, referee.Facts{Player: side, Other: u.Card})
		}
	}
}

func (in *Interpreter) tellShuffle(side core.Player) {
	in.ref.Tell(in.scripts.Rules.Shuffle, "shuffle", "{player} shuffles the deck", referee.Facts{Player: side})
}

// tellTrigger names the card whose effects begin.
func (in *Interpreter) tellTrigger(u *Use, e *effect) {
	if in.ref.Listening() {
		kind, sentence := cmp.Or(e.when.Event, "trigger"), cmp.Or(e.when.Sentence, "{player}'s {card} triggers")
		in.ref.Tell(u.Rule, kind, sentence, referee.Facts{Player: u.Owner, Card: u.Card})
	}
}

// credit makes a use's card the source of the events that follow.
func (in *Interpreter) credit(u *Use) {
	if in.ref.Listening() {
		in.creditPlace(u)
	}
}

// creditPlace gives a card that has left play its lane, or else its player.
func (in *Interpreter) creditPlace(u *Use) {
	at := referee.AtPlayer(u.Owner)
	if self, found := in.Find(u.Self); (found || in.lanes != 0) && self.Card() == u.Card {
		at = self.at()
	}
	in.ref.Credit(u.Card, at)
}

// tellNoLane tells of an effect on empty lanes that has found none.
func (in *Interpreter) tellNoLane(u *Use, e *effect, found []Ref) {
	if len(found) > 0 || e.target.Sorts != Vacancy {
		return
	}
	about := referee.Facts{Player: u.Owner, Other: u.Card}
	if e.target.Sides == vocabulary.Enemy {
		about.Player = u.Owner.Opponent()
	}
	sentence := "{player} has no empty lane for what {other} brings"
	if e.brings != nil && e.brings.tag == "" {
		about.Card = e.brings.cards[0]
		sentence = "{player} has no empty lane for {card}"
	}
	in.ref.Tell(in.scripts.Rules.Room, "no-room", sentence, about)
}

func (in *Interpreter) tellChanged(h *Hit, by cardset.ID, changed int32) {
	if in.ref.Listening() {
		about := h.Victim.facts()
		about.Other, about.N, about.M = by, changed, h.Amount
		sentence := "{other} changes the damage to " + h.Victim.mention() + " from {m} to {n}"
		in.ref.Tell(in.scripts.Rules.Damage, "alter", sentence, about)
	}
}

func (in *Interpreter) tellRedirected(h *Hit, taker Ref) {
	if in.ref.Listening() {
		about := h.Victim.facts()
		about.Other, about.N = taker.Card(), h.Amount
		in.ref.Tell(in.scripts.Rules.Damage, "alter", "{other} takes the {n} that is meant for "+h.Victim.mention(), about)
	}
}

func (in *Interpreter) tellBegun(card cardset.ID, on Ref) {
	if in.ref.Listening() {
		about := on.facts()
		about.Other = card
		in.ref.Tell(in.scripts.Rules.Lasting, "lasting", "An effect of {other} is now on "+on.mention(), about)
	}
}

func (in *Interpreter) tellEnded(card cardset.ID, on Ref) {
	if in.ref.Listening() {
		about := on.facts()
		about.Other = card
		in.ref.Tell(in.scripts.Rules.Lasting, "expire", "An effect of {other} on "+on.mention()+" ends", about)
	}
}

// at returns a thing as an event's place. One that has none is its player.
func (r Ref) at() referee.Place {
	if r.Sort().Has(Creature | Fixture | Vacancy) {
		return referee.At(r.Side(), r.Place())
	}
	return referee.AtPlayer(r.Side())
}

// facts returns those of an event about a thing. A face-down card is not named.
func (r Ref) facts() referee.Facts {
	about := referee.Facts{Player: r.Side(), At: r.at()}
	if !r.IsFaceDown() {
		about.Card = r.Card()
	}
	return about
}

// mention returns the blanks by which an event's sentence names a thing.
func (r Ref) mention() string {
	switch {
	case r.Sort() == Player:
		return "{player}"
	case r.IsFaceDown():
		return "{player}'s set creature"
	}
	return "{player}'s {card}"
}
