package audit

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
)

// minutes are the notes on a game that is studied. A replay that only skims has nil, whose
// methods do nothing.
type minutes struct {
	play
	watchesInPlay bool
	// open is the last step. It is reviewed once the next begins, or an observation comes.
	open    blame.Step
	isStart bool
	// unobserved are the notes on each step since the last observation, before the open one.
	unobserved []blame.Notes
	// earlier are those that observations have left open, the latest first.
	earlier blame.Notes
	// latest are those on the last step, whatever has been observed since.
	latest blame.Notes
	// lasting are those on what positions do not show, of this turn and the two before it.
	lasting [3]blame.Notes
	turn    [2]any
	// doubts are all that the game has had.
	doubts []blame.Doubt
	// story has the moves since the last observation, and shown is what that one has shown.
	story story
	shown view
}

// begin takes down the cards, before a veil hides any.
func (m *minutes) begin(r *replay) {
	if m == nil {
		return
	}
	named := []any{r.ours.OwnPosition()}
	for _, o := range m.observations {
		named = append(named, o.seen.Interface())
	}
	for i := range m.moves {
		if action, err := r.ours.OwnAction(r.move(i).Action); err == nil {
			named = append(named, action.(interface{ Card() string }).Card())
		}
	}
	m.open.Table = m.with(undertest.Needed(m.cards(), named))
	m.open.Imagine = r.imagine
	m.watchesInPlay = m.watches(m.checks.InPlay())
}

func (r *replay) imagine(position any, moves ...blame.Move) blame.Log {
	at := reflect.New(r.game.Position)
	at.Elem().Set(reflect.ValueOf(position))
	game, err := r.setup.LoadOwn(at.Interface())
	if err != nil {
		return nil
	}
	var events []core.Event
	game.Listen(func(e core.Event) { events = append(events, e) })
	for _, m := range moves {
		_ = game.Apply(m.Player, m.Action) // what is impossible has no events
	}
	return blame.LogOf(events)
}

// start takes down what has happened before the first move.
func (m *minutes) start(r *replay) {
	if m == nil {
		return
	}
	m.amend(r)
	if m.isStart = m.decks != nil; m.isStart {
		m.open.Events = blame.LogOf(r.heard)
		m.story.add(anygame.Entry{Events: r.heard})
	}
}

// amend takes our position anew, after it has been changed from outside.
func (m *minutes) amend(r *replay) {
	if m != nil {
		m.open.After = r.at().Interface()
	}
}

// restart forgets the steps before a whole position. Since a position does not say all that
// its players may do, what has been in doubt still bears on that.
func (m *minutes) restart(r *replay, doubts []blame.Doubt) {
	if m == nil {
		return
	}
	onActions := func([]blame.Key) ([]blame.Key, bool) { return []blame.Key{blame.Actions}, true }
	m.lasting[0] = m.lasting[0].With(rekey(blame.Notes{Doubts: doubts}, onActions))
	m.forget()
	m.earlier = blame.Notes{}
	m.story = story{}
	m.amend(r)
}

// loseTrack closes a step whose result cannot be known, and returns what is in doubt by then.
func (m *minutes) loseTrack(r *replay) []blame.Doubt {
	if m == nil {
		return nil
	}
	m.shelve(r)
	return m.past().Doubts
}

// step takes down a move.
func (m *minutes) step(r *replay, move blame.Move) {
	if m == nil {
		return
	}
	if m.isStart || !isPending(reflect.ValueOf(m.open.After)) {
		m.shelve(r)
	}
	if len(m.open.Moves) == 0 {
		m.open.Before = m.open.After
	}
	m.open.Moves = append(m.open.Moves, move)
	m.open.Events = append(m.open.Events, blame.LogOf(r.heard)...)
	m.amend(r)
	m.story.add(anygame.Entry{Player: move.Player, Action: move.Action, Events: r.heard})
}

func (m *minutes) hasStep() bool { return m.isStart || len(m.open.Moves) > 0 }

// shelve closes the open step, which no observation follows.
func (m *minutes) shelve(r *replay) {
	if m.hasStep() {
		m.unobserved = append(m.unobserved, m.review(r.trail, m.open.After))
		m.closeStep()
	}
	if len(m.unobserved) > mostApart {
		m.unobserved = []blame.Notes{latestFirst(m.unobserved)}
		m.doubts = blame.Notes{Doubts: m.doubts}.Distinct().Doubts
	}
}

// mostApart is how many steps' notes are held before they are merged, to drop their repeats.
const mostApart = 16

func (m *minutes) closeStep() {
	m.isStart = false
	m.open.Moves = nil
	m.open.Events = nil
}

func (m *minutes) forget() {
	m.closeStep()
	m.unobserved = nil
}

// review returns the notes on the open step, given the other engine's position after it.
func (m *minutes) review(t *trail, theirs any) (notes blame.Notes) {
	m.open.Theirs = theirs
	switch {
	case m.isStart:
		notes = m.checks.ReviewStart(m.open).WithEvents(m.open.Events, m.checks.InPlay())
	case m.hasStep():
		notes = blame.Review(m.checks, m.open)
	}
	for _, rule := range notes.Acted {
		t.acted[rule] = true
	}
	m.doubts = append(m.doubts, notes.Doubts...)
	if m.hasStep() {
		m.latest = notes
	}
	m.keepLasting(notes)
	return notes
}

func (m *minutes) keepLasting(notes blame.Notes) {
	onActions := func(keys []blame.Key) ([]blame.Key, bool) {
		return keys, slices.ContainsFunc(keys, blame.Actions.Covers)
	}
	lasting := rekey(notes, onActions)
	lasting.Doubts = append(lasting.Doubts, notes.Deferred...)
	if len(lasting.Doubts)+len(lasting.Clues) > 0 {
		m.lasting[0] = lasting.With(m.lasting[0]).Distinct()
	}
	if turn := suite.TurnOf(reflect.ValueOf(m.open.After)); turn != m.turn {
		m.turn = turn
		m.lasting = [...]blame.Notes{{}, m.lasting[0], m.lasting[1]}
	}
}

// past returns the notes that are open from before the open step, the latest first.
func (m *minutes) past() blame.Notes {
	return latestFirst(slices.Concat([]blame.Notes{m.earlier}, m.unobserved))
}

func latestFirst(steps []blame.Notes) (past blame.Notes) {
	for _, notes := range slices.Backward(steps) {
		past.Doubts = append(past.Doubts, notes.Doubts...)
		past.Clues = append(past.Clues, notes.Clues...)
	}
	return past.Distinct()
}

func (m *minutes) allLasting() blame.Notes { return m.lasting[0].With(m.lasting[1]).With(m.lasting[2]) }

// observe takes down an observation, and the account of its finding if keys differ.
func (m *minutes) observe(r *replay, s sighting, f *finding) {
	if m == nil {
		return
	}
	m.open.After = s.ours.Interface()
	lasting := m.allLasting()
	last, past, shown := m.review(r.trail, s.theirs.Interface()), m.past(), m.viewOf(s)
	open, tested := shown.sift(last.With(past).Distinct())
	if len(m.unobserved) == 0 && !isPending(s.ours) {
		isHidden := func(test blame.Doubt) bool { return !shown.showsAll(test.Keys) }
		last.Tests = slices.DeleteFunc(last.Tests, isHidden)
		r.evidence.Learn(last, f.keys)
	}
	if len(f.keys) == 0 {
		r.evidence.Tally(tested, blame.Explanation{})
	} else {
		f.account = m.accountOf(f, last, past, lasting)
		f.values = m.valuesOf(s, f.keys)
		f.blameChance()
		if isPending(s.ours) && !isPending(s.seen) {
			f.hints = append(f.hints, fmt.Sprintf("%v still has a choice to make here.", r.ours.ToAct()))
		}
		open.Clues = unspent(open.Clues, last, f.keys)
	}
	if isPending(s.ours) && len(f.keys) == 0 { // the step goes on, and will be reviewed again
		return
	}
	m.forget()
	m.earlier = open
	m.shown = shown
	m.story = story{}
}

// close counts what a game that has agreed to its end has outlasted.
func (m *minutes) close(t *trail) {
	if m == nil {
		return
	}
	last := m.review(t, m.open.After)
	if t.agrees() && !t.isCutShort {
		t.evidence.Tally(blame.Notes{Clues: last.With(m.past()).Clues}, blame.Explanation{})
		t.evidence.Outlast(blame.Notes{Doubts: m.doubts}.Distinct().Doubts)
	}
}
