package adapt

import (
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/combat"
)

// TypedArena is what every game's *Arena offers.
type TypedArena[Answer anygame.Answer] interface {
	Ask(q combat.Question) (Answer, error)
	Tables() ([]combat.Table, error)
	Roster(names ...string) (attackers, targets []string, err error)
	Grid(attackers, targets []string) (combat.Grid, error)
}

// WrapArena returns an arena whose answers are any game's.
func WrapArena[Answer anygame.Answer](a TypedArena[Answer]) anygame.Arena { return arena[Answer]{a} }

type arena[Answer anygame.Answer] struct{ TypedArena[Answer] }

func (a arena[_]) Ask(q combat.Question) (anygame.Answer, error) { return a.TypedArena.Ask(q) }
