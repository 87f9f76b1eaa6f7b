package sharedboardtest

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/sharedboard"
)

// A router makes the scripted scenes of one pool.
type router struct {
	stager
	// being and aura are the plainest of their kinds, and killer is the being with the most attack.
	being, aura, killer string
	scenes              []generate.Scene
}

// Routes implements compare.Checks. Each card is played, and stands in play, in each situation.
func (Checks) Routes(pool generate.Pool) []generate.Scene {
	r := &router{stager: stager{pool: pool}}
	plainness := func(c sharedboard.Card) int { return -2*len(c.Effects) - len(c.Keywords) }
	r.being = generate.Best(pool, r.cards(sharedboard.BeingCard), plainness)
	r.aura = generate.Best(pool, r.cards(sharedboard.AuraCard), plainness)
	r.killer = generate.Best(pool, r.cards(sharedboard.BeingCard), func(c sharedboard.Card) int { return c.Attack })
	for _, name := range r.cards(deckKinds...) {
		r.played(name)
	}
	for _, name := range r.cards(sharedboard.BeingCard, sharedboard.AuraCard, sharedboard.HeroCard, sharedboard.TokenCard) {
		r.standing(name)
	}
	r.turns()
	r.healing()
	r.setUp()
	return r.scenes
}

// situations are what a card can meet. The first is the usual one.
var situations = []func(r *router, at *sharedboard.Position){
	func(*router, *sharedboard.Position) {},
	func(r *router, at *sharedboard.Position) { r.fill(&at.North, r.being, 6) },
	func(r *router, at *sharedboard.Position) { r.fill(&at.North, r.being, 7) },
	func(r *router, at *sharedboard.Position) { r.fill(&at.North, r.being, 8) },
	func(r *router, at *sharedboard.Position) { r.fill(&at.North, r.aura, 4) },
	func(r *router, at *sharedboard.Position) {
		at.North.Hand = append(at.North.Hand, generate.Copies(r.being, 10-len(at.North.Hand))...)
		at.South.Hand = generate.Copies(r.being, 10)
	},
	func(_ *router, at *sharedboard.Position) { at.North.Deck = nil },
	func(_ *router, at *sharedboard.Position) { at.South.Life = core.Given(1) },
	func(_ *router, at *sharedboard.Position) { at.North.Life = core.Given(1) },
	func(_ *router, at *sharedboard.Position) { at.North.Cheat = 1 },
	func(_ *router, at *sharedboard.Position) { at.South.Board = nil },
}

// usual has a being on each board, an enemy aura, and a being in each Afterlife.
func (r *router) usual() sharedboard.Position {
	at := sharedboard.Position{Turn: 15}
	for _, side := range []*sharedboard.Side{&at.North, &at.South} {
		side.Life = core.Given(15)
		side.Hero = cmp.Or(r.cards(sharedboard.HeroCard)...)
		side.Deck = generate.Copies(cmp.Or(r.cards(deckKinds...)...), 6)
		side.Afterlife = generate.Copies(r.being, 1)
		r.fill(side, r.being, 1)
	}
	at.North.Life = core.Given(min(15, cmp.Or(r.card(at.North.Hero).Life, 30)))
	at.South.Life = at.North.Life
	at.North.Energy = 8
	r.fill(&at.South, r.aura, 1)
	return at
}

// fill adds copies of a card until a board has so many of its kind.
func (r *router) fill(side *sharedboard.Side, name string, count int) {
	isAura := func(name string) bool { return r.card(name).Kind == sharedboard.AuraCard }
	for _, c := range side.Board {
		if isAura(c.Card) == isAura(name) {
			count--
		}
	}
	for _, copied := range generate.Copies(name, count) {
		side.Board = append(side.Board, sharedboard.Permanent{Card: copied})
	}
}

func (r *router) add(at sharedboard.Position, script ...string) {
	r.scenes = append(r.scenes, generate.Scene{Position: at, Script: script})
}

func (r *router) played(name string) {
	play, cost := "play "+generate.Named(name), r.card(name).Cost
	for _, situation := range situations {
		at := r.usual()
		at.North.Hand = []string{name}
		at.North.Energy = max(8, cost)
		situation(r, &at)
		r.add(at, play, "attack 2", "attack 3", "activate 2", "attack 1", "end turn", "attack 1", "end turn", "attack 2")
		at.Sharedboard = []string{name}
		r.add(at, "play shared "+generate.Named(name), "attack 2")
	}
	for _, purse := range [][2]int{{cost, 0}, {cost - 1, 0}, {cost - 1, 1}, {cost - 2, 1}} {
		at := r.usual()
		at.North.Hand, at.South.Hand, at.Sharedboard = []string{name}, []string{name}, []string{name}
		at.North.Energy, at.North.Cheat, at.South.Cheat = max(0, purse[0]), purse[1], 2
		r.add(at, generate.ByTheOpponent+play, "attack 1", play, play)
		r.add(at, "play shared "+generate.Named(name), play)
	}
}

func (r *router) standing(name string) {
	use := "activate 1"
	place := func(damage int) sharedboard.Position {
		at := r.usual()
		if r.card(name).Kind == sharedboard.HeroCard {
			use = "activate hero"
			at.North.Hero = name
			at.North.Life = core.Given(min(15, r.card(name).Life))
		} else {
			at.North.Board = slices.Insert(at.North.Board, 0, sharedboard.Permanent{Card: name, Damage: damage})
		}
		return at
	}
	for i, situation := range situations {
		if i > 0 && len(r.card(name).Effects) == 0 {
			break
		}
		at := place(0)
		situation(r, &at)
		r.add(at, use, use, "attack 1", "end turn", generate.ByTheOpponent+use, "end turn", use, "attack 1")
		at = place(max(0, r.card(name).Health-1))
		situation(r, &at)
		r.add(at, "attack 1", use)
		at.Turn, at.Active, at.North.Energy = 16, core.South, 0
		at.South.Board = nil
		r.fill(&at.South, r.killer, 2)
		r.add(at, "attack 1 at 1", "attack 2", "end turn", "attack 1")
	}
	if len(r.card(name).Effects) == 0 {
		return
	}
	for _, other := range generate.OneForEachDeed(r.pool, r.cards(deckKinds...), r.being) {
		at := place(0)
		at.North.Hand = []string{other}
		r.add(at, use, "play "+generate.Named(other), use, "attack 1", "end turn")
	}
}

// turns has each turn near one that a rule names, the trade and the clock.
func (r *router) turns() {
	for _, turn := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 19, 40} {
		for _, active := range players {
			at := r.usual()
			at.Turn, at.Active, at.North.Energy = turn, active, 0
			r.add(at, "end turn", "end turn")
			at.North.Cheat, at.South.Cheat = 1, 1
			r.add(at, "end turn", "end turn")
		}
	}
	for _, situation := range situations {
		for _, held := range []int{2, 6} {
			at := r.usual()
			at.North.Hand = generate.Copies(r.being, held)
			situation(r, &at)
			r.add(at, "attack 1", "trade", "trade", "end turn", "end turn", "trade")
		}
	}
	for _, script := range [][]string{
		{"wait 89", "attack 1", "wait 2", "wait 89", "wait 2"},
		{"wait 50", "attack 1", "wait 50", "end turn"},
		{"extend", "wait 91", "end turn", "wait 89", "wait 2"},
		{"extend", "extend", "extend", "extend", "end turn", "end turn", "extend", "wait 1000"},
	} {
		r.add(r.usual(), script...)
	}
}

// healing starts each player's turn with damaged beings before and after an aura.
func (r *router) healing() {
	sturdiest := generate.Best(r.pool, r.cards(sharedboard.BeingCard), func(c sharedboard.Card) int { return c.Health })
	if r.card(sturdiest).Health < 2 {
		return
	}
	damaged := sharedboard.Permanent{Card: sturdiest, Damage: 1}
	at := r.usual()
	for _, side := range []*sharedboard.Side{&at.North, &at.South} {
		side.Board = []sharedboard.Permanent{damaged}
		r.fill(side, r.aura, 1)
		side.Board = append(side.Board, damaged, damaged)
	}
	r.add(at, "end turn", "end turn")
}

// setUp has the bans and the mulligans, with either player starting.
func (r *router) setUp() {
	offered := r.cards(deckKinds...)
	if len(offered) == 0 {
		return
	}
	for _, active := range players {
		for _, replace := range []string{"keep", "replace"} {
			at := sharedboard.Position{Turn: 1, Active: active, Phase: sharedboard.BanPhase}
			for i, side := range []*sharedboard.Side{&at.North, &at.South} {
				side.Hero = cmp.Or(r.cards(sharedboard.HeroCard)...)
				side.Deck = generate.Copies(cmp.Or(offered...), 10)
				side.Offered = slices.Repeat(offered, 6)[3*i:][:3]
			}
			r.add(at, "ban", "ban", replace, "keep", "keep", "end turn", "end turn")
		}
	}
}
