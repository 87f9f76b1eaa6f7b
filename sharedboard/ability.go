package sharedboard

import (
	"github.com/duelrules/duelrules/core"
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
	switch abilities := g.def(card).on[whenActivated]; {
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
	if g.def(card).script != nil {
		return g.checkAim(p, card, a)
	}
	return g.checkTarget(p, g.def(card).on[whenActivated][a.ability()].choice, false, a.target)
}

func (g *Game) activate(p core.Player, a Action) {
	s := &g.players[p]
	card, used := s.holder(a.place)
	ability := g.def(card).on[whenActivated][a.ability() : a.ability()+1]
	cost := int32(ability[0].Cost)
	*used = used.With(a.ability())
	s.energy = s.energy - cost
	from := g.aim(p, card, a.target, "BOARD-6.1")
	if c := s.at(a.place); c != nil {
		from.serial = c.serial
	}
	g.credit(&from)
	g.ref.Tell(from.rule, "activate", "{player} activates {card} for {n} energy", facts{Player: p, Card: card, N: cost})
	if g.def(card).script != nil {
		g.perform(&from, a)
	} else {
		g.fire(&from, ability)
	}
	g.runTriggers()
}
