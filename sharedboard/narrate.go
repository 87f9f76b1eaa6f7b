package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// The events that take some working out. They describe what the other files have decided.

// placeOf returns the place of p's card that has a serial, or p if it is not on the board.
func (g *Game) placeOf(p core.Player, wanted serial) referee.Place {
	return referee.At(p, slices.IndexFunc(g.players[p].board(), func(c permanent) bool { return c.serial == wanted }))
}

// credit makes a card the source of the events, and of the damage, that follow.
func (g *Game) credit(from *source) {
	if g.abilities != nil {
		g.abilities.Credit(ability.Dealer{Card: from.card, Owner: from.owner, Serial: uint32(from.serial)})
	}
	if g.ref.Listening() {
		g.ref.Credit(from.card, g.placeOf(from.owner, from.serial))
	}
}

func (g *Game) tellAttack(p core.Player, attacker, victim *permanent) {
	if !g.ref.Listening() {
		return
	}
	g.ref.Credit(attacker.card, g.placeOf(p, attacker.serial))
	about := facts{Player: p, Card: attacker.card, At: referee.AtPlayer(p.Opponent())}
	if victim == nil {
		g.ref.Tell("BOARD-5.4", "attack", "{player}'s {card} attacks {opponent}", about)
		return
	}
	about.Other = victim.card
	about.At = g.placeOf(p.Opponent(), victim.serial)
	g.ref.Tell("BOARD-5.4", "attack", "{player}'s {card} attacks {opponent}'s {other}", about)
}

func (g *Game) tellWound(p core.Player, c *permanent, amount int32, rule core.RuleID) {
	if g.ref.Listening() {
		g.ref.Tell(rule, "wound", "{player}'s {card} takes {n} and has {m} health left",
			facts{Player: p, Card: c.card, N: amount, M: c.healthLeft(), At: g.placeOf(p, c.serial)})
	}
}

func (g *Game) tellVanished(p core.Player, card cardset.ID) {
	g.ref.Tell("BOARD-R38", "vanish", "{player}'s {card} is a token, and leaves no card", facts{Player: p, Card: card})
}

// tellAppraised tells what a being has, once the scripts have changed that.
func (g *Game) tellAppraised(p core.Player, place int) {
	c := &g.players[p].inPlay[place]
	about := facts{Player: p, Card: c.card, N: c.attack, M: c.healthLeft(), At: referee.At(p, place)}
	if g.ref.Listening() {
		g.ref.Tell("BOARD-R32", "passive", "{player}'s {card} is now {n}/{m}"+c.keywordsText(), about)
	}
}

func (c *permanent) keywordsText() (text string) {
	for _, keyword := range c.words() {
		text += ", " + string(keyword)
	}
	return text
}

// tellAltered tells of a boost or a grant, with the stats that the being then has.
func (g *Game) tellAltered(a act, kind, sentence string, about facts) {
	c := g.permanentAt(a)
	g.appraise(a.side, c, g.passives(nil))
	about.At = referee.At(a.side, a.place)
	g.ref.Tell(a.rule, kind, sentence, about)
}

// passivesByBeing returns the passives that reach each being.
func (g *Game) passivesByBeing() map[serial][]passive {
	reaching := map[serial][]passive{}
	for _, from := range g.passives(nil) {
		for _, p := range referee.Sides(g.active) {
			for _, c := range g.players[p].board() {
				reaches := func(e effect) bool { return g.isUnder(p, &c, from, &e) }
				if c.being && slices.ContainsFunc(g.def(from.card).on[whileInPlay], reaches) {
					reaching[c.serial] = append(reaching[c.serial], from)
				}
			}
		}
	}
	return reaching
}

// tellPassives applies, one at a time, the passives that have come to reach a being or
// have ceased to, so that each change is told with its source.
func (g *Game) tellPassives() {
	b, kept := g.ref.Log.Books.(*books)
	if !kept {
		return
	}
	reaching := g.passivesByBeing()
	for _, p := range referee.Sides(g.active) {
		for place, c := range g.players[p].board() {
			g.tellPassivesOf(p, place, b.reaching[c.serial], reaching[c.serial])
		}
	}
	b.reaching = reaching
}

func (g *Game) tellPassivesOf(p core.Player, place int, had, has []passive) {
	applied := slices.Clone(had)
	for _, lost := range had {
		if !slices.Contains(has, lost) {
			applied = slices.DeleteFunc(applied, func(other passive) bool { return other == lost })
			g.tellPassive(p, place, lost, applied, "Without {other}, {player}'s {card} is {n}/{m}")
		}
	}
	for _, gained := range has {
		if !slices.Contains(had, gained) {
			applied = append(applied, gained)
			g.tellPassive(p, place, gained, applied, "With {other}, {player}'s {card} is {n}/{m}")
		}
	}
}

func (g *Game) tellPassive(p core.Player, place int, from passive, applied []passive, sentence string) {
	c := &g.players[p].inPlay[place]
	before := *c
	g.appraise(p, c, applied)
	if *c == before {
		return
	}
	sentence += c.keywordsText()
	about := facts{Player: p, Card: c.card, Other: from.card, N: c.attack, M: c.healthLeft(), At: referee.At(p, place)}
	g.ref.TellOf(from.card, g.placeOf(from.owner, from.serial), "BOARD-6.4", "passive", sentence, about)
}

func (g *Game) tellTimeout(p core.Player) {
	g.ref.Tell("BOARD-R21", "timeout", "{player} runs out of time, and the turn ends", facts{Player: p})
}

const noRoom = "{player}'s board is full, so {card} does not enter it"

func (g *Game) tellNoRoom(p core.Player, card cardset.ID) {
	g.ref.Tell("BOARD-R18", "no-room", noRoom, facts{Player: p, Card: card})
}

// tellNotDeployed keeps a card of the hand or the deck from the opponent.
func (g *Game) tellNotDeployed(a act) {
	if a.scripted.On.Pile == ability.Discards {
		g.tellNoRoom(a.side, a.laid)
	} else {
		g.ref.Whisper("BOARD-R18", "no-room", noRoom, facts{Player: a.side, Card: a.laid})
	}
}

func (g *Game) tellNoRevival(a act) {
	if g.players[a.side].afterlife.Has(a.laid) {
		g.tellNoRoom(a.side, a.laid)
	} else {
		g.tellMissing(a)
	}
}

func (g *Game) tellMissing(a act) {
	if a.laid != cardset.None {
		const sentence = "{card} is not in {player}'s Afterlife, so it does not come back"
		g.ref.Tell("BOARD-5.8", "missing", sentence, facts{Player: a.side, Card: a.laid})
	}
}
