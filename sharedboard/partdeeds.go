package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
)

// The code of the deeds that the rows of partwords.go name (BOARD-R38, R39).

// restat changes a being so that, passive abilities aside, it has these stats and no damage.
func (g *Game) restat(a act, attack, health int64) {
	c, bare := g.permanentAt(a), g.scriptedAppraisal(g.refAt(a.side, a.place), ability.Bare)
	c.attackChange = limit.Clamp(int64(c.attackChange) + attack - bare.attack)
	c.healthChange = limit.Clamp(int64(c.healthChange) + health - bare.health)
	c.damage = 0
	about := facts{Player: a.side, Card: c.card, N: limit.Clamp(max(0, attack)), M: limit.Clamp(health)}
	g.tellAltered(a, "boost", "{player}'s {card} becomes {n}/{m}", about)
}

func (g *Game) setHealth(a act) {
	g.restat(a, g.scriptedAppraisal(g.refAt(a.side, a.place), ability.Bare).attack, int64(a.Amount))
}

func (g *Game) swap(a act) {
	c := g.permanentAt(a)
	g.restat(a, int64(c.healthLeft()), int64(c.attack))
}

func (g *Game) setLife(a act) {
	s := &g.players[a.side]
	s.life = min(int32(a.Amount), g.mostLife(s))
	g.ref.Tell(a.rule, "life", "{player} now has {n} life", facts{Player: a.side, N: s.life, At: referee.AtPlayer(a.side)})
}

func (g *Game) drain(a act) {
	s := &g.players[a.side]
	s.energy = max(0, s.energy-int32(a.Amount))
	g.ref.Tell(a.rule, "energy", "{player} has {n} energy", facts{Player: a.side, N: s.energy})
}

// silence leaves a being the health that it had left, as far as it still has that much.
func (g *Game) silence(a act) {
	c := g.permanentAt(a)
	left := c.healthLeft()
	g.abilities.Silence(g.refAt(a.side, a.place))
	c.marks |= silenced
	c.attackChange, c.healthChange, c.granted = 0, 0, 0
	g.appraise(a.side, c, g.passives(nil))
	c.damage = max(0, c.health-left)
	g.tellAltered(a, "silence", "{player}'s {card} is silenced", facts{Player: a.side, Card: c.card})
}

func (g *Game) takeControl(a act) {
	to, c := a.scripted.By.Owner, *g.permanentAt(a)
	isFull := g.players[to].checkRoom(g.def(c.card)).Forbidden()
	if isFull && a.scripted.Ends {
		g.destroy(a)
	}
	if isFull && !a.scripted.Ends && to != a.side {
		g.tellNoRoom(to, c.card)
	}
	if isFull || to == a.side {
		return
	}
	g.players[a.side].leave(a.place)
	c.fever, c.attacked, c.used = true, false, 0
	c.marks &^= attackedTwice
	if !g.isToken(&c) {
		c.marks ^= borrowed
	}
	*g.enter(to, c.card) = c
	about := facts{Player: to, Card: c.card, At: g.placeOf(to, c.serial)}
	g.ref.Tell("BOARD-R38", "control", "{player} takes control of {card}", about)
}

// token returns a being that an effect has made, as printed.
func (g *Game) token(s serial, card cardset.ID) permanent {
	c := permanent{serial: s, card: card, being: true, fever: true}
	if !g.isToken(&c) {
		c.marks = created
	}
	return c
}

func (g *Game) summon(a act) {
	card := a.scripted.Brings
	for range a.Amount {
		if g.players[a.side].checkRoom(g.def(card)).Forbidden() {
			g.tellNoRoom(a.side, card)
			return
		}
		c := g.enter(a.side, card)
		c.marks = g.token(c.serial, card).marks
		g.ref.Tell("BOARD-R38", "summon", "{player} summons a token of {card}", facts{Player: a.side, Card: card})
		g.applyPassives()
		g.welcome(a.side)
	}
}

func (g *Game) transform(a act) {
	c := g.permanentAt(a)
	about := facts{Player: a.side, Card: c.card, Other: a.scripted.Brings}
	if gone := &g.players[c.owner(a.side)].gone; !g.isToken(c) && g.hasRoom(a.side, gone) {
		gone.Push(c.card)
	}
	g.forget(a.side, a.place)
	*c = g.token(c.serial, a.scripted.Brings)
	g.appraise(a.side, c, g.passives(nil))
	g.tellAltered(a, "transform", "{player}'s {card} becomes {other}", about)
}

func (g *Game) create(a act) {
	about := facts{Player: a.side, Card: a.scripted.Brings}
	for i := 0; i < a.Amount && !g.ref.Over(); i++ {
		if g.take(a.side, about.Card, "BOARD-R18") {
			g.ref.Confide("BOARD-R39", "create", "{player} gains {card}", "{player} gains a card", about)
		}
	}
}

func (s *player) pile(pile ability.Pile) *zones.Pile {
	return [...]*zones.Pile{ability.Hand: &s.hand, ability.Deck: &s.deck, ability.Discards: &s.afterlife}[pile]
}

// takeOut takes an act's card from its pile, and reports whether it was still there.
func (g *Game) takeOut(a act) bool {
	pile := g.players[a.side].pile(a.scripted.On.Pile)
	if a.scripted.On.Pile == ability.Deck {
		return pile.RemoveTopmost(a.laid)
	}
	return pile.Remove(a.laid)
}

func (g *Game) discardCard(a act) {
	if g.takeOut(a) {
		g.ref.Tell("BOARD-R39", "discard", "{player} discards {card}", facts{Player: a.side, Card: a.laid})
		g.lay(a.side, a.laid, "BOARD-R39")
	}
}

func (g *Game) fetch(a act) {
	if g.takeOut(a) && g.take(a.side, a.laid, "BOARD-R18") {
		g.ref.Tell("BOARD-R39", "fetch", "{player} takes {card} into the hand", facts{Player: a.side, Card: a.laid})
	}
}

func (g *Game) deploy(a act) {
	if g.players[a.side].checkRoom(g.def(a.laid)).Forbidden() {
		g.tellNotDeployed(a)
	} else if g.takeOut(a) {
		g.enter(a.side, a.laid)
		g.ref.Tell("BOARD-R39", "deploy", "{player} puts {card} on the board", facts{Player: a.side, Card: a.laid})
		g.applyPassives()
		g.welcome(a.side)
	}
}

// hasRoom reports whether a pile can take another card, and aborts the game if not.
func (g *Game) hasRoom(p core.Player, pile *zones.Pile) bool {
	if pile.Len() == zones.PileCapacity {
		g.ref.Abort(p, zones.PileCapacity, "cards in a pile")
	}
	return pile.Len() < zones.PileCapacity
}
