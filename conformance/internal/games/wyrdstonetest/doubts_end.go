package wyrdstonetest

import (
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/wyrdstone"
)

// Where the rulings on the end of a battle decide something.

const wrathTurn, lastTurn = 50, 70

// doubtEnd is about what a mage's death has cut short.
func (r *review) doubtEnd() {
	if rule := r.after.Outcome.Rule; rule != "WYRD-8.1" && rule != "WYRD-8.2" {
		return
	}
	hardy := r.before
	hardy.North.Health = core.Given(hardy.North.Health.Or(0) + 1000)
	hardy.South.Health = core.Given(hardy.South.Health.Or(0) + 1000)
	all := r.Imagine(hardy, r.Moves...)
	dropped := all[min(len(all), len(r.Events)-1):].Until("wrath", "turn")
	if !dropped.Has("mend", "summon", "transform", "move") && r.hasTheirsDoneLess() { // no reading drops more than ours
		return
	}
	if dropped.Changes() {
		r.Doubt("WYRD-R14:strikes-stop,effects-stop,triggers-stop,no-return")
	} else {
		r.Test(!r.Events.Has("trigger") && len(r.Events.Of("strike")) == 1, "WYRD-R14:no-return/last")
	}
}

// hasTheirsDoneLess reports whether a creature is less hurt in the other engine than in ours.
func (r *review) hasTheirsDoneLess() bool {
	for _, p := range players {
		for i, theirs := range r.theirs.Side(p).Lanes {
			if ours := blame.ItemAt(r.after.Side(p).Lanes, i+1); ours.Card == theirs.Card && ours.Wounds > theirs.Wounds {
				return true
			}
		}
	}
	return false
}

// A finish is how a turn's end leaves a battle in which only the Wrath does harm.
type finish struct {
	turn   int
	health [2]int
	result core.Result
}

func finishOf(at wyrdstone.Position) finish {
	return finish{at.Turn, [...]int{max(0, at.North.Health.Or(0)), max(0, at.South.Health.Or(0))}, at.Outcome.Result}
}

// doubtWrath excuses only what the moment of the Wrath and of the draw can: their turns and
// the Wrath's strength are written. Where anything else does harm, it cannot tell as much.
func (r *review) doubtWrath() {
	if r.before.Turn < wrathTurn-1 {
		return
	}
	if r.before.Turn == lastTurn {
		r.Doubt("WYRD-R7:last-turn") // an engine that never plays this turn can do anything in it
	}
	isHarmless := len(r.standing(core.North))+len(r.standing(core.South)) == 0 && r.verb == "pass" &&
		len(r.temporaries(core.North))+len(r.temporaries(core.South)) == 0
	switch {
	case isHarmless && !r.options.CountRounds:
		r.doubtFinish()
	case r.before.Turn >= lastTurn-1:
		r.Doubt("WYRD-R7:turn-end,after-attacks,last-turn,last-wrath")
	case r.options.CountRounds || r.isNearDeath():
		r.Doubt("WYRD-R7:turn-end,after-attacks")
	default:
		r.doubtLead("*.health")
	}
}

// isNearDeath reports whether a Wrath that came at another moment could end the battle.
func (r *review) isNearDeath() bool {
	wrath := r.before.Turn - wrathTurn + 2
	isLow := func(e blame.Event) bool {
		before, after := e.Number("health")
		return min(before, after) <= wrath
	}
	lowest := min(r.before.North.Health.Or(0), r.before.South.Health.Or(0))
	return lowest <= wrath || len(r.Events.Of("damage").Where(isLow)) > 0
}

// doubtLead is about whether the Wrath between two turns is that of the first or the second.
// The turn before the first Wrath tests that. Later, a Wrath that leads looks just like one
// that is too strong, and the written rule is taken to be broken unless more is known.
func (r *review) doubtLead(keys ...blame.Key) {
	if r.before.Turn < wrathTurn {
		r.Test(true, "WYRD-R7:turn-end", keys...)
	} else {
		r.Presume("WYRD-R7:turn-end", keys...)
	}
}

// doubtFinish is for a battle in which only the Wrath does harm.
func (r *review) doubtFinish() {
	r.Act("WYRD-R7")
	theirs := finishOf(r.theirs)
	for lead, opensTheTurn := range []bool{false, true} {
		fair := r.finishes(lead)
		keys := []blame.Key{"*.health"}
		if slices.Contains(fair, theirs) {
			keys = append(keys, "*.energy", "turn", "active", blame.Outcome)
		}
		isFair := slices.ContainsFunc(fair, func(f finish) bool { return r.mayHaveHealths(f) })
		switch isOurs := opensTheTurn == r.options.WrathFirst; {
		case !isOurs && (isFair || theirs == finishOf(r.after)):
			r.doubtLead(keys...)
		case isOurs && isFair && r.before.Turn >= lastTurn-1:
			r.Doubt("WYRD-R7:last-turn,last-wrath", keys...)
		}
	}
	if theirs == finishOf(r.after) && theirs.result != core.Unfinished { // whether the turn had begun
		r.Show(r.theirs.Side(r.waiter).Energy != r.after.Side(r.waiter).Energy, "WYRD-R7:turn-end", "*.energy")
	}
}

// mayHaveHealths allows for a health that the other engine has not shown, which is then ours.
func (r *review) mayHaveHealths(f finish) bool {
	theirs, ours := finishOf(r.theirs).health, finishOf(r.after).health
	if theirs == ours {
		return f.health == ours
	}
	return !slices.ContainsFunc(players[:], func(p core.Player) bool {
		return theirs[p] != f.health[p] &&
			theirs[p] != ours[p]
	})
}

// finishes returns those of the readings in which the Wrath that comes between two turns is
// that of the first, or with a lead of 1, of the second.
func (r *review) finishes(lead int) []finish {
	turn := r.before.Turn
	spared := finishOf(r.before)
	struck := spared
	for p := range struck.health {
		struck.health[p] = max(0, struck.health[p]-max(0, turn+lead-wrathTurn+1))
	}
	at := func(f finish, turn int, result core.Result) finish { return finish{turn, f.health, result} }
	var fair []finish
	switch north, south := struck.health[core.North] > 0, struck.health[core.South] > 0; {
	case turn+lead > lastTurn:
	case !north && !south:
		fair = append(fair, at(struck, turn+lead, core.Draw))
	case !north:
		fair = append(fair, at(struck, turn+lead, core.SouthWins))
	case !south:
		fair = append(fair, at(struck, turn+lead, core.NorthWins))
	case turn == lastTurn-1:
		fair = append(fair, at(struck, lastTurn, core.Draw), at(struck, lastTurn, core.Unfinished))
	case turn == lastTurn:
		fair = append(fair, at(struck, lastTurn, core.Draw))
	default:
		fair = append(fair, at(struck, turn+1, core.Unfinished))
	}
	if turn+lead >= lastTurn { // the draw can come before the last Wrath
		fair = append(fair, at(spared, lastTurn, core.Draw))
	}
	return fair
}
