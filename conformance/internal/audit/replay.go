package audit

import (
	"errors"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/conformance/internal/unseen"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/adapt"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A replay is our engine at one game of a record.
type replay struct {
	play
	*trail
	// playing is the setup that it plays with, which has the blanks if there is a tracker.
	playing adapt.Setup
	ours    adapt.Game
	tracker unseen.Tracker
	// applied counts the moves that are behind it, and ahead are the observations that are not.
	applied int
	ahead   []observation
	// heard are the events of the last move.
	heard []core.Event
	// hasMixedPiles says that an unseen card may have been copied or have changed sides, which the tracker cannot follow.
	hasMixedPiles bool
	last          lastStep
	// mayRoll says that a card can rest on a roll which is not ours.
	mayRoll bool
	// gap counts the actions since our engine has lost track. It is 0 while it follows.
	gap int
	// review is nil in a skim.
	review *review
}

// A lastStep is the last action, with its choices.
type lastStep struct {
	// before and moves are kept only if a card may roll.
	before reflect.Value
	moves  []blame.Move
	// hasRolled and hasSearched say that it has rested on a roll, or on unseen cards, of the other engine's.
	hasRolled, hasSearched, hasShuffled bool
}

// skim finds where a game differs. An error is about the record.
func (p play) skim(c chance) (*trail, error) { return p.replay(c, nil, nil) }

// skimAgainst is skim by the chance of another trail. It returns nil once it is sure to do worse,
// and for a record whose start our engine refuses.
func (p play) skimAgainst(other *trail) *trail {
	t, err := p.replay(other.chance, nil, other.differences())
	if err != nil || other.outdoes(t) {
		return nil
	}
	return t
}

// study is skim, and also checks the invariants, and notes what it takes to judge each difference.
// It takes many times as long.
func (p play) study(c chance) (*trail, error) { return p.replay(c, &review{play: p}, nil) }

// replay stops early if it falls behind the differences of another.
func (p play) replay(c chance, notes *review, others []*finding) (*trail, error) {
	t := &trail{chance: c, acted: map[core.RuleID]bool{}, isStudied: notes != nil}
	r := &replay{play: p, trail: t, playing: p.text, ahead: p.observations, review: notes}
	if err := r.begin(); err != nil || r.ours == nil {
		return t, err
	}
	for (r.applied < len(r.moves) || len(r.ahead) > 0) && (others == nil || !t.isBehind(others)) {
		if len(r.ahead) > 0 && r.ahead[0].after == r.applied {
			o := r.ahead[0]
			r.ahead = r.ahead[1:]
			r.observe(o)
		} else if err := r.step(); err != nil {
			return nil, mistake.At(err, "actions", r.applied)
		}
	}
	r.review.close(r)
	return t, nil
}

func (r *replay) listen() {
	if r.review == nil {
		r.ours.Skim(r.hear)
	} else {
		r.ours.Listen(r.hear)
	}
}

func (r *replay) hear(e core.Event) {
	r.acted[e.Rule] = true
	if r.game.Shuffles(e) != "" {
		r.hasShuffled = true
		r.last.hasShuffled = true
	}
	switch e.Kind {
	case ability.ChanceEvent:
		r.last.hasRolled = r.last.hasRolled || r.mayRoll
	case ability.SearchEvent:
		r.last.hasSearched = r.last.hasSearched || r.hidesShuffles
	case ability.MoveCards.Name, ability.CopyCards.Name:
		isUnseen := r.last.hasSearched || unseen.IsBlank(e.Card)
		r.hasMixedPiles = r.hasMixedPiles || isUnseen && slices.ContainsFunc(r.cards(), mixesPiles)
	}
	if r.hidesShuffles || r.review != nil {
		r.heard = withEvent(r.game, r.heard, e)
	}
}

// mixesPiles reports whether a card can copy another, or give it to the other side.
func mixesPiles(card undertest.Card) bool { return card.Has("do:copy key:whose") }

// withEvent adds an event to those of a move. An endless chain can have millions, so past
// mostEvents it adds only those that the tracker needs.
func withEvent(game *undertest.Game, events []core.Event, e core.Event) []core.Event {
	if len(events) < mostEvents || game.Shuffles(e) != "" || game.Draws(e) {
		return append(events, e)
	}
	return events
}

// positionOf returns a new copy of a game's position.
func positionOf(game adapt.Game) reflect.Value { return reflect.ValueOf(game.OwnPosition()).Elem() }

func (r *replay) at() reflect.Value { return positionOf(r.ours) }

// copyOf returns a position whose own keys can be set. It shares its lists.
func copyOf(at reflect.Value) reflect.Value {
	twin := reflect.New(at.Type()).Elem()
	twin.Set(at)
	return twin
}

// load has our engine go on from a position, if it can.
func (r *replay) load(at reflect.Value) bool {
	game, err := r.playing.LoadOwn(at.Addr().Interface())
	if err == nil {
		r.ours = game
		r.listen()
	}
	return err == nil
}

// playFrom plays some moves in another game, up to the first that is refused.
func (r *replay) playFrom(at reflect.Value, moves []blame.Move) (game adapt.Game, events []core.Event, err error) {
	if game, err = r.playing.LoadOwn(at.Addr().Interface()); err != nil {
		return nil, nil, err
	}
	game.Listen(func(e core.Event) { events = withEvent(r.game, events, e) })
	for i := 0; i < len(moves) && err == nil; i++ {
		err = game.Apply(moves[i].Player, moves[i].Action)
	}
	return game, events, err
}

// edit lets the tracker change our position.
func (r *replay) edit(change func(at any)) {
	at := r.at()
	change(at.Addr().Interface())
	r.load(at)
}

// show names the unseen cards of some claims. It returns the first that cannot be true.
func (r *replay) show(claims []unseen.Claim) (pile blame.Key, impossible *unseen.Impossible) {
	if len(claims) == 0 || r.tracker == nil {
		return "", nil
	}
	r.edit(func(at any) {
		for _, claim := range claims {
			if why := r.tracker.Show(at, claim); why != nil && impossible == nil && !r.hasMixedPiles {
				pile, impossible = blame.Of(claim.Player, claim.Pile), why
			}
		}
	})
	return pile, impossible
}

func (r *replay) move(i int) blame.Move {
	player, action := core.SplitMove(spelling.Tidy(r.moves[i]), r.ours.ToAct())
	return blame.Move{Player: player, Action: action}
}

// isChoiceNext reports whether the other engine is waiting for a choice in mid-resolution.
func (r *replay) isChoiceNext() bool {
	return r.applied < len(r.moves) && r.checks.Invariants().IsChoice(r.move(r.applied))
}

// step plays the next move. An error says that it cannot be read.
func (r *replay) step() error {
	f := &finding{after: r.applied, move: r.move(r.applied)}
	if r.gap > 0 {
		return r.skip(f)
	}
	r.review.beginMove(r)
	var open core.RuleID
	err := r.apply(f.move)
	if err != nil && r.tracker != nil {
		f.impossible, open = r.provide(f.move.Player)
		err = r.apply(f.move)
	}
	if err != nil && !errors.As(err, &f.refusal) {
		return err
	}
	r.review.checkMove(r, f)
	if err != nil {
		r.refuse(f, open)
		return nil
	}
	r.find(f)
	if r.tracker != nil && slices.ContainsFunc(r.heard, func(e core.Event) bool { return r.game.Shuffles(e) != "" }) {
		r.edit(func(at any) { r.tracker.HideShuffles(at, r.heard) })
	}
	r.applied++
	r.review.endMove(r, f.move)
	return nil
}

func (r *replay) apply(m blame.Move) error {
	r.heard = nil
	if !r.mayRoll && !r.hidesShuffles {
		return r.ours.Apply(m.Player, m.Action)
	}
	if !r.checks.Invariants().IsChoice(m) {
		r.last = lastStep{}
		if r.mayRoll {
			r.last.before = r.at()
		}
	}
	err := r.ours.Apply(m.Player, m.Action)
	if err == nil && r.mayRoll {
		r.last.moves = append(r.last.moves, m)
	}
	return err
}

// provide gives a player the unseen cards that the next move needs.
func (r *replay) provide(p core.Player) (impossible *unseen.Impossible, open core.RuleID) {
	var actions []any
	for i := r.applied; i < min(r.applied+unseen.Lookahead, len(r.moves)); i++ {
		action, err := r.ours.OwnAction(r.move(i).Action)
		if err != nil {
			break
		}
		actions = append(actions, action)
	}
	if len(actions) == 0 {
		return nil, ""
	}
	claims, open := r.checks.Needs(r.with(r.cards()), r.ours.OwnPosition(), p, actions)
	_, impossible = r.show(claims)
	r.review.amend(r)
	return impossible, open
}

// refuse notes a move that our engine has not taken. A refusal by the open rule may be only
// for want of unseen cards.
func (r *replay) refuse(f *finding, open core.RuleID) {
	f.Keys = []blame.Key{blame.Extra(f.move.Verb())}
	r.review.refuse(r, f, r.hasMixedPiles || open != "" && f.refusal.Rule == open && f.impossible == nil)
	r.find(f)
	r.applied++
	if r.checks.IsIdle(f.move) && !r.ours.Outcome().Over() {
		r.review.endMove(r, f.move)
	} else {
		r.loseTrack(f)
	}
}

// observe compares an observation, and takes it over if it differs.
func (r *replay) observe(o observation) {
	if r.gap > 0 {
		r.resume(o)
		return
	}
	if r.isChoiceNext() && !isPending(r.at()) { // the choice will be refused
		r.Unchecked += o.values()
		return
	}
	if r.last.hasRolled && !r.last.hasShuffled && r.last.before.IsValid() {
		r.reroll(o)
		r.last.before = reflect.Value{}
	}
	f := &finding{after: r.applied}
	pile, impossible := r.show(o.claims())
	s := sighting{observation: o, ours: r.at()}
	var values Tally
	s.theirs, values = o.over(s.ours, r.unchecked(s.ours))
	r.add(values)
	f.impossible = impossible
	f.Keys = blame.Differ(r.style(), s.ours, s.theirs)
	if len(f.Keys) > 0 && r.applied < len(r.moves) && !o.gives(blame.Outcome) && r.ours.Outcome().Over() {
		member(s.theirs, string(blame.Outcome)).SetZero() // as the record goes on
		f.Keys = append(f.Keys, blame.Result)
	}
	if impossible != nil && !slices.Contains(f.Keys, pile) {
		f.Keys = append(f.Keys, pile)
	}
	r.review.observe(r, s, f)
	r.find(f)
	if len(f.Keys) > 0 {
		r.takeOver(s, f)
	}
}

// unchecked returns the keys that an engine may rightly keep otherwise: the marks, and while
// cards are being picked, the piles that they go between.
func (r *replay) unchecked(ours reflect.Value) (keys []string) {
	if !r.comparesMarks {
		keys = r.game.Marks()
	}
	if isPending(ours) {
		keys = append(keys, r.game.Unordered()...)
	}
	return keys
}

// find adds a finding to the trail, unless nothing is amiss in it.
func (r *replay) find(f *finding) {
	if len(f.Keys)+len(f.Breaches) > 0 {
		r.findings = append(r.findings, f)
	}
}
