package adapt

import (
	"context"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/solve"
)

func (g game[A, _, _, _]) Solve(ctx context.Context, config solve.Config) (solve.Result[string], error) {
	typed, err := solve.Turn[A](ctx, g.TypedGame, config)
	result := solve.Result[string]{
		Wins:         typed.Wins,
		Line:         appendTexts([]string{}, typed.Line),
		Shortest:     typed.Shortest,
		Branches:     []solve.Branch[string]{},
		MoreBranches: typed.MoreBranches,
		RestsOn:      typed.RestsOn,
		NextTurn:     appendTexts(nil, typed.NextTurn),
		Played:       typed.Played,
	}
	for _, b := range typed.Branches {
		result.Branches = append(result.Branches, solve.Branch[string]{After: b.After, Line: appendTexts(nil, b.Line)})
	}
	return result, err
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
