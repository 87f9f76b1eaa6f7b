package shardbound

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
)

// The duel as the scripts of its cards read and change it.

// A board implements ability.Board. Its places are those of the field, and then of the traps.
type board struct{ *Game }

func (g *Game) layTable() {
	if g.cards.book != nil {
		g.abilities = g.cards.book.NewTable(board{g}, &g.ref)
	}
}

// dropIdleTable spares a duel its table unless one of its cards has a script.
func (g *Game) dropIdleTable() {
	if g.abilities == nil || !g.abilities.IsIdle() {
		return
	}
	var cards []cardset.ID
	for p := range g.binders {
		b := &g.binders[p]
		cards = slices.Concat(cards, b.hand.Cards(), b.deck.Cards(), b.dust.Cards(), b.fusionDeck.Cards())
		for place := range maxPlaces + trapPlaces {
			cards = append(cards, board{g}.At(core.Player(p), place).Card)
		}
	}
	if !slices.ContainsFunc(cards, func(card cardset.ID) bool { return g.def(card).script != nil }) {
		g.abilities = nil
	}
}

// refAt returns the creature in a place of p's, or nothing.
func (g *Game) refAt(p core.Player, place uint8) ability.Ref {
	c := &g.binders[p].field[place]
	if c.card == cardset.None {
		return ability.Ref{}
	}
	return ability.Ref{
		Sort:   ability.Creature,
		Side:   p,
		Place:  int8(place),
		Card:   c.card,
		Serial: c.serial,
		Hidden: c.stance == FaceDown,
	}
}

// refOf returns a creature of the field, or nothing. Only a duel with scripts needs it.
func (g *Game) refOf(c *creature) ability.Ref {
	if g.abilities == nil || c.card == cardset.None {
		return ability.Ref{}
	}
	r, _ := g.abilities.Find(ability.Ref{Serial: c.serial})
	return r
}

func (b board) Active() core.Player                { return b.active }
func (b board) Places(core.Player) int             { return maxPlaces + trapPlaces }
func (b board) Equipment(core.Player) []cardset.ID { return nil }
func (b board) Settle()                            { b.checkForWinner() }
func (b board) Wait(u ability.Use)                 { b.abilities.Enqueue(u) }

// At gives a trap a serial by its place, as none is set while an effect waits.
func (b board) At(p core.Player, place int) ability.Ref {
	if place < maxPlaces {
		return b.refAt(p, uint8(place))
	}
	card := b.binders[p].traps[place-maxPlaces].card
	if card == cardset.None {
		return ability.Ref{}
	}
	serial := ^uint32(2*place + int(p))
	return ability.Ref{Sort: ability.Fixture, Side: p, Place: int8(place), Card: card, Serial: serial, Hidden: true}
}

func (b board) Pile(p core.Player, pile ability.Pile) []cardset.ID {
	return b.binders[p].pile(pile).Cards()
}

// Done sends a spell or trap that has resolved to the Dust.
func (b board) Done(u ability.Use) {
	switch {
	case !u.Marks.Has(ability.Spent):
	case b.def(u.Card).spell:
		b.spend(u.Owner, u.Card, "SHARD-6.2")
	default:
		b.spend(u.Owner, u.Card, "SHARD-8.1")
	}
}

var stanceStates = [...]ability.States{
	AttackPosition:  inAttack | isFaceUp,
	DefensePosition: inDefense | isFaceUp,
	FaceDown:        inDefense,
}

func (b board) Look(r ability.Ref, thing ability.Thing, sight ability.Sight) ability.Thing {
	if r.Side == b.active {
		thing.States |= isActive
	}
	if r.Sort == ability.Player {
		thing.Numbers[ability.Health] = max(0, b.binders[r.Side].core)
	}
	if r.Sort != ability.Creature {
		return thing
	}
	c := &b.binders[r.Side].field[r.Place]
	power := b.scriptedPower(c, sight)
	thing.Numbers[ability.Attack] = max(0, power)
	thing.Deficit = max(0, -power)
	thing.Keywords |= b.abilities.Granted(r, sight)
	thing.States |= stanceStates[c.stance]
	if isFusion(b.Game, c) {
		thing.States |= isFused
	}
	return thing
}

// scriptedPower returns a creature's Power before its floor.
func (g *Game) scriptedPower(c *creature, sight ability.Sight) int32 {
	base := g.abilities.Attack(g.refOf(c), g.def(c.card).Power, sight)
	return limit.Clamp(base + int64(c.powerChange) + int64(c.turnChange))
}

func (b board) Do(a ability.Act) {
	e := *a.Own.(*effect)
	e.Amount = int(a.Amount)
	what, place := e.target.thing, uint8(a.On.Place)
	switch a.On.Sort {
	case ability.Creature:
		what = aCreature
	case ability.Player:
		what = aBinder
	case ability.Fixture:
		what, place = aTrap, place-maxPlaces
	}
	isLost := a.On.Sort == ability.Loose && a.On.Pile == 0
	if do := e.deed.does[what]; do != nil && !isLost {
		do(b.Game, act{use{rule: a.Rule, owner: a.By.Owner, card: a.By.Card}, &e, a.On.Side, place, &a})
	}
}

func (b board) Harm(victim ability.Ref, amount int32, rule core.RuleID) int32 {
	b.hurt(victim.Side, amount, rule)
	return amount
}
