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

// score prefers a win to a loss, a quick win to a slow one, and a slow loss to a quick one.
func (p *playout[A]) score(from core.Game[A], action A, dice core.Chance) int64 {
	p.game = from.CloneInto(p.game)
	g, isJudged := p.game.(judged[A])
	turns, active := 0, p.player
	if isJudged {
		active = g.Active()
	}
	until := p.played + maxWork
	for range maxPlayout {
		if p.play(p.game, action) != nil || p.played > until || p.game.Outcome().Over() || p.halted.Load() {
			break
		}
		if isJudged && g.Active() != active {
			active = g.Active()
			turns++
		}
		if turns == horizon {
			break
		}
		p.legal = p.game.Actions(p.legal[:0])
		if isJudged && len(p.legal) > 1 {
			action = p.best(g, p.legal, &dice)
		} else {
			action = p.legal[dice.IntN(len(p.legal))]
		}
	}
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
