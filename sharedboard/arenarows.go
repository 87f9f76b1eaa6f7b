package sharedboard

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/assault"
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
	plan := newSiege(b.game).plan()
	if plan.Aborted.Over() {
		return Answer{}, question.Aborted(plan.Aborted)
	}
	if err := b.playOrder(plan.Actions); err != nil {
		return Answer{}, err
	}
	hasLife := question.HasLife(b.Question)
	b.SettleOrder(plan.Score, plan.IsExhaustive, hasLife)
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

func (b *bout) playOrder(order []Action) error {
	g := b.game
	b.citeBinding()
	if len(order) == 0 {
		b.Add("BOARD-R11", "No attack reaches the player, or destroys a being without a loss")
	}
	g.ref.Log = &referee.Log{Listener: b.hear} // an answer needs no changes
	for _, a := range order {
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
	for place := range own.board() {
		if own.inPlay[place].checkAttacker().Allowed() {
			buf = g.listAttacks(buf, attacking, uint8(place))
		}
	}
	return slices.DeleteFunc(buf, func(a Action) bool {
		return isWanted != nil && !isWanted(own.at(a.place), g.aimedAt(attacking, a.target))
	})
}

// A siege judges orders of attacks against the game before them.
type siege struct {
	start *Game
	worth int // of the attackers
	// isWatched says that a card can react to any death or attack, and isPlain that none reacts at all.
	isWatched, isPlain bool
}

func newSiege(g *Game) *siege {
	s := &siege{start: g, isWatched: g.abilities != nil, isPlain: true}
	_, s.worth, _ = s.survivors(g, attacking)
	for _, c := range slices.Concat(g.players[attacking].board(), g.players[defending].board()) {
		s.isWatched = s.isWatched || len(g.def(c.card).on[whenAllyDestroyed]) > 0
		s.isPlain = s.isPlain && !s.isWatched && !s.isMissed(&c)
	}
	return s
}

// isMissed reports whether a being's own fall changes anything else.
func (s *siege) isMissed(c *permanent) bool {
	on := &s.start.def(c.card).on
	return c.being && len(on[whenDestroyed])+len(on[whileInPlay]) > 0
}

// plan tries the player and the Guards first. An attacker that can reach any other being can
// reach the player too, so such an attack is of use only for what a death sets off.
func (s *siege) plan() assault.Plan[Action] {
	isDirect := func(_, victim *permanent) bool { return victim == nil || victim.has(guard) }
	mayMatter := func(attacker, victim *permanent) bool {
		return isDirect(attacker, victim) || s.isWatched || s.isMissed(attacker) || s.isMissed(victim)
	}
	passes := []assault.Moves[Action, *Game]{func(g *Game, buf []Action) []Action { return g.attacks(buf, isDirect) }}
	if !s.isPlain {
		passes = append(passes, func(g *Game, buf []Action) []Action { return g.attacks(buf, mayMatter) })
	}
	return assault.Best(s.start, s, passes...)
}

// Score implements assault.Judge.
func (s *siege) Score(g *Game) (score assault.Score, canStop bool) {
	ours, ourWorth, wounds := s.survivors(g, attacking)
	theirs, _, _ := s.survivors(g, defending)
	return assault.Score{
		Wins:   g.Outcome().Result == core.NorthWins,
		Loses:  g.Outcome().Over() && g.Outcome().Result != core.NorthWins,
		Damage: s.start.Life(defending) - g.Life(defending),
		Kills:  int(s.start.players[defending].beings) - theirs,
		Lost:   int(s.start.players[attacking].beings) - ours,
		Worth:  s.worth - ourWorth,
		Hurt:   s.start.Life(attacking) - g.Life(attacking),
		Wounds: wounds,
	}, true
}

// survivors sums up those of a side's beings that were there at the start.
func (s *siege) survivors(g *Game, p core.Player) (count, worth, wounds int) {
	board := g.players[p].board()
	for i := range board {
		if c := &board[i]; c.being && c.serial <= s.start.serials {
			count++
			worth += g.def(c.card).Attack + g.def(c.card).Health
			wounds += int(c.damage)
		}
	}
	return count, worth, wounds
}

// Hope implements assault.Judge: every attack that is left reaches the player, and every Guard falls.
func (s *siege) Hope(g *Game, now assault.Score) (hope assault.Score, isKnown bool) {
	if !s.isPlain {
		return now, false
	}
	hope = now
	for _, c := range g.players[attacking].board() {
		if c.checkAttacker().Allowed() {
			hope.Damage += int(c.attack)
		}
		if c.has(twice) && !c.attacked {
			hope.Damage += int(c.attack)
		}
	}
	for _, c := range g.players[defending].board() {
		if c.has(guard) {
			hope.Kills++
		}
	}
	hope.Wins = hope.Damage >= s.start.Life(defending)
	return hope, true
}
