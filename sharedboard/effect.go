package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/limit"
)

// resolve does one effect, on its controller's side first (BOARD-R25).
func (g *Game) resolve(from *source, e *effect) {
	switch {
	case e.Target == Owner:
		g.affectPlayer(from, e, from.owner)
	case e.Target == Opponent:
		g.affectPlayer(from, e, from.owner.Opponent())
	case e.Target == BothPlayers:
		g.affectPlayer(from, e, from.owner)
		g.affectPlayer(from, e, from.owner.Opponent())
	case e.Do != Recall && e.Do != Revive:
		g.affectBoards(from, e)
	case e.Target == Self:
		g.bringBack(from.owner, from.card, e.Do)
	default:
		g.bringBack(from.owner, from.named, e.Do)
	}
}

func (g *Game) affectPlayer(from *source, e *effect, p core.Player) {
	s, amount := &g.players[p], int32(e.Amount)
	switch e.Do {
	case Damage:
		g.hurt(p, amount, from.rule)
	case Heal:
		amount = min(amount, g.fullLife(s)-s.life) // BOARD-R20
		s.life += amount
		g.ref.Tell(from.rule, "heal", "{player} regains {n} and has {m} life", facts{Player: p, N: amount, M: s.life})
	case Draw:
		g.draw(p, e.Amount, "BOARD-3.3")
	case GainEnergy:
		s.energy = limit.Add(s.energy, amount)
		g.ref.Tell(from.rule, "energy", "{player} has {n} energy", facts{Player: p, N: s.energy})
	case GainCheat:
		g.gainCheat(p, amount, from.rule)
	case Refresh:
		s.heroUsed = 0
		g.ref.Tell("BOARD-1.2", "refresh", "{player}'s hero can use its abilities again", facts{Player: p})
	}
}

func (g *Game) gainCheat(p core.Player, amount int32, rule core.RuleID) {
	g.players[p].cheat = limit.Add(g.players[p].cheat, amount)
	g.ref.Tell(rule, "cheat", "{player} gains Cheat {n}", facts{Player: p, N: amount})
}

// bringBack takes a card from p's Afterlife, if it is there (BOARD-5.8, R18).
func (g *Game) bringBack(p core.Player, card cardset.ID, how Deed) {
	s, about := &g.players[p], facts{Player: p, Card: card}
	switch {
	case how == Revive && s.checkRoom(g.def(card)).Forbidden(), !s.afterlife.Remove(card):
	case how == Revive:
		g.enter(p, card)
		g.applyPassives()
		g.ref.Tell("BOARD-5.8", "revive", "{card} comes back from {player}'s Afterlife to the board", about)
	case g.take(p, card, "BOARD-R18"):
		g.ref.Tell("BOARD-5.8", "recall", "{card} comes back from {player}'s Afterlife to the hand", about)
	}
}

func (g *Game) affectBoards(from *source, e *effect) {
	for _, p := range referee.Sides(from.owner) {
		s := &g.players[p]
		for place := 0; place < len(s.board()); place++ {
			switch c := &s.inPlay[place]; {
			case !g.reaches(from, e.Target, p, c):
			case e.Do == Return:
				g.ref.Tell(from.rule, "return", "{card} returns to {player}'s hand", facts{Player: p, Card: c.card})
				g.take(p, c.card, "BOARD-R18")
				s.leave(place)
				place--
			default:
				g.affectPermanent(from, e, p, c)
			}
		}
	}
	if e.Do == Return || e.Do == Boost || e.Do == Grant {
		g.applyPassives()
	}
}

// reaches reports whether a target word means a card on p's board.
func (g *Game) reaches(from *source, word Target, p core.Player, c *permanent) bool {
	switch own := p == from.owner; word {
	case Self:
		return c.serial == from.serial
	case OwnBeings:
		return c.being && own
	case OtherBeings:
		return c.being && own && c.serial != from.serial
	case EnemyBeings:
		return c.being && !own
	case AllBeings:
		return c.being
	case Heroic:
		return own && c.card == g.players[p].heroic
	}
	return c.serial == from.chosen
}

func (g *Game) affectPermanent(from *source, e *effect, p core.Player, c *permanent) {
	about := facts{Player: p, Card: c.card, N: int32(e.Amount)}
	switch e.Do {
	case Damage:
		g.wound(p, c, about.N, from.rule)
	case Heal:
		g.mend(p, c, about.N, from.rule)
	case Destroy:
		c.damage = limit.Sum
	case Boost:
		about.N, about.M = int32(e.Attack), int32(e.Health)
		c.attackChange, c.healthChange = limit.Add(c.attackChange, about.N), limit.Add(c.healthChange, about.M)
		g.ref.Tell(from.rule, "boost", "{player}'s {card} changes by {n} attack and {m} health", about)
	case Grant:
		if c.granted = c.granted.with(e.grants); g.ref.Listening() {
			g.ref.Tell(from.rule, "grant", "{player}'s {card} gains "+string(e.Keyword), about)
		}
	}
}

func (g *Game) mend(p core.Player, c *permanent, amount int32, rule core.RuleID) {
	if amount = min(amount, c.damage); amount > 0 {
		c.damage -= amount
		g.ref.Tell(rule, "mend", "{player}'s {card} regains {n} and has {m} health", facts{Player: p, Card: c.card, N: amount, M: c.healthLeft()})
	}
}
