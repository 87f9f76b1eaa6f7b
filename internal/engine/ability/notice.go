package ability

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
)

// An Event is something that can trigger a card.
type Event struct {
	// When is the moment that it is. For a turn or a death, that is as Side sees it.
	When    Moments
	Side    core.Player
	Subject Ref
	Amount  int32
	// Rule is the one by which the effects happen; the game's ruling on triggers if empty.
	Rule  core.RuleID
	cause parts.Word
}

// ofItself are the moments of a card's own doing. What they trigger happens though it leaves play.
const ofItself = Died | Left | Discarded | Damaged | DealtDamage | Killed | Fought

// ofOthers are those of which a card is never the subject.
const ofOthers = AnySummoned | AnyPlayed | AllyDied | EnemyDied

// seenBy returns the event's moment for a player's cards.
func (ev *Event) seenBy(p core.Player) Moments {
	if p == ev.Side {
		return ev.When
	}
	switch ev.When {
	case TurnStart:
		return EnemyTurnStart
	case TurnEnd:
		return EnemyTurnEnd
	case AllyDied:
		return EnemyDied
	}
	return ev.When
}

// A holding is a card whose effects a thing has: its own, equipment, or an attachment.
type holding struct {
	card     cardset.ID
	owner    core.Player
	attached bool
}

// eachHolding visits those of a thing that have a script.
func (t *Table) eachHolding(holder Ref, visit func(holding)) {
	own := []cardset.ID{holder.Card}
	if holder.Sort == Player {
		own = t.board.Equipment(holder.Side)
	}
	for _, card := range own {
		if t.pages[card].script != nil && !holder.Hidden && !holder.Mute {
			visit(holding{card: card, owner: holder.Side})
		}
	}
	for i := range t.lasting {
		if l := &t.lasting[i]; l.effect.Do.Modifies == Attach && l.holder.is(holder) {
			visit(holding{card: l.card, owner: l.owner, attached: true})
		}
	}
}

// Answer returns the use with which a scripted card of a holder's own answers an event. It may
// have no effects.
func (t *Table) Answer(card cardset.ID, holder Ref, ev Event) Use {
	return t.answer(holding{card: card, owner: holder.Side}, holder, &ev)
}

func (t *Table) answer(h holding, holder Ref, ev *Event) Use {
	u := Use{Card: h.card, Owner: h.owner, Rule: ev.Rule, Self: holder, Subject: ev.Subject, Amount: ev.Amount}
	when := ev.seenBy(h.owner)
	u.Effects = t.script(&u).where(func(e *effect) bool {
		isOfCause := !e.When.OfDamage || e.Do.Modifies.isOfDamage() || covers(e.From, ev.cause)
		return e.When.Moments.Has(when) && e.Attached == h.attached && isOfCause && t.passes(&u, e.about, ev.Subject)
	})
	if u.Effects == 0 {
		return u
	}
	u.Self = t.Remember(holder)
	u.Subject = t.Remember(ev.Subject)
	if u.Rule == "" {
		u.Rule = t.Rules.Trigger
	}
	if when.Has(ofItself) {
		u.Marks |= Lingers
	}
	return u
}

// Rouse has the board wait for what an event triggers of one thing's effects.
func (t *Table) Rouse(holder Ref, ev Event) {
	if ev.When.Has(ofOthers) && holder.is(ev.Subject) || t.ref.Over() {
		return
	}
	t.eachHolding(holder, func(h holding) {
		if u := t.answer(h, holder, &ev); u.Effects != 0 {
			t.board.Wait(u)
		}
	})
}

// RouseSide is Rouse for a player, and then for each of their cards in play.
func (t *Table) RouseSide(side core.Player, ev Event) {
	t.things(side, func(holder Ref) bool {
		t.Rouse(holder, ev)
		return true
	})
}

// Notify is RouseSide for the acting side, and then for the other.
func (t *Table) Notify(ev Event) {
	for holder := range t.everything {
		t.Rouse(holder, ev)
	}
}

// Enqueue adds a use to the queue, within the limit on triggers.
func (t *Table) Enqueue(u Use) {
	if len(t.Queue) == limit.Triggers {
		t.ref.Abort(u.Owner, limit.Triggers, "triggers from one action")
		return
	}
	t.Queue = append(t.Queue, u)
}

// Healed notes that an effect has healed a creature or a player by some amount.
func (t *Table) Healed(r Ref, amount int32) {
	if amount > 0 {
		t.Notify(Event{When: AnyHealed, Subject: r, Amount: amount})
	}
}

// Engage notes that a creature attacks another, or a player.
func (t *Table) Engage(attacker, victim Ref) {
	t.Rouse(attacker, Event{When: Attacking, Subject: victim})
	if victim.Sort == Creature {
		t.Rouse(victim, Event{When: Attacked, Subject: attacker})
	}
}

// Felled notes that a creature has killed another in a fight that deals it no damage.
func (t *Table) Felled(winner, loser Ref) {
	t.Rouse(winner, Event{When: Killed, Subject: loser, cause: fromFight})
}
