package compare

import (
	"errors"
	"reflect"
	"slices"
	"strconv"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/pattern"
)

// maxMoves ends a game that goes nowhere.
const maxMoves = 2000

// playOut plays one game. It loads both engines anew wherever they may rightly have
// parted: after a shuffle, or a difference that is played past.
func (c *comparer) playOut(s script, dice, aside *core.Chance) error {
	const mostFalseStarts = 3
	falseStarts := 0
	for left := maxMoves; left > 0 && falseStarts < mostFalseStarts; {
		r := c.newRun(s, c.weigh)
		err := r.begin()
		if err == nil {
			err = r.play(left, aside, func() move { return generate.Pick(dice, r.common) })
		}
		isUnloadable := errors.Is(err, errors.ErrUnsupported) && r.at.position.IsValid() && len(r.moves) == 0
		if err != nil && (!isUnloadable || falseStarts > 0) || c.isOver() {
			return err
		}
		left -= len(r.moves)
		falseStarts++
		if len(r.moves) > 0 {
			falseStarts = 0
		}
		if s.position = r.playAlone(dice, isUnloadable); !s.position.IsValid() {
			return prefer(err, isUnloadable && left == maxMoves)
		}
		s.assumed = c.assumed
	}
	return nil
}

func prefer(err error, counts bool) error {
	if counts {
		return err
	}
	return nil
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

// playScenes is unsupported if most of them are.
func (c *comparer) playScenes(count int, dice *core.Chance, visit visitor) error {
	pool := c.pool(dice)
	var lacks []error
	for i := 0; i < count && c.ctx.Err() == nil; i++ {
		err := c.playScene(pool, dice, visit)
		if errors.Is(err, errors.ErrUnsupported) {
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

func ignoring(harmless, err error) error {
	if errors.Is(err, harmless) {
		return nil
	}
	return err
}

func (c *comparer) playScene(pool generate.Pool, dice *core.Chance, visit visitor) error {
	pool.Options = merged(pool.Options, c.assumed)
	scene, s, err := c.stage(pool, dice)
	if err != nil {
		return err
	}
	r := c.newRun(s, visit)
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

// pickByVerb gives each verb the same chance, however many targets it has.
func pickByVerb(dice *core.Chance, moves []move) move {
	var verbs []string
	for _, m := range moves {
		verbs = append(verbs, m.Verb())
	}
	verb := generate.Pick(dice, slices.Compact(verbs))
	return generate.Pick(dice, slices.DeleteFunc(slices.Clone(moves), func(m move) bool { return m.Verb() != verb }))
}

// play makes up to some moves, until the engines part. It tries illegal ones between them.
func (r *run) play(most int, dice *core.Chance, next func() move) error {
	for ; ; most-- {
		if err := r.tryIllegal(dice); err != nil {
			return err
		}
		if most == 0 || r.parted || len(r.common) == 0 {
			return nil
		}
		if err := r.step(next()); err != nil {
			return err
		}
	}
}

// tryIllegal tries more on an engine that lists nothing, as they are all that it is judged by.
func (r *run) tryIllegal(dice *core.Chance) error {
	tries := 1
	if r.cannotList {
		tries = 4
	}
	for ; tries > 0 && !r.parted; tries-- {
		if m, refusal := r.pickIllegal(dice); refusal != nil {
			if err := r.attempt(m, refusal); err != nil {
				return err
			}
		}
	}
	return nil
}

// pickIllegal returns, of some guesses, the one whose refusal has been tried least.
func (r *run) pickIllegal(dice *core.Chance) (rarest move, refusal *core.Refusal) {
	for _, m := range r.guesses(dice) {
		why := r.refusalOf(m)
		if why != nil && why.Rule != "" && (refusal == nil || r.refusals[why.Rule] < r.refusals[refusal.Rule]) {
			rarest, refusal = m, why
		}
	}
	if refusal != nil {
		r.refusals[refusal.Rule]++
	}
	return rarest, refusal
}

// guesses are moves that were legal before, that are the other player's, that are legal
// but for a number, or that merely have the form of an action.
func (r *run) guesses(dice *core.Chance) []move {
	legal := generate.Pick(dice, r.at.moves)
	guesses := []move{
		generate.Pick(dice, r.moves),
		generate.Pick(dice, r.earlier),
		{Player: legal.Player.Opponent(), Action: legal.Action},
		generate.Pick(dice, renumbered(legal, generate.Pick(dice, []int{-1, 1}))),
	}
	for range 4 {
		guesses = append(guesses, move{Player: r.at.player, Action: generate.Guess(dice, r.Checks.Forms(), r.table.Cards)})
	}
	return slices.DeleteFunc(guesses, func(m move) bool { return m.Action == "" || suite.Unlisted(m.Action) })
}

var number = pattern.Lazy(`\b\d\d?\b`)

// renumbered returns a move with each of its places changed in turn.
func renumbered(m move, by int) (variants []move) {
	for _, at := range number().FindAllStringIndex(m.Action, -1) {
		n, _ := strconv.Atoi(m.Action[at[0]:at[1]]) // the pattern has checked it
		if n+by > 0 {
			variants = append(variants, move{Player: m.Player, Action: m.Action[:at[0]] + strconv.Itoa(n+by) + m.Action[at[1]:]})
		}
	}
	return variants
}
