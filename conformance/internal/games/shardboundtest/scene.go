package shardboundtest

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/shardbound"
)

// A stager makes one scene.
type stager struct {
	generate.Dice
	pool       generate.Pool
	at         shardbound.Position
	own, enemy *shardbound.Binder
	moves      int
}

// aims are what scenes are aimed at, the likelier ones several times.
var aims = []func(*stager){
	(*stager).fight, (*stager).fight, (*stager).fight, (*stager).fight, (*stager).fight,
	(*stager).summon, (*stager).summon, (*stager).spell, (*stager).spell,
	(*stager).fusion, (*stager).turnEnd, (*stager).crowd,
}

// Stage implements generate.Generator.
func (Checks) Stage(d generate.Dice, pool generate.Pool) generate.Scene {
	s := &stager{Dice: d, pool: pool, at: shardbound.Position{Turn: d.Among(3, 4, 9, 2, 1), Active: d.Seat()}}
	s.own, s.enemy = s.at.Side(s.at.Active), s.at.Side(s.at.Active.Opponent())
	for _, b := range []*shardbound.Binder{s.own, s.enemy} {
		b.Core = core.Given(s.Among(8000, 5000, 5000, 300, 1))
		b.Deck = s.Names(s.Among(3, 3, 2, 1, 0), s.cards(mainKinds...))
	}
	generate.Pick(d, aims)(s)
	return generate.Scene{Position: s.at, Moves: s.moves}
}

var mainKinds = []shardbound.Kind{shardbound.CreatureCard, shardbound.SpellCard, shardbound.TrapCard}

func (s *stager) card(name string) shardbound.Card {
	return generate.CardOf[shardbound.Card](s.pool, name)
}

func (s *stager) cards(kinds ...shardbound.Kind) []string {
	return generate.Where(s.pool, func(c shardbound.Card) bool { return slices.Contains(kinds, c.Kind) })
}

func (s *stager) places() int {
	return cmp.Or(generate.OptionsOf[shardbound.Options](s.pool.Options).CreaturePlaces, 5)
}

func (s *stager) addCreatures(b *shardbound.Binder, count int) {
	room := s.places() - len(b.Field)
	for _, name := range s.Names(min(count, room), s.cards(shardbound.CreatureCard, shardbound.FusionCard)) {
		stance := shardbound.Stance(s.IntN(3))
		if s.card(name).Kind == shardbound.FusionCard {
			stance %= shardbound.FaceDown
		}
		b.Field = append(b.Field, shardbound.Creature{Card: name, Stance: stance})
	}
}

func (s *stager) addTraps(b *shardbound.Binder, count int) {
	for _, name := range s.Names(count, s.cards(shardbound.TrapCard)) {
		b.Traps = append(b.Traps, shardbound.Trap{Card: name})
	}
}

// fight has an attacker whose Power is at, above or below what it meets, and a Core that its
// damage just takes or just does not.
func (s *stager) fight() {
	s.at.Phase = shardbound.BattlePhase
	s.at.Turn = max(s.at.Turn, s.Among(2, 2, 2, 1))
	s.moves = 4
	s.addCreatures(s.own, 1+s.UpTo(1))
	s.addCreatures(s.enemy, s.Among(1, 1, 1, 2, 0))
	s.addTraps(s.enemy, s.Among(0, 0, 1, 1, 2))
	if len(s.own.Field) == 0 {
		return
	}
	attacker, target := &s.own.Field[0], blame.ItemAt(s.enemy.Field, 1)
	attacker.Stance = shardbound.AttackPosition
	power, met := s.card(attacker.Card).Power, s.card(target.Card).Power
	if target.Stance != shardbound.AttackPosition {
		met = s.card(target.Card).Guard / s.Among(1, 1, 2)
	}
	if s.OneIn(2) {
		attacker.PowerChange = s.Near(met) - power
	} else if s.OneIn(4) {
		attacker.TurnChange = s.Among(700, -700, -5000)
	}
	if target.Card != "" && s.OneIn(4) {
		s.enemy.Field[0].TurnChange = s.Among(500, -500, -5000)
	}
	if lead := power + attacker.PowerChange - met; s.OneIn(3) {
		s.own.Core = core.Given(max(1, s.Near(-lead)))
		s.enemy.Core = core.Given(max(1, s.Near(lead)))
	}
}

// summon has creatures to play, with few or many to sacrifice, to flip and to switch.
func (s *stager) summon() {
	s.at.Phase = shardbound.Phase(s.Among(0, 0, 0, 2))
	s.moves = 2 + s.IntN(5)
	s.own.Hand = s.Names(1+s.UpTo(2), s.cards(shardbound.CreatureCard))
	s.own.Dust = s.Names(s.UpTo(2), s.cards(shardbound.CreatureCard))
	s.addCreatures(s.own, s.Among(0, 1, 2, 2, s.places()))
	s.addCreatures(s.enemy, s.UpTo(2))
	s.addTraps(s.enemy, s.IntN(2))
}

// spell has spells and traps to play, with little or nothing to affect.
func (s *stager) spell() {
	s.at.Phase = shardbound.Phase(s.Among(0, 0, 0, 2))
	s.moves = 2 + s.IntN(6)
	s.own.Hand = s.Names(1+s.UpTo(2), s.cards(shardbound.SpellCard, shardbound.TrapCard))
	s.own.Dust = s.Names(s.UpTo(3), s.cards(shardbound.CreatureCard, shardbound.FusionCard))
	s.addCreatures(s.own, s.UpTo(2))
	s.addCreatures(s.enemy, s.UpTo(3))
	s.addTraps(s.own, s.Among(0, 0, 0, 4, 5))
	s.addTraps(s.enemy, s.UpTo(1))
}

// fusion has a Fusion spell, its creature, and materials that mostly fit.
func (s *stager) fusion() {
	s.moves = 7
	s.own.FusionDeck = s.Names(1, s.cards(shardbound.FusionCard))
	s.own.Hand = slices.Concat(
		s.Names(1, generate.Where(s.pool, func(c shardbound.Card) bool { return does(c, shardbound.Fuse) })),
		s.Names(s.IntN(2), generate.Where(s.pool, func(c shardbound.Card) bool { return does(c, shardbound.Unbind) })),
	)
	fromDust := aimsAt(s.card(blame.ItemAt(s.own.Hand, 1)), shardbound.OwnDust)
	for _, part := range s.card(blame.ItemAt(s.own.FusionDeck, 1)).Recipe {
		name := generate.Pick(s, generate.Where(s.pool, func(c shardbound.Card) bool {
			return fitsPart(c, part) || c.Level > 0 && s.OneIn(20)
		}))
		switch {
		case name == "":
		case fromDust:
			s.own.Dust = append(s.own.Dust, name)
		case s.card(name).Kind == shardbound.FusionCard || s.OneIn(2):
			s.own.Field = append(s.own.Field, shardbound.Creature{Card: name})
		default:
			s.own.Hand = append(s.own.Hand, name)
		}
	}
	s.own.Hand = append(s.own.Hand, s.Names(s.UpTo(1), s.cards(shardbound.CreatureCard))...)
	s.addTraps(s.enemy, s.UpTo(1))
}

// turnEnd has a hand at its limit or beside it, and decks that run out.
func (s *stager) turnEnd() {
	s.at.Phase = shardbound.Phase(s.IntN(3))
	s.moves = 5
	s.own.Hand = s.Names(s.Among(5, 6, 7, 8), s.cards(mainKinds...))
}

// crowd has full zones.
func (s *stager) crowd() {
	s.moves = 10
	for _, b := range []*shardbound.Binder{s.own, s.enemy} {
		s.addCreatures(b, s.places()-s.UpTo(2))
		s.addTraps(b, 5-s.IntN(6))
		b.Hand = s.Names(4, s.cards(mainKinds...))
		b.Dust = s.Names(3, s.cards(mainKinds...))
		b.FusionDeck = s.Names(1, s.cards(shardbound.FusionCard))
	}
}
