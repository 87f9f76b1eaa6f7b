package shardboundtest

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/unseen"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/shardbound"
)

// What an audit must know to follow a record.

// Life implements audit.Checks.
func (Checks) Life() string { return "core" }

// Consequences implements audit.Checks.
func (Checks) Consequences() map[blame.Key][]blame.Key {
	return map[blame.Key][]blame.Key{
		"*.field": nil,
		"*.traps": nil,
		"*.core":  {blame.Outcome},
		"*.deck":  {blame.Outcome, "*.hand"},
	}
}

// ReviewStart implements audit.Checks.
func (Checks) ReviewStart(blame.Step) (n blame.Notes) {
	n.Cite("SHARD-1.1", "start", "*.core")
	n.Cite("SHARD-2.1", "start", "*.hand", "*.deck")
	n.Cite("SHARD-2.5", "start", "*.hand", "*.deck")
	n.Cite("SHARD-2.2", "start", "active")
	n.Suspect("SHARD-7.1", "start", "*.fusion_deck")
	return n
}

// Grounds implements audit.Checks.
func (Checks) Grounds(d blame.Dispute) []blame.Key {
	switch at := d.At.(shardbound.Position); {
	case at.Outcome.Rule == "SHARD-1.2":
		return []blame.Key{blame.OfLoser(at.Outcome, "core")}
	case at.Outcome.Over():
		return []blame.Key{"*.core", "*.deck"}
	case d.RefusedBy("SHARD-6.6"):
		return []blame.Key{blame.Pending, "*.field.*.card", "*.traps", "*.hand", "*.dust"}
	case at.Turn == 1 && at.Phase != shardbound.BuildPhase && d.Player == at.Active && d.Verb() != "attack":
		return []blame.Key{"phase"}
	case d.RefusedBy("SHARD-2.3", "SHARD-2.8", "SHARD-2.9", "SHARD-3.1", "SHARD-6.1"),
		d.RefusedBy("SHARD-2.6", "SHARD-2.7", "SHARD-3.6") && d.Player != at.Active,
		d.RefusedBy("SHARD-2.7") && at.Phase != shardbound.BattlePhase:
		return nil
	case d.RefusedBy("SHARD-3.4", "SHARD-3.5", "SHARD-3.9"):
		return []blame.Key{"*.field.*.card", "*.field.*.position"}
	}
	return []blame.Key{"*.field.*.card", "*.traps", "*.hand", "*.dust"}
}

// IsIdle implements audit.Checks. Some engines ask about a trap that cannot spring.
func (Checks) IsIdle(m blame.Move) bool { return m.Verb() == "decline" }

// Blanks implements unseen.Game. A spell is no material.
func (Checks) Blanks() []any {
	return unseen.Blanks(func(name string) any {
		heal := shardbound.Effect{Do: shardbound.Heal, Target: shardbound.Owner, Amount: 1}
		return shardbound.Card{Name: name, Kind: shardbound.SpellCard, Effects: []shardbound.Effect{heal}}
	})
}

// NewTracker implements unseen.Game.
func (Checks) NewTracker(t blame.Setup, _ [2]json.RawMessage, start any) unseen.Tracker {
	return unseen.NewDecks(unseen.Piles{Traits: definition{}, Rule: "SHARD-2.4", Deck: "deck", Hand: "hand"}, t, start)
}

// Needs implements unseen.Game. A Fusion needs the materials that the next actions pick.
func (Checks) Needs(t blame.Setup, at any, p core.Player, actions []any) ([]unseen.Claim, core.RuleID) {
	position, action := at.(*shardbound.Position), actions[0].(shardbound.Action)
	card := func(name string) shardbound.Card { return blame.CardOf[shardbound.Card](t, name) }
	fusion := shardbound.Step{Spell: action.Card(), Creature: action.Target().Card}
	switch verb := action.Verb(); {
	case verb == "pick" && len(position.Pending) > 0:
		fusion = position.Pending[len(position.Pending)-1]
	case verb == "choose" && picksFromHand(t, position.Pending) && action.Target().Enemy:
		name := cmp.Or(action.Card(), action.Target().Card)
		return []unseen.Claim{{Player: p.Opponent(), Pile: "hand", Cards: []string{name}}}, ""
	case verb == "choose" && picksFromHand(t, position.Pending):
	case verb == "cast":
		actions = actions[1:]
	case verb != "summon" && verb != "set" && verb != "discard":
		return nil, ""
	}
	needed := unseen.Claim{Player: p, Pile: "hand", Cards: []string{fusion.Spell}}
	if fusion.Spell == "" {
		return nil, ""
	}
	if aimsAt(card(fusion.Spell), shardbound.OwnHand) && action.Verb() == "cast" { // which may need an unseen card
		return []unseen.Claim{needed}, "SHARD-6.3"
	}
	if action.Verb() == "choose" || !aimsAt(card(fusion.Spell), shardbound.HandOrField) {
		return []unseen.Claim{needed}, ""
	}
	unpicked := len(card(fusion.Creature).Recipe) - len(fusion.Picked)
	for i := 0; i < len(actions) && unpicked > 0 && actions[i].(shardbound.Action).Verb() == "pick"; i++ {
		unpicked--
		if material := actions[i].(shardbound.Action).Card(); material != "" {
			needed.Cards = append(needed.Cards, material)
		}
	}
	hand := position.Side(p).Hand
	blanks := len(slices.DeleteFunc(slices.Clone(hand), func(name string) bool { return !unseen.IsBlank(name) }))
	if unpicked > 0 && blanks > len(unseen.Lacking(hand, needed.Cards)) {
		return []unseen.Claim{needed}, "SHARD-7.4"
	}
	return []unseen.Claim{needed}, ""
}

func picksFromHand(t blame.Setup, pending []shardbound.Step) bool {
	if len(pending) == 0 || len(pending[len(pending)-1].Task.Effects) == 0 {
		return false
	}
	task := pending[len(pending)-1].Task
	target := blame.CardOf[shardbound.Card](t, task.Card).Effects[task.Effects[0]-1].Target
	return target == shardbound.OwnHand || target == shardbound.EnemyHand
}
