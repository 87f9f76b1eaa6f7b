package ruleset

import (
	"iter"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/adapt/textgame"
	"github.com/duelrules/duelrules/internal/read/savefile"
)

// Steps implements anygame.Record.
func (r *Record) Steps() (steps int) {
	for _, play := range r.plays() {
		steps += 1 + len(play.Actions)
	}
	return steps
}

func (r *Record) plays() []savefile.Play {
	return slices.Concat([]savefile.Play{r.file.Play}, r.file.NextGames)
}

// Log implements anygame.Record. A record keeps no event, as a small file can have millions:
// it plays its moves again, which have all been accepted once.
func (r *Record) Log(from int) iter.Seq[anygame.Entry] {
	return func(yield func(anygame.Entry) bool) {
		t := &teller{from: from, yield: yield}
		game, series, _ := begin(r.pool.setup, r.file, t.listener())
		for i, play := range r.plays() {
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
	from, step int
	entry      anygame.Entry
	yield      func(anygame.Entry) bool
	stopped    bool
}

// eventsPerEntry bounds the memory that one move takes.
const eventsPerEntry = 4096

// listener is nil for the steps that are not told, which then go much faster.
func (t *teller) listener() func(core.Event) {
	if t.step < t.from {
		return nil
	}
	return func(e core.Event) {
		if len(t.entry.Events) == eventsPerEntry {
			t.tell()
		}
		t.entry.Events = append(t.entry.Events, e)
	}
}

func (t *teller) play(game textgame.Game, moves []string) {
	for _, move := range moves {
		if t.stopped {
			return
		}
		if t.step == t.from {
			game.Listen(t.listener())
		}
		t.entry.Player, t.entry.Action = core.SplitMove(move, game.ToAct())
		_ = game.Apply(t.entry.Player, t.entry.Action)
		t.endStep()
	}
}

func (t *teller) tell() {
	t.stopped = t.stopped || !t.yield(t.entry)
	t.entry = anygame.Entry{Player: t.entry.Player}
}

func (t *teller) endStep() {
	if t.step >= t.from {
		t.tell()
	}
	t.entry = anygame.Entry{}
	t.step++
}
