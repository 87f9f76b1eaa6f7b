package sim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/engine/fingerprint"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// What an adviser foresees of the rest of a turn, and of the next.

const (
	foreseenDeals = 12
	longestTurn   = 100 // actions
)

// A turn is a copy of a deal in which the player's turn is being played out.
type turn[A core.Action] struct {
	solve.Game[A]
	from solve.Game[A]
}

func beginTurn[A core.Action](dealt solve.Game[A]) turn[A] {
	return turn[A]{dealt.CloneInto(nil).(solve.Game[A]), dealt}
}

func (t turn[A]) isOver() bool {
	return t.Outcome().Over() || t.Turn() != t.from.Turn() || t.Active() != t.from.Active()
}

// playIn plays one of the player's actions, and reports whether it was legal. The opponent declines.
func (a *adviser[A]) playIn(t turn[A], action A) bool {
	if t.ToAct() != a.player || a.play(t.Game, action) != nil {
		return false
	}
	for range longestTurn {
		if t.isOver() || t.ToAct() == a.player || t.Active() != a.player {
			break
		}
		answers := t.Actions(nil)
		_ = a.play(t.Game, answers[len(answers)-1]) // it is listed
	}
	return true
}

// goesOn reports whether the player has another action to take in a turn.
func (a *adviser[A]) goesOn(t turn[A]) bool { return !t.isOver() && t.ToAct() == a.player }

// finish plays a line as far as it is legal, and then the greedy choices. It returns their number.
func (a *adviser[A]) finish(t turn[A], line []A) (actions int) {
	for ; actions < longestTurn && a.goesOn(t); actions++ {
		if actions >= len(line) || !a.playIn(t, line[actions]) {
			line = nil
			a.playIn(t, a.next(t.Game, new(core.Chance)))
		}
	}
	return actions
}

// distinct keeps the shortest of the candidates after which greedy play comes to the same turn.
func (a *adviser[A]) distinct(candidates []candidate[A]) (kept []candidate[A]) {
	var printer fingerprint.Printer
	var ends []string
	var lengths []int
	for _, c := range candidates {
		var end []byte
		length := 0
		for _, dealt := range a.deals[:len(a.deals)/2] {
			t := beginTurn(dealt)
			length += a.finish(t, []A{c.action})
			end = printer.Of(t).AppendKey(end)
		}
		switch i := slices.Index(ends, string(end)); {
		case i < 0:
			kept, ends, lengths = append(kept, c), append(ends, string(end)), append(lengths, length)
		case length < lengths[i]:
			kept[i], lengths[i] = c, length
		}
	}
	return kept
}

// restOfTurn returns the greedy choices of most deals, for as long as they are legal in all.
func (a *adviser[A]) restOfTurn(action A) []A {
	rest := []A{}
	var turns []turn[A]
	for _, dealt := range a.deals {
		turns = append(turns, beginTurn(dealt))
	}
	for isFirst := true; len(rest) < longestTurn; isFirst = false {
		if slices.ContainsFunc(turns, func(t turn[A]) bool { return !a.playIn(t, action) }) && !isFirst {
			break
		}
		if !isFirst {
			rest = append(rest, action)
		}
		if turns = slices.DeleteFunc(turns, func(t turn[A]) bool { return !a.goesOn(t) }); len(turns) == 0 {
			break
		}
		action = a.commonest(turns)
	}
	return rest
}

// withoutIdle drops from the rest of a turn each action that makes no difference to its end.
func (a *adviser[A]) withoutIdle(action A, rest []A) []A {
	endOf := func(rest []A) (end []byte) {
		var printer fingerprint.Printer
		for _, dealt := range a.deals {
			t := beginTurn(dealt)
			for _, next := range append([]A{action}, rest...) {
				if a.goesOn(t) && !a.playIn(t, next) {
					return nil
				}
			}
			end = printer.Of(t).AppendKey(end)
		}
		return end
	}
	whole := endOf(rest)
	for i := len(rest) - 2; i >= 0 && whole != nil; i-- {
		if shorter := slices.Delete(slices.Clone(rest), i, i+1); slices.Equal(endOf(shorter), whole) {
			rest = shorter
		}
	}
	return rest
}

func (a *adviser[A]) commonest(turns []turn[A]) (best A) {
	votes := map[A]int{}
	for _, t := range turns {
		action := a.next(t.Game, new(core.Chance))
		if votes[action]++; votes[action] > votes[best] {
			best = action
		}
	}
	return best
}

// survives judges an action's turn in each deal. Edit, unless nil, changes the deals first.
func (a *adviser[A]) survives(advised Advised[A], edit func(solve.Game[A])) combat.Truth {
	if advised.Sure {
		return combat.Yes
	}
	var found []combat.Truth
	for _, dealt := range a.deals {
		t := beginTurn(dealt)
		if edit != nil {
			edit(t.Game)
		}
		a.finish(t, advised.line())
		if found = slices.Compact(append(found, a.outlives(t))); len(found) > 1 {
			return combat.Unknown
		}
	}
	return found[0]
}

func (a *adviser[A]) outlives(t turn[A]) combat.Truth {
	switch winner, hasWinner := t.Outcome().Winner(); {
	case hasWinner && winner != a.player:
		return combat.No
	case t.Outcome().Over(), t.Active() == a.player:
		return combat.Yes
	}
	switch a.question.Threat(a.ctx, t.Game, max(winBudget, a.config.Effort/threatShare)) {
	case combat.Yes:
		return combat.No
	case combat.No:
		return combat.Yes
	}
	return combat.Unknown
}

// rulingsFor returns the rulings that decide the best action.
func (a *adviser[A]) rulingsFor(best Advised[A], win solve.Result[A]) []core.RuleID {
	rulings := []core.RuleID{}
	if best.Sure || best.Odds > 0 {
		rulings = append(rulings, win.Rulings...)
	}
	for _, r := range a.question.Readings() {
		if best.Sure || slices.Contains(rulings, r.Ruling) {
			continue
		}
		if a.breaks(r, best.line()) || r.Edit != nil && isReversed(best.Survives, a.survives(best, r.Edit)) {
			rulings = append(rulings, r.Ruling)
		}
	}
	return rulings
}

func isReversed(a, b combat.Truth) bool { return a != b && a != combat.Unknown && b != combat.Unknown }

// breaks reports whether a reading forbids one of the actions of a line that can otherwise be played.
func (a *adviser[A]) breaks(r solve.Reading[A], line []A) bool {
	usual, other := beginTurn(a.deals[0]), beginTurn(a.deals[0])
	if r.Edit != nil {
		r.Edit(other.Game)
	}
	for _, action := range line {
		if !a.goesOn(usual) || !a.goesOn(other) || !slices.Contains(usual.Actions(nil), action) {
			break
		}
		if r.Forbids != nil && r.Forbids(usual.Game, action) || !a.playIn(other, action) {
			return true
		}
		a.playIn(usual, action)
	}
	return false
}

// reasonFor words why the first of some actions is first.
func reasonFor[A core.Action](advised []Advised[A], win solve.Result[A]) string {
	best := advised[0]
	var rest []string
	for _, action := range best.Rest {
		rest = append(rest, action.String())
	}
	goingOn := prose.If(len(rest) > 0, ", if you go on: "+strings.Join(rest, "; "))
	if best.Sure {
		return prose.Sentences("it wins in this turn" + goingOn)
	}
	rate := fmt.Sprintf("it wins %s of the games that were played on from it", prose.Percent(best.WinRate))
	if len(advised) > 1 {
		rate += fmt.Sprintf(", against %s for %q", prose.Percent(advised[1].WinRate), advised[1].Action.String())
	}
	mayWin := fmt.Sprintf("it wins in this turn %s (%s)%s", win.Condition, prose.Percent(best.Odds), goingOn)
	return prose.Sentences(
		prose.If(best.Odds > 0, mayWin),
		rate,
		prose.If(best.Odds == 0 && len(rest) > 0, "then: "+strings.Join(rest, "; ")),
		prose.If(best.Survives == combat.No, "even so, the opponent can win in their next turn"),
	)
}
