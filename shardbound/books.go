package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/ledger"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// books find the changes of each event, by comparing a duel with itself at the last one.
type books struct {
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
		g.ref.Log = &referee.Log{Listener: listener, Zone: "field", Books: &books{was: g.Clone(), now: g}}
	}
}

// Enter implements referee.Books.
func (b *books) Enter(l *ledger.Ledger) {
	for _, p := range referee.Sides(core.North) {
		if b.now.abilities != nil || b.was.binders[p] != b.now.binders[p] {
			b.enterField(l.Side(p).In("field"), p)
			b.enterTraps(l.Side(p).In("traps"), p)
			b.enterBinder(l.Side(p), p)
		}
	}
	b.enterTable(l.Table())
	b.now.CloneInto(b.was)
	if !b.asking {
		b.was.pending.size = 0
	}
	b.asking = false
}

func (b *books) enterTable(table ledger.Page) {
	was, now := b.was, b.now
	ledger.Value(table, "turn", was.turn, now.turn)
	ledger.Value(table, "active", was.active, now.active)
	ledger.Value(table, "phase", was.phase, now.phase)
	ledger.Value(table, "allowance_spent", was.allowanceSpent, now.allowanceSpent)
	if b.asking {
		ledger.Value(table, "to_act", was.ToAct(), now.ToAct())
		ledger.List(table, "pending", was.saveSteps(), now.saveSteps())
	} else {
		ledger.Value(table, "to_act", was.ToAct(), now.active)
		ledger.List(table, "pending", was.saveSteps(), nil)
	}
}

func (b *books) enterField(field ledger.Page, p core.Player) {
	for place, now := range b.now.binders[p].field {
		was := b.was.binders[p].field[place]
		switch at := field.At(place); {
		case was == now && b.now.abilities == nil:
		case was.stance == FaceDown || now.stance == FaceDown:
			for _, viewer := range viewers(p) {
				own := viewer == p
				ledger.Place(at.Only(viewer), b.was.seeCreature(&was, own), b.now.seeCreature(&now, own))
			}
		default:
			ledger.Place(at, b.was.seeCreature(&was, true), b.now.seeCreature(&now, true))
		}
	}
}

func (b *books) enterTraps(traps ledger.Page, p core.Player) {
	for place, now := range b.now.binders[p].traps {
		if was := b.was.binders[p].traps[place]; was != now {
			for _, viewer := range viewers(p) {
				own := viewer == p
				ledger.Place(traps.At(place).Only(viewer), b.was.seeTrap(was, own), b.now.seeTrap(now, own))
			}
		}
	}
}

// viewers returns those who each get a change of their own for a set card: its owner first.
func viewers(owner core.Player) [3]core.Player {
	return [...]core.Player{owner, owner.Opponent(), core.Onlooker}
}

// enterBinder gives a deck by its size alone, so that no event holds its order.
func (b *books) enterBinder(side ledger.Page, p core.Player) {
	was, now := &b.was.binders[p], &b.now.binders[p]
	ledger.Value(side, "core", was.core, now.core)
	player := ability.PlayerRef(p)
	ledger.List(side, "lasting", b.was.abilities.Lasting(player), b.now.abilities.Lasting(player))
	side.In("dust").Pile(was.dust.Cards(), now.dust.Cards())
	side.In("hand").Only(p).Pile(was.hand.Cards(), now.hand.Cards())
	side.In("fusion_deck").Only(p).Pile(was.fusionDeck.Cards(), now.fusionDeck.Cards())
	ledger.Value(side, "hand_size", was.hand.Len(), now.hand.Len())
	ledger.Value(side, "deck_size", was.deck.Len(), now.deck.Len())
	ledger.Value(side, "fusion_deck_size", was.fusionDeck.Len(), now.fusionDeck.Len())
}
