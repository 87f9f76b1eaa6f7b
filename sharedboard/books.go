package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/ledger"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// books find the changes of each event, by comparing a game with itself at the last one.
type books struct {
	was, now *Game
	// reaching has, for each being, the passives that the log has applied to it.
	reaching map[serial][]passive
}

// Listen sets the function that is told each event, as the referee hears it; nil removes it.
// [core.ListenAs] makes one for a seat. The listener runs in the middle of an action: it may
// read the game, but must not change it.
func (g *Game) Listen(listener func(core.Event)) {
	g.ref.Log = nil
	if listener != nil {
		b := &books{was: g.Clone(), now: g, reaching: g.passivesByBeing()}
		g.ref.Log = &referee.Log{Listener: listener, Zone: "board", Books: b}
	}
}

// Enter implements referee.Books.
func (b *books) Enter(l *ledger.Ledger) {
	for _, p := range referee.Sides(core.North) {
		if b.now.abilities != nil || b.was.players[p] != b.now.players[p] {
			b.enterBoard(l.Side(p), p)
			b.enterPlayer(l.Side(p), p)
			b.enterPicks(l.Table().In("pending").Only(p), p)
		}
	}
	b.enterTable(l.Table())
	b.now.CloneInto(b.was)
}

func (b *books) enterTable(table ledger.Page) {
	was, now := b.was, b.now
	ledger.Value(table, "turn", was.turn, now.turn)
	ledger.Value(table, "active", was.active, now.active)
	ledger.Value(table, "to_act", was.ToAct(), now.ToAct())
	ledger.Value(table, "phase", was.phase, now.phase)
	ledger.Value(table, "clock", was.clock, now.clock)
	ledger.Value(table, "time_added", was.timeAdded, now.timeAdded)
	ledger.Value(table, "played", was.played, now.played)
	ledger.Value(table, "time_left", was.timeLeft(), now.timeLeft())
	table.In("sharedboard").Pile(zones.Filled(was.shared[:]), zones.Filled(now.shared[:]))

	pending, names := table.In("pending"), now.ref.Names
	ledger.Value(pending, "trading", was.trading, now.trading)
	ledger.Value(pending, "decided", was.decided, now.decided)
	ledger.Value(pending.Only(now.active), "ban", names.Name(was.ban), names.Name(now.ban))
}

func (b *books) enterPicks(pending ledger.Page, p core.Player) {
	was, now := b.was.players[p].appendPicked(nil), b.now.players[p].appendPicked(nil)
	ledger.List(pending, ledger.SideKey(p), b.now.ref.Names.Names(was), b.now.ref.Names.Names(now))
}

// enterBoard follows each card by its serial, as places shift.
func (b *books) enterBoard(side ledger.Page, p core.Player) {
	cards, stats := side.In("board"), side.In("current")
	board := b.now.players[p].board()
	kept := 0
	for _, was := range b.was.players[p].board() {
		if kept == len(board) || board[kept].serial != was.serial {
			cards.At(kept).Leave(b.was.savePermanent(p, was))
			stats.At(kept).Leave(was.current())
			continue
		}
		if now := board[kept]; was != now || b.now.abilities != nil {
			ledger.Keys(cards.At(kept), b.was.savePermanent(p, was), b.now.savePermanent(p, now))
			ledger.Keys(stats.At(kept), was.current(), now.current())
		}
		kept++
	}
	for place := kept; place < len(board); place++ {
		cards.At(place).Join(b.now.savePermanent(p, board[place]))
		stats.At(place).Join(board[place].current())
	}
}

// enterPlayer gives a deck by its size alone, so that no event holds its order.
func (b *books) enterPlayer(side ledger.Page, p core.Player) {
	was, now := &b.was.players[p], &b.now.players[p]
	ledger.Value(side, "life", was.life, now.life)
	ledger.Value(side, "energy", was.energy, now.energy)
	ledger.Value(side, "cheat", was.cheat, now.cheat)
	ledger.Value(side, "extensions_used", was.extensionsUsed, now.extensionsUsed)
	ledger.List(side, "hero_used", fromOne(was.heroUsed), fromOne(now.heroUsed))
	player := ability.PlayerRef(p)
	ledger.List(side, "lasting", b.was.abilities.Lasting(player), b.now.abilities.Lasting(player))
	side.In("hand").Only(p).Pile(was.hand.Cards(), now.hand.Cards())
	side.In("afterlife").Pile(was.afterlife.Cards(), now.afterlife.Cards())
	side.In("gone").Pile(was.gone.Cards(), now.gone.Cards())
	side.In("offered").Pile(zones.Filled(was.offered[:]), zones.Filled(now.offered[:]))
	ledger.Value(side, "hand_size", was.hand.Len(), now.hand.Len())
	ledger.Value(side, "deck_size", was.deck.Len(), now.deck.Len())
}
