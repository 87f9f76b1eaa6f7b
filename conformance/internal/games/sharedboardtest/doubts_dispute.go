package sharedboardtest

import (
	"maps"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/sharedboard"
)

// Where the rulings decide whether an action is legal.

func (r *review) doubtDispute(d blame.Dispute) {
	switch d.Verb() {
	case "attack":
		r.doubtAttacking(d)
	case "play":
		r.doubtPlaying(d)
	case "activate":
		r.doubtActivating(d)
	case "extend":
		if d.Refusal == nil || d.RefusedBy("BOARD-3.7") {
			r.Doubt("BOARD-R21:three-extensions,several-in-a-turn,at-any-time,only-when-asked")
		}
	}
}

// keywordRulings define the keywords.
var keywordRulings = map[sharedboard.Keyword]string{
	sharedboard.Guard:  "BOARD-R12",
	sharedboard.Aerial: "BOARD-R13",
	sharedboard.Burrow: "BOARD-R14",
}

func (r *review) doubtAttacking(d blame.Dispute) {
	if d.Refusal != nil && !d.RefusedBy("BOARD-R12", "BOARD-R13", "BOARD-R14") {
		return
	}
	r.doubtHeroic()
	for _, keyword := range slices.Sorted(maps.Keys(keywordRulings)) {
		if r.hasKeyword(keyword) {
			r.Doubt(keywordRulings[keyword])
		}
	}
	if len(actorOf(d.Move, &r.before).Used) > 0 {
		r.Doubt("BOARD-R16:attack-afterwards")
	}
}

func (r *review) doubtPlaying(d blame.Dispute) {
	side, card := r.before.Side(d.Player), r.card(d.Named(d.Move))
	effects := effectsOf(card, triggersOf["play"]...)
	switch {
	case d.RefusedBy("BOARD-5.1", "BOARD-5.2"):
		r.Doubt("BOARD-R18:no-ninth-being,no-fifth-aura")
	case d.Refusal != nil:
	case d.Has("shared"):
		r.Doubt("BOARD-R7:both-play,any-number")
		fallthrough
	default:
		r.doubtEffects(effects, d.Player)
		if aimAt(effects, chosenTargets...) {
			r.Doubt("BOARD-R26")
		}
		if side.Cheat > 1 {
			r.Doubt("BOARD-R2:on-one-card")
		}
	}
}

func (r *review) doubtActivating(d blame.Dispute) {
	actor := actorOf(d.Move, &r.before)
	if d.RefusedBy("BOARD-R16") {
		r.Doubt("BOARD-R16:printed-cost")
		r.Doubt("BOARD-R3:not-for-abilities")
	}
	if d.Refusal != nil {
		return
	}
	r.doubtEffects(effectsOf(r.card(actor.Card), sharedboard.Activated), d.Player)
	partRulings.Doubt(&r.Notes, r.Find(actor.Card))
	if len(actor.Used) > 0 {
		r.Doubt("BOARD-R16:each-ability,each-hero-ability")
	}
}
