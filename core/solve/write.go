package solve

import (
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/unknown"
)

// write adds the lines to a finding.
func (s *solver[A]) write(found finding[A]) Result[A] {
	result := Result[A]{Wins: found.wins, NeedsLuck: found.needsLuck, Branches: []Branch[A]{}, Rulings: []core.RuleID{}}
	if found.isExact || found.odds > 0 {
		result.Odds = &found.odds
		result.BestFound = !found.isExact
	}
	switch {
	case found.sample != nil:
		s.writeSample(found.sample, &result)
	case found.plan != nil:
		s.writeOdds(found.plan, &result)
	case found.wins == combat.Yes:
		s.writePlan(s.root, &result)
	case found.wins == combat.No && s.sawLateWin:
		result.NextTurnMoves = s.lateLine(s.root)
		result.NextTurn = actionsOf(result.NextTurnMoves)
	}
	result.Line = append([]A{}, actionsOf(result.Moves)...)
	result.Played = s.played
	if s.isSure {
		result.Moves = nil
		return result
	}
	s.looks = found.plan != nil || found.sample != nil
	s.tellAll(&result)
	result.Assumes = s.question.assumes(s.learned)
	return result
}

// tellAll gives each move its events.
func (s *solver[A]) tellAll(result *Result[A]) {
	result.Moves = s.tell(result.Moves, &result.RestsOn)
	for i := range result.Branches {
		result.Branches[i].Moves = s.tell(result.Branches[i].Moves, &result.RestsOn)
	}
	result.NextTurnMoves = s.tell(result.NextTurnMoves, new(Luck))
}

// tell plays some moves, and returns those that are actions. It adds to the luck that has been met.
func (s *solver[A]) tell(moves []Move[A], met *Luck) (told []Move[A]) {
	g := clone(s.root, nil)
	s.how.Probes = false
	for _, m := range moves {
		s.how.Repeat(m.Picks)
		g.Listen(func(e core.Event) { m.Events = append(m.Events, e) })
		s.playOn(g, m.action())
		*met |= Luck(s.how.Met)
		s.nameDraws(m.Events)
		m.Views = s.question.viewsOf(g)
		if m.action() != nil {
			told = append(told, m)
		}
	}
	return told
}

// nameDraws puts in the events of the player's draws the cards that those have turned out to be.
func (s *solver[A]) nameDraws(events []core.Event) {
	isUnnamed := func(e core.Event) bool {
		return e.Kind == "draw" && e.Player == s.player && e.Card == cardset.StandInName
	}
	for _, fact := range s.how.Facts {
		if i := slices.IndexFunc(events, isUnnamed); i >= 0 && fact.Side == s.how.Player && fact.Zone == unknown.Hand {
			e := &events[i]
			e.Card = s.hooks.Table(s.root).Assumed().Names.Name(fact.Card)
			e.Text = strings.Replace(e.Text, cardset.StandInName, e.Card, 1)
		}
	}
}

// action returns nil for the look at their own cards with which a player may begin.
func (m *Move[A]) action() *A {
	if m.Player == core.Onlooker {
		return nil
	}
	return &m.Action
}

func actionsOf[A any](moves []Move[A]) (line []A) {
	for _, m := range moves {
		if m.action() != nil {
			line = append(line, m.Action)
		}
	}
	return line
}
