package adapt

import (
	"iter"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
)

// Steps implements anygame.Record.
func (r *Record) Steps() (steps int) {
	for _, play := range r.file.Plays() {
		steps += 1 + len(play.Actions)
	}
	return steps
}

// Log implements anygame.Record.
func (r *Record) Log(from int) iter.Seq[anygame.Entry] { return r.log(nil, from) }

// LogFor implements anygame.Record.
func (r *Record) LogFor(viewer core.Player, from int) iter.Seq[anygame.Entry] {
	return r.log(&viewer, from)
}

// log plays the moves again, which have all been accepted once. A record keeps no event, as a
// small file can have millions.
func (r *Record) log(viewer *core.Player, from int) iter.Seq[anygame.Entry] {
	return func(yield func(anygame.Entry) bool) {
		t := &teller{viewer: viewer, from: from, yield: yield}
		game, series, _ := begin(r.pool.setup, r.file, t.listener())
		for i, play := range r.file.Plays() {
			if i > 0 && !t.stopped {
				seed, _ := SeedOf(play)
				game, _ = series.Next(play.Decks.North, play.Decks.South, seed, t.listener())
			}
			t.endStep()
			t.play(game, play.Actions)
		}
	}
}

// A teller yields the events of a replay, from a step on.
type teller struct {
	viewer     *core.Player // nil for the referee
	from, step int
	entry      anygame.Entry
	yield      func(anygame.Entry) bool
	stopped    bool
}

// eventsPerEntry bounds the memory that one move takes.
const eventsPerEntry = 4096

// listener is nil for the steps that are not told, which then go much faster.
func (t *teller) listener() func(core.Event) {
	switch {
	case t.step < t.from:
		return nil
	case t.viewer != nil:
		return core.ListenAs(*t.viewer, t.hear)
	}
	return t.hear
}

func (t *teller) hear(e core.Event) {
	if len(t.entry.Events) == eventsPerEntry {
		t.tell()
	}
	t.entry.Events = append(t.entry.Events, e)
}

func (t *teller) play(game Game, moves []string) {
	for _, move := range moves {
		if t.stopped {
			return
		}
		if t.step == t.from {
			game.Listen(t.listener())
		}
		player, action := core.SplitMove(move, game.ToAct())
		t.entry.Player = player
		if t.viewer == nil || *t.viewer == player { // its text can name a hidden card
			t.entry.Action = action
		}
		_ = game.Apply(player, action)
		t.endStep()
	}
}

func (t *teller) tell() {
	t.stopped = t.stopped || !t.yield(t.entry)
	t.entry = anygame.Entry{Player: t.entry.Player}
}

func (t *teller) endStep() {
	isUnseen := t.viewer != nil && t.entry.Action == "" && len(t.entry.Events) == 0
	if t.step >= t.from && !isUnseen {
		t.tell()
	}
	t.entry = anygame.Entry{}
	t.step++
}
