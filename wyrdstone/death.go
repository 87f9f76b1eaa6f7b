package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// A death is a creature that has left, and whose stages have yet to finish.
type death struct {
	side core.Player
	card cardset.ID
	lane int
	// remains is nil in a battle without scripts.
	remains *remains
}

// checkDeaths follows each strike and effect (WYRD-R13). Deaths that it finds
// while the stages of others are running queue behind those.
func (g *Game) checkDeaths() {
	running := len(g.deaths) > 0
	if g.dying {
		g.dying = false
		g.removeDead(g.active)
		g.removeDead(g.active.Opponent())
	}
	g.checkForWinner("WYRD-8.1", "WYRD-8.2")
	if !running {
		for i := 0; i < len(g.deaths); i++ {
			g.runDeathStages(g.deaths[i])
		}
		g.deaths = g.deaths[:0]
		g.runWaiting()
	}
}

func (g *Game) removeDead(p core.Player) {
	m := &g.mages[p]
	for _, lane := range m.occupied.List() {
		if c := &m.lanes[lane]; g.healthLeft(c) == 0 {
			about := facts{Player: p, Card: c.card, At: referee.At(p, int(lane))}
			g.deaths = append(g.deaths, death{p, c.card, int(lane), g.remainsOf(p, int(lane))})
			g.clearTemporary(p, int(lane))
			*c = creature{}
			m.occupied = m.occupied.Without(lane)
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
