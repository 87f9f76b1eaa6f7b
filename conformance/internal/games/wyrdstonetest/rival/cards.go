package main

// allCards must agree with cards.json.
//
// Neighbouring start-of-turn steps take turns to heal and to hurt, and so do neighbouring death stages. Healing is
// wasted on a creature without wounds, so to swap any two of them changes what wounds it is left with.
var allCards = []*card{
	// Creatures.
	{name: "Cinder Pup", cost: energy{Fire: 1}, attack: 2, health: 4},
	{name: "Marsh Boar", cost: energy{Earth: 2}, attack: 3, health: 9},
	{name: "Keeper of the Heights", cost: energy{Air: 4}, attack: 4, health: 10, first: true},
	{
		name: "Werewolf", cost: energy{Death: 3}, attack: 3, health: 12,
		onArrival: turnWolf,
		onEnergy: func(g *game, self *creature, change energy) {
			if change.Death != 0 {
				turnWolf(g, self)
			}
		},
	},
	wolf,
	{
		name: "Tide Sprite", cost: energy{Water: 2}, attack: 2, health: 7,
		onEnergy: func(_ *game, self *creature, change energy) {
			if change.Water > 0 {
				self.heal(2)
			}
		},
	},
	{name: "Spring Dryad", cost: energy{Earth: 3}, attack: 1, health: 8, onTurnStart: healOwnCreatures(2)},
	{name: "Powder Beetle", cost: energy{Fire: 2}, attack: 1, health: 3, onDeath: woundAllCreatures(3)},
	{name: "Bone Piper", cost: energy{Death: 2}, attack: 2, health: 8, onAllyDeath: healOwnCreatures(2)},

	// Spells.
	{
		name: "Nightshade", cost: energy{Death: 2}, aim: aim{own: true, enemy: true},
		play: afflict(effect{Kind: poison, Amount: 2, Turns: 3}),
	},
	{
		name: "Frost Shackles", cost: energy{Water: 2}, aim: aim{enemy: true},
		play: afflict(effect{Kind: stun, Turns: 2}),
	},
	{
		name: "Twin Comet", cost: energy{Fire: 3, Air: 2},
		play: func(g *game, _ *mage, _ *creature) {
			g.wound(4, g.creatures()...)
			g.hurt(3, &g.North, &g.South)
		},
	},

	// Runes.
	{name: "Rune of Fury", aim: aim{own: true}, play: afflict(effect{Kind: buff, Amount: 3, Turns: 2})},
	{
		name: "Rune of Graves",
		play: func(g *game, owner *mage, _ *creature) { g.changeEnergy(owner, energy{Death: 2}) },
	},

	// Skills.
	{name: "Searing Aura", onTurnStart: woundAllCreatures(1)},
	{name: "Bitter Oath", onAllyDeath: woundAllCreatures(1)},

	// Artifacts.
	{
		name: "Dew Chalice",
		onTurnStart: func(g *game, owner *mage) {
			healOwnCreatures(1)(g, owner)
			owner.heal(1)
		},
	},
	{name: "Mourning Urn", onAllyDeath: healOwnCreatures(1)},
}

var wolf = &card{name: "Wolf", attack: 6, health: 14}

// turnWolf transforms a Werewolf whose owner has the Death energy for it.
func turnWolf(g *game, self *creature) {
	if self.owner.Energy.Death <= g.rules.wolfAbove {
		return
	}
	self.Card = wolf
	// A guess: the wolf is a new body, which nothing done to the Werewolf affects.
	self.Wounds = 0
	self.AttackChange = 0
	self.Effects = nil
}

func healOwnCreatures(amount int) trigger {
	return func(_ *game, owner *mage) {
		for _, c := range owner.creatures() {
			c.heal(amount)
		}
	}
}

func woundAllCreatures(amount int) trigger {
	return func(g *game, _ *mage) {
		g.wound(amount, g.creatures()...)
	}
}

func afflict(e effect) func(*game, *mage, *creature) {
	return func(_ *game, _ *mage, target *creature) {
		target.Effects = append(target.Effects, e)
	}
}
