package sim

import "github.com/duelrules/duelrules/core"

const (
	horizon    = 3      // how often the turn passes in a greedy playout
	maxPlayout = 2000   // actions, for cards with which a turn or a game need not end
	maxWork    = 20_000 // the same, with those that it only tries, and a slow one counted as several
	winScore   = 10_000
	goodLead   = 6000 // the evaluation that scores half as much as a win
)

// A playout plays games on, in memory that it reuses.
type playout[A core.Action] struct {
	glance[A]
	player core.Player
	game   core.Game[A]
}

// playOn plays a copy of a game until the turn has passed so often. The player begins with a line, for as
// long as that is legal.
func (p *playout[A]) playOn(from core.Game[A], line []A, dice core.Chance, turns int) {
	p.game = from.CloneInto(p.game)
	g, isJudged := p.game.(judged[A])
	var active core.Player
	if isJudged {
		active = g.Active()
	}
	until := p.played + maxWork
	for range maxPlayout {
		switch {
		case len(line) == 0 || p.game.ToAct() != p.player:
			_ = p.play(p.game, p.next(p.game, &dice)) // it is listed
		case p.play(p.game, line[0]) == nil:
			line = line[1:]
		default:
			line = nil
		}
		if isJudged && g.Active() != active {
			active, line = g.Active(), nil
			turns--
		}
		if turns == 0 || p.played > until || p.game.Outcome().Over() || p.halted.Load() {
			return
		}
	}
}

// next returns the greedy choice or, in a game that cannot be judged, any.
func (p *playout[A]) next(game core.Game[A], dice *core.Chance) A {
	p.legal = game.Actions(p.legal[:0])
	if g, isJudged := game.(judged[A]); isJudged && len(p.legal) > 1 {
		return p.best(g, p.legal, dice)
	}
	return p.legal[dice.IntN(len(p.legal))]
}

// wins reports whether the player wins a whole game.
func (p *playout[A]) wins(from core.Game[A], line []A, dice core.Chance) bool {
	p.playOn(from, line, dice, maxPlayout)
	winner, hasWinner := p.game.Outcome().Winner()
	return hasWinner && winner == p.player
}

// score prefers a win to a loss, a quick win to a slow one, and a slow loss to a quick one.
func (p *playout[A]) score(from core.Game[A], action A, dice core.Chance) int64 {
	p.playOn(from, []A{action}, dice, horizon)
	g, isJudged := p.game.(judged[A])
	worth := int64(max(1, winScore-winScore/100*(p.game.Turn()-from.Turn())))
	switch winner, hasWinner := p.game.Outcome().Winner(); {
	case hasWinner && winner == p.player:
		return worth
	case hasWinner:
		return -worth
	case !isJudged || p.game.Outcome().Over():
		return 0
	}
	lead := int64(g.Evaluate(p.player))
	return worth * lead / (max(lead, -lead) + goodLead)
}
