package wyrdstonetest

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/wyrdstone"
)

// What scenes are aimed at.

// duel is one strike, on a creature or past it.
func (s *stager) duel() {
	s.addCreatures(s.mover, 1)
	s.addCreatures(s.waiter, 1+s.UpTo(1))
	s.shuffle(s.waiter, s.UpTo(1))
	if s.OneIn(4) {
		victim := generate.Pick(s, []*wyrdstone.Mage{s.mover, s.waiter})
		s.afflict(victim, wyrdstone.Poison, wyrdstone.Stun, wyrdstone.Buff)
		s.scene.Moves = 1 + s.IntN(4)
	}
	if s.OneIn(4) {
		s.weaken(s.waiter)
	}
}

// race has several attackers, whose order shows by a death or by the end of the battle.
func (s *stager) race() {
	keepers := generate.Where(s.pool, isKeeper)
	s.addCreatures(s.mover, s.Among(1, 1, 1, 1, 2))
	if len(keepers) > 0 && s.OneIn(2) {
		s.add(s.mover, generate.Pick(s, keepers))
	} else {
		s.addCreatures(s.mover, 1)
	}
	s.shuffle(s.mover, 0)
	s.addCreatures(s.waiter, 1)
	if s.OneIn(3) {
		s.add(s.waiter, generate.Pick(s, s.cards(standingKinds, onDeaths...)))
	} else {
		s.waiter.Health = core.Given(s.Among(1, 1, 2, 3))
	}
	s.shuffle(s.waiter, len(s.mover.Lanes)-len(s.waiter.Lanes))
}

// turnStart has cards for two or three of the steps that start a turn.
func (s *stager) turnStart() {
	first := s.IntN(4)
	s.addCreatures(s.waiter, s.UpTo(1))
	picked := []int{first + 1, first, s.IntN(5)}[:s.Among(2, 2, 2, 3)]
	slices.SortFunc(picked, func(a, b int) int { return cmp.Compare(a%2, b%2) }) // a poison needs its creature first
	for _, step := range picked {
		switch step {
		case 0:
			s.addWatcher(s.waiter)
		case 1:
			s.addCreatures(s.waiter, 1-min(1, len(s.waiter.Lanes)))
			s.afflict(s.waiter, wyrdstone.Poison)
		default:
			kinds := [][]wyrdstone.Kind{creatureKinds, skillKinds, artifactKinds}[step-2]
			s.add(s.waiter, generate.Pick(s, s.cards(kinds, wyrdstone.TurnStart)))
		}
	}
	if s.OneIn(6) {
		s.add(s.mover, generate.Pick(s, s.cards(standingKinds, wyrdstone.TurnStart)))
		s.waiter.Lanes, s.waiter.Skills, s.waiter.Artifacts = nil, nil, nil
	}
	s.addCreatures(s.mover, s.UpTo(1))
	s.shuffle(s.waiter, 0)
	s.weakenSome()
}

func (s *stager) weakenSome() {
	for _, m := range []*wyrdstone.Mage{s.mover, s.waiter} {
		if s.OneIn(4) {
			s.weaken(m)
		}
	}
}

// addWatcher adds a card that answers energy, with its threshold just ahead.
func (s *stager) addWatcher(m *wyrdstone.Mage) {
	name := generate.Pick(s, s.cards(standingKinds, onEnergy...))
	s.add(m, name)
	for _, e := range effectsOf(s.card(name), wyrdstone.EnergyAbove) {
		setEnergy(&m.Energy, e.Watch, e.Above-s.Among(0, 0, 0, 1, 1, 2))
	}
}

// death has a strike that kills, and cards for two or three of its stages.
func (s *stager) death() {
	first := s.IntN(3)
	picked := []int{first, first + 1, s.IntN(4)}[:s.Among(1, 2, 2, 2, 2, 3)]
	victim := s.anyCreature()
	if slices.Contains(picked, 0) {
		victim = cmp.Or(generate.Pick(s, s.cards(creatureKinds, wyrdstone.OnDeath)), victim)
	}
	s.addCreatures(s.mover, 1)
	if s.add(s.waiter, victim); victim != "" {
		s.waiter.Lanes[0].Wounds = s.card(victim).Health - 1
	}
	for _, stage := range picked {
		if stage == 0 {
			continue
		}
		kinds := [][]wyrdstone.Kind{creatureKinds, skillKinds, artifactKinds}[stage-1]
		name := generate.Pick(s, s.cards(kinds, wyrdstone.AllyDeath, wyrdstone.EnemyDeath))
		if len(effectsOf(s.card(name), wyrdstone.AllyDeath)) > 0 {
			s.add(s.waiter, name)
		} else {
			s.add(s.mover, name)
		}
	}
	s.addCreatures(s.waiter, s.UpTo(2))
	if len(s.mover.Lanes) > 1 && len(s.waiter.Lanes) > 0 { // so that the killing strike is the last
		s.waiter.Lanes = slices.Insert(s.waiter.Lanes, 0, make([]wyrdstone.Creature, len(s.mover.Lanes)-1)...)
	}
	s.weakenSome()
}

// threshold has an energy that reaches a card's number, passes it or stops short.
func (s *stager) threshold() {
	m := generate.Pick(s, []*wyrdstone.Mage{s.waiter, s.waiter, s.mover})
	s.addWatcher(m)
	if m == s.mover {
		s.offerScrolls(2)
	}
	s.scene.Moves = 1 + s.UpTo(3)
}

// scrolls has scrolls whose cost the energy just covers, or just does not, and runes.
func (s *stager) scrolls() {
	s.offerScrolls(1 + s.UpTo(2))
	s.addCreatures(s.mover, s.UpTo(2))
	s.addCreatures(s.waiter, s.UpTo(3))
	s.mover.Belt = s.Names(s.UpTo(min(2, cmp.Or(s.options.BeltSize, 2))), s.cards(runeKinds))
	s.weakenSome()
	s.scene.Moves = 1 + s.UpTo(3)
}

func (s *stager) offerScrolls(count int) {
	s.mover.Scrolls = s.Some(count, s.cards(scrollKinds))
	for _, name := range s.mover.Scrolls {
		card := s.card(name)
		for _, element := range elements {
			if cost := costOf(card, element); cost > 0 {
				setEnergy(&s.mover.Energy, element, cost+s.Among(0, 0, 0, 0, 1, 1, 3, -1))
			}
		}
	}
}

// wrath is one of the late turns, mostly on a bare board, with healths near the Wrath's damage.
func (s *stager) wrath() {
	s.at.Turn = s.Among(
		wrathTurn-2, wrathTurn-1, wrathTurn, wrathTurn+1, 55,
		lastTurn-2, lastTurn-1, lastTurn-1, lastTurn,
	)
	for _, m := range []*wyrdstone.Mage{s.mover, s.waiter} {
		m.Health = core.Given(max(1, s.Among(50, 45, s.Near(s.at.Turn-wrathTurn+1))))
	}
	if s.OneIn(4) {
		generate.Pick(s, []func(){s.scrolls, s.scrolls, s.clock})()
	}
	s.scene.Moves = max(s.scene.Moves, 1+s.UpTo(2))
}

// crowd has full lanes and much equipment, for deaths that come together and in chains.
func (s *stager) crowd() {
	for _, m := range []*wyrdstone.Mage{s.mover, s.waiter} {
		for _, name := range s.Names(s.lanes()-s.UpTo(3), s.cards(creatureKinds)) {
			s.add(m, name)
		}
		s.shuffle(m, s.UpTo(2))
		m.Skills = s.Some(s.UpTo(2), s.cards(skillKinds))
		m.Artifacts = s.Some(s.UpTo(2), s.cards(artifactKinds))
		s.afflict(m, wyrdstone.Poison, wyrdstone.Stun, wyrdstone.Buff)
	}
	s.offerScrolls(3)
	s.scene.Moves = 4
}

// clock lets time pass, before and after a rune and the turn's end.
func (s *stager) clock() {
	s.mover.Belt = s.Names(min(s.IntN(3), cmp.Or(s.options.BeltSize, 2)), s.cards(runeKinds))
	s.waiter.Belt = s.mover.Belt
	s.addCreatures(s.mover, s.UpTo(1))
	s.scene.Waits = generate.Waits(60)
	s.scene.Moves = 5
}
