package adapt

import (
	"context"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/engine/inquiry"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// Asked is a game's solve.Question, in text.
type Asked interface {
	ToAct() core.Player
	Actions() []string
	Seen() Asked
	Views() solve.Views
	// Action and Preview are those of an anygame.Question.
	Action(text string) (anygame.Action, error)
	Preview(line ...string) (solve.Preview[string], error)
	// FullBoard and Board are the game's.
	FullBoard() string
	Board(viewer core.Player) string
	Solve(ctx context.Context, config solve.Config) (solve.Result[string], error)
	Advise(ctx context.Context, config sim.AdviceConfig) (sim.Advice[string], error)
	// Choose is sim.Choose for a game that the question is about, whose hidden cards are dealt from it.
	Choose(bot anygame.Bot, game Game, seed uint64) (string, error)
}

func (g game[A, P, V, R]) Ask(given inquiry.Given) (Asked, error) {
	given.Names = g.ref.Names
	q, err := g.wording.Kit().Ask(g.CloneInto(nil).(solve.Game[A]), given)
	return asked[A, P, V, R]{q, g.wording.Foresee}, err
}

func (g game[A, _, _, _]) Fill(given inquiry.Given, seed uint64) error {
	given.Names = g.ref.Names
	return g.wording.Kit().Fill(g.TypedGame, given, seed)
}

type asked[A core.Action, Position, View, Preview any] struct {
	*solve.Question[A]
	foresee func([]Preview) string
}

func (q asked[A, P, V, R]) Seen() Asked { return asked[A, P, V, R]{q.Question.Seen(), q.foresee} }

func (q asked[A, P, V, R]) typed() TypedGame[A, P, V, R] { return q.Game().(TypedGame[A, P, V, R]) }

func (q asked[_, _, _, _]) Actions() []string          { return appendTexts(nil, q.Question.Actions()) }
func (q asked[_, _, _, _]) FullBoard() string          { return q.typed().FullBoard() }
func (q asked[_, _, _, _]) Board(p core.Player) string { return q.typed().Board(p) }

func (q asked[_, _, _, _]) Action(text string) (anygame.Action, error) {
	g := q.typed()
	own, err := g.ParseAction(spelling.Tidy(text))
	if err != nil {
		return anygame.Action{}, err
	}
	parts := any(own).(actionParts)
	action := anygame.Action{
		Text:   own.String(),
		Verb:   parts.Verb(),
		Card:   parts.Card(),
		Place:  parts.Place(),
		Target: parts.Target(),
		Sure:   q.IsSure(own),
	}
	if previews, err := g.Preview(g.ToAct(), own); err == nil {
		action.Foreseen = q.foresee(previews)
	}
	return action, nil
}

func (q asked[A, _, _, _]) Preview(line ...string) (solve.Preview[string], error) {
	g := q.typed()
	actions := make([]A, len(line))
	for i, text := range line {
		var err error
		if actions[i], err = g.ParseAction(spelling.Tidy(text)); err != nil {
			return solve.Preview[string]{}, err
		}
	}
	typed, err := q.Question.Preview(actions...)
	return previewInText(typed), err
}

func (q asked[_, _, _, _]) Solve(ctx context.Context, config solve.Config) (solve.Result[string], error) {
	typed, err := q.Question.Solve(ctx, config)
	return resultInText(typed), err
}

func (q asked[_, _, _, _]) Advise(ctx context.Context, config sim.AdviceConfig) (sim.Advice[string], error) {
	typed, err := sim.Advise(ctx, q.Question, config)
	return adviceInText(typed), err
}

func (q asked[A, _, View, _]) Choose(named anygame.Bot, game Game, seed uint64) (string, error) {
	bot, err := botNamed[A, View](named)
	if err != nil {
		return "", err
	}
	action, err := sim.Choose(dealer[A, View]{q.Question.Seen()}, game.Own().(sim.Game[A, View]), bot, seed)
	return action.String(), err
}

// A dealer deals from a question, which has only the view already.
type dealer[A core.Action, View any] struct{ question *solve.Question[A] }

func (d dealer[A, View]) Deal(_ View, seed uint64) (sim.Game[A, View], error) {
	dealt, err := d.question.Deal(seed)
	return dealt.(sim.Game[A, View]), err
}
