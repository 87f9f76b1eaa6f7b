package shardboundtest

import (
	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/shardbound"
)

// Where the rulings decide whether an action is legal.

func (r *review) doubtDispute(d blame.Dispute) {
	b, card := r.before.Side(d.Player), r.card(d.Named(d.Move))
	place, _ := d.Numbers()
	creature := blame.ItemAt(b.Field, place)
	switch verb := d.Verb(); {
	case verb == "summon" || verb == "set":
		r.doubtPlaying(d, card)
	case verb == "attack" && d.Refusal == nil && (creature.Arrived || creature.Changed):
		r.Doubt("SHARD-R5")
	case verb == "begin" && r.before.Turn == 1:
		r.Doubt("SHARD-R26:first-battle")
	case verb == "flip" && d.RefusedBy("SHARD-3.9"):
		r.Doubt("SHARD-R6:no-way-down")
	case verb == "cast" && (d.Refusal == nil || d.RefusedBy(targetRules...)):
		r.doubtCasting(d, card)
	case verb == "spring" && (d.Refusal == nil || d.RefusedBy(targetRules...)):
		trap := r.card(blame.ItemAt(b.Traps, place).Card)
		r.doubtEffects(trap, d.Player)
		if aimsAt(trap, chosenTargets...) {
			r.Doubt("SHARD-R21:idle-trap")
		}
	case verb == "decline" && d.RefusedBy("SHARD-6.6") && len(trapsOf(b)) > 0:
		r.Doubt("SHARD-R19:asked-if-able/declined")
	case verb == "pick" && d.Refusal == nil:
		r.Doubt("SHARD-R13:any-order")
		r.Doubt("SHARD-R2:five-places,room-by-material")
	}
}

// targetRules are those by which a card is refused for its target, or the lack of one.
var targetRules = []core.RuleID{"SHARD-6.3", "SHARD-8.2", "SHARD-R2", "SHARD-R14", "SHARD-R21"}

func (r *review) doubtPlaying(d blame.Dispute, card shardbound.Card) {
	isCreature := card.Kind == shardbound.CreatureCard
	if isCreature && (d.RefusedBy("SHARD-3.2") || d.Refusal == nil && card.Level > 2) {
		r.Doubt("SHARD-R1")
	}
	if d.RefusedBy("SHARD-R4") || d.Has("in defense") {
		r.Doubt("SHARD-R4:no-choice")
	}
	if d.RefusedBy("SHARD-R12") {
		r.Doubt("SHARD-R12:never-set")
	}
	if d.Refusal != nil {
		return
	}
	if isCreature && len(creaturesOf(r.before.Side(d.Player))) >= leastPlaces {
		r.Doubt("SHARD-R2:five-places,room-by-sacrifice")
	}
	if r.before.Phase == shardbound.EndPhase && isCreature {
		r.Doubt("SHARD-R3:creature-in-end")
	} else if r.before.Phase == shardbound.EndPhase {
		r.Doubt("SHARD-R3:trap-in-end")
	}
}

func (r *review) doubtCasting(d blame.Dispute, spell shardbound.Card) {
	b := r.before.Side(d.Player)
	r.doubtEffects(spell, d.Player)
	if len(trapsOf(b)) == 5 {
		r.Doubt("SHARD-R12:no-place")
	}
	for _, e := range spell.Effects {
		switch {
		case e.Do == shardbound.Draw && e.Amount > min(len(r.before.North.Deck), len(r.before.South.Deck)):
			r.Doubt("SHARD-R24:overdraw")
		case e.Do == shardbound.Heal && max(r.before.North.Core.Or(0), r.before.South.Core.Or(0)) >= 8000:
			r.Doubt("SHARD-R24:full-core")
		}
	}
	if does(spell, shardbound.Fuse) && len(creaturesOf(b)) >= leastPlaces {
		r.Doubt("SHARD-R2:five-places,room-by-material")
	}
}
