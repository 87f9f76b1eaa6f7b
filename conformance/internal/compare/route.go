package compare

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// mostVariants is the number of ways, such as targets, in which one scripted scene is played.
const mostVariants = 3

// playRoutes plays the scripted scenes of the user's own cards. They are the same for any seed.
func (c *comparer) playRoutes() error {
	if c.Cards == nil || !c.canStart() {
		return nil
	}
	dice := core.Chance(0)
	pool := c.pool(&dice)
	s := c.newScript(pool.Cards, pool.Options)
	pool.Options = s.ourOptions()
	for _, scene := range c.Checks.Routes(pool) {
		s.position = reflect.ValueOf(scene.Position)
		for variant, variants := 0, 1; variant < min(variants, mostVariants) && !c.isOver(); variant++ {
			r := c.newRun(s, c.ours, c.weigh)
			err := r.playScript(scene.Script, variant, &dice)
			variants = r.widestChoice
			switch {
			case errors.Is(err, errAssumed):
				return err
			case errors.Is(err, errors.ErrUnsupported) && !errors.Is(err, errImpossible):
				c.unsupportedScenes++
			}
		}
	}
	return nil
}

// canStart reports whether our engine takes the user's decks, if there are any. The games say why not.
func (c *comparer) canStart() bool {
	_, err := c.begin(new(core.Chance))
	return c.Decks[core.North] == nil || err == nil
}

func (r *run) playScript(script []string, variant int, dice *core.Chance) error {
	err := r.begin()
	for i := 0; i < len(script) && err == nil && !r.parted; i++ {
		err = r.playLine(script[i], variant)
		for err == nil && !r.parted && !r.at.isSettled && len(r.common) > 0 && r.Checks.Invariants().IsChoice(r.common[0]) {
			r.widestChoice = max(r.widestChoice, len(r.common))
			err = r.step(pickVariant(r.common, variant))
		}
		if err == nil && variant == 0 {
			err = r.tryIllegal(dice)
		}
	}
	return err
}

// playLine plays a legal move that begins as a line of a script does. If there is none, it
// tries the last such move again, or else the line itself.
func (r *run) playLine(line string, variant int) error {
	action, isOpponents := strings.CutPrefix(line, generate.ByTheOpponent)
	m := move{Player: r.at.player, Action: strings.ReplaceAll(action, `"`, "")}
	if isOpponents {
		m.Player = m.Player.Opponent()
	}
	if suite.Unlisted(action) && len(r.at.moves) > 0 {
		return r.step(m)
	}
	isOther := func(other move) bool { return other.Player != m.Player || !fits(other, action) }
	if fitting := slices.DeleteFunc(slices.Clone(r.common), isOther); len(fitting) > 0 {
		if len(r.moves) == 0 {
			r.widestChoice = len(fitting)
		}
		return r.step(pickVariant(fitting, variant))
	}
	if played := slices.DeleteFunc(slices.Clone(r.moves), isOther); len(played) > 0 {
		m = played[len(played)-1]
	}
	if refusal := r.refusalOf(m); refusal != nil && refusal.Rule != "" {
		return r.attempt(m, refusal)
	}
	return nil
}

// pickVariant spreads the variants over some moves, from the first to the last.
func pickVariant(moves []move, variant int) move {
	if len(moves) <= mostVariants {
		return moves[variant%len(moves)]
	}
	return moves[variant*(len(moves)-1)/(mostVariants-1)]
}

// fits reports whether a move begins as a line does. A line quotes every name, and a move only some.
func fits(m move, line string) bool {
	line = spelling.Fold(line)
	return m.Begins(line) || m.Begins(strings.ReplaceAll(line, `"`, ""))
}
