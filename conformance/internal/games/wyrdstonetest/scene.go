package wyrdstonetest

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/wyrdstone"
)

// A stager makes one scene.
type stager struct {
	generate.Dice
	pool    generate.Pool
	options wyrdstone.Options
	at      wyrdstone.Position
	// mover acts first, and waiter starts the next turn.
	mover, waiter *wyrdstone.Mage
	scene         generate.Scene
}

// aims are what scenes are aimed at, the likelier ones several times.
var aims = []func(*stager){
	(*stager).duel, (*stager).duel,
	(*stager).race, (*stager).race, (*stager).race,
	(*stager).turnStart, (*stager).turnStart, (*stager).turnStart, (*stager).turnStart,
	(*stager).death, (*stager).death, (*stager).death, (*stager).death,
	(*stager).threshold, (*stager).scrolls, (*stager).scrolls,
	(*stager).wrath, (*stager).wrath, (*stager).crowd, (*stager).clock,
}

// Stage implements generate.Generator.
func (Checks) Stage(d generate.Dice, pool generate.Pool) generate.Scene {
	s := &stager{Dice: d, pool: pool, options: generate.OptionsOf[wyrdstone.Options](pool.Options)}
	s.at = wyrdstone.Position{Turn: d.Among(4, 5, 12, 31), Active: d.Seat()}
	s.at.RoundEnding = s.options.CountRounds && d.OneIn(2)
	s.mover, s.waiter = s.at.Side(s.at.Active), s.at.Side(s.at.Active.Opponent())
	s.mover.Health, s.waiter.Health = core.Given(s.Among(12, 12, 20, 58)), core.Given(s.Among(12, 12, 20, 58))
	s.scene.Moves = 1
	generate.Pick(d, aims)(s)
	s.stayBelowThresholds(s.mover)
	s.stayBelowThresholds(s.waiter)
	s.scene.Position = s.at
	return s.scene
}

func (s *stager) card(name string) wyrdstone.Card {
	return generate.CardOf[wyrdstone.Card](s.pool, name)
}

// cards returns those of some kinds that have one of some triggers, or any if none is given.
func (s *stager) cards(kinds []wyrdstone.Kind, triggers ...wyrdstone.Trigger) []string {
	return generate.Where(s.pool, func(c wyrdstone.Card) bool {
		return slices.Contains(kinds, c.Kind) && (len(triggers) == 0 || len(effectsOf(c, triggers...)) > 0)
	})
}

var (
	creatureKinds = []wyrdstone.Kind{wyrdstone.CreatureCard, wyrdstone.TokenCard}
	scrollKinds   = []wyrdstone.Kind{wyrdstone.CreatureCard, wyrdstone.SpellCard}
	skillKinds    = []wyrdstone.Kind{wyrdstone.SkillCard}
	artifactKinds = []wyrdstone.Kind{wyrdstone.ArtifactCard}
	runeKinds     = []wyrdstone.Kind{wyrdstone.RuneCard}
	standingKinds = slices.Concat(creatureKinds, skillKinds, artifactKinds)
)

// anyCreature favours the plainest, as they leave least in doubt.
func (s *stager) anyCreature() string {
	one, other := generate.Pick(s, s.cards(creatureKinds)), generate.Pick(s, s.cards(creatureKinds[:1]))
	if other != "" && len(s.card(other).Effects) <= len(s.card(one).Effects) {
		return other
	}
	return one
}

// add gives a mage a card: a creature in the next lane, unhurt, scratched or about to die.
func (s *stager) add(m *wyrdstone.Mage, name string) {
	switch card := s.card(name); card.Kind {
	case wyrdstone.SkillCard:
		m.Skills = append(m.Skills, name)
	case wyrdstone.ArtifactCard:
		m.Artifacts = append(m.Artifacts, name)
	case wyrdstone.CreatureCard, wyrdstone.TokenCard:
		wounds := s.Among(0, 0, 1, card.Health-1, card.Health-2, s.IntN(card.Health))
		if len(m.Lanes) < s.lanes() {
			m.Lanes = append(m.Lanes, wyrdstone.Creature{Card: name, Wounds: max(0, min(wounds, card.Health-1))})
		}
	}
}

func (s *stager) lanes() int { return cmp.Or(s.options.Lanes, 6) }

func (s *stager) addCreatures(m *wyrdstone.Mage, count int) {
	for range count {
		s.add(m, s.anyCreature())
	}
}

// shuffle puts a side's creatures in another order, now and then with an empty lane.
func (s *stager) shuffle(m *wyrdstone.Mage, gaps int) {
	for ; gaps > 0 && len(m.Lanes) < s.lanes(); gaps-- {
		m.Lanes = append(m.Lanes, wyrdstone.Creature{})
	}
	for i := range m.Lanes {
		j := s.IntN(i + 1)
		m.Lanes[i], m.Lanes[j] = m.Lanes[j], m.Lanes[i]
	}
}

// afflict puts on a mage, or on one of their creatures, an effect that a card of the pool gives.
func (s *stager) afflict(m *wyrdstone.Mage, deeds ...wyrdstone.Deed) {
	var effects []wyrdstone.Effect
	for _, card := range undertest.OwnCards[wyrdstone.Card](s.pool.Cards) {
		effects = append(effects, card.Effects...)
	}
	isOther := func(e wyrdstone.Effect) bool { return !slices.Contains(deeds, e.Do) }
	e := generate.Pick(s, slices.DeleteFunc(effects, isOther))
	given := wyrdstone.Temporary{Kind: e.Do, Amount: e.Amount, Turns: max(1, e.Turns-s.UpTo(1))}
	switch lane := s.IntN(max(1, len(m.Lanes))); {
	case e.Do == "":
	case slices.Contains([]wyrdstone.Target{wyrdstone.Owner, wyrdstone.Opponent, wyrdstone.BothMages}, e.Target):
		m.Effects = append(m.Effects, given)
	case lane < len(m.Lanes) && m.Lanes[lane].Card != "":
		m.Lanes[lane].Effects = append(m.Lanes[lane].Effects, given)
	}
}

// weaken leaves a mage with so little health that the order of things can decide the battle.
func (s *stager) weaken(m *wyrdstone.Mage) { m.Health = core.Given(1 + s.UpTo(4)) }

func setEnergy(e *wyrdstone.Energy, element wyrdstone.Element, n int) {
	if i := slices.Index(elements, element); i >= 0 {
		*[...]*int{&e.Fire, &e.Water, &e.Air, &e.Earth, &e.Death}[i] = max(0, n)
	}
}

// stayBelowThresholds keeps a Werewolf from standing where it would have changed already,
// and a wolf from standing where it might change back.
func (s *stager) stayBelowThresholds(m *wyrdstone.Mage) {
	for _, card := range undertest.OwnCards[wyrdstone.Card](s.pool.Cards) {
		for _, e := range effectsOf(card, wyrdstone.EnergyAbove) {
			has, lanes := byElement(m.Energy)[e.Watch], cardsIn(m.Lanes)
			switch {
			case e.Do != wyrdstone.Transform:
			case slices.Contains(lanes, card.Name):
				setEnergy(&m.Energy, e.Watch, min(has, e.Above))
				for i := range m.Lanes {
					if m.Lanes[i].Card == s.card(e.Card).Name {
						m.Lanes[i] = wyrdstone.Creature{Card: card.Name}
					}
				}
			case slices.Contains(lanes, e.Card):
				setEnergy(&m.Energy, e.Watch, max(has, e.Above+1))
			}
		}
	}
}
