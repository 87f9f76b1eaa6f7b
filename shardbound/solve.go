package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/fingerprint"
)

// What package solve needs of a duel.

// Active returns the Binder whose turn it is.
func (g *Game) Active() core.Player { return g.active }

// Life returns a Binder's Core. It panics for anyone but North and South.
func (g *Game) Life(p core.Player) int { return int(g.binders[p].core) }

// Work returns the steps that effects have taken in the game, for the budgets of searches.
func (g *Game) Work() int64 { return g.ref.Work }

// AppendKey appends bytes by which a search can merge positions, as [solve.Game] says.
func (g *Game) AppendKey(key []byte) []byte {
	key = g.ref.AppendKey(key)
	key = fingerprint.Numbers(key, g.turn)
	key = fingerprint.Flags(key, g.allowanceSpent)
	key = append(key, byte(g.active), byte(g.phase), g.pending.size)
	for _, s := range g.pending.steps[:g.pending.size] {
		key = append(key, byte(s.kind), byte(s.player), s.place, s.target)
		if s.kind == fusing {
			key = fingerprint.Numbers(key, int32(g.fusion.spell), int32(g.fusion.creature))
			key = fingerprint.Cards(key, g.fusion.picked.cards())
		}
	}
	for p := range g.binders {
		key = g.binders[p].appendKey(key, g.cards.scripts.ReadsOrder)
	}
	return g.abilities.AppendKey(key)
}

// appendKey keeps the order of the other piles than the deck only if an effect can read it.
func (b *binder) appendKey(key []byte, orderMatters bool) []byte {
	key = fingerprint.Numbers(key, b.core, int32(b.occupied))
	for _, place := range b.occupied.List() {
		c := &b.field[place]
		key = append(key, byte(c.stance), byte(c.marks))
		key = fingerprint.Flags(key, c.arrived, c.attacked, c.changed)
		key = fingerprint.Numbers(key, int32(c.card), c.powerChange, c.turnChange)
		key = fingerprint.Cards(key, c.materials.cards())
	}
	for _, t := range b.traps {
		key = fingerprint.Numbers(key, int32(t.card))
		key = fingerprint.Flags(key, t.unarmed)
	}
	key = fingerprint.Cards(key, b.deck.Cards())
	key = fingerprint.Pile(key, b.hand.Cards(), orderMatters)
	key = fingerprint.Pile(key, b.dust.Cards(), orderMatters)
	key = fingerprint.Pile(key, b.gone.Cards(), orderMatters)
	return fingerprint.Pile(key, b.fusionDeck.Cards(), orderMatters)
}

func (b *binder) setPlaces() (set places) {
	for _, place := range b.occupied.List() {
		if b.field[place].stance == FaceDown {
			set = set.With(place)
		}
	}
	return set
}
