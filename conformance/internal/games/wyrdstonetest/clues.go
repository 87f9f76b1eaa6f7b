package wyrdstonetest

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/wyrdstone"
)

// Where a written rule acts without an event of its own, or only just does not act.

func (r *review) suspect() {
	r.suspectThresholds()
	switch r.verb {
	case "":
		return
	case "pass":
		r.Suspect("WYRD-3.4", "pass", "*.energy", "turn", "active")
	case "wait":
		r.Suspect("WYRD-3.5", "time")
	case "summon", "cast":
		r.Cite("WYRD-3.3", "scroll", "turn", "active")
		r.Cite("WYRD-1.6", "scroll", "*.scrolls")
		r.Cite("WYRD-6.1", "scroll", blame.Of(r.mover, "energy"))
		if r.card(r.Named(r.Moves[0])).Element == wyrdstone.Neutral {
			r.Cite("WYRD-6.3", "scroll", blame.Of(r.mover, "energy"))
		}
	}
	if r.Events.Has("timeout") {
		r.Suspect("WYRD-3.6", "skip")
	}
	if r.endsTurn {
		r.suspectWrath()
		r.suspectAttacks()
		r.suspectSteps()
	}
	for _, death := range r.Events.Of("death") {
		r.suspectOrder(stages, r.answering(death))
	}
}

func (r *review) suspectThresholds() {
	for _, p := range players {
		for _, card := range r.standing(p) {
			for _, e := range effectsOf(card, wyrdstone.EnergyAbove) {
				_, most := r.energyRange(p, e.Watch)
				if rule := core.RuleID("WYRD-6.4"); most >= e.Above-1 {
					if e.Do == wyrdstone.Transform {
						rule = "WYRD-6.5"
					}
					r.Suspect(rule, fmt.Sprint("above by ", min(2, most-e.Above)))
					r.Suspect(rule, "near")
				}
			}
		}
	}
}

func (r *review) suspectWrath() {
	turn := r.before.Turn
	ends := []blame.Key{blame.Outcome, "turn", "active"}
	if turn >= lastTurn-2 {
		r.Suspect("WYRD-8.3", fmt.Sprint("turn ", turn), ends...)
	}
	if turn >= wrathTurn-2 {
		ends = append(ends, "*.health")
		r.Suspect("WYRD-7.1", "due", ends...)
		r.Suspect("WYRD-7.1", fmt.Sprint("turn ", min(turn, wrathTurn+1)), ends...)
	}
}

func (r *review) suspectAttacks() {
	keepers, isAhead := 0, false
	attackers := r.creatures(r.mover)
	for i, card := range attackers {
		if slices.Contains(card.Keywords, wyrdstone.First) {
			keepers++
			isAhead = isAhead || i >= keepers || r.verb == "summon"
		}
	}
	orderShows := r.attacks.Has("trigger", "win", "drawn") || r.after.Outcome.Over() && !r.Events.Has("wrath", "turn")
	if isAhead && orderShows {
		r.Suspect("WYRD-4.4", "ahead")
	}
	if max(keepers, len(attackers)-keepers) > 1 && orderShows {
		r.Suspect("WYRD-4.1", "order")
	}
	struck := []blame.Key{blame.Of(r.waiter, "health"), blame.Of(r.waiter, "lanes"), blame.Outcome}
	for _, strike := range r.attacks.Of("strike") {
		r.Suspect(strike.Rule, "anywhere", struck...)
		r.Suspect("WYRD-4.1", "strikes", struck...)
		r.Suspect("WYRD-4.1", fmt.Sprint("from lane ", strike.Source.Place), struck...)
	}
	if keepers > 0 {
		r.Suspect("WYRD-4.4", "strikes")
	}
}

var steps = []core.RuleID{"WYRD-2.1", "WYRD-2.2", "WYRD-2.3", "WYRD-2.4", "WYRD-2.5"}

func (r *review) suspectSteps() {
	if !r.Events.Has("turn") {
		return
	}
	m := r.before.Side(r.waiter)
	r.suspectOrder(steps, []int{
		holders(r.standing(r.waiter), onEnergy...),
		len(r.temporaries(r.waiter)) + len(r.Events.About(r.waiter).Of("poison", "stun", "buff")),
		holders(r.creatures(r.waiter), wyrdstone.TurnStart),
		holders(r.cardsNamed(m.Skills), wyrdstone.TurnStart),
		holders(r.cardsNamed(m.Artifacts), wyrdstone.TurnStart),
	})
}

// suspectOrder notes each two steps or stages that have cards to trigger. Each rule puts its
// own after the one before, so the later is named first.
func (r *review) suspectOrder(rules []core.RuleID, cards []int) {
	for later, rule := range rules {
		for earlier := later - 1; earlier >= 0 && cards[later] > 0; earlier-- {
			if pair := fmt.Sprint(rules[earlier], " ", rule); cards[earlier] > 0 {
				r.Suspect(rule, pair)
				r.Suspect(rules[earlier], pair)
			}
		}
		if cards[later] > 1 {
			r.Suspect(rule, "several")
		}
		if cards[later] > 0 {
			r.Suspect(rule, "due")
		}
	}
}
