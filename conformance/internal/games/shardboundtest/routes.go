package shardboundtest

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/shardbound"
)

// A router makes the scripted scenes of one pool.
type router struct {
	stager
	// plain is the plainest creature.
	plain  string
	scenes []generate.Scene
}

// Routes implements compare.Checks. Each card is played in each situation, each creature fights
// in each cell of the table, and each trap meets each way of attacking and of arriving.
func (Checks) Routes(pool generate.Pool) []generate.Scene {
	r := &router{stager: stager{pool: pool}}
	r.plain = generate.Best(pool, r.cards(shardbound.CreatureCard), func(c shardbound.Card) int {
		return -100*len(c.Effects) - 20*len(c.Keywords) - c.Level
	})
	for _, name := range r.cards(mainKinds...) {
		r.played(name)
	}
	for _, name := range r.cards(shardbound.CreatureCard, shardbound.FusionCard) {
		r.fights(name)
	}
	for _, name := range r.cards(shardbound.TrapCard) {
		r.sprung(name)
	}
	for _, name := range r.cards(shardbound.FusionCard) {
		r.fused(name)
	}
	r.turns()
	return r.scenes
}

func creatures(name string, count int, stance shardbound.Stance) (field []shardbound.Creature) {
	for _, copied := range generate.Copies(name, count) {
		field = append(field, shardbound.Creature{Card: copied, Stance: stance})
	}
	return field
}

// situations are what a card can meet. The first is the usual one.
var situations = []func(r *router, at *shardbound.Position){
	func(*router, *shardbound.Position) {},
	func(_ *router, at *shardbound.Position) {
		at.North.Field, at.South.Field, at.North.Dust = nil, nil, nil
	},
	func(r *router, at *shardbound.Position) {
		at.North.Field = creatures(r.plain, r.places(), shardbound.AttackPosition)
	},
	func(_ *router, at *shardbound.Position) { at.North.Deck, at.South.Core = nil, core.Given(1) },
	func(_ *router, at *shardbound.Position) { at.Phase = shardbound.EndPhase },
	func(r *router, at *shardbound.Position) {
		for _, trap := range generate.Copies(cmp.Or(r.cards(shardbound.TrapCard)...), 5) {
			at.North.Traps = append(at.North.Traps, shardbound.Trap{Card: trap})
		}
		at.South.Traps = at.North.Traps[:min(1, len(at.North.Traps))]
	},
}

// usual has two attackers against an attacker and a defender, and a creature in each Dust.
func (r *router) usual() shardbound.Position {
	at := shardbound.Position{Turn: 5}
	for _, b := range []*shardbound.Binder{&at.North, &at.South} {
		b.Core = core.Given(6000)
		b.Deck = generate.Copies(cmp.Or(r.cards(mainKinds...)...), 5)
		b.Dust = generate.Copies(r.plain, 1)
	}
	at.North.Field = creatures(r.plain, 2, shardbound.AttackPosition)
	at.South.Field = slices.Concat(creatures(r.plain, 1, shardbound.AttackPosition),
		creatures(r.plain, 1, shardbound.DefensePosition))
	return at
}

func (r *router) add(at shardbound.Position, script ...string) {
	r.scenes = append(r.scenes, generate.Scene{Position: at, Script: script})
}

func (r *router) played(name string) {
	verbs := map[shardbound.Kind][]string{
		shardbound.CreatureCard: {"summon ", "set "}, shardbound.SpellCard: {"cast "}, shardbound.TrapCard: {"set "},
	}
	for _, verb := range verbs[r.card(name).Kind] {
		play := verb + generate.Named(name)
		for _, situation := range situations {
			at := r.usual()
			at.North.Hand = slices.Concat([]string{name, name}, generate.Copies(r.plain, 1))
			situation(r, &at)
			r.add(at, play, "switch 3", "flip", "activate", "begin battle", play, "attack", "end battle", "summon", "switch",
				"end turn", "begin battle", "attack", "end turn", "flip", "switch")
		}
	}
}

// fights has a creature attack and be attacked, with a Power above, at and below what it meets.
func (r *router) fights(name string) {
	if r.plain == "" {
		return
	}
	for stance := range shardbound.FaceDown + 1 {
		for _, pair := range [][2]string{{name, r.plain}, {r.plain, name}} {
			attacker, target := r.card(pair[0]), r.card(pair[1])
			met := target.Power
			if stance != shardbound.AttackPosition {
				met = target.Guard
			}
			for _, power := range []int{met + 300, met, met / 2, met/2 - 1} {
				at := r.usual()
				at.Phase = shardbound.BattlePhase
				at.North.Field = []shardbound.Creature{{Card: attacker.Name, PowerChange: power - attacker.Power}}
				at.South.Field = creatures(target.Name, 1, stance)
				r.add(at, "attack 1 directly", "attack 1 at 1", "attack 1", "end battle", "switch 1")
			}
		}
	}
	for _, life := range []int{6000, r.card(name).Power, r.card(name).Power - 1} {
		at := r.usual()
		at.North.Field, at.South.Field, at.South.Core = creatures(name, 1,
			shardbound.AttackPosition), nil, core.Given(max(1, life))
		r.add(at, "activate 1", "attack 1 directly", "begin battle", "attack 1 directly", "attack 1 directly", "end turn")
	}
}

func (r *router) sprung(name string) {
	strong := generate.Best(r.pool, r.cards(shardbound.CreatureCard), func(c shardbound.Card) int { return c.Power })
	for _, script := range [][]string{{"begin battle", "attack 1", "attack 1", "attack 2"}, {"summon"},
		{"set", "end turn", "end turn", "flip"}} {
		for stance := range shardbound.FaceDown + 2 {
			at := r.usual()
			at.North.Hand = slices.Concat(generate.Copies(r.plain, 1), generate.Copies(strong, 1))
			at.North.Field = slices.Concat(creatures(strong, 1, shardbound.AttackPosition),
				at.North.Field[:min(1, len(at.North.Field))])
			at.South.Field = nil
			if stance <= shardbound.FaceDown {
				at.South.Field = creatures(r.plain, 1, stance)
			} else {
				at.North.Core = core.Given(1)
			}
			at.South.Traps = []shardbound.Trap{{Card: name}}
			r.add(at, script...)
		}
	}
}

// fused brings a Fusion creature by each spell, and then has each deed meet it.
func (r *router) fused(name string) {
	var materials []string
	for _, part := range r.card(name).Recipe {
		fitting := generate.Where(r.pool, func(c shardbound.Card) bool {
			return c.Kind == shardbound.CreatureCard &&
				fitsPart(c, part)
		})
		materials = append(materials, generate.Copies(cmp.Or(fitting...), 1)...)
	}
	for _, spell := range generate.Where(r.pool, func(c shardbound.Card) bool { return does(c, shardbound.Fuse) }) {
		for _, other := range generate.OneForEachDeed(r.pool, r.cards(shardbound.SpellCard), r.plain) {
			at := r.usual()
			at.North.FusionDeck = []string{name}
			at.North.Hand = slices.Concat([]string{spell, other}, materials)
			at.North.Dust = slices.Concat(at.North.Dust, materials)
			r.add(at, "cast "+generate.Named(spell), "switch 3", "cast "+generate.Named(other), "summon", "begin battle",
				"attack 3")
		}
	}
}

// turns has the first turns, and hands and decks at their limits, ended from each phase.
func (r *router) turns() {
	for _, turn := range []int{1, 2, 3, 30} {
		for _, active := range players {
			at := r.usual()
			at.Turn, at.Active = turn, active
			r.add(at, generate.ByTheOpponent+"end turn", "begin battle", "attack 1 at 1", "end turn", "begin battle",
				"attack", "end turn")
		}
	}
	for phase := range shardbound.EndPhase + 1 {
		for _, held := range []int{6, 7, 8} {
			at := r.usual()
			at.Phase, at.North.Hand = phase, generate.Copies(r.plain, held)
			at.South.Deck = at.South.Deck[:min(len(at.South.Deck), held-6)]
			r.add(at, "end turn", "end turn", "end turn")
		}
	}
}
