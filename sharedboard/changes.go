package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/changes"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// A tracker finds the changes of each event, by comparing a game with itself at the last one.
type tracker struct {
	was, now *Game
	// applied has, for each being, the passives that the log has applied to it.
	applied map[serial][]ability.Contribution
}

// Listen sets the function that is told each event, as the referee hears it; nil removes it.
// [core.ListenAs] makes one for a seat. The listener runs in the middle of an action: it may
// read the game, but must not change it.
func (g *Game) Listen(listener func(core.Event)) {
	g.ref.Log = nil
	if listener != nil {
		b := &tracker{was: g.Clone(), now: g, applied: g.passivesByBeing()}
		g.ref.Log = &referee.Log{Listener: listener, Zone: "board", Tracker: b}
	}
}

// NoteChanges implements referee.Tracker.
func (b *tracker) NoteChanges(l *changes.Notes) {
	for _, p := range referee.Sides(core.North) {
		if b.hasLasting() || b.was.players[p] != b.now.players[p] {
			b.noteBoard(l.Side(p), p)
			b.notePlayer(l.Side(p), p)
			b.notePicks(l.Shared().In("pending").Only(p), p)
		}
	}
	b.noteShared(l.Shared())
	b.now.abilities.NoteFoundChanges(l, &b.was.abilities, b.was.asking, b.now.asking)
	b.now.CloneInto(b.was)
}

// hasLasting reports whether a side can have changed in what the interpreter keeps.
func (b *tracker) hasLasting() bool {
	return b.was.abilities.KeepsAnything() || b.now.abilities.KeepsAnything()
}

func (b *tracker) noteShared(shared changes.Part) {
	was, now := b.was, b.now
	changes.Value(shared, "turn", was.turn, now.turn)
	changes.Value(shared, "active", was.active, now.active)
	changes.Value(shared, "to_act", was.ToAct(), now.ToAct())
	changes.Value(shared, "phase", was.phase, now.phase)
	changes.Value(shared, "clock", was.clock, now.clock)
	changes.Value(shared, "time_added", was.timeAdded, now.timeAdded)
	changes.Value(shared, "played", was.played, now.played)
	changes.Value(shared, "time_left", was.timeLeft(), now.timeLeft())
	shared.In("sharedboard").Pile(zones.Filled(was.shared[:]), zones.Filled(now.shared[:]))

	pending, names := shared.In("pending"), now.ref.Names
	changes.Value(pending, "trading", was.trading, now.trading)
	changes.List(pending, "tasks", was.saveTasks(), now.saveTasks())
	changes.Value(pending, "decided", was.decided, now.decided)
	changes.Value(pending.Only(now.active), "ban", names.Name(was.ban), names.Name(now.ban))
}

func (b *tracker) notePicks(pending changes.Part, p core.Player) {
	was, now := b.was.players[p].appendPicked(nil), b.now.players[p].appendPicked(nil)
	changes.List(pending, changes.SideKey(p), b.now.ref.Names.Names(was), b.now.ref.Names.Names(now))
}

// noteBoard follows each card by its serial, as places shift.
func (b *tracker) noteBoard(side changes.Part, p core.Player) {
	cards, stats := side.In("board"), side.In("current")
	board := b.now.players[p].board()
	kept := 0
	for _, was := range b.was.players[p].board() {
		if kept == len(board) || board[kept].serial != was.serial {
			cards.At(kept).Leave(b.was.savePermanent(p, was))
			stats.At(kept).Leave(was.current())
			continue
		}
		if now := board[kept]; was != now || b.hasLasting() {
			changes.Keys(cards.At(kept), b.was.savePermanent(p, was), b.now.savePermanent(p, now))
			changes.Keys(stats.At(kept), was.current(), now.current())
		}
		kept++
	}
	for place := kept; place < len(board); place++ {
		cards.At(place).Join(b.now.savePermanent(p, board[place]))
		stats.At(place).Join(board[place].current())
	}
}

// notePlayer gives a deck by its size alone, so that no event holds its order.
func (b *tracker) notePlayer(side changes.Part, p core.Player) {
	was, now := &b.was.players[p], &b.now.players[p]
	changes.Value(side, "life", was.life, now.life)
	changes.Value(side, "energy", was.energy, now.energy)
	changes.Value(side, "cheat", was.cheat, now.cheat)
	changes.Value(side, "extensions_used", was.extensionsUsed, now.extensionsUsed)
	changes.List(side, "hero_used", fromOne(was.heroUsed), fromOne(now.heroUsed))
	player := ability.PlayerRef(p)
	changes.List(side, "lasting", b.was.abilities.Lasting(player), b.now.abilities.Lasting(player))
	side.In("hand").Only(p).Pile(was.hand.Cards(), now.hand.Cards())
	side.In("afterlife").Pile(was.afterlife.Cards(), now.afterlife.Cards())
	side.In("gone").Pile(was.gone.Cards(), now.gone.Cards())
	side.In("offered").Pile(zones.Filled(was.offered[:]), zones.Filled(now.offered[:]))
	b.now.abilities.NoteKnownChanges(side, &b.was.abilities, p)
	b.now.abilities.NoteTurnChanges(side, &b.was.abilities, p)
	changes.Value(side, "hand_size", was.hand.Len(), now.hand.Len())
	changes.Value(side, "deck_size", was.deck.Len(), now.deck.Len())
}
