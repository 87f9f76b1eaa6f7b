package toygame

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/adapt"
	"github.com/duelrules/duelrules/internal/engine/inquiry"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

type take int

func (a take) String() string { return fmt.Sprint("take ", int(a)) }

type game struct {
	at       Position
	listener func(core.Event)
}

func inText(g *game) adapt.Game {
	foresee := func(left []int) string { return fmt.Sprint(left[0], " left") }
	noKit := func() (kit inquiry.Kit[take]) { return kit }
	return adapt.WrapGame(g, new(referee.Referee), adapt.Wording[take, int]{Foresee: foresee, Kit: noKit})
}

// The whole game is one turn of North's, so that the solver looks to its end.
func (g *game) Active() core.Player         { return core.North }
func (g *game) Life(core.Player) int        { return 1 }
func (g *game) AppendKey(key []byte) []byte { return fmt.Append(key, g.at) }

func (g *game) ToAct() core.Player                        { return g.at.Active }
func (g *game) FirstPlayer() core.Player                  { return core.North }
func (g *game) Turn() int                                 { return 1 }
func (g *game) Position() Position                        { return g.at }
func (g *game) View(core.Player) Position                 { return g.at }
func (g *game) Board(core.Player) string                  { return g.FullBoard() }
func (g *game) FullBoard() string                         { return strings.Repeat("o", g.at.Stones) }
func (g *game) Listen(listener func(core.Event))          { g.listener = listener }
func (g *game) CloneInto(core.Game[take]) core.Game[take] { return &game{at: g.at} }
func (g *game) Actions(buf []take) []take {
	return append(buf, []take{1, 2}[:min(2, g.at.Stones)]...)
}
func (g *game) Preview(_ core.Player, a take) ([]int, error) { return []int{g.at.Stones - int(a)}, nil }

func (g *game) ParseAction(text string) (a take, err error) {
	_, err = fmt.Sscanf(text, "take %d", &a)
	return a, err
}

func (g *game) Outcome() core.Outcome {
	switch {
	case g.at.Stones > 0:
		return core.Outcome{}
	case g.at.Active == core.South:
		return core.Outcome{Result: core.NorthWins}
	}
	return core.Outcome{Result: core.SouthWins}
}

func (g *game) Apply(p core.Player, a take) error {
	if p != g.at.Active || !slices.Contains(g.Actions(nil), a) {
		return &core.Refusal{Rule: "TOY-1.1", Reason: "no"}
	}
	g.at = Position{g.at.Stones - int(a), p.Opponent()}
	if g.listener != nil {
		g.listener(core.Event{Rule: "TOY-1.1", Player: p, Text: a.String()})
	}
	return nil
}

// A matchup is the position that its decks give.
type matchup Position

func (m matchup) Start(_ uint64, listener func(core.Event)) *game {
	return &game{Position(m), listener}
}
func (m matchup) Deal(view Position, _ uint64) (*game, error) { return &game{at: view}, nil }
func (m matchup) Swapped() matchup                            { return m }
