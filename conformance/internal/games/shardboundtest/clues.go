package shardboundtest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/shardbound"
)

// Where a written rule acts without an event of its own, or only just does not act.

// suspect notes the rules that bear on one event.
func (r *review) suspect(e blame.Event) {
	card := r.card(e.Card)
	switch e.Kind {
	case "attack":
		r.Cite("SHARD-2.7", "spent", blame.Actions)
		r.Act("SHARD-3.3")
		if r.hasTrapFor(e.Player.Opponent(), shardbound.EnemyAttack) {
			r.suspectTraps()
		}
	case "compare", "hold":
		r.suspectFight(e)
	case "crush", "power":
		r.Suspect(e.Rule, "fight")
	case "summon", "set", "flip", "fusion", "revive":
		r.suspectArrival(e, card)
	case "destroy", "sacrifice", "discard":
		r.Cite("SHARD-8.1", string(card.Kind), "*.dust", "*.fusion_deck")
	case "damage":
		if _, left := e.Number("core"); left <= 1 {
			r.Suspect("SHARD-1.2", "nearly", blame.Outcome)
		}
	case "draw":
		if _, left := e.Number("deck_size"); left == 0 {
			r.Cite("SHARD-1.3", "last card", blame.Outcome)
		}
	case "decline":
		r.Suspect("SHARD-6.6", "declined")
		r.Suspect("SHARD-6.6", "kept", blame.Of(e.Player, "traps"))
	case "win":
		r.Suspect(e.Rule, "end")
	case "material":
		r.Act("SHARD-7.4")
		r.Suspect(e.Rule, "material", "*.hand", "*.field", "*.dust")
	case "set-trap":
		r.Cite("SHARD-6.5", "set", blame.Actions)
	case "cast":
		r.Act("SHARD-6.3")
	}
	if e.Is("cast", "summon", "set", "set-trap") {
		r.Act(buildRule(r.before.Phase))
	}
}

// suspectFight names the cell of the combat table, also for what it does not do.
func (r *review) suspectFight(e blame.Event) {
	cells := r.Events.Of("destroy", "damage", "hold").Where(func(e blame.Event) bool {
		return strings.HasPrefix(string(e.Rule), "SHARD-4.")
	})
	for _, cell := range cells {
		r.Suspect(cell.Rule, "cell")
	}
	attacker := r.card(e.Card)
	target := blame.ItemAt(r.before.Side(e.Player.Opponent()).Field, e.Target.Place)
	if target.Stance != shardbound.AttackPosition {
		r.Cite("SHARD-3.4", "defends")
		if isChanged(target) {
			r.Cite("SHARD-4.14", "changed")
		}
		if slices.Contains(attacker.Keywords, shardbound.Piercing) {
			r.Suspect("SHARD-4.6", "piercing")
		}
	}
}

func (r *review) suspectTraps() {
	r.Cite("SHARD-6.7", "condition")
	r.Suspect("SHARD-6.6", "choice")
	traps := slices.Concat(r.before.North.Traps, r.before.South.Traps)
	if slices.ContainsFunc(traps, func(t shardbound.Trap) bool { return t.Unarmed }) {
		r.Suspect("SHARD-6.5", "unarmed")
	}
}

func (r *review) suspectArrival(e blame.Event, card shardbound.Card) {
	switch hasOnSummon := len(card.Effects) > 0; {
	case e.Rule == "SHARD-4.11" && hasOnSummon:
		r.Cite("SHARD-3.10", "on summon")
	case e.Is("set") && hasOnSummon:
		r.Suspect("SHARD-3.5", "on summon")
	case e.Is("flip", "summon") && hasOnSummon:
		r.Suspect("SHARD-3.9", "on summon")
	case e.Is("fusion"):
		r.Cite("SHARD-3.11", "fusion", blame.Actions)
	}
	if e.Rule != "SHARD-4.11" && r.hasTrapFor(e.Player.Opponent(), shardbound.EnemySummon) {
		r.suspectTraps()
	}
}

func (r *review) suspectTurn() {
	for _, e := range r.Events.By("SHARD-3.6") {
		if len(r.card(e.Card).Effects) > 0 {
			r.Suspect("SHARD-3.9", "switched")
		}
	}
	if r.Moves[0].Action != "end turn" {
		return
	}
	if held := len(r.before.Side(r.before.Active).Hand); held >= 6 {
		r.Cite("SHARD-2.11", fmt.Sprint("holding ", min(held, 7)))
	}
	if r.before.Turn == 1 {
		r.Cite("SHARD-2.5", "second turn", "*.hand", "*.deck", blame.Outcome)
	}
}

func buildRule(phase shardbound.Phase) core.RuleID {
	if phase == shardbound.EndPhase {
		return "SHARD-2.10"
	}
	return "SHARD-2.6"
}

// suspectForbidding notes the rules that allow a legal move, narrowest first.
func (r *review) suspectForbidding(m blame.Move) {
	card := r.card(r.Named(m))
	var rules []core.RuleID
	switch verb := m.Verb(); {
	case verb == "attack":
		if m.Has("directly") {
			rules = append(rules, "SHARD-4.9")
		}
		if r.before.Turn == 2 {
			rules = append(rules, "SHARD-2.9")
		}
		rules = append(rules, "SHARD-2.7")
	case verb == "flip" || verb == "switch":
		rules = []core.RuleID{"SHARD-3.6", buildRule(r.before.Phase), "SHARD-3.7", "SHARD-3.8"}
	case verb == "spring" || verb == "decline":
		rules = []core.RuleID{"SHARD-6.6", "SHARD-6.7", "SHARD-6.5"}
	case verb == "pick" || does(card, shardbound.Fuse) && verb == "cast":
		rules = []core.RuleID{"SHARD-7.4", "SHARD-7.1"}
	case verb == "discard":
		rules = []core.RuleID{"SHARD-2.11"}
	case verb == "cast" && does(card, shardbound.Revive), verb == "choose" && card.Name != "":
		rules = []core.RuleID{"SHARD-8.2"}
	case verb == "cast":
		rules = []core.RuleID{buildRule(r.before.Phase), "SHARD-6.1", "SHARD-6.3"}
	case card.Kind == shardbound.TrapCard:
		rules = []core.RuleID{buildRule(r.before.Phase), "SHARD-6.4"}
	case m.Has("sacrificing"):
		rules = []core.RuleID{"SHARD-3.2", buildRule(r.before.Phase)}
	case verb == "summon" || verb == "set":
		rules = []core.RuleID{buildRule(r.before.Phase), "SHARD-3.1"}
	case verb == "begin" || verb == "end":
		rules = []core.RuleID{"SHARD-2.3"}
	}
	for _, rule := range rules {
		r.Suspect(rule, "forbids")
	}
}
