package compare

import (
	"errors"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/core"
)

// maxMoves ends a game that goes nowhere.
const maxMoves = 2000

// playOut plays one game. It loads both engines anew wherever they may rightly have
// parted: after a shuffle, or a difference that is played past. A position that the other
// cannot load is played on to the start of the next turn.
func (c *comparer) playOut(s script, dice, aside *core.Chance) error {
	const mostFalseStarts = 3 // in a row
	var lack error
	for moves, falseStarts := 0, 0; moves < maxMoves && falseStarts < mostFalseStarts; {
		r := c.newRun(s, c.ours, c.weigh)
		lack = r.begin()
		if lack == nil {
			anyCommon := func() move { return generate.Pick(dice, r.common) }
			if err := r.play(maxMoves-moves, aside, anyCommon); err != nil {
				return err
			}
		} else if !errors.Is(lack, errors.ErrUnsupported) || !r.at.position.IsValid() {
			return ignoring(errImpossible, lack)
		}
		moves += len(r.moves) + r.overwork
		falseStarts++
		if len(r.moves) > 0 {
			falseStarts = 0
		}
		s.assumed = c.assumed
		s.position = r.playAlone(dice, lack != nil)
		isOver := !s.position.IsValid()
		if isOver && moves > 0 {
			return nil
		}
		if isOver {
			break
		}
	}
	return lack
}

// playScenes is unsupported if most of them are.
func (c *comparer) playScenes(count int, dice *core.Chance, ours core.Engine, visit visitor) error {
	pool := c.pool(dice)
	s := c.newScript(pool.Cards, pool.Options)
	var lacks []error
	for i := 0; i < count && c.ctx.Err() == nil; i++ {
		s.assumed = c.assumed
		pool.Options = s.ourOptions()
		scene := c.Checks.Stage(generate.Dice{Source: dice}, pool)
		s.position = reflect.ValueOf(scene.Position)
		err := ignoring(errImpossible, c.newRun(s, ours, visit).playScene(scene, dice))
		if errors.Is(err, errors.ErrUnsupported) {
			c.unsupportedScenes++
			lacks = append(lacks, err)
		} else if err != nil {
			return ignoring(errStop, err)
		}
	}
	if 2*len(lacks) > count {
		return lacks[len(lacks)-1]
	}
	return nil
}

func (r *run) playScene(scene generate.Scene, dice *core.Chance) error {
	if err := r.begin(); err != nil {
		return err
	}
	return r.play(scene.Moves, dice, func() move {
		if len(scene.Waits) > 0 && dice.IntN(2) == 0 {
			return move{Player: r.at.player, Action: generate.Pick(dice, scene.Waits)}
		}
		return pickByVerb(dice, r.common)
	})
}

// playAlone plays our engine on to another position that the other can load, or to the
// start of the next turn. It returns none if the game ends first.
func (r *run) playAlone(dice *core.Chance, toNextTurn bool) reflect.Value {
	turn := suite.TurnOf(r.at.position)
	for moved := len(r.moves) > 0; len(r.at.moves) > 0; moved = true {
		if moved && r.at.isSettled && (!toNextTurn || suite.TurnOf(r.at.position) != turn) {
			return r.at.position
		}
		next := generate.Pick(dice, r.at.moves)
		_ = r.ours.Apply(next.Player, next.Action) // it is listed
		r.at = r.seeOurs()
	}
	return reflect.Value{}
}

func ignoring(harmless, err error) error {
	if errors.Is(err, harmless) {
		return nil
	}
	return err
}

// pickByVerb gives each verb about the same chance, however many targets it has.
func pickByVerb(dice *core.Chance, moves []move) move {
	var verbs []string
	for _, m := range moves {
		verbs = append(verbs, m.Verb())
	}
	verbs = slices.Compact(verbs)
	verb := generate.Pick(dice, verbs)
	if verb == "end" { // which would cut most scenes short
		verb = generate.Pick(dice, verbs)
	}
	return generate.Pick(dice, slices.DeleteFunc(slices.Clone(moves), func(m move) bool { return m.Verb() != verb }))
}

// play makes up to some moves, until the engines part. It tries illegal ones between them.
func (r *run) play(most int, dice *core.Chance, next func() move) error {
	for ; ; most-- {
		if err := r.tryIllegal(dice); err != nil {
			return err
		}
		if most <= r.overwork || r.parted || len(r.common) == 0 {
			return nil
		}
		if err := r.step(next()); err != nil {
			return err
		}
	}
}
