package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// heroPlace stands for the hero, where a place on the board is expected.
const heroPlace = 255

// holder returns the hero or the card in a place, or None, and its used abilities.
func (s *player) holder(place uint8) (cardset.ID, *numbers) {
	if place == heroPlace {
		return s.hero, &s.heroUsed
	}
	if c := s.at(place); c != nil {
		return c.text(), &c.used
	}
	return cardset.None, nil
}

// checkAbility checks all but the target. Battle Fever plays no part (BOARD-6.3).
func (g *Game) checkAbility(s *player, m move) referee.Verdict {
	card, used := s.holder(m.place)
	switch abilities := g.def(card).abilities; {
	case int(m.ability()) >= len(abilities):
		return referee.Forbid("BOARD-6.1", "there is no such activated ability")
	case used.Has(m.ability()) && m.place == heroPlace:
		return referee.Forbid("BOARD-1.2", "the hero's ability has had its one use")
	case used.Has(m.ability()):
		return referee.Forbid("BOARD-6.2", "the ability has been used this turn already")
	case abilities[m.ability()].Cost > int(s.energy):
		return referee.Forbid("BOARD-R16", "the ability costs more energy than the player has")
	}
	return referee.Allow()
}

func (g *Game) checkActivate(p core.Player, a Action) referee.Verdict {
	s := &g.players[p]
	if v := g.checkAbility(s, a.move); v.Forbidden() {
		return v
	}
	card, _ := s.holder(a.place)
	return g.checkTarget(p, card, a)
}

func (g *Game) activate(p core.Player, a Action) {
	s := &g.players[p]
	card, used := s.holder(a.place)
	cost := int32(g.def(card).abilities[a.ability()].Cost)
	*used = used.With(a.ability())
	s.energy = s.energy - cost
	var u ability.Use
	g.prepareUse(&u, p, card, a.move)
	u.Rule = "BOARD-6.1"
	u.Aim(g.chosen(p, a.target))
	g.credit(p, card, u.Self)
	g.ref.Tell(u.Rule, "activate", "{player} activates {card} for {n} energy", facts{Player: p, Card: card, N: cost})
	g.perform(&u)
	g.abilities.Run()
}
