package answer

import (
	"errors"
	"fmt"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A Grid asks for every attacker against every target.
type Grid struct {
	Attackers []string `json:"attackers"`
	Targets   []string `json:"targets"`
}

// IsEmpty reports whether it has no creature, so that the game's own combat table is meant.
func (g *Grid) IsEmpty() bool { return len(g.Attackers)+len(g.Targets) == 0 }

// Fill takes the sides that the user left out from their own cards, and from the samples if they ask for those.
func (g *Grid) Fill(pool anygame.Pool, withSamples bool) error {
	names := pool.OwnCards()
	if withSamples {
		names = nil
		for _, card := range pool.Cards() {
			names = append(names, card.Name)
		}
	}
	switch {
	case len(g.Attackers) > 0 && len(g.Targets) > 0, len(names) == 0 && g.IsEmpty():
		return nil
	case len(names) == 0:
		return errors.New(
			"a grid needs both sides; give --attacker and --target, or take the other side from --sample or --cards")
	}
	attackers, targets, err := pool.Arena().Roster(names...)
	if err != nil {
		return err
	}
	if len(attackers) == 0 {
		return fmt.Errorf("no creature is among the %s given", prose.Count(len(names), "card"))
	}
	if len(g.Attackers) == 0 {
		g.Attackers = attackers
	}
	if len(g.Targets) == 0 {
		g.Targets = targets
	}
	return nil
}

// Questions yields them an attacker at a time.
func (g *Grid) Questions(yield func(combat.Question) bool) {
	for _, attacker := range g.Attackers {
		for _, target := range g.Targets {
			if !yield(combat.Question{Attacker: attacker, Target: target}) {
				return
			}
		}
	}
}
