package audit

import (
	"cmp"
	"encoding/json"
	"reflect"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
)

// A chance says how a replay comes by what the other engine's chance has decided.
type chance struct {
	// seed is what decks are started with.
	seed uint64
	// hidesStart and hidesShuffles leave the cards unseen, where they would be as ours fall.
	hidesStart, hidesShuffles bool
}

// follow skims a game by each chance that it may have had, and returns the best trail. An
// error is about the record.
func (p play) follow() (*trail, error) {
	if p.decks != nil && p.seed == nil {
		return p.followUnseeded()
	}
	own := chance{seed: *cmp.Or(p.seed, new(uint64))}
	ours, err := p.skim(own)
	if err != nil || ours.agrees() || !ours.hasShuffled {
		return ours, err
	}
	own.hidesShuffles = true
	hidden, err := p.skim(own)
	if err != nil || hidden.outdoes(ours) {
		return hidden, err
	}
	return ours, nil
}

func (p play) followUnseeded() (best *trail, err error) {
	for _, seed := range p.coins() {
		t, err := p.skim(chance{seed, true, true})
		if err != nil || t.agrees() || p.namesPlayer(0) && t.findings[0].after > 1 {
			return t, err
		}
		if best == nil || t.outdoes(best) {
			best = t
		}
	}
	return best, nil
}

// namesPlayer reports whether a move says whose it is.
func (p play) namesPlayer(move int) bool {
	north, _ := core.SplitMove(blame.ItemAt(p.moves, move+1), core.North)
	south, _ := core.SplitMove(blame.ItemAt(p.moves, move+1), core.South)
	return north == south
}

// coins returns a seed for each player's being the first to act. That of the player whom the
// first move names comes first.
func (p play) coins() []uint64 {
	const mostTosses = 64
	matchup, err := p.text.Lenient().NewMatchup(p.decks.North, p.decks.South)
	if err != nil { // which the replay will meet too
		return []uint64{0}
	}
	first := matchup.Start(0, nil).ToAct()
	other := uint64(1)
	for other < mostTosses && matchup.Start(other, nil).ToAct() == first {
		other++
	}
	if len(p.moves) > 0 {
		if named, _ := core.SplitMove(p.moves[0], first); named != first {
			return []uint64{other, 0}
		}
	}
	return []uint64{0, other}
}

const seedHint = `The record would agree without its "seed", which stands for this project's own shuffle. ` +
	"Leave out the seed of another engine."

func (p play) agreesWithoutSeed() bool {
	if p.seed == nil {
		return false
	}
	t, err := p.followUnseeded()
	return err == nil && t.agrees()
}

// sharesChance reports whether the record has this project's own: by its seed, or in its position.
func (r *replay) sharesChance() bool {
	var start struct{ Chance json.RawMessage }
	_ = json.Unmarshal(r.position, &start) // a record with decks has none
	return !r.hidesShuffles && (r.seed != nil || start.Chance != nil)
}

// mostRolls is how often a step is played again, to find the roll that the other engine has had.
const mostRolls = 100

// reroll has our engine play the last step by the roll that comes nearest to an observation.
func (r *replay) reroll(o observation) {
	fewest := len(r.keysApart(o, r.at()))
	for roll := uint64(1); roll <= mostRolls && fewest > 0; roll++ {
		at := copyOf(r.last.before)
		member(at, "chance").SetUint(roll)
		game, events, err := r.playFrom(at, r.last.moves)
		if err != nil {
			continue
		}
		if apart := len(r.keysApart(o, positionOf(game))); apart < fewest {
			fewest = apart
			r.ours = game
			r.listen()
			r.review.replaceEvents(events, r.at())
		}
	}
}

func (r *replay) keysApart(o observation, ours reflect.Value) []blame.Key {
	theirs, _ := o.over(ours, r.unchecked(ours))
	return blame.Differ(r.style(), ours, theirs)
}
