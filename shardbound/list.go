package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/cardset"
)

// Listing proposes candidates and keeps those that pass the same checks as
// applying does. It holds no rule of its own.

// Actions appends every legal action of [Game.ToAct] to buf. Conceding is
// always legal and never listed.
func (g *Game) Actions(buf []Action) []Action {
	if g.ref.Over() {
		return buf
	}
	if g.pending.size > 0 {
		return g.listAnswers(buf, g.pending.top())
	}
	p := g.active
	if g.mayBuild(p) {
		buf = g.listPositionChanges(g.listPlays(buf, p), p)
	} else {
		buf = g.listAttacks(buf, p)
	}
	for _, v := range [...]verb{beginBattle, endBattle, endTurn} {
		if g.checkAdvance(p, v).Allowed() {
			buf = append(buf, g.action(move{verb: v}, target{}))
		}
	}
	return buf
}

func (g *Game) listPlays(buf []Action, p core.Player) []Action {
	b := &g.binders[p]
	maySummon := g.checkAllowance().Allowed()
	for i, card := range b.hand.Cards() {
		switch d := g.def(card); {
		case d.Kind == CreatureCard && !maySummon, b.hand.Repeats(i):
		case d.Kind == CreatureCard:
			buf = g.listSummons(buf, b, card, 0, b.occupied)
		case d.Kind == SpellCard:
			buf = g.listCasts(buf, p, card)
		case b.checkTrapRoom().Allowed():
			buf = append(buf, g.action(move{verb: set, card: card}, target{}))
		}
	}
	return buf
}

// listSummons lists the ways to summon a card by adding sacrifices from spare.
func (g *Game) listSummons(buf []Action, b *binder, card cardset.ID, sacrifices, spare places) []Action {
	if sacrifices.Count() < g.sacrificesFor(card) {
		for place := range spare.All {
			spare = spare.Without(place)
			buf = g.listSummons(buf, b, card, sacrifices.With(place), spare)
		}
		return buf
	}
	if g.checkSacrifices(b, card, sacrifices).Allowed() {
		for _, v := range [...]verb{summon, summonInDefense, set} {
			if g.checkArrival(v).Allowed() {
				buf = append(buf, g.action(move{verb: v, card: card, sacrifices: sacrifices}, target{}))
			}
		}
	}
	return buf
}

func (g *Game) listCasts(buf []Action, p core.Player, card cardset.ID) []Action {
	if d := g.def(card); g.checkSomethingToAffect(p, d).Allowed() {
		return g.listTargets(buf, p, move{verb: cast, card: card}, d)
	}
	return buf
}

func (g *Game) listTargets(buf []Action, p core.Player, m move, d *definition) []Action {
	var room targetRoom
	for _, t := range g.targets(room[:0], p, d) {
		buf = append(buf, g.action(m, t))
	}
	return buf
}

func (g *Game) listPositionChanges(buf []Action, p core.Player) []Action {
	b := &g.binders[p]
	for place := range b.occupied.All {
		if c := &b.field[place]; c.checkMobile().Allowed() {
			buf = append(buf, g.action(move{verb: c.positionVerb(), place: place}, target{}))
		}
	}
	return buf
}

func (g *Game) listAttacks(buf []Action, p core.Player) []Action {
	b, enemy := &g.binders[p], &g.binders[p.Opponent()]
	for place := range b.occupied.All {
		if g.checkAttacker(&b.field[place]).Forbidden() {
			continue
		}
		m := move{verb: attack, place: place}
		if enemy.checkAttackTarget(target{}).Allowed() {
			buf = append(buf, g.action(m, target{}))
		}
		for other := range enemy.occupied.All {
			buf = append(buf, g.action(m, target{zone: enemyField, place: other}))
		}
	}
	return buf
}

func (g *Game) listAnswers(buf []Action, s step) []Action {
	p := s.chooser()
	b := &g.binders[p]
	switch s.kind {
	case onSummon:
		return g.listTargets(buf, p, move{verb: choose}, g.def(b.field[s.place].card))
	case fusing:
		return g.listPicks(buf, p)
	case discarding:
		for i, card := range b.hand.Cards() {
			if !b.hand.Repeats(i) {
				buf = append(buf, g.action(move{verb: discard, card: card}, target{}))
			}
		}
		return buf
	}
	for place := range uint8(trapPlaces) {
		if g.checkTrap(s, place).Forbidden() {
			continue
		}
		m, listed := move{verb: spring, place: place}, len(buf)
		if buf = g.listTargets(buf, p, m, g.def(b.traps[place].card)); len(buf) == listed {
			buf = append(buf, g.action(m, target{}))
		}
	}
	return append(buf, g.action(move{verb: decline}, target{}))
}

func (g *Game) listPicks(buf []Action, p core.Player) []Action {
	var room targetRoom
	b := &g.binders[p]
	pile, field := b.sources(g.def(g.fusion.spell).choice)
	for _, t := range appendNames(appendPlaces(room[:0], ownField, field), pile) {
		if g.checkPick(p, t).Allowed() {
			buf = append(buf, g.action(move{verb: pick}, t))
		}
	}
	return buf
}

// targetRoom holds the longest list of targets without an allocation.
type targetRoom [cardset.PileCapacity + maxPlaces]target

// targets returns the legal targets of one of p's cards in the empty buf. A card
// that asks for none has one: the zero target.
func (g *Game) targets(buf []target, p core.Player, d *definition) []target {
	b, enemy := &g.binders[p], &g.binders[p.Opponent()]
	switch d.choice {
	case "":
		return append(buf, target{})
	case Strongest:
		buf = appendNames(buf, &b.dust)
	case HandOrField, OwnDust:
		buf = appendNames(buf, &b.fusionDeck)
	case EnemyTrap:
		buf = appendPlaces(buf, enemyTraps, 1<<trapPlaces-1)
	default:
		buf = appendPlaces(appendPlaces(buf, ownField, b.occupied), enemyField, enemy.occupied)
	}
	legal := buf[:0]
	for _, t := range buf {
		if g.checkTarget(p, d, t).Allowed() {
			legal = append(legal, t)
		}
	}
	return legal
}

func appendPlaces(buf []target, z zone, s places) []target {
	for place := range s.All {
		buf = append(buf, target{zone: z, place: place})
	}
	return buf
}

func appendNames(buf []target, pile *cardset.Pile) []target {
	for i, card := range pile.Cards() {
		if !pile.Repeats(i) {
			buf = append(buf, target{zone: byName, card: card})
		}
	}
	return buf
}
