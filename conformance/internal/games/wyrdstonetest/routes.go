package wyrdstonetest

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/wyrdstone"
)

// A router makes the scripted scenes of one pool.
type router struct {
	stager
	// plain is the plainest creature that can strike.
	plain  string
	scenes []generate.Scene
}

// Routes implements compare.Checks. Each card is played or stands in play in each situation, and
// cards of the steps and stages meet in pairs.
func (Checks) Routes(pool generate.Pool) []generate.Scene {
	r := &router{stager: stager{pool: pool, options: generate.OptionsOf[wyrdstone.Options](pool.Options)}}
	r.plain = generate.Best(pool, r.cards(creatureKinds), func(c wyrdstone.Card) int {
		return min(1, c.Attack) - 4*len(c.Effects) - 2*len(c.Keywords)
	})
	for _, name := range r.cards(slices.Concat(scrollKinds, runeKinds)) {
		r.played(name)
	}
	for _, name := range r.cards(standingKinds) {
		r.standing(name)
	}
	r.pairs([]wyrdstone.Trigger{wyrdstone.TurnStart, wyrdstone.EnergyGain}, false)
	r.pairs(onDeaths, true)
	r.rounds()
	r.turns()
	return r.scenes
}

// situations are what a card can meet. The first is the usual one.
var situations = []func(r *router, at *wyrdstone.Position){
	func(*router, *wyrdstone.Position) {},
	func(r *router, at *wyrdstone.Position) {
		for len(at.North.Lanes) < r.lanes()-1 && r.plain != "" {
			r.put(&at.North, r.plain, false)
		}
	},
	func(_ *router, at *wyrdstone.Position) { at.South.Lanes = nil },
	func(_ *router, at *wyrdstone.Position) {
		at.North.Health, at.South.Health = core.Given(1), core.Given(1)
	},
	func(_ *router, at *wyrdstone.Position) { at.Turn = wrathTurn + 2 },
}

func (r *router) usual() wyrdstone.Position {
	at := wyrdstone.Position{Turn: 5}
	at.North.Health, at.South.Health = core.Given(14), core.Given(14)
	r.put(&at.South, r.plain, false)
	return at
}

// put gives a mage a card: a creature in the next lane, unhurt or about to die.
func (r *router) put(m *wyrdstone.Mage, name string, isDying bool) {
	switch card := r.card(name); {
	case card.Kind == wyrdstone.SkillCard:
		m.Skills = append(m.Skills, name)
	case card.Kind == wyrdstone.ArtifactCard:
		m.Artifacts = append(m.Artifacts, name)
	case name != "" && isDying:
		m.Lanes = append(m.Lanes, wyrdstone.Creature{Card: name, Wounds: card.Health - 1})
	case name != "":
		m.Lanes = append(m.Lanes, wyrdstone.Creature{Card: name})
	}
}

func (r *router) add(at wyrdstone.Position, script ...string) {
	r.stayBelowThresholds(&at.North)
	r.stayBelowThresholds(&at.South)
	r.scenes = append(r.scenes, generate.Scene{Position: at, Script: script})
}

// offer gives North a scroll or two of a rune, and what it costs with some to spare. It returns its line.
func (r *router) offer(at *wyrdstone.Position, name string, spare int) string {
	card := r.card(name)
	if card.Kind == wyrdstone.RuneCard {
		at.North.Belt = generate.Copies(name, min(2, cmp.Or(r.options.BeltSize, 2)))
		return "use " + generate.Named(name)
	}
	at.North.Scrolls = append(at.North.Scrolls, name)
	for _, element := range elements {
		cost := costOf(card, element)
		setEnergy(&at.North.Energy, element, cost+spare)
		if cost > 0 && spare < 0 { // only the first part of the cost falls short
			spare = 4
		}
	}
	if card.Kind == wyrdstone.SpellCard {
		return "cast " + generate.Named(name)
	}
	return "summon " + generate.Named(name)
}

func (r *router) played(name string) {
	for _, situation := range situations {
		at := r.usual()
		r.put(&at.North, r.plain, false)
		play := r.offer(&at, name, 0)
		situation(r, &at)
		r.add(at, play, generate.ByTheOpponent+play, play, "pass", play, "pass", "pass")
	}
	for _, spare := range []int{-1, 3} {
		at := r.usual()
		play := r.offer(&at, name, spare)
		r.add(at, "wait 40", play, "wait 10", play, "wait 15")
	}
}

// standing has a card start turns, strike beside another, be struck, and see each energy near its number.
func (r *router) standing(name string) {
	for _, situation := range situations {
		for _, isDying := range []bool{false, true} {
			at := r.usual()
			r.put(&at.North, r.plain, isDying)
			r.put(&at.North, name, isDying)
			r.put(&at.South, r.plain, isDying)
			situation(r, &at)
			r.add(at, "pass", "pass", "pass")
			at.Active = core.South
			r.add(at, "pass", "pass")
		}
	}
	if len(effectsOf(r.card(name), onEnergy...)) == 0 {
		return
	}
	for _, other := range generate.OneForEachDeed(r.pool, r.cards(slices.Concat(scrollKinds, runeKinds)), r.plain) {
		for short := range 3 {
			at := r.usual()
			r.put(&at.North, name, false)
			play := r.offer(&at, other, 0)
			for _, e := range effectsOf(r.card(name), wyrdstone.EnergyAbove) {
				setEnergy(&at.North.Energy, e.Watch, e.Above-short)
			}
			r.add(at, play, "pass", "pass", "pass")
		}
	}
}

// pairs has any two of the first cards that have some triggers, where a mage or a creature is
// about to die, so that their order can show.
func (r *router) pairs(triggers []wyrdstone.Trigger, isOnADeath bool) {
	const mostOfAKind = 5
	var names []string
	for _, kinds := range [][]wyrdstone.Kind{creatureKinds, skillKinds, artifactKinds} {
		all := r.cards(kinds, triggers...)
		names = append(names, all[:min(len(all), mostOfAKind)]...)
	}
	for _, first := range names {
		for _, second := range names {
			for _, health := range []int{14, 1} {
				at := r.usual()
				at.North.Health, at.South.Health, at.South.Lanes = core.Given(health), core.Given(14), nil
				r.put(&at.North, r.plain, !isOnADeath)
				for _, name := range []string{first, second} {
					holder := &at.South
					if len(effectsOf(r.card(name), wyrdstone.EnemyDeath)) > 0 {
						holder = &at.North
					}
					r.put(holder, name, true)
				}
				r.put(&at.South, r.plain, true)
				r.add(at, "pass")
			}
		}
	}
}

// rounds has both mages play a scroll, while a creature faces nothing, or one that it kills.
func (r *router) rounds() {
	scroll := generate.Best(r.pool, r.cards(creatureKinds[:1]), func(c wyrdstone.Card) int { return -len(c.Effects) })
	for _, facing := range []int{0, r.lanes()} {
		if scroll == "" || r.plain == "" {
			return
		}
		at := r.usual()
		play := r.offer(&at, scroll, 0)
		at.South.Energy, at.South.Scrolls = at.North.Energy, at.North.Scrolls
		at.North.Lanes = []wyrdstone.Creature{{Card: r.plain, AttackChange: min(facing, 1) * r.card(r.plain).Health}}
		at.South.Health, at.South.Lanes = core.Given(50), make([]wyrdstone.Creature, facing)
		if facing > 0 {
			at.South.Lanes[0].Card, at.South.Lanes[facing-1].Card = r.plain, r.plain
		}
		r.add(at, play+" in lane 2", play+" in lane 3")
	}
}

// turns has each turn near the Wrath and the draw, with healths near its damage, and the clock.
func (r *router) turns() {
	for _, turn := range []int{1, 2, wrathTurn - 2, wrathTurn - 1, wrathTurn, wrathTurn + 5, lastTurn - 2,
		lastTurn - 1, lastTurn} {
		due := max(1, wrathOn(turn))
		for _, healths := range [][2]int{{58, 57}, {due, 50}, {50, due}, {due, due}, {due + 1, due + 1}} {
			at := wyrdstone.Position{Turn: turn}
			at.North.Health, at.South.Health = core.Given(healths[0]), core.Given(healths[1])
			r.add(at, "pass", "pass", "pass")
		}
	}
	for _, script := range [][]string{{"wait 59", "pass", "wait 59", "wait 2"}, {"wait 31", "wait 31"}, {"wait 61"}} {
		r.add(r.usual(), script...)
	}
}
