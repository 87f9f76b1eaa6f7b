package shardbound

import (
	"cmp"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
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
		buf = g.listActivations(buf, p)
	} else {
		buf = g.listAttacks(buf, p)
	}
	for _, exit := range g.exits() {
		buf = append(buf, g.action(move{verb: exit}, target{}))
	}
	return buf
}

func (g *Game) listPlays(buf []Action, p core.Player) []Action {
	maySummon := g.checkAllowance().Allowed()
	hand, seen := g.binders[p].hand.Cards(), zones.Seen(0)
	for i, card := range hand {
		switch d := g.def(card); {
		case !maySummon && d.summoned, seen.Repeats(hand, i), g.checkBar(p, card).Forbidden():
		case d.summoned:
			buf = g.listSummons(buf, p, card)
		default:
			buf = g.listSpellOrTrap(buf, p, card)
		}
	}
	return buf
}

func (g *Game) listSummons(buf []Action, p core.Player, card cardset.ID) []Action {
	for _, sacrifices := range g.sacrificeChoices(p, g.sacrificesFor(card)) {
		for _, arrival := range g.arrivals() {
			buf = append(buf, g.action(move{verb: arrival, card: card, sacrifices: sacrifices}, target{}))
		}
	}
	return buf
}

// sacrificeChoices returns the sets of sacrifices for a creature that needs so many.
func (g *Game) sacrificeChoices(p core.Player, needed int) []places {
	b := &g.binders[p]
	if g.checkRoom(b, needed).Forbidden() {
		return nil
	}
	return b.occupied.Choose(needed)
}

var everyArrival = [...]verb{summon, set, summonInDefense}

func (g *Game) arrivals() []verb {
	if g.checkArrival(summonInDefense).Forbidden() {
		return everyArrival[:2]
	}
	return everyArrival[:]
}

func (g *Game) listSpellOrTrap(buf []Action, p core.Player, card cardset.ID) []Action {
	switch {
	case g.def(card).spell:
		buf = g.listCasts(buf, p, card)
	case g.binders[p].checkTrapRoom().Allowed():
		buf = append(buf, g.action(move{verb: set, card: card}, target{}))
	}
	return buf
}

func (g *Game) listCasts(buf []Action, p core.Player, card cardset.ID) []Action {
	u := g.usualUse(p, card, "SHARD-6.2")
	if g.checkSomethingToAffect(&u).Forbidden() {
		return buf
	}
	return g.listTargets(buf, move{verb: cast, card: card}, &u)
}

// listTargets lists a move with each target of a card's usual effects, or once if they ask for none.
func (g *Game) listTargets(buf []Action, m move, u *ability.Use) []Action {
	if g.def(u.Card).choice == nil {
		return append(buf, g.action(m, target{}))
	}
	g.abilities.Candidates(u, func(r ability.Ref) bool {
		buf = append(buf, g.action(m, targetOf(u.Owner, r)))
		return true
	})
	return buf
}

func (g *Game) listActivations(buf []Action, p core.Player) []Action {
	for _, place := range g.activators(p).List() {
		buf = append(buf, g.action(move{verb: activate, place: place}, target{}))
	}
	return buf
}

// activators returns p's creatures that can use an ability.
func (g *Game) activators(p core.Player) (activators places) {
	if !g.abilities.Awaits(ability.Activated) {
		return 0
	}
	for _, place := range g.binders[p].occupied.List() {
		hasAbility := g.def(g.binders[p].field[place].card).activated != 0
		activators = activators.WithIf(place, hasAbility && g.checkActivate(p, place).Allowed())
	}
	return activators
}

func (g *Game) listPositionChanges(buf []Action, p core.Player) []Action {
	for _, place := range g.movers(p).List() {
		buf = append(buf, g.positionChange(p, place))
	}
	return buf
}

func (g *Game) positionChange(p core.Player, place uint8) Action {
	return g.action(move{verb: g.binders[p].field[place].positionVerb(), place: place}, target{})
}

// movers returns p's creatures that can change position.
func (g *Game) movers(p core.Player) (movers places) {
	b := &g.binders[p]
	for _, place := range b.occupied.List() {
		movers = movers.WithIf(place, b.field[place].isMobile())
	}
	if !g.abilities.MayHave(rooted) {
		return movers
	}
	for _, place := range movers.List() {
		if g.has(&b.field[place], rooted) {
			movers = movers.Without(place)
		}
	}
	return movers
}

func (g *Game) listAttacks(buf []Action, p core.Player) []Action {
	victims := g.victims(p.Opponent())
	for _, place := range g.attackers(p).List() {
		for _, t := range victims {
			buf = append(buf, g.action(move{verb: attack, place: place}, t))
		}
	}
	return buf
}

// attackers returns p's creatures that can attack.
func (g *Game) attackers(p core.Player) (attackers places) {
	b := &g.binders[p]
	for _, place := range b.occupied.List() {
		attackers = attackers.WithIf(place, g.checkAttacker(&b.field[place]).Allowed())
	}
	return attackers
}

// victims returns what can be attacked on p's side. The list must not be changed.
func (g *Game) victims(p core.Player) []target {
	b := &g.binders[p]
	creatures := cmp.Or(g.luring(p), b.occupied)
	if b.checkAttackTarget(target{}).Allowed() {
		return victimLists[creatures]
	}
	return victimLists[creatures][1:]
}

// victimLists have the direct attack, and then each creature of a set.
var victimLists = func() (lists [1 << maxPlaces][]target) {
	for set := range lists {
		lists[set] = appendPlaces([]target{{}}, enemyField, places(set))
	}
	return lists
}()

func (g *Game) listAnswers(buf []Action, s step) []Action {
	p := s.chooser()
	b := &g.binders[p]
	switch s.kind {
	case onSummon:
		u := g.onSummonOf(s)
		return g.listTargets(buf, move{verb: choose}, &u)
	case resolving:
		g.eachAnswer(func(a Action, _ ability.Answer) { buf = append(buf, a) })
		return buf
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
	for _, place := range b.trapped().List() {
		if g.checkTrap(s, place).Forbidden() {
			continue
		}
		m, listed := move{verb: spring, place: place}, len(buf)
		u := g.trapUse(s, place)
		buf = g.listTargets(buf, m, &u)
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
		isAsked := t.zone == ownField || g.def(t.card).offers&g.def(g.fusion.creature).asks != 0
		if isAsked && g.checkPick(p, t).Allowed() {
			buf = append(buf, g.action(move{verb: pick}, t))
		}
	}
	return buf
}

// targetRoom holds the longest list of targets without an allocation.
type targetRoom [zones.PileCapacity + maxPlaces]target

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
