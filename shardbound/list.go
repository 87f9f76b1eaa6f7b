package shardbound

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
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
		if g.abilities != nil {
			buf = g.listActivations(buf, p)
		}
	} else {
		buf = g.listAttacks(buf, p)
	}
	if next := nextPhaseBy[g.phase]; next != noVerb {
		buf = append(buf, g.action(move{verb: next}, target{}))
	}
	return append(buf, g.action(move{verb: endTurn}, target{}))
}

func (g *Game) listPlays(buf []Action, p core.Player) []Action {
	b := &g.binders[p]
	maySummon := g.checkAllowance().Allowed()
	hand, seen := b.hand.Cards(), zones.Seen(0)
	for i, card := range hand {
		switch d := g.def(card); {
		case !maySummon && d.summoned, seen.Repeats(hand, i):
		case d.summoned:
			buf = g.listSummons(buf, b, card)
		case d.spell:
			buf = g.listCasts(buf, p, card)
		case b.checkTrapRoom().Allowed():
			buf = append(buf, g.action(move{verb: set, card: card}, target{}))
		}
	}
	return buf
}

func (g *Game) listSummons(buf []Action, b *binder, card cardset.ID) []Action {
	needed := g.sacrificesFor(card)
	if g.checkRoom(b, needed).Forbidden() {
		return buf
	}
	for _, sacrifices := range b.occupied.Choose(needed) {
		as := func(v verb) Action { return g.action(move{verb: v, card: card, sacrifices: sacrifices}, target{}) }
		buf = append(buf, as(summon), as(set))
		if g.checkArrival(summonInDefense).Allowed() {
			buf = append(buf, as(summonInDefense))
		}
	}
	return buf
}

func (g *Game) listCasts(buf []Action, p core.Player, card cardset.ID) []Action {
	switch d := g.def(card); {
	case d.script != nil:
		return g.listAims(buf, move{verb: cast, card: card}, g.spellAims(p, card))
	case d.choice != nil || g.checkSomethingToAffect(p, d).Allowed():
		return g.listTargets(buf, p, move{verb: cast, card: card}, d)
	}
	return buf
}

func (g *Game) listTargets(buf []Action, p core.Player, m move, d *definition) []Action {
	if d.choice == nil {
		return append(buf, g.action(m, target{}))
	}
	var room targetRoom
	for _, t := range g.targets(room[:0], p, d) {
		buf = append(buf, g.action(m, t))
	}
	return buf
}

func (g *Game) listAims(buf []Action, m move, aims []target) []Action {
	for _, t := range aims {
		buf = append(buf, g.action(m, t))
	}
	return buf
}

func (g *Game) listActivations(buf []Action, p core.Player) []Action {
	for _, place := range g.binders[p].occupied.List() {
		if g.checkActivate(p, place).Allowed() {
			buf = append(buf, g.action(move{verb: activate, place: place}, target{}))
		}
	}
	return buf
}

func (g *Game) listPositionChanges(buf []Action, p core.Player) []Action {
	b := &g.binders[p]
	for _, place := range b.occupied.List() {
		if c := &b.field[place]; c.checkMobile().Allowed() {
			buf = append(buf, g.action(move{verb: c.positionVerb(), place: place}, target{}))
		}
	}
	return buf
}

func (g *Game) listAttacks(buf []Action, p core.Player) []Action {
	b, enemy := &g.binders[p], &g.binders[p.Opponent()]
	for _, place := range b.occupied.List() {
		if g.checkAttacker(&b.field[place]).Forbidden() {
			continue
		}
		m := move{verb: attack, place: place}
		if enemy.checkAttackTarget(target{}).Allowed() {
			buf = append(buf, g.action(m, target{}))
		}
		for _, other := range enemy.occupied.List() {
			if g.abilities == nil || g.checkLure(p.Opponent(), other).Allowed() {
				buf = append(buf, g.action(m, target{zone: enemyField, place: other}))
			}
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
	case resolving:
		return append(buf, g.answers()...)
	case fusing:
		return g.listPicks(buf, p)
	case discarding:
		hand, seen := b.hand.Cards(), zones.Seen(0)
		for i, card := range hand {
			if !seen.Repeats(hand, i) {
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
		if card := b.traps[place].card; g.def(card).script != nil {
			buf = g.listAims(buf, m, g.trapAims(s, card))
			continue
		}
		buf = g.listTargets(buf, p, m, g.def(b.traps[place].card))
		if len(buf) == listed {
			buf = append(buf, g.action(m, target{}))
		}
	}
	return append(buf, g.action(move{verb: decline}, target{}))
}

func (g *Game) listPicks(buf []Action, p core.Player) []Action {
	var room targetRoom
	b := &g.binders[p]
	pile, field := b.sources(g.materialsFrom())
	for _, t := range appendNames(appendPlaces(room[:0], ownField, field), pile) {
		if g.checkPick(p, t).Allowed() {
			buf = append(buf, g.action(move{verb: pick}, t))
		}
	}
	return buf
}

// targetRoom holds the longest list of targets without an allocation.
type targetRoom [zones.PileCapacity + maxPlaces]target

// targets returns the legal targets of one of p's cards in the empty buf. A card
// that asks for none has one: the zero target.
func (g *Game) targets(buf []target, p core.Player, d *definition) []target {
	if d.choice == nil {
		return append(buf, target{})
	}
	b, enemy := &g.binders[p], &g.binders[p.Opponent()]
	switch d.choice.thing {
	case aFallen:
		strongest := g.strongest(b)
		buf = appendNames(buf, &b.dust)
		buf = slices.DeleteFunc(buf, func(t target) bool { return g.def(t.card).Power < strongest })
	case aFusion:
		buf = appendNames(buf, &b.fusionDeck)
	case aTrap:
		buf = appendPlaces(buf, enemyTraps, zones.FirstPlaces(trapPlaces))
	case aCreature:
		if d.choice.sides.Has(true) {
			buf = appendPlaces(buf, ownField, b.occupied)
		}
		if d.choice.sides.Has(false) {
			buf = appendPlaces(buf, enemyField, enemy.occupied)
		}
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
	for _, place := range s.List() {
		buf = append(buf, target{zone: z, place: place})
	}
	return buf
}

func appendNames(buf []target, pile *zones.Pile) []target {
	cards, seen := pile.Cards(), zones.Seen(0)
	for i, card := range cards {
		if !seen.Repeats(cards, i) {
			buf = append(buf, target{zone: byName, card: card})
		}
	}
	return buf
}
