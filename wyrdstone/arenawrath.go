package wyrdstone

import (
	"fmt"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// playOn finishes an answer whose attacks have not ended the battle. It plays from before them,
// with both mages passing, and adds a step for each death and each strike of the Wrath.
func (b *bout) playOn(g *Game, attacks string, answer Answer) (Answer, error) {
	b.Add("WYRD-R4", "From here both mages only pass, starting without energy, and any creatures go on attacking")
	b.Cite("WYRD-R3")
	b.Cite("WYRD-R7")
	b.how.Begin() // so that the first attacks go as they did
	turn := g.Turn()
	isFirstTurn := func() bool { return g.Turn() == turn && g.active == attacking }
	g.ref.Log = &referee.Log{Listener: func(e core.Event) { b.hearLater(g, e, isFirstTurn()) }}
	for !g.ref.Over() {
		if err := g.Apply(g.active, g.action(move{verb: pass}, target{})); err != nil {
			return Answer{}, err
		}
	}
	if g.Outcome().Result == core.Aborted {
		return Answer{}, question.Aborted(g.Outcome())
	}
	answer.Ending = g.ending()
	b.Lethal = question.Truth(g.Outcome().Result == core.NorthWins && isFirstTurn())
	b.End(answer.Ending.sentence() + prose.If(attacks != "", ". In this turn: "+attacks))
	answer.Answer = b.Answer
	return answer, nil
}

func (b *bout) hearLater(g *Game, e core.Event, isFirstTurn bool) {
	switch {
	case e.Kind == "damage" && e.Rule == "WYRD-7.1" && e.Player != g.active: // the second of the two
		const format = "Turn %d: the Wrath deals %d; North %d, South %d"
		b.Add(e.Rule, fmt.Sprintf(format, g.turn, e.Amount, g.Life(core.North), g.Life(core.South)))
	case e.Kind == "win" || e.Kind == "drawn" || e.Kind == "death" && !isFirstTurn:
		b.Add(e.Rule, fmt.Sprintf("Turn %d: %s", g.turn, e.Text))
	}
}

func (g *Game) ending() Ending {
	return Ending{g.Outcome(), g.Turn(), g.Life(core.North), g.Life(core.South)}
}

// winner words who wins, or returns "" for no ending.
func (e Ending) winner() string {
	if winner, hasWinner := e.Outcome.Winner(); hasWinner {
		return fmt.Sprint(winner, " wins")
	}
	return prose.If(e.Outcome.Over(), "the battle is drawn")
}

func (e Ending) sentence() string {
	const ifBothPass = "If both only pass, "
	winner, hasWinner := e.Outcome.Winner()
	if !hasWinner {
		return fmt.Sprintf(ifBothPass+"the battle is drawn on turn %d (%s)", e.Turn, e.Outcome.Rule)
	}
	role := [...]string{attacking: "attacking", defending: "defending"}[winner]
	const format = ifBothPass + "%v, the %s mage, wins on turn %d with %d health left (%s)"
	return fmt.Sprintf(format, winner, role, e.Turn, max(e.NorthHealth, e.SouthHealth), e.Outcome.Rule)
}
