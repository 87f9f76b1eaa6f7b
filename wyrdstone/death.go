package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// A death is a creature that has left, and whose stages have yet to finish.
type death struct {
	side    core.Player
	card    cardset.ID
	lane    int
	remains remains
}

// remains are what effects can still ask of a creature that has died.
type remains struct {
	ability.Ref
	doomed bool
}

func (g *Game) wasSlain(from source, _ *effect) bool { return !from.remains.doomed }

// checkDeaths follows each strike and effect (WYRD-R13). Deaths that it finds
// while the stages of others are running queue behind those.
func (g *Game) checkDeaths() {
	running := len(g.deaths) > 0
	if g.dying {
		g.dying = false
		g.rememberDead()
		g.removeDead(g.active)
		g.removeDead(g.active.Opponent())
	}
	g.checkForWinner("WYRD-8.1", "WYRD-8.2")
	if !running {
		for i := 0; i < len(g.deaths); i++ {
			g.runDeathStages(g.deaths[i])
		}
		g.deaths = g.deaths[:0]
		g.abilities.Run() // WYRD-R31
	}
}

// rememberDead notes all who die together as they are, before any has left (WYRD-R25).
func (g *Game) rememberDead() {
	if !g.abilities.Remembers() {
		return
	}
	for p := range g.mages {
		for _, lane := range g.mages[p].occupied.List() {
			if c := &g.mages[p].lanes[lane]; g.healthLeft(c) == 0 {
				g.abilities.Remember(c.ref(core.Player(p), int(lane)))
			}
		}
	}
}

func (g *Game) removeDead(p core.Player) {
	m := &g.mages[p]
	for _, lane := range m.occupied.List() {
		if c := &m.lanes[lane]; g.healthLeft(c) == 0 {
			about := facts{Player: p, Card: c.card, At: referee.At(p, int(lane))}
			dead := c.ref(p, int(lane))
			g.deaths = append(g.deaths, death{p, c.card, int(lane), remains{dead, c.doomed}})
			g.abilities.Note(ability.TurnDeaths, p, c.card)
			g.abilities.TriggerAttached(dead, &ability.Event{When: whenDead, Side: p}) // WYRD-R40
			g.leave(dead)
			g.abilities.NotifyAttached(&ability.Event{When: whenAllyDies, Side: p, Subject: dead})
			g.ref.Tell("WYRD-R6", "death", "{player}'s {card} dies", about)
		}
	}
}

// runDeathStages runs the four stages, each on the dead creature's side first.
func (g *Game) runDeathStages(d death) {
	own, enemy := &g.mages[d.side], &g.mages[d.side.Opponent()]
	ally := source{owner: d.side, remains: d.remains}
	foe := source{owner: d.side.Opponent(), remains: d.remains}

	g.fire(&source{owner: d.side, card: d.card, lane: d.lane, rule: "WYRD-5.1", remains: d.remains}, whenDead)

	ally.rule, foe.rule = "WYRD-5.2", "WYRD-5.2"
	allies, foes := g.callRoll(own), g.callRoll(enemy)
	g.fireCreatures(&ally, allies, whenAllyDies)
	g.fireCreatures(&foe, foes, whenEnemyDies)

	ally.rule, foe.rule = "WYRD-5.3", "WYRD-5.3"
	g.fireEach(&ally, own.skills, whenAllyDies)
	g.fireEach(&foe, enemy.skills, whenEnemyDies)

	ally.rule, foe.rule = "WYRD-5.4", "WYRD-5.4"
	g.fireEach(&ally, own.artifacts, whenAllyDies)
	g.fireEach(&foe, enemy.artifacts, whenEnemyDies)
}
