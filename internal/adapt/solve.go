package adapt

import (
	"context"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/core/solve"
)

// The solver's answers and the advice, in text.

func (g game[A, _, _, _]) Solve(ctx context.Context, config solve.Config) (solve.Result[string], error) {
	typed, err := solve.Turn[A](ctx, g.TypedGame, config)
	return resultInText(typed), err
}

func resultInText[A core.Action](typed solve.Result[A]) solve.Result[string] {
	result := solve.Result[string]{
		Wins:          typed.Wins,
		Odds:          typed.Odds,
		Sampling:      typed.Sampling,
		BestFound:     typed.BestFound,
		NeedsLuck:     typed.NeedsLuck,
		Condition:     typed.Condition,
		BeatenBy:      typed.BeatenBy,
		Line:          appendTexts([]string{}, typed.Line),
		Moves:         movesInText(typed.Moves),
		Shortest:      typed.Shortest,
		Branches:      []solve.Branch[string]{},
		MoreBranches:  typed.MoreBranches,
		RestsOn:       typed.RestsOn,
		NextTurn:      appendTexts(nil, typed.NextTurn),
		NextTurnMoves: movesInText(typed.NextTurnMoves),
		Assumes:       typed.Assumes,
		Rulings:       typed.Rulings,
		Alternatives:  typed.Alternatives,
		Unchecked:     typed.Unchecked,
		Played:        typed.Played,
	}
	for _, b := range typed.Branches {
		result.Branches = append(result.Branches, solve.Branch[string]{
			After: b.After,
			Line:  appendTexts(nil, b.Line),
			Given: b.Given,
			Moves: movesInText(b.Moves),
		})
	}
	return result
}

func movesInText[A core.Action](typed []solve.Move[A]) (moves []solve.Move[string]) {
	for _, m := range typed {
		moves = append(moves, solve.Move[string]{
			Player: m.Player,
			Action: m.Action.String(),
			Events: m.Events,
			Views:  m.Views,
			Picks:  m.Picks,
		})
	}
	return moves
}

func previewInText[A core.Action](typed solve.Preview[A]) solve.Preview[string] {
	preview := solve.Preview[string]{More: typed.More, Assumes: typed.Assumes}
	for _, way := range typed.Ways {
		preview.Ways = append(preview.Ways, solve.Way[string]{
			Chance: way.Chance,
			Cases:  way.Cases,
			Moves:  movesInText(way.Moves),
			Given:  way.Given,
			Untold: way.Untold,
		})
	}
	return preview
}

func adviceInText[A core.Action](typed sim.Advice[A]) sim.Advice[string] {
	advice := sim.Advice[string]{Reason: typed.Reason, Rulings: typed.Rulings, Assumes: typed.Assumes}
	for _, a := range typed.Actions {
		advice.Actions = append(advice.Actions, sim.Advised[string]{
			Action:   a.Action.String(),
			WinRate:  a.WinRate,
			Low:      a.Low,
			High:     a.High,
			Games:    a.Games,
			Sure:     a.Sure,
			Odds:     a.Odds,
			Rest:     appendTexts([]string{}, a.Rest),
			Survives: a.Survives,
		})
	}
	return advice
}

func (g game[_, _, _, _]) Try(line []string) (log []anygame.Entry, err error) {
	trial := g.CloneInto(nil)
	var entry anygame.Entry
	trial.Listen(func(e core.Event) { entry.Events = append(entry.Events, e) })
	for _, text := range line {
		entry = anygame.Entry{Player: trial.ToAct(), Action: text}
		action, err := trial.ParseAction(text)
		if err == nil {
			err = trial.Apply(entry.Player, action)
		}
		if err != nil {
			return log, err
		}
		log = append(log, entry)
	}
	return log, nil
}
