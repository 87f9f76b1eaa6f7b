package solve

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/fingerprint"
)

// An oddsSearch finds the play with the best odds. The player makes one choice for all the worlds of a
// situation. The opponent, who knows their own cards, makes the best for each world. It goes in the passes
// of a [search].
type oddsSearch[A core.Action] struct {
	*tree[A]
	// dice, unless nil, has it take so many samples of an action that has more cases than that.
	dice    *core.Chance
	samples int
	// takesAnyWin stops it at the first plan that can win.
	takesAnyWin bool
	// tells keeps what is needed to tell each way.
	tells bool

	pass  pass
	until int
	// isInexact says that the pass has left out something, and isCharged that it was for the allowance.
	isInexact, isCharged bool
	known                map[knownKey][]*plan[A]
	path                 []fingerprint.Print
	scratch              Game[A]
}

type knownKey struct {
	id        fingerprint.Print
	allowance int32
	keepsAll  bool
}

// A visit is where the search is.
type visit struct {
	allowance int32
	// keepsAll asks for every plan that is best in some world, and not just the best by the weights. The
	// opponent's earlier choices decide which worlds count.
	keepsAll bool
}

func newOddsSearch[A core.Action](t *tree[A]) *oddsSearch[A] { return &oddsSearch[A]{tree: t} }

func (o *oddsSearch[A]) isSpent() bool { return o.played >= o.until || o.ctx.Err() != nil }

// best returns the best plan that it finds, or nil, and whether none is better.
func (o *oddsSearch[A]) best(root Game[A], until int) (best *plan[A], isExact bool) {
	scoutsUntil := o.played + (until-o.played)/2
	for allowance := int32(0); allowance <= scoutingDepth && o.played < scoutsUntil; allowance++ {
		if found := o.run(root, scouting, allowance, scoutsUntil); found.odds() > best.odds() {
			best = found
		}
		if isWhole := !o.isInexact && !o.isCharged; isWhole || o.isEnough(best.odds()) {
			return best, isWhole
		}
	}
	if found := o.run(root, exhausting, 0, until); found.odds() > best.odds()+tolerance || best == nil || found.odds() == 1 {
		best = found
	}
	return best, !o.isInexact
}

func (o *oddsSearch[A]) isEnough(odds float64) bool { return odds == 1 || o.takesAnyWin && odds > 0 }

// shorten returns a plan with the same odds and as few actions as it finds, and whether none has fewer.
func (o *oddsSearch[A]) shorten(root Game[A], best *plan[A], until int) (shortest *plan[A], isShortest bool) {
	for {
		found := o.run(root, counting, best.length-1, until)
		if found == nil || found.odds() < best.odds()-tolerance || best.odds() == 1 && found.odds() < 1 {
			return best, !o.isInexact
		}
		best = found
	}
}

// run makes one pass. The plan begins with the player's look at their own cards.
func (o *oddsSearch[A]) run(root Game[A], p pass, allowance int32, until int) *plan[A] {
	o.pass, o.until = p, until
	o.isInexact, o.isCharged = false, false
	o.known = map[knownKey][]*plan[A]{}
	plans := o.through(situation[A]{{game: root, weight: 1}}, []choice[A]{{}}, visit{allowance: allowance})
	if len(plans) == 0 {
		return nil
	}
	return plans[0]
}

// plans returns the best for a situation, the best by its weights first. There are none if it cannot be won.
func (o *oddsSearch[A]) plans(s situation[A], v visit) (plans []*plan[A]) {
	key := knownKey{s[0].id, v.allowance, v.keepsAll && len(s) > 1}
	if len(s) > 1 {
		key.id = o.identify(s)
	}
	if plans, isKnown := o.known[key]; isKnown {
		return plans
	}
	switch at := slices.Index(o.path, key.id); {
	case at >= 0 && at == len(o.path)-1: // the action has only bought time
		return nil
	case v.allowance < 0 || o.pass == counting && v.allowance == 0:
		o.isCharged = true
		return nil
	case at >= 0 || o.isSpent() || len(o.path) == longestLine:
		o.isInexact = true
		return nil
	}
	v.keepsAll = key.keepsAll
	o.path = append(o.path, key.id)
	if s[0].game.ToAct() == o.player {
		plans = o.choose(s, v)
	} else {
		plans = o.answer(s, v)
	}
	o.path = o.path[:len(o.path)-1]
	o.known[key] = plans
	return plans
}

// choose tries each of the player's actions.
func (o *oddsSearch[A]) choose(s situation[A], v visit) (best []*plan[A]) {
	moves, isWhole := o.moves(s[0].game, len(o.path), o.until)
	o.isInexact = o.isInexact || !isWhole
	for rank, m := range moves {
		next := v
		next.allowance -= o.charge(o.pass, s[0].game, m, rank)
		for _, p := range o.after(s, m, next) {
			p.action = m.action
			best = append(best, p)
		}
		if best = o.keepBest(s, best, v.keepsAll); len(best) > 0 && o.isEnough(best[0].mean(s)) {
			o.isInexact = o.isInexact || best[0].mean(s) < 1
			break
		}
	}
	return best
}

// after returns new plans that begin with a move.
func (o *oddsSearch[A]) after(s situation[A], m *move[A], v visit) []*plan[A] {
	switch isSure := len(s) == 1 && !m.branches; {
	case isSure && m.standing == lost:
		return nil
	case isSure && m.standing == won:
		return []*plan[A]{{wins: []float64{1}, length: 1}}
	case v.allowance < 0:
		o.isCharged = true
		return nil
	case isSure:
		for _, next := range o.plans(situation[A]{{m.game, o.identify(m.game), 1}}, v) {
			return []*plan[A]{{wins: next.wins, next: []*plan[A]{next}, length: 1 + next.length}}
		}
		return nil
	}
	return o.through(s, inEveryWorld(s, m.action), v)
}

func inEveryWorld[A core.Action](s situation[A], action A) (choices []choice[A]) {
	for i := range s {
		choices = append(choices, choice[A]{i, &action})
	}
	return choices
}

// answer tries each of the opponent's answers.
func (o *oddsSearch[A]) answer(s situation[A], v visit) []*plan[A] {
	if o.pass == counting {
		v.allowance--
	}
	return o.through(s, answersIn(s), v)
}

func answersIn[A core.Action](s situation[A]) (choices []choice[A]) {
	for i, w := range s {
		for _, action := range w.game.Actions(nil) {
			choices = append(choices, choice[A]{i, &action})
		}
	}
	return choices
}

// through returns new plans for what follows some choices. Of several in one world, the opponent picks.
func (o *oddsSearch[A]) through(s situation[A], choices []choice[A], v visit) []*plan[A] {
	all, isCounted := o.spreadOut(s, choices)
	if !isCounted {
		o.isInexact = true
		return nil
	}
	next := v
	next.keepsAll = v.keepsAll || len(choices) > len(s)
	options := make([][]*plan[A], len(all.next))
	for i := range all.next {
		options[i] = o.plans(all.next[i], next)
		all.next[i] = nil // whose games are many
	}
	return o.keepBest(s, o.combine(s, all, options), v.keepsAll)
}
