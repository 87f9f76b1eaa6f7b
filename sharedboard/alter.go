package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/limit"
)

// The code of the deeds that alter a being, which the rows of deedwords.go name (BOARD-R38).

func (g *Game) boost(a act) {
	c := g.permanent(a.on)
	c.attackChange = limit.Add(c.attackChange, a.Amount)
	c.healthChange = limit.Add(c.healthChange, a.Health)
	g.appraise(a.on)
	g.tellAltered(a, "boost", "{player}'s {card} changes by {n} attack and {m} health", a.Amount, a.Health)
}

func (g *Game) grant(a act) {
	c := g.permanent(a.on)
	c.granted = c.granted.with(a.grants)
	c.renew(a.grants) // BOARD-R14, R36
	g.appraise(a.on)
	if g.ref.Listening() {
		g.tellAltered(a, "grant", "{player}'s {card} gains "+string(a.grants.words()[0]), 0, 0)
	}
}

func (g *Game) setHealth(a act) {
	g.replaceHealth(a.on, a.Amount)
	g.finishSetting(a)
}

func (g *Game) swap(a act) {
	c := g.permanent(a.on)
	attack, health := c.healthLeft(), c.attack
	g.replaceAttack(a.on, attack)
	g.replaceHealth(a.on, health)
	g.finishSetting(a)
}

// replaceAttack changes a being so that, passive abilities aside, it has an attack for good.
func (g *Game) replaceAttack(r ability.Ref, attack int32) {
	c := g.permanent(r)
	g.abilities.Supersede(r, ability.Attack)
	c.attackChange = limit.Clamp(int64(attack) - int64(g.def(c.card).Attack))
}

// replaceHealth is replaceAttack for its health. It has no damage then.
func (g *Game) replaceHealth(r ability.Ref, health int32) {
	c := g.permanent(r)
	g.abilities.Supersede(r, ability.Health)
	c.healthChange = limit.Clamp(int64(health) - int64(g.def(c.card).Health))
	c.damage = 0
}

// finishSetting tells the stats that the board then shows.
func (g *Game) finishSetting(a act) {
	c := g.permanent(a.on)
	g.appraise(a.on)
	g.tellAltered(a, "boost", "{player}'s {card} becomes {n}/{m}", c.attack, c.healthLeft())
}

// silence also sees to those that the same effect has silenced, which may lose this one's help, so
// that their order does not matter (BOARD-R38).
func (g *Game) silence(a act) {
	c := g.permanent(a.on)
	left := c.healthLeft()
	g.abilities.Silence(a.on)
	c.marks |= silenced | justSilenced
	g.isSilencing = true
	c.attackChange, c.healthChange, c.granted = 0, 0, 0
	g.keepHealth(a.on, left)
	g.eachJustSilenced(func(r ability.Ref) { g.keepHealth(r, g.permanent(r).healthLeft()) })
	g.tellAltered(a, "silence", "{player}'s {card} is silenced", 0, 0)
}

// keepHealth works a being out anew, and leaves it as much as it can of the health that it had.
func (g *Game) keepHealth(r ability.Ref, left int32) {
	g.appraise(r)
	c := g.permanent(r)
	c.damage = min(c.damage, max(0, c.health-left))
}

func (g *Game) eachJustSilenced(visit func(ability.Ref)) {
	for _, p := range referee.Sides(core.North) {
		for place, c := range g.players[p].board() {
			if c.marks.has(justSilenced) {
				visit(g.abilities.At(p, place))
			}
		}
	}
}

func (g *Game) endSilencing() {
	g.isSilencing = false
	g.eachJustSilenced(func(r ability.Ref) { g.permanent(r).marks &^= justSilenced })
}

func (g *Game) transform(a act) {
	c := g.permanent(a.on)
	about := facts{Player: a.side, Card: c.card, Other: a.brings, At: referee.At(a.side, a.on.Place())}
	if gone := &g.players[c.owner(a.side)].gone; !g.isToken(c) && g.abilities.HasRoom(a.side, gone) {
		gone.Push(c.card)
	}
	*c = g.printed(c.serial, a.brings)
	g.markToken(c)
	g.abilities.Clear(a.on)
	token := c.ref(a.side, a.on.Place())
	g.abilities.Change(token)
	g.appraise(token)
	g.ref.Tell(a.rule, "transform", "{player}'s {card} becomes {other}", about)
}

// markToken marks a being that an effect has made.
func (g *Game) markToken(c *permanent) {
	if !g.isToken(c) {
		c.marks |= created
	}
}

// place moves the being that has the effect to just before another of its side (BOARD-R48).
func (g *Game) place(a act) {
	board, to := g.players[a.side].board(), a.on.Place()
	from := slices.IndexFunc(board, func(c permanent) bool { return uint32(c.serial) == a.by.Serial })
	if from < 0 || from == to {
		return
	}
	if from < to {
		to--
	}
	for place := range board {
		g.abilities.Lift(g.abilities.At(a.side, place))
	}
	moved := board[from]
	copy(board[from:], board[from+1:])
	copy(board[to+1:], board[to:])
	board[to] = moved
	for place := range board {
		g.abilities.Enter(board[place].ref(a.side, place))
	}
	about := facts{Player: a.side, Card: moved.card, N: int32(to) + 1, At: referee.At(a.side, to)}
	g.ref.Tell("BOARD-R48", "place", "{player}'s {card} takes place {n}", about)
}
