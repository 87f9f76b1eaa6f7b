package ability

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// An Event is something that can trigger a card.
type Event struct {
	// Rule is the one by which the effects happen; the game's ruling on triggers if empty.
	Rule    core.RuleID
	Subject Ref
	// When is the moment that it is. For a turn or a death, that is as Side sees it.
	When   Moments
	Amount int32
	Side   core.Player
	// These are of a hit; lost is also the health that healing has given.
	cause causes
	by    Dealer
	lost  int32
}

// ofItself are the moments of a card's own doing. What they trigger happens though it leaves play.
const ofItself = Died | Left | Discarded | Damaged | DealtDamage | Killed | Fought | Detached

// ofOthers are those of which a card is never the subject.
const ofOthers = AnySummoned | AnyPlayed | AnyPlaying | AnyDiscarded | AllyDied | EnemyDied

// asEnemySees returns an event's moment for the cards of the other side.
func (m Moments) asEnemySees() Moments {
	switch m {
	case TurnStart:
		return EnemyTurnStart
	case TurnEnd:
		return EnemyTurnEnd
	case AllyDied:
		return EnemyDied
	}
	return m
}

// asAnyoneSees adds, to the moments of a trigger, those of the events that the other side sees so.
func (m Moments) asAnyoneSees() Moments {
	for _, event := range [...]Moments{TurnStart, TurnEnd, AllyDied} {
		if m.Has(event.asEnemySees()) {
			m |= event
		}
	}
	return m
}

// Awaits reports whether an effect in force can answer one of some moments.
func (in *Interpreter) Awaits(when Moments) bool { return in.inForce.moments&when != 0 }

// KeepAbout takes from a use the effects whose trigger is not about its subject.
func (in *Interpreter) KeepAbout(u *Use) {
	script := in.script(u.Card)
	for i := range (u.Effects & script.narrowed).All {
		if !in.meets(u, script.effects[i].about, u.Subject) {
			u.Effects = u.Effects.Without(i)
		}
	}
}

// answersHit takes "from" and "by" to be about the deed, where that can be narrowed so too.
func (in *Interpreter) answersHit(u *Use, e *effect, ev *Event) bool {
	if !e.when.OfDamage || e.modifiers.Has(ofDamage|Ward) {
		return true
	}
	return e.causes&ev.cause != 0 && (e.by == nil || in.meets(u, e.by, in.cardOf(ev.by)))
}

// Trigger queues what an event triggers of one thing's effects.
func (in *Interpreter) Trigger(holder Ref, ev *Event) {
	if in.Awaits(ev.When) {
		in.trigger(holder, ev)
	}
}

func (in *Interpreter) trigger(holder Ref, ev *Event) {
	if !ev.When.Has(ofOthers) || !holder.is(ev.Subject) {
		in.eachHolding(holder, func(h holding) { in.triggerHolding(h, ev) })
	}
}

// NotifyAttached is Notify for the attached effects alone.
func (in *Interpreter) NotifyAttached(ev *Event) {
	if !in.inForce.modifiers.Has(Attach) {
		return
	}
	for index := range (bothPlayers | in.creatures).from(in.board.Active()) {
		in.TriggerAttached(in.things[index], ev)
	}
}

// TriggerAttached is Trigger for a thing's attached effects alone.
func (in *Interpreter) TriggerAttached(holder Ref, ev *Event) {
	if in.inForce.modifiers.Has(Attach) {
		in.eachAttachment(holder, func(h holding) { in.triggerHolding(h, ev) })
	}
}

func (in *Interpreter) triggerHolding(h holding, ev *Event) {
	script := in.script(h.card)
	if !h.concerns(script).moments.Has(ev.When) || in.ref.Over() {
		return
	}
	when := ev.When
	if h.owner != ev.Side {
		when = when.asEnemySees()
	}
	u := Use{Rule: ev.Rule, Self: h.holder, Subject: ev.Subject, Amount: ev.Amount, Card: h.card, Owner: h.owner}
	u.Effects = script.where(func(e *effect) bool {
		return e.moments.Has(when) && e.isAttached == h.attached && in.answersHit(&u, e, ev)
	})
	if u.Rule == "" {
		u.Rule = in.scripts.Rules.Trigger
	}
	if when.Has(ofItself) {
		u.Marks |= Lingers
	}
	in.KeepAbout(&u)
	if u.Effects == 0 {
		return
	}
	if script.readsResults && ev.lost > 0 {
		u.record = in.newRecord()
		in.results = append(in.results, result{record: u.record, amount: ev.lost})
	}
	in.Enqueue(&u)
}

// TriggerSide is Trigger for a player, and then for each of their cards in play.
func (in *Interpreter) TriggerSide(side core.Player, ev *Event) {
	if in.Awaits(ev.When) {
		in.triggerSide(side, ev)
	}
}

func (in *Interpreter) triggerSide(side core.Player, ev *Event) {
	hasAttachments := in.inForce.modifiers.Has(Attach)
	for index := range (in.withAttachments(in.watchers) & sideOf(side)).all {
		if hasAttachments || in.concernsAt(index).moments.Has(ev.When) {
			in.trigger(in.things[index], ev)
		}
	}
}

// Notify is TriggerSide for the acting side, and then for the other.
func (in *Interpreter) Notify(ev *Event) {
	if in.Awaits(ev.When) {
		in.notify(ev)
	}
}

func (in *Interpreter) notify(ev *Event) {
	for _, side := range referee.Sides(in.board.Active()) {
		in.triggerSide(side, ev)
	}
}

// Healed notes that an effect has healed a creature or a player by some amount.
func (in *Interpreter) Healed(r Ref, amount int32) {
	if amount > 0 {
		in.Notify(&Event{When: AnyHealed, Subject: r, Amount: amount, lost: amount})
	}
}

// Engage notes that a creature attacks another, or a player.
func (in *Interpreter) Engage(attacker, victim Ref) {
	if in.Awaits(Attacking | Attacked) {
		in.engage(attacker, victim)
	}
}

func (in *Interpreter) engage(attacker, victim Ref) {
	in.Trigger(attacker, &Event{When: Attacking, Subject: victim})
	if victim.Sort() == Creature {
		in.Trigger(victim, &Event{When: Attacked, Subject: attacker})
	}
}

// Felled notes that a creature has killed another in a fight that deals it no damage.
func (in *Interpreter) Felled(winner, loser Ref) {
	in.Trigger(winner, &Event{When: Killed, Subject: loser, cause: byFight, by: winner.AsDealer()})
}
