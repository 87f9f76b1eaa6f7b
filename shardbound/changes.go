package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/changes"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// A tracker finds the changes of each event, by comparing a duel with itself at the last one.
type tracker struct {
	was, now *Game
	// asking says that the duel has stopped for a choice. Only then are its pending steps
	// told, as they come and go within an action.
	asking bool
}

// Listen sets the function that is told each event, as the referee hears it; nil removes it.
// [core.ListenAs] makes one for a seat. The listener runs in the middle of an action: it may
// read the game, but must not change it.
func (g *Game) Listen(listener func(core.Event)) {
	g.ref.Log = nil
	if listener != nil {
		g.ref.Log = &referee.Log{Listener: listener, Zone: "field", Tracker: &tracker{was: g.Clone(), now: g}}
	}
}

// NoteChanges implements referee.Tracker.
func (b *tracker) NoteChanges(l *changes.Notes) {
	for _, p := range referee.Sides(core.North) {
		if b.isInForce() || b.was.binders[p] != b.now.binders[p] {
			b.noteField(l.Side(p).In("field"), p)
			b.noteTraps(l.Side(p).In("traps"), p)
			b.noteBinder(l.Side(p), p)
		}
	}
	b.noteShared(l.Shared())
	b.now.abilities.NoteFoundChanges(l, &b.was.abilities, b.was.isOnTop(resolving), b.asking)
	b.now.CloneInto(b.was)
	if !b.asking {
		b.was.pending.size = 0
	}
	b.asking = false
}

// isInForce reports whether a side can have changed in what the interpreter keeps or adds.
func (b *tracker) isInForce() bool {
	return b.was.abilities.KeepsAnything() || b.now.abilities.KeepsAnything()
}

func (b *tracker) noteShared(shared changes.Part) {
	was, now := b.was, b.now
	changes.Value(shared, "turn", was.turn, now.turn)
	changes.Value(shared, "active", was.active, now.active)
	changes.Value(shared, "phase", was.phase, now.phase)
	changes.Value(shared, "allowance_spent", was.allowanceSpent, now.allowanceSpent)
	if b.asking {
		changes.Value(shared, "to_act", was.ToAct(), now.ToAct())
		changes.List(shared, "pending", was.saveSteps(), now.saveSteps())
	} else {
		changes.Value(shared, "to_act", was.ToAct(), now.active)
		changes.List(shared, "pending", was.saveSteps(), nil)
	}
}

func (b *tracker) noteField(field changes.Part, p core.Player) {
	for place, now := range b.now.binders[p].field {
		was := b.was.binders[p].field[place]
		switch at := field.At(place); {
		case was == now && !b.isInForce():
		case was.stance == FaceDown || now.stance == FaceDown:
			for _, viewer := range viewers(p) {
				changes.Place(at.Only(viewer), b.was.seeCreature(&was, viewer), b.now.seeCreature(&now, viewer))
			}
		default:
			changes.Place(at, b.was.seeCreature(&was, p), b.now.seeCreature(&now, p))
		}
	}
}

func (b *tracker) noteTraps(traps changes.Part, p core.Player) {
	for place, now := range b.now.binders[p].traps {
		if was := b.was.binders[p].traps[place]; was != now || b.isInForce() {
			for _, viewer := range viewers(p) {
				changes.Place(traps.At(place).Only(viewer), b.was.seeTrap(p, place, viewer), b.now.seeTrap(p, place, viewer))
			}
		}
	}
}

// viewers returns those who each get a change of their own for a set card: its owner first.
func viewers(owner core.Player) [3]core.Player {
	return [...]core.Player{owner, owner.Opponent(), core.Onlooker}
}

// noteBinder gives a deck by its size alone, so that no event holds its order.
func (b *tracker) noteBinder(side changes.Part, p core.Player) {
	was, now := &b.was.binders[p], &b.now.binders[p]
	changes.Value(side, "core", was.core, now.core)
	player := ability.PlayerRef(p)
	changes.List(side, "lasting", b.was.abilities.Lasting(player), b.now.abilities.Lasting(player))
	side.In("dust").Pile(was.dust.Cards(), now.dust.Cards())
	side.In("hand").Only(p).Pile(was.hand.Cards(), now.hand.Cards())
	side.In("fusion_deck").Only(p).Pile(was.fusionDeck.Cards(), now.fusionDeck.Cards())
	side.In("gone").Pile(was.gone.Cards(), now.gone.Cards())
	b.now.abilities.NoteKnownChanges(side, &b.was.abilities, p)
	b.now.abilities.NoteTurnChanges(side, &b.was.abilities, p)
	changes.Value(side, "hand_size", was.hand.Len(), now.hand.Len())
	changes.Value(side, "deck_size", was.deck.Len(), now.deck.Len())
	changes.Value(side, "fusion_deck_size", was.fusionDeck.Len(), now.fusionDeck.Len())
}
