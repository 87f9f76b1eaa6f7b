package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// A random action is found by counting the sets from which list.go builds its list, in the
// same order. So the others are never built, and no rule stands here.

// actionRoom holds the actions of nearly any position without an allocation.
type actionRoom [64]Action

// PlayRandom plays up to most actions, and returns how many. Each is the one that
// chance.IntN would pick from [Game.Actions], so this is random play, only faster.
func (g *Game) PlayRandom(chance *core.Chance, most int) (played int) {
	var room actionRoom
	for ; played < most && !g.ref.Over(); played++ {
		switch {
		case g.pending.size > 0 || g.abilities.ChangesPlays():
			legal := g.Actions(room[:0])
			g.carryOut(g.ToAct(), legal[chance.IntN(len(legal))])
		case g.mayBuild(g.active):
			g.carryOut(g.active, g.pickInBuild(chance, room[:0]))
		default:
			g.carryOut(g.active, g.pickInBattle(chance))
		}
	}
	return played
}

func (g *Game) pickInBattle(chance *core.Chance) Action {
	p := g.active
	attackers, victims := g.attackers(p), g.victims(p.Opponent())
	attacks, exits := len(attackers.List())*len(victims), g.exits()
	number := chance.IntN(attacks + len(exits))
	if number >= attacks {
		return g.action(move{verb: exits[number-attacks]}, target{})
	}
	attacker := attackers.List()[number/len(victims)]
	return g.action(move{verb: attack, place: attacker}, victims[number%len(victims)])
}

func (g *Game) pickInBuild(chance *core.Chance, room []Action) Action {
	p := g.active
	var byCard [zones.PileCapacity]uint8
	plays, movers, activators, exits := g.countPlays(&byCard, room), g.movers(p).List(), g.activators(p).List(), g.exits()
	firstAbility := plays + len(movers)
	firstExit := firstAbility + len(activators)
	number := chance.IntN(firstExit + len(exits))
	switch {
	case number >= firstExit:
		return g.action(move{verb: exits[number-firstExit]}, target{})
	case number >= firstAbility:
		return g.action(move{verb: activate, place: activators[number-firstAbility]}, target{})
	case number >= plays:
		return g.positionChange(p, movers[number-plays])
	}
	held := 0
	for ; number >= int(byCard[held]); held++ {
		number -= int(byCard[held])
	}
	card := g.binders[p].hand.Cards()[held]
	if !g.def(card).summoned {
		return g.listSpellOrTrap(room, p, card)[number]
	}
	arrivals, choices := g.arrivals(), g.sacrificeChoices(p, g.sacrificesFor(card))
	m := move{verb: arrivals[number%len(arrivals)], card: card, sacrifices: choices[number/len(arrivals)]}
	return g.action(m, target{})
}

// countPlays counts the ways to play each card of the hand, and returns their sum.
func (g *Game) countPlays(byCard *[zones.PileCapacity]uint8, room []Action) (plays int) {
	p := g.active
	var summons [len(sacrificesNeeded)]int
	if g.checkAllowance().Allowed() {
		for needed := range summons {
			summons[needed] = len(g.sacrificeChoices(p, needed)) * len(g.arrivals())
		}
	}
	hand, seen := g.binders[p].hand.Cards(), zones.Seen(0)
	var others zones.Indexes // the spells and traps, which are put off so that this loop need not branch
	for i, card := range hand {
		isFirst, isCreature := zones.OneIf(!seen.Repeats(hand, i)), zones.OneIf(g.def(card).summoned)
		ways := summons[g.sacrificesFor(card)] * (isFirst & isCreature)
		others |= zones.Indexes(isFirst&^isCreature) << i
		byCard[i] = uint8(ways)
		plays += ways
	}
	for ; others != 0; others = others.Without(others.Lowest()) {
		ways := g.countSpellOrTrap(room, hand[others.Lowest()])
		byCard[others.Lowest()] = uint8(ways)
		plays += ways
	}
	return plays
}

func (g *Game) countSpellOrTrap(room []Action, card cardset.ID) (ways int) {
	d := g.def(card)
	if !d.spell || d.choice == nil || d.requires {
		return len(g.listSpellOrTrap(room, g.active, card))
	}
	if d.choice.Choosable != nil && d.script.ChoosesFreely(d.usual) {
		return g.countChoosable(d.choice)
	}
	u := g.usualUse(g.active, card, "")
	return g.abilities.CountCandidates(&u)
}

// countChoosable counts the different cards of the acting Binder's pile that a target offers.
func (g *Game) countChoosable(choice *ability.Target) (count int) {
	cards, seen := g.binders[g.active].pile(choice.Pile).Cards(), zones.Seen(0)
	for left := choice.Choosable(board{g}, g.active); left != 0; left = left.Without(left.Lowest()) {
		count += zones.OneIf(!seen.Repeats(cards, left.Lowest()))
	}
	return count
}
