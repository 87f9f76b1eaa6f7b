package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/changes"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// A tracker finds the changes of each event, by comparing a battle with itself at the last one.
type tracker struct{ was, now *Game }

// Listen sets the function that is told each event, as the referee hears it; nil removes it.
// [core.ListenAs] makes one for a seat. The listener runs in the middle of an action: it may
// read the game, but must not change it.
func (g *Game) Listen(listener func(core.Event)) {
	g.ref.Log = nil
	if listener != nil {
		g.ref.Log = &referee.Log{Listener: listener, Zone: "lanes", Tracker: tracker{g.Clone(), g}}
	}
}

// NoteChanges implements referee.Tracker.
func (b tracker) NoteChanges(l *changes.Notes) {
	effectsChanged := b.now.abilities.KeepsAnything() || b.was.abilities.KeepsAnything() ||
		!slices.Equal(b.was.temporary, b.now.temporary)
	for _, p := range referee.Sides(core.North) {
		if effectsChanged || b.was.mages[p] != b.now.mages[p] {
			b.noteLanes(l.Side(p), p, effectsChanged)
			b.noteMage(l.Side(p), p)
		}
	}
	b.noteShared(l.Shared())
	b.now.CloneInto(b.was)
}

func (b tracker) noteShared(shared changes.Part) {
	was, now := b.was, b.now
	changes.Value(shared, "turn", was.turn, now.turn)
	changes.Value(shared, "active", was.active, now.active)
	changes.Value(shared, "to_act", was.active, now.active)
	changes.Value(shared, "round_ending", was.roundEnding, now.roundEnding)
	changes.Value(shared, "rune_used", was.runeUsed, now.runeUsed)
	changes.Value(shared, "clock", was.clock, now.clock)
	changes.Value(shared, "time_left", turnSeconds-was.clock, turnSeconds-now.clock)
}

func (b tracker) noteLanes(side changes.Part, p core.Player, effectsChanged bool) {
	was, now := &b.was.mages[p], &b.now.mages[p]
	for _, place := range (was.occupied | now.occupied).List() {
		lane := int(place)
		if effectsChanged || was.lanes[lane] != now.lanes[lane] || was.arrived.Has(place) != now.arrived.Has(place) {
			changes.Place(side.In("lanes").At(lane), b.was.saveCreature(p, lane), b.now.saveCreature(p, lane))
			changes.Place(side.In("current").At(lane), b.was.current(p, lane), b.now.current(p, lane))
		}
	}
}

func (b tracker) noteMage(side changes.Part, p core.Player) {
	was, now := &b.was.mages[p], &b.now.mages[p]
	changes.Value(side, "health", was.health, now.health)
	for i, element := range groups[:elements] {
		changes.Value(side.In("energy"), string(element), was.energy[i], now.energy[i])
	}
	changes.List(side, "effects", b.was.saveTemporary(p, onMage), b.now.saveTemporary(p, onMage))
	changes.List(side, "lasting", b.was.saveLasting(p, onMage), b.now.saveLasting(p, onMage))
	b.now.abilities.NoteTurnChanges(side, &b.was.abilities, p)
	if was.played != now.played {
		changes.List(side, "played", b.was.seenScrolls(p), b.now.seenScrolls(p))
	}
	oldBelt, belt := zones.Filled(was.belt[:]), zones.Filled(now.belt[:])
	side.In("belt").Only(p).Pile(oldBelt, belt)
	changes.Value(side, "rune_count", len(oldBelt), len(belt))
	names := b.now.ref.Names
	changes.List(side, "used_runes", names.Sorted(was.usedRunes.Cards()), names.Sorted(now.usedRunes.Cards()))
}
