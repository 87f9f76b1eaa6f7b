package solve

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/fingerprint"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/work"
)

// A tree plays the moves of one turn, in memory that it reuses.
type tree[A core.Action] struct {
	ctx            context.Context
	question       *Question[A]
	hooks          Hooks[A]
	player, active core.Player
	turn           int

	// how is the case in which the next action is played, in the game current.
	how     unknown.Case
	current Game[A]
	// looks has the player look at each new card. Otherwise it stays unknown, and cannot be played.
	looks bool
	// avoidsLuck loses each action that meets any, and avoided says that one has been lost just for that.
	avoidsLuck, avoided bool
	// isPartial says that a case or a card has been left untried.
	isPartial bool
	// learned says of each side that one of its unknown cards has been named.
	learned [2]bool
	// takesLateWins counts a win as the next turn begins, and sawLateWin says that there was one.
	takesLateWins, sawLateWin bool
	// played is the part of the budget that has been used.
	played   int
	progress *progress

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
	// branches says that it can go several ways, or cannot be told. It then stands as lost.
	branches bool
}

// A standing is how the turn has gone for the player. To end it without a win is to have lost it.
type standing uint8

const (
	open standing = iota
	won
	lost
)

func newTree[A core.Action](ctx context.Context, q *Question[A], root Game[A], player core.Player) *tree[A] {
	t := &tree[A]{ctx: ctx, question: q, hooks: q.hooks, player: player, active: root.Active(), turn: root.Turn()}
	t.how = unknown.Case{Player: unknown.Side(player), IsLate: func() bool { return t.isLate(t.current) }}
	return t
}

func (t *tree[A]) identify(g fingerprint.Keyed) fingerprint.Print { return t.printer.Of(g) }

func (t *tree[A]) isLate(g Game[A]) bool { return g.Turn() != t.turn || g.Active() != t.active }

func (t *tree[A]) judge(g Game[A]) standing {
	winner, hasWinner := g.Outcome().Winner()
	isWon, isLate := hasWinner && winner == t.player, t.isLate(g)
	t.sawLateWin = t.sawLateWin || isWon && isLate
	switch {
	case isWon && (!isLate || t.takesLateWins):
		return won
	case isLate || g.Outcome().Over():
		return lost
	}
	return open
}

// legal returns the actions that the search may play. The list is valid until the next call.
func (t *tree[A]) legal(g Game[A]) []A {
	t.actions = g.Actions(t.actions[:0])
	if g.ToAct() != t.player {
		return t.actions
	}
	if t.hasUnseenCards(g) {
		t.isPartial = t.isPartial || !t.how.Blind
		t.actions = slices.DeleteFunc(t.actions, t.hooks.NamesStandIn)
	}
	if t.hooks.Forbids != nil {
		t.actions = slices.DeleteFunc(t.actions, func(a A) bool { return t.hooks.Forbids(g, a) })
	}
	return t.actions
}

// hasUnseenCards reports whether there is a card that the player could look at, and has not.
func (t *tree[A]) hasUnseenCards(g Game[A]) bool {
	if t.hooks.Table == nil {
		return false
	}
	table, own := t.hooks.Table(g), t.how.Player
	return table.HasStandIn(own, unknown.Hand, unknown.Reserves, unknown.Discards) ||
		table.HasStandIn(1-own, unknown.Discards)
}

// moves plays each legal action, and puts first those that hurt the opponent most. The list is
// valid until the next call for its depth. It gives up once more than most has been played.
func (t *tree[A]) moves(g Game[A], depth, most int) (moves []*move[A], isWhole bool) {
	actions := t.legal(g)
	for len(t.levels) <= depth {
		t.levels = append(t.levels, nil)
	}
	for len(t.levels[depth]) < len(actions) {
		t.levels[depth] = append(t.levels[depth], new(move[A]))
	}
	moves = t.levels[depth][:len(actions)]
	t.how.Probes = true
	for i, m := range moves {
		if t.played > most {
			return nil, false
		}
		m.listed = i
		m.action = actions[i]
		t.probe(g, m)
	}
	slices.SortStableFunc(moves, func(a, b *move[A]) int { return cmp.Compare(a.life, b.life) })
	return moves, true
}

// probe plays a move as far as it is sure.
func (t *tree[A]) probe(from Game[A], m *move[A]) {
	m.game = clone(from, m.game)
	t.how.Rewind()
	m.standing = t.playOn(m.game, &m.action)
	m.branches = t.how.Branches || t.how.Untold && !t.how.Blind
	switch {
	case m.branches:
		t.isPartial = true
		m.standing = lost
	case t.avoidsLuck && t.how.Met != 0 && m.standing != lost:
		t.avoided = true
		m.standing = lost
	}
	switch {
	case m.standing == won:
		m.life = math.MinInt
	case m.standing == open || m.branches:
		m.life = m.game.Life(t.player.Opponent())
	default:
		m.life = math.MaxInt
	}
}

// playOn plays an action, unless that is nil, in the tree's case. Then the players look at their cards.
func (t *tree[A]) playOn(g Game[A], action *A) standing {
	before := work.Done(g)
	var table unknown.Table
	if t.hooks.Table != nil {
		t.current, table = g, t.hooks.Table(g)
		table.Case = &t.how
	}
	isPlayed := action == nil || g.Apply(g.ToAct(), *action) == nil
	if table.State != nil {
		t.look(g, table)
		table.Case = nil
	}
	cost := work.CostSince(g, before)
	t.played += cost
	if t.progress != nil {
		t.progress.add(cost)
	}
	if !isPlayed || t.how.Untold || t.how.Guesses {
		return lost
	}
	return t.judge(g)
}

// look has an opponent who is asked know their own cards that are in play.
func (t *tree[A]) look(g Game[A], table unknown.Table) {
	own, isAsked := t.how.Player, g.ToAct() != t.player
	if !isAsked && !t.looks || t.how.Blind || t.isLate(g) || g.Outcome().Over() {
		return
	}
	if t.looks {
		table.Look(own, unknown.Hand, unknown.Reserves)
	}
	if isAsked {
		table.Look(1-own, unknown.SetCreatures, unknown.Traps)
	}
	table.Look(own, unknown.Discards)
	table.Look(1-own, unknown.Discards)
}
