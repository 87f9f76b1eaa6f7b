package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// effectsOf returns those that a move sets off: a card's on being played, or an ability's.
func (d *definition) effectsOf(m move) zones.Numbers {
	if m.verb == activate {
		return d.abilities[m.ability()].effects
	}
	return d.script.Played(int(m.number))
}

// activator returns the card in play whose ability a move uses, or nothing.
func (g *Game) activator(p core.Player, m move) ability.Ref {
	if m.verb != activate || m.place == heroPlace {
		return ability.Nothing
	}
	return g.abilities.At(p, int(m.place))
}

// prepareUse makes a blank use that of such a move. It fills it in place, which is far quicker than a copy.
func (g *Game) prepareUse(u *ability.Use, p core.Player, card cardset.ID, m move) {
	u.Card, u.Owner, u.Marks = card, p, ability.Told
	u.Effects = g.def(card).effectsOf(m)
	u.Self = g.activator(p, m)
}

// eachTarget visits the targets with which such a move is legal. A card that stays on the
// board can be played without one, where none exists (BOARD-R26, R39).
func (g *Game) eachTarget(p core.Player, card cardset.ID, m move, visit func(target)) {
	var u ability.Use
	g.prepareUse(&u, p, card, m)
	d, exists := g.def(card), false
	g.abilities.Candidates(&u, func(r ability.Ref) bool {
		exists = true
		visit(targetOf(p, r))
		return true
	})
	isOptional := m.verb != activate && d.stays()
	if d.script.Choice(u.Effects) == nil || isOptional && !exists {
		visit(target{})
	}
}

// checkTarget checks what p has chosen for a card that is played or activated.
func (g *Game) checkTarget(p core.Player, card cardset.ID, a Action) referee.Verdict {
	fits := false
	g.eachTarget(p, card, a.move, func(t target) { fits = fits || t == a.target })
	switch {
	case fits:
		return referee.Allow()
	case g.def(card).script.Choice(g.def(card).effectsOf(a.move)) == nil:
		return referee.Forbid("BOARD-R26", "the card takes no target")
	}
	return referee.Forbid("BOARD-R26", "the card must name a target of the kind that it asks for")
}

// targetOf returns a thing as p's target.
func targetOf(p core.Player, r ability.Ref) target {
	t := target{zone: ownBoard, place: uint8(r.Place())}
	if r.Side() != p {
		t.zone = enemyBoard
	}
	switch r.Sort() {
	case ability.Loose:
		return target{zone: byName, card: r.Card()}
	case ability.Player:
		t.place = heroPlace
	}
	return t
}

// chosen is the reverse of targetOf. It returns nothing for no target.
func (g *Game) chosen(p core.Player, t target) ability.Ref {
	if t.zone == enemyBoard {
		p = p.Opponent()
	}
	switch {
	case t.zone == nowhere:
		return ability.Nothing
	case t.zone == byName:
		return ability.CardRef(p, ability.Discards, t.card)
	case t.place == heroPlace:
		return ability.PlayerRef(p)
	}
	return g.abilities.At(p, int(t.place))
}

// aimedAt returns the card on a board at a target of p's, or nil.
func (g *Game) aimedAt(p core.Player, t target) *permanent {
	switch t.zone {
	case ownBoard:
		return g.players[p].at(t.place)
	case enemyBoard:
		return g.players[p.Opponent()].at(t.place)
	}
	return nil
}
