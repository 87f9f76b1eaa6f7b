package sharedboard

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/engine/attackorder"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// answerRows finds the best order of attacks, and plays it.
func (b *bout) answerRows() (Answer, error) {
	if err := b.setUp(b.placeRows); err != nil {
		return Answer{}, err
	}
	if len(b.game.attacks(nil, nil)) == 0 {
		b.Forbid(b.game.check(attacking, b.game.action(move{verb: attack}, target{})).Refusal())
		return Answer{b.Answer}, nil
	}
	plan := newOrderJudge(b.game).plan()
	if plan.Aborted.Over() {
		return Answer{}, question.Aborted(plan.Aborted)
	}
	var gamble question.Gamble
	hasLife := question.HasLife(b.Question)
	if hasLife {
		gamble = question.TryLuck(&plan, func() solve.Result[Action] {
			isAttack := func(_ solve.Game[Action], a Action) bool { return a.verb == attack }
			return question.SolveAttacks(b.game, kit().Hooks, isAttack)
		})
	}
	if err := b.playOrder(plan.Steps); err != nil {
		return Answer{}, err
	}
	b.SettleOrder(plan.Score, plan.Spent, hasLife)
	b.SettleGamble(gamble)
	b.ConcludeOrder(prose.If(hasLife || plan.Score.Wins, fmt.Sprintf("at %v life", b.at.South.Life)))
	return Answer{b.Answer}, nil
}

func (b *bout) placeRows() error {
	rows, err := b.dialect.Rows(b.Question)
	if err != nil {
		return err
	}
	if err := b.placeRow(attacking, "attacker", rows[attacking]); err != nil {
		return err
	}
	return b.placeRow(defending, "target", rows[defending])
}

// placeRow closes the row up, as a board has no empty places.
func (b *bout) placeRow(p core.Player, role string, texts []string) (err error) {
	texts = slices.DeleteFunc(texts, func(text string) bool { return text == "" })
	creatures := make([]question.Creature, len(texts))
	cards := make([]Card, len(texts))
	for i, text := range texts {
		if creatures[i], cards[i], err = b.contender(role, text, true); err != nil {
			return err
		}
		if creatures[i].Name == "" {
			cards[i].Name = question.StatName(creatures[i], cards[i].Keywords)
		}
	}
	for i, c := range creatures {
		b.put(p, b.cast.AddInRow(cards, i), c)
	}
	return nil
}

func (b *bout) playOrder(order []attackorder.Step[Action]) error {
	g := b.game
	b.citeBinding()
	if len(order) == 0 {
		b.Add("BOARD-R11", "No attack reaches the player, or destroys a being without a loss")
	}
	g.ref.Log = &referee.Log{Listener: b.hear} // an answer needs no changes
	for _, step := range order {
		a := step.Action
		b.how.Repeat(step.Picks)
		next := combat.Attack{Attacker: g.def(g.players[attacking].at(a.place).card).Name, Action: a.String()}
		if victim := g.aimedAt(attacking, a.target); victim != nil {
			next.Target = g.def(victim.card).Name
		}
		b.BeginAttack(next)
		if err := g.Apply(attacking, a); err != nil {
			return err
		}
	}
	return nil
}

// citeBinding begins the steps with the rulings that limit the attackers' choice.
func (b *bout) citeBinding() {
	enemies := b.game.players[defending].board()
	for _, limit := range []struct {
		keyword keywords
		rule    core.RuleID
		text    string
	}{
		{guard, "BOARD-R12", "A Guard must be attacked first by those that it binds"},
		{aerial, "BOARD-R13", "Only Aerial reaches Aerial, and a Guard binds only if both or neither are"},
		{burrow, "BOARD-R14", "A being with Burrow cannot be attacked yet, and binds nobody"},
	} {
		hasIt := func(c permanent) bool { return c.has(guard) && c.has(limit.keyword) }
		fliesOver := limit.keyword == aerial && slices.ContainsFunc(enemies, isGuard) &&
			slices.ContainsFunc(b.game.players[attacking].board(), func(c permanent) bool { return c.has(aerial) })
		if fliesOver || slices.ContainsFunc(enemies, hasIt) {
			b.Add(limit.rule, limit.text)
		}
	}
}

func isGuard(c permanent) bool { return c.has(guard) }

// attacks appends the legal attacks that pass a test, or all if that is nil. Victim is nil for the player.
func (g *Game) attacks(buf []Action, isWanted func(attacker, victim *permanent) bool) []Action {
	own := &g.players[attacking]
	var victims victims
	for place := range own.board() {
		if c := &own.inPlay[place]; c.checkAttacker().Allowed() {
			buf = g.listAttacks(buf, uint8(place), victims.of(c, &g.players[attacking.Opponent()]))
		}
	}
	return slices.DeleteFunc(buf, func(a Action) bool {
		return isWanted != nil && !isWanted(own.at(a.place), g.aimedAt(attacking, a.target))
	})
}
