package sharedboard_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/sharedboard"
)

func askRows(t testing.TB, attackers, targets string, life core.Optional) sharedboard.Answer {
	t.Helper()
	arena, _ := sharedboard.NewArena(nil, sharedboard.Options{})
	answer, err := arena.Ask(combat.Question{Attacker: attackers + "|", Target: targets, Life: life})
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func TestRowsOnExampleNumbers(t *testing.T) {
	for rows, want := range map[[2]string]string{
		// The 5/1 alone kills the Guard, but the two small ones leave more for the player.
		{"2/3|2/3|5/1", "1/4,guard"}: "The most damage is 5, in 3 attacks; the defender loses 1 creature; " +
			"the attacker loses nothing.",
		// Either 3 can kill the Guard; the one that survives does.
		{"3/1|3/5", "2/3,guard"}: "The most damage is 3, in 2 attacks; the defender loses 1 creature; " +
			"the attacker loses nothing.",
		{"3/1,aerial|3/1", "5/9,guard"}: "The most damage is 3, in 1 attack; the attacker loses nothing.",
		{"1/1,+2/+2", "2/9,guard,wounds=6"}: "The most damage is 0, in 1 attack; the defender loses 1 creature; " +
			"the attacker loses nothing.",
		{"3/1", "5/9,guard"}: "The most damage is 0, and no attack is sure to gain anything.",
		{"3/1,fever", ""}:    "The attack is forbidden: the being has Battle Fever (BOARD-5.3).",
	} {
		if got := askRows(t, rows[0], rows[1], core.Optional{}).Verdict; got != want {
			t.Errorf("%v\n got: %s\nwant: %s", rows, got, want)
		}
	}
}

// mostDamage plays every order of every legal attack.
func mostDamage(g *sharedboard.Game) (most int) {
	for _, a := range g.Actions(nil) {
		next := g.Clone()
		if a.Verb() == "attack" && next.Apply(core.North, a) == nil {
			most = max(most, g.Life(core.South)-next.Life(core.South)+mostDamage(next))
		}
	}
	return most
}

func someRow(dice *core.Chance, count int) (row []string) {
	words := []string{"", "", ",guard", ",guard", ",aerial", ",guard,aerial", ",burrow,guard", ",twice", ",shield,guard"}
	lively := []string{
		"Crypt Rat", "Plague Ogre", "Banner Captain", "Carrion Crow", "Bone Altar", "War Banner", "Undying Knight",
		"Restless Bones", "Creeping Gloom",
	}
	for range count {
		text := fmt.Sprintf("%d/%d%s", 1+dice.IntN(3), 1+dice.IntN(4), words[dice.IntN(len(words))])
		if dice.IntN(3) == 0 {
			text = lively[dice.IntN(len(lively))]
		}
		row = append(row, text)
	}
	return row
}

func TestRowsGetTheMostDamageOfEveryOrder(t *testing.T) {
	dice := core.Chance(1)
	cards, _ := sharedboard.SampleCards().With(sharedboard.Card{Name: "Giant", Kind: sharedboard.HeroCard, Life: 999})
	for range 400 {
		rows := [2][]string{someRow(&dice, 1+dice.IntN(4)), someRow(&dice, dice.IntN(4))}
		at := sharedboard.Position{Turn: 3}
		for p, row := range rows {
			side := at.Side(core.Player(p))
			side.Hero = "Giant"
			for _, text := range row {
				side.Board = append(side.Board, sharedboard.Permanent{Card: text})
			}
		}
		g, err := sharedboard.Load(cards, sharedboard.Options{}, at)
		if err != nil {
			t.Fatal(err)
		}
		want := mostDamage(g)
		attackers, targets := strings.Join(rows[0], "|"), strings.Join(rows[1], "|")
		if a := askRows(t, attackers, targets, core.Optional{}); a.TargetOwnerDamage != core.Given(want) {
			t.Errorf("%v: want %d, got: %s", rows, want, a.Verdict)
		}
		if a := askRows(t, attackers, targets, core.Given(max(1, want))); (a.Lethal == combat.Yes) != (want > 0) {
			t.Errorf("%v: the most damage is %d, got: %s", rows, want, a.Verdict)
		}
	}
}

const eightBeings = "1/21|2/22|3/23|4/24|5/25|6/26|7/27|8/28"

func TestPastItsBudgetAnOrderIsOnlyTheBestFound(t *testing.T) {
	walls := strings.Join(slices.Repeat([]string{"1/99,guard"}, 8), "|")
	a := askRows(t, eightBeings, walls, core.Given(5))
	if !a.BestFound || a.Lethal != combat.Unknown || !strings.HasPrefix(a.Verdict, "No lethal found") {
		t.Errorf("the answer is: %s", a.Verdict)
	}
}

func BenchmarkFullBoard(b *testing.B) {
	const others = "|1/1|2/2|3/3|4/4|5/5"
	for name, rows := range map[string][2]string{
		"weak Guards":   {eightBeings, "1/2,guard|2/3,guard|3/4,guard" + others},
		"strong Guards": {eightBeings, "1/9,guard|2/10,guard|3/11,guard" + others},
		"Guards hold":   {eightBeings, "1/30,guard|2/31,guard|3/32,guard" + others},
		"sample cards": {
			"Iron Lancer|Cliff Hawk|Crypt Rat|Plague Ogre|Banner Captain|Carrion Crow|Road Archer|Drill Master",
			"Tomb Guard|Tomb Guard|Tomb Guard|Crypt Rat|Plague Ogre|Banner Captain|Carrion Crow|Undying Knight",
		},
	} {
		b.Run(name, func(b *testing.B) {
			var answer sharedboard.Answer
			for b.Loop() {
				answer = askRows(b, rows[0], rows[1], core.Optional{})
			}
			if answer.BestFound {
				b.ReportMetric(1, "best-found")
			}
		})
	}
}
