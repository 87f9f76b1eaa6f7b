package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ledger"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// books find the changes of each event, by comparing a battle with itself at the last one.
type books struct{ was, now *Game }

// Listen sets the function that is told each event, as the referee hears it; nil removes it.
// [core.ListenAs] makes one for a seat. The listener runs in the middle of an action: it may
// read the game, but must not change it.
func (g *Game) Listen(listener func(core.Event)) {
	g.ref.Log = nil
	if listener != nil {
		g.ref.Log = &referee.Log{Listener: listener, Zone: "lanes", Books: books{g.Clone(), g}}
	}
}

// Enter implements referee.Books.
func (b books) Enter(l *ledger.Ledger) {
	effectsChanged := b.now.abilities != nil || !slices.Equal(b.was.temporary, b.now.temporary)
	for _, p := range referee.Sides(core.North) {
		if effectsChanged || b.was.mages[p] != b.now.mages[p] {
			b.enterLanes(l.Side(p), p, effectsChanged)
			b.enterMage(l.Side(p), p)
		}
	}
	b.enterTable(l.Table())
	b.now.CloneInto(b.was)
}

func (b books) enterTable(table ledger.Page) {
	was, now := b.was, b.now
	ledger.Value(table, "turn", was.turn, now.turn)
	ledger.Value(table, "active", was.active, now.active)
	ledger.Value(table, "to_act", was.active, now.active)
	ledger.Value(table, "round_ending", was.roundEnding, now.roundEnding)
	ledger.Value(table, "rune_used", was.runeUsed, now.runeUsed)
	ledger.Value(table, "clock", was.clock, now.clock)
	ledger.Value(table, "time_left", turnSeconds-was.clock, turnSeconds-now.clock)
}

func (b books) enterLanes(side ledger.Page, p core.Player, effectsChanged bool) {
	was, now := &b.was.mages[p], &b.now.mages[p]
	for _, place := range (was.occupied | now.occupied).List() {
		lane := int(place)
		if effectsChanged || was.lanes[lane] != now.lanes[lane] || was.arrived.Has(place) != now.arrived.Has(place) {
			ledger.Place(side.In("lanes").At(lane), b.was.saveCreature(p, lane), b.now.saveCreature(p, lane))
			ledger.Place(side.In("current").At(lane), b.was.current(p, lane), b.now.current(p, lane))
		}
	}
}

func (b books) enterMage(side ledger.Page, p core.Player) {
	was, now := &b.was.mages[p], &b.now.mages[p]
	ledger.Value(side, "health", was.health, now.health)
	for i, element := range groups[:elements] {
		ledger.Value(side.In("energy"), string(element), was.energy[i], now.energy[i])
	}
	ledger.List(side, "effects", b.was.saveTemporary(p, onMage), b.now.saveTemporary(p, onMage))
	ledger.List(side, "lasting", b.was.saveLasting(p, onMage), b.now.saveLasting(p, onMage))
	if was.played != now.played {
		ledger.List(side, "played", b.was.seenScrolls(p), b.now.seenScrolls(p))
	}
	oldBelt, belt := zones.Filled(was.belt[:]), zones.Filled(now.belt[:])
	side.In("belt").Only(p).Pile(oldBelt, belt)
	ledger.Value(side, "rune_count", len(oldBelt), len(belt))
}
