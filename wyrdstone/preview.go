package wyrdstone

import (
	"fmt"
	"math"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// A Preview is one strike of an attack phase.
type Preview struct {
	// Lane counts from 1.
	Lane     int    `json:"lane"`
	Attacker string `json:"attacker"`
	// Target is empty for the enemy mage.
	Target string `json:"target,omitempty"`
	Damage int    `json:"damage"`
	// TargetHealth is what the strike leaves, at least 0.
	TargetHealth int  `json:"target_health"`
	TargetFalls  bool `json:"target_falls"`
}

// Preview returns the strikes that would follow a scroll or a pass of p's, in
// order, by playing it on a copy. Nothing hidden can alter them: they stop where chance
// would first decide something. For an illegal action it returns the refusal that
// [Game.Apply] would, and for an action of another kind a plain error.
func (g *Game) Preview(p core.Player, a Action) ([]Preview, error) {
	if a.verb != summon && a.verb != cast && a.verb != pass {
		return nil, fmt.Errorf("%q does not end the turn, so it has no preview", a)
	}
	strikes, trial := []Preview{}, g.Clone()
	trial.strikes = &strikes
	foreseen := math.MaxInt
	trial.ref.Log = &referee.Log{Brief: true, Listener: func(e core.Event) {
		if e.Kind == ability.ChanceEvent {
			foreseen = min(foreseen, len(strikes))
		}
	}}
	if err := trial.Apply(p, a); err != nil {
		return nil, err
	}
	return strikes[:min(foreseen, len(strikes))], nil
}

func (g *Game) noteStrike(by, victim ability.Ref, taken int32) {
	left := board{g}.Stat(victim, ability.Health, ability.Whole)
	*g.strikes = append(*g.strikes, Preview{
		Lane:         by.Place() + 1,
		Attacker:     g.ref.Names.Name(by.Card()),
		Target:       g.ref.Names.Name(victim.Card()),
		Damage:       int(taken),
		TargetHealth: int(left),
		TargetFalls:  left == 0,
	})
}
