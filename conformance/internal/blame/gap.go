package blame

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/core"
)

// A Gap is the play before a difference that a record has not shown in full. The engines may
// have parted anywhere in it.
type Gap struct {
	// Doubts are those that have arisen in it, and that no observation has laid to rest.
	Doubts []Doubt
	// IsFresh says that a value which differs agreed a step ago, and IsBypassed that it is a
	// life, which no card has touched since.
	IsFresh, IsBypassed bool
	// IsLookalike says that an option explains the difference only as well as a broken rule would.
	IsLookalike bool
}

// Outlast counts the doubts of a game that has agreed to its end.
func (e *Evidence) Outlast(doubts []Doubt) { e.gaps.add(pointsOf(doubts), true) }

// TallyAcross is Tally for a difference that comes after a gap. One that is ignored says
// nothing of the others.
func (j *Judge) TallyAcross(gap Gap, notes Notes, keys []Key) {
	near := j.judgeNear(notes, keys)
	if near.Verdict == Ignored {
		return
	}
	j.Tally(notes, near.Explanation)
	if len(near.Left) == 0 {
		j.shadowed.add(pointsOf(Explanation{Left: keys}.clues(notes)), false)
	}
	all := func(Doubt) bool { return true }
	j.gaps.add(pointsOf(Explain(Notes{Doubts: gap.Doubts}, near.Left, all).Excuses), false)
}

// judgeNear is Judge, but an ignored written rule counts even where a ruling is open too.
// A record cannot be probed, so that is nearly everywhere.
func (j *Judge) judgeNear(notes Notes, keys []Key) Judgement {
	near := j.Judge(notes, keys)
	if near.Verdict == Undecided && j.Judge(Notes{Clues: notes.Clues}, keys).Verdict == Ignored {
		near.Verdict = Ignored
	}
	return near
}

// A clue outweighs the doubts of a gap if it is this much likelier than any. Doubts are drawn
// wide, so a clue that merely goes with one can be a little likelier.
const margin = 1.25

// JudgeAcross is Judge for a difference that comes after a gap. The gap's doubts excuse it
// too, unless the evidence singles out a written rule. If they do, the written rules still
// follow the rulings, since so much play lies between.
func (j *Judge) JudgeAcross(gap Gap, notes Notes, keys []Key) Judgement {
	near := j.judgeNear(notes, keys)
	switch near.Verdict {
	case Agreed, Ignored:
		return near
	case Undecided:
		near.Rules = j.withWritten(near, gap, notes, keys)
		return near
	}
	far := j.Judge(notes.With(Notes{Doubts: gap.Doubts}), keys)
	culprit, likelihood := j.culprit(notes, near.Explanation)
	byGame, byStep := j.likeliest(far.Excuses)
	switch {
	case far.Verdict == Ignored:
		return far
	case far.Verdict == Broken:
		far.Rules = first(culprit, far.Rules)
		return far
	case culprit != "" && (gap.IsBypassed || likelihood > margin*byGame):
		near.Rules = first(culprit, near.Rules)
		return near
	}
	far.Rules = j.rulingsAcross(far.Excuses)
	for _, rule := range near.Rules {
		far.Rules = appendNew(far.Rules, rule)
	}
	if i := slices.IndexFunc(notes.Clues, Clue.isRefusal); i >= 0 {
		far.Rules = first(notes.Clues[i].Rule, far.Rules)
	}
	switch {
	case slices.ContainsFunc(far.Excuses, j.isDeparted):
	case gap.IsFresh:
		far.Rules = first(cmp.Or(culprit, cmp.Or(near.Rules...)), far.Rules)
	case likelihood >= byStep:
		far.Rules = first(culprit, far.Rules)
	}
	return far
}

func (c Clue) isRefusal() bool { return c.Case == refusal }

// culprit returns the written rule of the likeliest clue, if that has come with a difference
// nearly every time. To outweigh a refusal, it must have done so several times.
func (e *Evidence) culprit(notes Notes, x Explanation) (rule core.RuleID, likelihood float64) {
	var best count
	least, refused := 1, 0.0
	for _, clue := range x.clues(notes) {
		switch c := e.clues[clue.point()]; {
		case clue.isRefusal():
			least, refused = leastTests, c.likelihood(e.faults)
		case !clue.Rule.IsRuling() && c.likelihood(e.faults) > likelihood:
			rule, best, likelihood = clue.Rule, c, c.likelihood(e.faults)
		}
	}
	if best.differed < max(least, passesPerFailure*best.agreed) || likelihood <= refused {
		return "", 0
	}
	return rule, likelihood
}

// likeliest returns the greatest likelihood among some doubts of a gap: as against the games
// that have outlasted each, and against the observations that have agreed just after it.
func (e *Evidence) likeliest(doubts []Doubt) (byGame, byStep float64) {
	for _, d := range doubts {
		c := e.gaps[d.point()]
		byGame = max(byGame, c.likelihood(e.faults))
		byStep = max(byStep, count{e.doubts[d.point()].agreed, c.differed}.likelihood(e.faults))
	}
	return byGame, byStep
}
