package property

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/generate"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/shardbound"
)

func shardboundProperties() []property {
	return []property{
		eachStep("every card is in exactly one zone", shardCardsStay),
		eachStep("zones keep their limits", shardZonesKeepLimits),
		always("Power is never negative", shardPowerIsNeverNegative),
		eachStep("Guard never changes", shardGuardNeverChanges),
		{"combat agrees with a naive oracle", shardCombatAgrees},
		ofOurLog("the log agrees with the position", shardLogAgrees),
	}
}

func binders(at shardbound.Position) [2]shardbound.Binder {
	return [...]shardbound.Binder{at.North, at.South}
}

func shardCardsStay(t *trial, s step[shardbound.Position]) {
	all := func(b shardbound.Binder) []string {
		return census(b.Hand, b.Deck, b.Dust, b.FusionDeck, cardsIn(b.Field), cardsIn(b.Traps))
	}
	for p, before := range binders(s.before) {
		t.same(core.Player(p).String()+"'s set of cards", all(before), all(binders(s.after)[p]))
	}
}

func shardZonesKeepLimits(t *trial, s step[shardbound.Position]) {
	places := cmp.Or(options[shardbound.Options](t).CreaturePlaces, 5)
	for _, b := range binders(s.after) {
		t.holds(len(b.Field) <= places && len(b.Traps) <= 5, "a side has %d creature places and %d trap places", len(b.Field), len(b.Traps))
		for _, name := range slices.Concat(b.Hand, b.Deck) {
			t.holds(card[shardbound.Card](t, name).Kind != shardbound.FusionCard, "the Fusion creature %s is in a hand or main deck", name)
		}
	}
	if s.after.Active != s.before.Active {
		hand := s.after.Side(s.before.Active).Hand
		t.holds(len(hand) <= 6, "a turn ended with %d cards in hand", len(hand))
	}
}

func shardPowerIsNeverNegative(t *trial, at shardbound.Position) {
	for p, b := range binders(at) {
		seen := view[shardbound.View](t, core.Player(p))
		for i, c := range seen.Side(core.Player(p)).Field {
			if c.Card != "" {
				t.same("the Power of "+c.Card, fighterOf(t, b.Field[i]).power, c.Power.Or(-1))
			}
		}
	}
}

// Guard shows only in a fight, so this wants every fight with a defender, after
// whatever effects, to go by printed Guard.
func shardGuardNeverChanges(t *trial, s step[shardbound.Position]) {
	var from, to int
	enemy := s.before.Side(s.player.Opponent())
	if n, _ := fmt.Sscanf(s.action, "attack %d at %d", &from, &to); n == 2 && len(census(cardsIn(enemy.Traps))) == 0 {
		checkFight(t, s, from, to)
	}
}

func shardLogAgrees(t *trial, s step[shardbound.Position]) {
	for _, e := range s.told("damage") {
		t.holds(e.Amount > 0, "the log tells of no damage: %v", e)
	}
	for _, e := range s.told("on-summon") {
		t.holds(len(card[shardbound.Card](t, e.Card).Effects) > 0, "the log tells of an effect that the card lacks: %v", e)
	}
	if s.after.Outcome.Over() {
		return
	}
	waiting := func(at shardbound.Position, kind string) int {
		return len(slices.DeleteFunc(slices.Clone(at.Pending), func(p shardbound.Step) bool { return p.Kind != kind }))
	}
	t.same("the number of attacks that have ended", waiting(s.before, "fight")+len(s.told("attack"))-waiting(s.after, "fight"), len(s.told("compare", "no-fight")))
	t.same("the number of cards spent", waiting(s.before, "fusion")+len(s.told("cast", "spring"))-waiting(s.after, "fusion"), len(s.told("dust")))
}

// A naiveFighter is a creature as the rulebook describes it.
type naiveFighter struct {
	power, guard                int
	defends, piercing, crushing bool
}

func fighterOf(t *trial, c shardbound.Creature) naiveFighter {
	printed := card[shardbound.Card](t, c.Card)
	return naiveFighter{
		power: max(0, printed.Power+c.PowerChange+c.TurnChange), guard: printed.Guard, defends: c.Stance != shardbound.AttackPosition,
		piercing: slices.Contains(printed.Keywords, shardbound.Piercing), crushing: slices.Contains(printed.Keywords, shardbound.Crushing),
	}
}

// naiveFight is the rulebook's table, cell by cell. It shares nothing with the engine.
func naiveFight(a, t naiveFighter) (f shardbound.Fight) {
	guard := t.guard
	if a.crushing {
		guard = (t.guard - t.guard%2) / 2
	}
	if !t.defends && a.power > t.power {
		f.TargetFalls, f.TargetOwnerDamage = true, a.power-t.power
	}
	if !t.defends && a.power == t.power {
		f.TargetFalls, f.AttackerFalls = true, true
	}
	if !t.defends && a.power < t.power {
		f.AttackerFalls, f.AttackerOwnerDamage = true, t.power-a.power
	}
	if t.defends && a.power > guard {
		f.TargetFalls = true
	}
	if t.defends && a.power > guard && a.piercing {
		f.TargetOwnerDamage = a.power - guard
	}
	if t.defends && a.power < guard {
		f.AttackerOwnerDamage = guard - a.power
	}
	return f
}

// checkFight compares an attack that no trap met with the oracle.
func checkFight(t *trial, s step[shardbound.Position], from, to int) {
	own, enemy := s.before.Side(s.player), s.before.Side(s.player.Opponent())
	ownNow, enemyNow := s.after.Side(s.player), s.after.Side(s.player.Opponent())
	want := naiveFight(fighterOf(t, own.Field[from-1]), fighterOf(t, enemy.Field[to-1]))
	want.AttackerOwnerDamage, want.TargetOwnerDamage = min(want.AttackerOwnerDamage, own.Core.Or(8000)), min(want.TargetOwnerDamage, enemy.Core.Or(8000))
	t.same("the fight", want, shardbound.Fight{
		AttackerFalls: len(ownNow.Dust) > len(own.Dust), TargetFalls: len(enemyNow.Dust) > len(enemy.Dust),
		AttackerOwnerDamage: own.Core.Or(8000) - ownNow.Core.Or(8000), TargetOwnerDamage: enemy.Core.Or(8000) - enemyNow.Core.Or(8000),
	})
}

func shardCombatAgrees(t *trial) {
	creatures := slices.DeleteFunc(slices.Clone(t.Cards.([]shardbound.Card)), func(c shardbound.Card) bool { return c.Kind != shardbound.CreatureCard })
	side := func(stance shardbound.Stance) shardbound.Binder {
		change := generate.Pick(t.dice, []int{0, 0, 1, -1, 500, -500, -3000})
		return shardbound.Binder{Field: []shardbound.Creature{{Card: generate.Pick(t.dice, creatures).Name, Stance: stance, PowerChange: change}}}
	}
	for range 20 {
		s := step[shardbound.Position]{move: move{core.North, "attack 1 at 1"}}
		s.before = shardbound.Position{Turn: 3, Phase: shardbound.BattlePhase, North: side(0), South: side(shardbound.Stance(t.dice.IntN(3)))}
		t.Logf("position: %s", spec.JSON(s.before))
		t.load(s.before)
		t.apply(s.move)
		s.after = t.position().Interface().(shardbound.Position)
		checkFight(t, s, 1, 1)
	}
}
