package shardbound_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/write/prose"
	"github.com/duelrules/duelrules/shardbound"
)

// A body is a creature as the rulebook's table sees it. Stat is its Guard if it defends.
type body struct {
	stat                        int
	defends, piercing, crushing bool
}

func (b body) statLine() string {
	return fmt.Sprintf("%d/%[1]d", b.stat) + prose.If(b.piercing, ",piercing") + prose.If(b.crushing, ",crushing")
}

func rowOf(bodies []body) string {
	var row string
	for _, b := range bodies {
		row += b.statLine() + prose.If(b.defends, ",def") + "|"
	}
	return row + "_"
}

// A toll is what an order comes to, as [damage, -creatures lost, -own damage]. More is better.
type toll [3]int

// bestToll tries every order by the rulebook's table, failing attacks too.
func bestToll(attackers, targets []body) (best toll) {
	for i, a := range attackers {
		others := slices.Delete(slices.Clone(attackers), i, i+1)
		try := func(left []body, now toll) {
			rest := bestToll(others, left)
			sum := toll{now[0] + rest[0], now[1] + rest[1], now[2] + rest[2]}
			if slices.Compare(sum[:], best[:]) > 0 {
				best = sum
			}
		}
		if len(targets) == 0 {
			try(nil, toll{a.stat})
		}
		for j, t := range targets {
			felled := slices.Delete(slices.Clone(targets), j, j+1)
			lead := a.stat - t.stat
			if t.defends && a.crushing {
				lead = a.stat - t.stat/2
			}
			switch {
			case lead > 0 && (a.piercing || !t.defends):
				try(felled, toll{lead})
			case lead > 0:
				try(felled, toll{})
			case t.defends:
				try(targets, toll{0, 0, lead})
			case lead == 0:
				try(felled, toll{0, -1})
			default:
				try(targets, toll{0, -1, lead})
			}
		}
	}
	return best
}

func someBodies(dice *core.Chance, count int, mayDefend bool) (bodies []body) {
	for range count {
		bodies = append(bodies, body{
			stat:     500 * (1 + dice.IntN(5)),
			defends:  mayDefend && dice.IntN(2) == 0,
			piercing: !mayDefend && dice.IntN(3) == 0,
			crushing: !mayDefend && dice.IntN(4) == 0,
		})
	}
	return bodies
}

func askRows(t testing.TB, q combat.Question) shardbound.Answer {
	t.Helper()
	arena, _ := shardbound.NewArena(nil, shardbound.Options{})
	answer, err := arena.Ask(q)
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func TestRowsGetTheBestOfEveryOrder(t *testing.T) {
	dice := core.Chance(1)
	for range 300 {
		attackers := someBodies(&dice, 1+dice.IntN(4), false)
		targets := someBodies(&dice, dice.IntN(4), true)
		want := bestToll(attackers, targets)
		q := combat.Question{Attacker: rowOf(attackers), Target: rowOf(targets)}
		a := askRows(t, q)
		if a.TargetOwnerDamage != core.Given(want[0]) || (a.AttackerFalls == combat.Yes) != (want[1] < 0) {
			t.Errorf("%v: want %v, got: %s", q, want, a.Verdict)
		}
		for life, isLethal := range map[int]bool{max(1, want[0]): want[0] > 0, want[0] + 1: false} {
			q.Life = core.Given(life)
			if a := askRows(t, q); (a.Lethal == combat.Yes) != isLethal || a.Lethal == combat.Unknown {
				t.Errorf("%v: the most damage is %d, got: %s", q, want[0], a.Verdict)
			}
		}
	}
}

func TestAnUnknownGuardIsLethalJustUpToItsLimit(t *testing.T) {
	dice := core.Chance(2)
	limited := 0
	for range 150 {
		attackers := someBodies(&dice, 2+dice.IntN(3), false)
		targets := someBodies(&dice, dice.IntN(2), true)
		life := 250 * (1 + dice.IntN(12))
		wins := func(guard int) bool {
			return bestToll(attackers, append([]body{{stat: guard, defends: true}}, targets...))[0] >= life
		}
		q := combat.Question{Attacker: rowOf(attackers), Target: "set|" + rowOf(targets), Life: core.Given(life)}
		a := askRows(t, q)
		isRight := a.Lethal == combat.Yes && wins(1_000_000) || a.Lethal == combat.No && !wins(0)
		if a.Lethal == combat.Unknown {
			limited++
			isRight = wins(a.Guards[0].MaxGuard) && !wins(a.Guards[0].MaxGuard+1) && winsUnseen(t, attackers, targets, life, a)
		}
		if !isRight {
			t.Errorf("%v: %s", q, a.Verdict)
		}
	}
	if limited < 30 {
		t.Errorf("only %d answers depended on the Guard", limited)
	}
}

// winsUnseen plays an answer's order in a duel where the set creature has half its limit.
func winsUnseen(t *testing.T, attackers, targets []body, life int, a shardbound.Answer) bool {
	at := shardbound.Position{Turn: 3, Phase: shardbound.BattlePhase}
	at.South.Core = core.Given(life)
	at.South.Field = []shardbound.Creature{{Card: fmt.Sprint("0/", a.Guards[0].MaxGuard/2), Stance: shardbound.FaceDown}}
	for _, b := range attackers {
		at.North.Field = append(at.North.Field, shardbound.Creature{Card: b.statLine()})
	}
	for _, b := range targets {
		c := shardbound.Creature{Card: b.statLine()}
		if b.defends {
			c.Stance = shardbound.DefensePosition
		}
		at.South.Field = append(at.South.Field, c)
	}
	g, err := shardbound.Load(nil, shardbound.Options{}, at)
	if err != nil {
		t.Fatal(err)
	}
	for _, attack := range a.Order {
		action, _ := g.ParseAction(attack.Action)
		_ = g.Apply(core.North, action) // the win may come early
	}
	return g.Outcome().Result == core.NorthWins
}

func BenchmarkFullBoard(b *testing.B) {
	const attackers = "2100|2200,piercing|2300|2400,crushing|2500,piercing"
	for name, q := range map[string]combat.Question{
		"all can fall":   {Attacker: attackers, Target: "1000|1130|1270|0/1410,def|0/1590,def"},
		"one set card":   {Attacker: attackers, Target: "1000|1130|1270|0/1410,def|set", Life: core.Given(5500)},
		"five set cards": {Attacker: attackers, Target: "set|set|set|set|set", Life: core.Given(1000)},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				askRows(b, q)
			}
		})
	}
}
