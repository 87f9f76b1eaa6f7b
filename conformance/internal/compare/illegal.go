package compare

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// refused is a sort of illegal move.
type refused struct {
	verb string
	core.Refusal
}

// tryIllegal tries more on an engine that lists nothing, as they are all that it is judged by.
func (r *run) tryIllegal(dice *core.Chance) error {
	const enough = 20 // of one sort, after which it is seldom tried
	tries := 1
	if r.cannotList {
		tries = 3
	}
	for ; tries > 0 && !r.parted; tries-- {
		m, refusal := r.pickIllegal(dice)
		if refusal == nil {
			continue
		}
		sort := refused{m.Verb(), *refusal}
		if r.refusals[sort] >= enough && !r.cannotList && dice.IntN(4) > 0 {
			continue
		}
		r.refusals[sort]++
		if err := r.attempt(m, refusal); err != nil {
			return err
		}
	}
	return nil
}

// pickIllegal returns, of some guesses, the one whose refusal has been tried least.
func (r *run) pickIllegal(dice *core.Chance) (rarest move, refusal *core.Refusal) {
	least := math.MaxInt
	for _, m := range r.guesses(dice) {
		why := r.refusalOf(m)
		if why == nil || why.Rule == "" {
			continue
		}
		if tried := r.refusals[refused{m.Verb(), *why}]; tried < least {
			rarest, refusal, least = m, why, tried
		}
	}
	return rarest, refusal
}

// guesses are moves that were legal before, that only the other engine lists, that are the
// other player's, that are legal but for a number, or that merely have the form of an action.
func (r *run) guesses(dice *core.Chance) []move {
	legal := generate.Pick(dice, r.at.moves)
	guesses := []move{
		generate.Pick(dice, r.moves),
		pickByVerb(dice, slices.DeleteFunc(slices.Clone(r.earlier), r.at.allows)),
		generate.Pick(dice, slices.DeleteFunc(slices.Clone(r.theirs.moves), r.at.allows)),
		{Player: legal.Player.Opponent(), Action: legal.Action},
		generate.Pick(dice, renumbered(legal, generate.Pick(dice, []int{-1, 1}))),
	}
	for _, p := range []core.Player{r.at.player, r.at.player, r.at.player, r.at.player.Opponent()} {
		guesses = append(guesses, move{Player: p, Action: generate.Guess(dice, r.Checks.Forms(), r.setup.Cards)})
	}
	return slices.DeleteFunc(guesses, func(m move) bool { return m.Action == "" || suite.Unlisted(m.Action) })
}

var number = spelling.Pattern(`\b\d\d?\b`)

// renumbered returns a move with each of its places changed in turn.
func renumbered(m move, by int) (variants []move) {
	for _, at := range number().FindAllStringIndex(m.Action, -1) {
		n, _ := strconv.Atoi(m.Action[at[0]:at[1]]) // the pattern has checked it
		if n+by > 0 {
			action := m.Action[:at[0]] + strconv.Itoa(n+by) + m.Action[at[1]:]
			variants = append(variants, move{Player: m.Player, Action: action})
		}
	}
	return variants
}

// refusalOf returns our engine's refusal of a move, if it has one, and leaves it as it is.
func (r *run) refusalOf(m move) (refusal *core.Refusal) {
	if r.at.allows(m) {
		return nil
	}
	err := r.ours.Apply(m.Player, m.Action)
	if err == nil { // another way to write a legal move
		_, _ = r.replay(r.ours) // it has played this once
	}
	errors.As(err, &refusal)
	return refusal
}

// attempt tries an illegal move on the other engine. Any answer but doing it will serve.
func (r *run) attempt(m move, refusal *core.Refusal) error {
	err := r.Engine.Apply(m.Player, m.Action)
	if err != nil && r.ctx.Err() != nil {
		return err
	}
	var found []finding
	switch {
	case err == nil:
		message := fmt.Sprintf("%q is illegal for %v, and the engine accepts it.", m.Action, m.Player)
		found = append(found, r.dispute(acceptedAction, m, refusal, message))
		checker := r.checker.Clone()
		found[0].breaches = append(checker.Play(m), r.checkTheirs(checker)...)
	case errors.Is(err, undertest.ErrEngine):
		f := breakdownIn(fmt.Sprintf("refusing %q", m.Action), err)
		f.move, f.refusal = m, refusal
		found = append(found, f)
	case r.at.isSettled && r.hasMoved():
		message := fmt.Sprintf("The engine refuses %q, but changes the position.", m.Action)
		found = append(found, r.dispute(changedByRefusal, m, refusal, message))
	}
	r.parted = len(found) > 0
	notes := r.dispute(acceptedAction, m, refusal, "").notes
	return r.visit(r, moment{notes: blame.Notes{Clues: notes.Clues, Acted: notes.Acted}, ends: true, tried: m, found: found})
}

// hasMoved reports whether the other engine's position is another than when it was last seen.
func (r *run) hasMoved() bool {
	position, err := suite.ReadPosition(r.Game, r.Engine)
	return err == nil && len(blame.Differ(r.style(), r.theirs.position, position)) > 0
}
