package solve

import (
	"cmp"
	"math"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/fingerprint"
	"github.com/duelrules/duelrules/internal/engine/work"
)

// A tree plays the moves of one turn, in memory that it reuses.
type tree[A core.Action] struct {
	player, active core.Player
	turn           int
	sure           bool
	// takesLateWins counts a win as the next turn begins, and sawLateWin says that there was one.
	takesLateWins, sawLateWin bool
	// played is the part of the budget that has been used.
	played int

	levels  [][]*move[A] // by depth
	actions []A
	printer fingerprint.Printer
}

// A move is an action, with the game after it.
type move[A core.Action] struct {
	action   A
	listed   int // its place among the legal actions
	game     Game[A]
	standing standing
	life     int // the opponent's
}

// A standing is how the turn has gone for the player. To end it without a win is to have lost it.
type standing uint8

const (
	open standing = iota
	won
	lost
)

func newTree[A core.Action](root Game[A], sure bool) *tree[A] {
	return &tree[A]{player: root.ToAct(), active: root.Active(), turn: root.Turn(), sure: sure}
}

func (t *tree[A]) identify(g Game[A]) fingerprint.Print { return t.printer.Of(g) }

func (t *tree[A]) judge(g Game[A]) standing {
	winner, hasWinner := g.Outcome().Winner()
	isWon := hasWinner && winner == t.player
	isLate := g.Turn() != t.turn || g.Active() != t.active
	t.sawLateWin = t.sawLateWin || isWon && isLate
	switch {
	case isWon && (!isLate || t.takesLateWins):
		return won
	case isLate || g.Outcome().Over():
		return lost
	}
	return open
}

// moves plays each legal action, and puts first those that hurt the opponent most. The list is
// valid until the next call for its depth. It gives up, and returns nil, once more than most has been played.
func (t *tree[A]) moves(g Game[A], depth, most int) []*move[A] {
	t.actions = g.Actions(t.actions[:0])
	for len(t.levels) <= depth {
		t.levels = append(t.levels, nil)
	}
	for len(t.levels[depth]) < len(t.actions) {
		t.levels[depth] = append(t.levels[depth], new(move[A]))
	}
	moves := t.levels[depth][:len(t.actions)]
	for i, m := range moves {
		if t.played > most {
			return nil
		}
		m.listed = i
		m.action = t.actions[i]
		t.play(g, m)
	}
	slices.SortStableFunc(moves, func(a, b *move[A]) int { return cmp.Compare(a.life, b.life) })
	return moves
}

func (t *tree[A]) play(from Game[A], m *move[A]) {
	m.game = from.CloneInto(m.game).(Game[A])
	m.standing = lost
	if m.game.Apply(from.ToAct(), m.action) == nil {
		m.standing = t.judge(m.game)
	}
	t.played += work.CostSince(m.game, work.Done(from))
	if t.sure && m.standing != lost && t.restsOnLuck(from, m.action) {
		m.standing = lost
	}
	switch m.standing {
	case won:
		m.life = math.MinInt
	case lost:
		m.life = math.MaxInt
	case open:
		m.life = m.game.Life(t.player.Opponent())
	}
}

// restsOnLuck takes it for luck that the opponent can answer at all, as that rests on their cards.
func (t *tree[A]) restsOnLuck(from Game[A], action A) bool {
	return from.ToAct() != t.player || from.RestsOn([]A{action}) != 0
}
