package solve

import (
	"context"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/unknown"
)

// A Question is a position of which some cards, decks or rolls may be unknown. Each game's NewQuestion
// returns one. It never changes, and is safe for concurrent use.
type Question[A core.Action] struct {
	game  Game[A]
	hooks Hooks[A]
	notes []string
}

// Hooks are how this module's games let their unknown cards be played. The zero value is for a game that
// has none.
type Hooks[A core.Action] struct {
	Table func(Game[A]) unknown.Table
	// NamesStandIn reports whether an action names a card that is still unknown.
	NamesStandIn func(A) bool
	// Deal names every unknown card of a game.
	Deal     func(Game[A], *core.Chance) error
	Readings func(Game[A]) []Reading[A]
	View     func(Game[A], core.Player) any
	// Forbids, unless nil, leaves out some of the player's actions.
	Forbids func(Game[A], A) bool
	// OnChance is the ruling that says how likely each roll is.
	OnChance core.RuleID
}

// A Reading is another way to read a ruling.
type Reading[A core.Action] struct {
	Ruling core.RuleID
	// Option picks it, as in "summoning_delay=true". If none does, Words complete "if …".
	Option, Words string
	// Edit has a game play by it, and Forbids reports whether it forbids a legal action. One of them is nil.
	Edit    func(Game[A])
	Forbids func(Game[A], A) bool
}

// NewQuestion is for this module's games. It takes over a game, and has notes for [Result.Assumes].
func NewQuestion[A core.Action](game Game[A], hooks Hooks[A], notes ...string) *Question[A] {
	return &Question[A]{game, hooks, notes}
}

// QuestionOf returns a game as it stands as a question, by its Question method if it has one.
func QuestionOf[A core.Action](game Game[A]) *Question[A] {
	if asked, canBeAsked := game.(interface{ Question() *Question[A] }); canBeAsked {
		return asked.Question()
	}
	return NewQuestion(clone(game, nil), Hooks[A]{})
}

func clone[A core.Action](g, into Game[A]) Game[A] { return g.CloneInto(into).(Game[A]) }

// ToAct returns the player whom the question is for.
func (q *Question[A]) ToAct() core.Player { return q.game.ToAct() }

// Game returns a copy of the position, to be looked at. Its concrete type is the game's own *Game, which
// names an unknown card "?". Play only on a game from [Question.Deal].
func (q *Question[A]) Game() Game[A] { return clone(q.game, nil) }

// Views are a game's own View for North, and for South. They name an unknown card "?".
type Views [2]any

// Views returns the position as each player sees it. They are nil for a game that has no hooks.
func (q *Question[A]) Views() Views { return q.viewsOf(q.Game()) }

func (q *Question[A]) viewsOf(g Game[A]) Views {
	if q.hooks.View == nil {
		return Views{}
	}
	return Views{q.hooks.View(g, core.North), q.hooks.View(g, core.South)}
}

// Actions returns the player's legal actions, but for those that name an unknown card.
func (q *Question[A]) Actions() []A {
	actions := q.Game().Actions(nil)
	if q.hooks.NamesStandIn == nil {
		return actions
	}
	return slices.DeleteFunc(actions, q.hooks.NamesStandIn)
}

// Seen returns the question with only what its player can see. The opponent's hidden cards, both decks and
// chance become unknown, though they were named.
func (q *Question[A]) Seen() *Question[A] {
	if q.hooks.Table == nil {
		return q
	}
	seen := &Question[A]{q.Game(), q.hooks, q.notes}
	q.hooks.Table(seen.game).Hide(unknown.Side(q.ToAct()))
	return seen
}

// Deal returns a game in which all that is unknown has been picked at random. The same seed gives the same
// game.
func (q *Question[A]) Deal(seed uint64) (Game[A], error) {
	g, dice := q.Game(), core.Chance(seed)
	if q.hooks.Deal == nil {
		return g, nil
	}
	return g, q.hooks.Deal(g, &dice)
}

// Readings returns the other readings of the rulings that can decide a turn of the question's game.
func (q *Question[A]) Readings() []Reading[A] {
	if q.hooks.Readings == nil {
		return nil
	}
	return q.hooks.Readings(q.Game())
}

// Assumes returns a sentence for each thing that the question takes for granted, if all its unknown cards matter.
func (q *Question[A]) Assumes() []string { return q.assumes([2]bool{true, true}) }

// assumes says what unknown cards can be, for the sides of which some have mattered or have been asked about.
func (q *Question[A]) assumes(mattered [2]bool) []string {
	notes := append([]string(nil), q.notes...)
	if q.hooks.Table == nil {
		return notes
	}
	table := q.hooks.Table(q.Game())
	for p, r := range table.Assumed().Ranges {
		side := unknown.Side(p)
		isAsked := table.HasStandIn(side, unknown.SetCreatures, unknown.Traps) ||
			table.HasStandIn(side, unknown.Hand) && !table.Assumed().Unsized[p]
		if r != nil && (isAsked || mattered[p] && table.NeedsRange(side)) {
			notes = append(notes, fmt.Sprintf("%v's unknown cards range over %s.", core.Player(p), r.Source))
		}
	}
	return notes
}

// Threat reports whether the opponent can win in their turn, which has begun in a game that was dealt from
// the question. They have only the cards that the question's player can see there. It is unknown if chance
// decides, or if the budget runs out.
func (q *Question[A]) Threat(ctx context.Context, dealt Game[A], budget int) combat.Truth {
	seen := NewQuestion(clone(dealt, nil), q.hooks)
	if q.hooks.Table != nil {
		table := q.hooks.Table(seen.game)
		table.Open(unknown.Assumed{Names: q.hooks.Table(q.game).Assumed().Names})
		table.Hide(unknown.Side(q.ToAct()))
	}
	s := newSolver(ctx, seen, q.ToAct().Opponent(), budget)
	s.how.Blind = true
	return s.solve().wins
}
