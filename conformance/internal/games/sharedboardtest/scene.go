package sharedboardtest

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/sharedboard"
)

// A stager makes one scene.
type stager struct {
	generate.Dice
	pool       generate.Pool
	at         sharedboard.Position
	own, enemy *sharedboard.Side
	scene      generate.Scene
}

// aims are what scenes are aimed at, the likelier ones several times.
var aims = []func(*stager){
	(*stager).fight, (*stager).fight, (*stager).play, (*stager).play, (*stager).play,
	(*stager).abilities, (*stager).turnEnd, (*stager).turnEnd, (*stager).fullZones, (*stager).clock,
}

// Stage implements generate.Generator.
func (Checks) Stage(d generate.Dice, pool generate.Pool) generate.Scene {
	s := &stager{Dice: d, pool: pool, at: sharedboard.Position{Turn: d.Among(3, 6, 15), Active: d.Seat()}}
	s.own, s.enemy = s.at.Side(s.at.Active), s.at.Side(s.at.Active.Opponent())
	for _, side := range []*sharedboard.Side{s.own, s.enemy} {
		side.Hero = generate.Pick(s, s.cards(sharedboard.HeroCard))
		side.Life = core.Given(min(s.Among(20, 10, 10, 3, 1), cmp.Or(s.card(side.Hero).Life, 30)))
		side.Deck = s.Names(s.Among(4, 4, 2, 1, 0), s.cards(deckKinds...))
	}
	generate.Pick(d, aims)(s)
	s.scene.Position = s.at
	return s.scene
}

func (s *stager) card(name string) sharedboard.Card {
	return generate.CardOf[sharedboard.Card](s.pool, name)
}

func (s *stager) cards(kinds ...sharedboard.Kind) []string {
	return generate.Where(s.pool, func(c sharedboard.Card) bool { return slices.Contains(kinds, c.Kind) })
}

// permanents returns the beings and auras that have one of some triggers.
func (s *stager) permanents(triggers ...sharedboard.Trigger) []string {
	return generate.Where(s.pool, func(c sharedboard.Card) bool {
		return (c.Kind == sharedboard.BeingCard || c.Kind == sharedboard.AuraCard) && len(effectsOf(c, triggers...)) > 0
	})
}

// add puts cards on a board: a being unhurt, scratched or about to be destroyed.
func (s *stager) add(side *sharedboard.Side, names ...string) {
	for _, name := range names {
		health := s.card(name).Health
		damage := max(0, min(s.Among(0, 0, 1, health-1), health-1))
		side.Board = append(side.Board, sharedboard.Permanent{Card: name, Damage: damage})
	}
}

func (s *stager) addBeings(side *sharedboard.Side, count int) {
	s.add(side, s.Names(count, s.cards(sharedboard.BeingCard))...)
}

// fight has beings of any keywords, cards that answer their deaths, and a life near an attack.
func (s *stager) fight() {
	s.scene.Moves = 4
	s.addBeings(s.own, 1+s.UpTo(1))
	s.addBeings(s.enemy, s.Among(0, 1, 1, 2, 3))
	for _, side := range []*sharedboard.Side{s.own, s.enemy} {
		watchers := s.permanents(sharedboard.Passive, sharedboard.OnDestroyed, sharedboard.AllyDestroyed)
		s.add(side, s.Names(s.UpTo(2), watchers)...)
	}
	if len(s.own.Board) > 0 && s.OneIn(3) {
		s.enemy.Life = core.Given(max(1, min(s.Near(s.card(s.own.Board[0].Card).Attack), s.enemy.Life.Or(0))))
	}
}

// play has cards whose cost the energy and Cheat just cover, or just do not.
func (s *stager) play() {
	s.scene.Moves = 2 + s.IntN(5)
	s.own.Hand = s.Names(1+s.UpTo(3), s.cards(deckKinds...))
	s.at.Sharedboard = s.Names(s.UpTo(1), s.cards(deckKinds...))
	s.own.Cheat = s.Among(0, 0, 0, 1, 1, 2)
	s.own.Energy = max(0, s.Among(8, s.Near(s.card(generate.Pick(s, s.own.Hand)).Cost-s.own.Cheat)))
	s.enemy.Hand = s.Names(s.UpTo(1), s.own.Hand)
	s.enemy.Cheat = len(s.enemy.Hand) * s.UpTo(2)
	s.own.Afterlife = s.Names(s.UpTo(2), s.cards(deckKinds...))
	s.addBeings(s.own, s.UpTo(2))
	s.addBeings(s.enemy, s.UpTo(3))
	s.add(s.enemy, s.Names(s.UpTo(1), s.cards(sharedboard.AuraCard))...)
}

// abilities has some to use, with Battle Fever and without, over several turns.
func (s *stager) abilities() {
	s.scene.Moves = 8
	s.own.Energy = s.Among(8, 1, 2)
	s.own.Cheat = s.UpTo(1)
	if len(effectsOf(s.card(s.enemy.Hero), sharedboard.Activated)) > 0 && s.OneIn(2) {
		s.enemy.HeroUsed = []int{1}
	}
	s.add(s.own, s.Names(1+s.UpTo(1), s.permanents(sharedboard.Activated))...)
	for i, c := range s.own.Board {
		s.own.Board[i].Fever = s.card(c.Card).Kind == sharedboard.BeingCard && s.OneIn(2)
	}
	s.addBeings(s.enemy, s.UpTo(2))
}

// turnEnd is near the turns of Cheat and of the most energy, with a hand near its limit.
func (s *stager) turnEnd() {
	s.scene.Moves = 1 + s.IntN(3)
	s.at.Turn = s.Among(1, 1, 2, 4, 7, 8, 9, 9, 10, 11, 16, 40)
	s.own.Energy = s.UpTo(2)
	s.enemy.Hand = s.Names(s.Among(0, 0, 9, 10), s.cards(deckKinds...))
	for _, side := range []*sharedboard.Side{s.own, s.enemy} {
		side.Cheat = s.UpTo(1)
		s.add(side, s.Names(s.UpTo(3), s.permanents(sharedboard.TurnStart, sharedboard.TurnEnd))...)
	}
	s.addBeings(s.enemy, s.UpTo(2))
}

// fullZones has a board and a hand at their limits, or one short.
func (s *stager) fullZones() {
	s.scene.Moves = 5
	s.own.Energy = 8
	s.addBeings(s.own, s.Among(8, 7, 1))
	s.add(s.own, s.Names(s.Among(4, 3, 0), s.cards(sharedboard.AuraCard))...)
	s.addBeings(s.enemy, s.UpTo(3))
	s.own.Hand = s.Names(s.Among(10, 9, 3, 2), s.cards(deckKinds...))
	s.enemy.Hand = s.Names(s.Among(10, 0), s.cards(deckKinds...))
	s.own.Afterlife = s.Names(2, s.cards(sharedboard.BeingCard))
}

// clock lets time pass, with extensions left and with none.
func (s *stager) clock() {
	s.scene.Moves = 6
	s.scene.Waits = generate.Waits(90)
	extensions := generate.OptionsOf[sharedboard.Options](s.pool.Options).Extensions.Or(3)
	s.own.ExtensionsUsed = s.Among(0, extensions, extensions, max(0, extensions-1))
	s.enemy.ExtensionsUsed = s.own.ExtensionsUsed
	s.addBeings(s.own, s.UpTo(1))
	if s.OneIn(2) { // two waits end the turn, whatever is done between them
		s.scene.Waits = []string{"wait 50"}
		s.addBeings(s.own, 1)
		s.own.Hand = s.Names(1, s.cards(deckKinds...))
		s.own.Energy = 8
	}
}
