package sharedboardtest

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/sharedboard"
)

// Where a written rule acts without an event of its own, or only just does not act.

// suspect notes the rules that bear on one event.
func (r *review) suspect(e blame.Event) {
	side := r.before.Side(e.Player)
	switch e.Kind {
	case "turn":
		r.suspectTurn(e)
	case "play", "revive":
		r.Cite("BOARD-4.3", "play", blame.Actions)
		if r.card(e.Card).Kind == sharedboard.BeingCard {
			r.Cite("BOARD-5.3", e.Kind, blame.Actions)
		}
		if side.Cheat > 0 && e.Is("play") {
			r.Suspect("BOARD-4.4", "spent", "*.energy", "*.cheat")
		}
	case "activate":
		r.Cite("BOARD-6.2", "used", blame.Actions)
		if actorOf(r.Moves[0], &r.before).Fever {
			r.Act("BOARD-6.3")
		}
		if e.Source.Place == 0 {
			r.Cite("BOARD-1.2", "used", blame.Actions)
		}
		if side.Cheat > 0 {
			r.Cite("BOARD-4.6", "ability", "*.cheat")
		}
	case "attack":
		if r.hasTrigger(sharedboard.Passive) {
			r.Cite("BOARD-6.4", "fight")
		}
	case "damage":
		if _, left := e.Number("life"); left <= 1 {
			r.Suspect("BOARD-1.4", "nearly", blame.Outcome)
		}
	case "draw", "return", "recall":
		if _, held := e.Number("hand_size"); held == 10 {
			r.Cite("BOARD-3.5", "tenth card", "*.hand", "*.afterlife")
		}
		if before, left := e.Number("deck_size"); before > 0 && left == 0 {
			r.Cite("BOARD-1.5", "last card", blame.Outcome)
		}
	case "overflow":
		r.Suspect("BOARD-3.5", "overflow")
	case "discard":
		r.Suspect("BOARD-3.4", "trade")
	case "clock", "timeout":
		r.Cite("BOARD-3.6", e.Kind)
		if r.before.TimeAdded > 0 {
			r.Suspect("BOARD-3.7", "extended")
		}
	case "win":
		r.Suspect(e.Rule, "end")
	}
}

func (r *review) suspectTurn(e blame.Event) {
	r.Cite("BOARD-4.1", "supply", "*.energy")
	r.Suspect("BOARD-3.3", "draw", "*.hand", "*.deck")
	isDamaged := func(c sharedboard.Permanent) bool { return c.Damage > 0 }
	if slices.ContainsFunc(slices.Concat(r.before.North.Board, r.before.South.Board), isDamaged) {
		r.Suspect("BOARD-3.2", "damaged", "*.board")
	}
	if r.before.North.Cheat+r.before.South.Cheat > 0 {
		r.Cite("BOARD-4.6", "kept", "*.cheat")
	}
	switch {
	case e.Amount == 1:
		r.Cite("BOARD-2.6", "first turn", "*.hand", "*.deck")
		r.Suspect("BOARD-4.5", "first turn", "*.cheat")
	case e.Amount <= 3:
		r.Suspect("BOARD-2.6", "early", "*.hand", "*.deck")
		r.Suspect("BOARD-4.5", "early", "*.cheat")
	default:
		r.Suspect("BOARD-4.7", fmt.Sprint("turn ", min(e.Amount, 13)), "*.cheat")
	}
}

// suspectDispute notes the written rules that a ruling's refusal serves, and those that
// allow a legal move, narrowest first.
func (r *review) suspectDispute(d blame.Dispute) {
	var rules []core.RuleID
	actor := actorOf(d.Move, &r.before)
	switch verb := d.Verb(); {
	case d.RefusedBy("BOARD-R12", "BOARD-R13", "BOARD-R14"):
		r.Cite("BOARD-5.5", "refusal")
	case d.Refusal != nil:
	case verb == "attack":
		rules = []core.RuleID{"BOARD-5.4", "BOARD-5.3"}
	case verb == "activate" && d.Has("hero"):
		rules = []core.RuleID{"BOARD-1.2", "BOARD-6.1"}
	case verb == "activate" && actor.Fever:
		rules = []core.RuleID{"BOARD-6.3", "BOARD-6.1"}
	case verb == "activate":
		rules = []core.RuleID{"BOARD-6.1", "BOARD-6.2"}
	case verb == "play" && r.before.Side(d.Player).Cheat > 0:
		rules = []core.RuleID{"BOARD-4.4", "BOARD-4.3", "BOARD-4.2"}
	case verb == "play":
		rules = []core.RuleID{"BOARD-4.3", "BOARD-4.2", "BOARD-5.1", "BOARD-5.2"}
	default:
		rules = allowing[verb]
	}
	for _, rule := range rules {
		r.Suspect(rule, fmt.Sprint("about ", d.Verb()))
	}
}

// allowing has the rules of the other verbs.
var allowing = map[string][]core.RuleID{
	"go":      {"BOARD-2.1"},
	"ban":     {"BOARD-2.2"},
	"replace": {"BOARD-2.4"},
	"keep":    {"BOARD-2.4"},
	"trade":   {"BOARD-3.4"},
	"discard": {"BOARD-3.4"},
	"end":     {"BOARD-3.1"},
	"wait":    {"BOARD-3.6"},
	"extend":  {"BOARD-3.7"},
}
