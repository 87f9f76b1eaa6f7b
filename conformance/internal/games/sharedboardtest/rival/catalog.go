package main

// noHero stands in for the hero of a loaded side that names none.
var noHero = &card{kind: hero, life: 30}

var sapling = &card{name: "Sapling", kind: token, attack: 1, health: 1}

// catalog must agree with cards.json.
var catalog = []*card{
	{name: "Marshal Edda", kind: hero, life: 30,
		abilities: []ability{{cost: 2, choose: anyBeingOrPlayer, do: deal(3)}}},
	{name: "Hermit Osk", kind: hero, life: 26,
		abilities: []ability{{cost: 1, do: drawCards(2)}}},

	sapling,
	{name: "Ditch Rat", kind: being, cost: 1, attack: 1, health: 2},
	{name: "Ogre", kind: being, cost: 4, attack: 4, health: 5},
	{name: "Pike Sentry", kind: being, cost: 2, attack: 1, health: 4, keywords: []string{guard}},
	{name: "Dusk Heron", kind: being, cost: 3, attack: 3, health: 2, keywords: []string{aerial}},
	{name: "Sand Borer", kind: being, cost: 3, attack: 3, health: 3, keywords: []string{burrow}},
	{name: "Grove Tender", kind: being, cost: 3, attack: 1, health: 2, onPlay: summonSaplings},
	{name: "Drill Sergeant", kind: being, cost: 5, attack: 2, health: 4, allyAttack: 1, allyHealth: 1},
	{name: "Toll Keeper", kind: being, cost: 3, attack: 1, health: 3, onEnemySummon: takeToll},
	{name: "Powder Mule", kind: being, cost: 2, attack: 2, health: 1, onDestroyed: damageEnemyBeings},
	{name: "Field Surgeon", kind: being, cost: 4, attack: 3, health: 4, onPlay: healIfLow},
	{name: "Hedge Witch", kind: being, cost: 3, attack: 1, health: 3,
		abilities: []ability{{cost: 1, choose: enemyBeing, do: deal(1)}, {cost: 2, do: healOwner(2)}}},

	{name: "War Drum", kind: aura, cost: 3, allyAttack: 1},
	{name: "Reading Lamp", kind: aura, cost: 3, onTurnStart: drawCards(1)},
	{name: "Clear Spring", kind: aura, cost: 1, onTurnEnd: healOwner(1)},

	{name: "Cinder Dart", kind: spell, cost: 1, choose: anyBeingOrPlayer, onPlay: deal(2)},
	{name: "Massed Volley", kind: spell, cost: 3, onPlay: damageForEachBeing},
	{name: "Cull the Weak", kind: spell, cost: 3, choose: weakEnemyBeing, onPlay: destroy},
	{name: "Second Dawn", kind: spell, cost: 4, choose: afterlifeBeing, onPlay: revive},
	{name: "Undertow", kind: spell, cost: 2, choose: anyBeing, onPlay: returnToHand},
	{name: "Iron Oath", kind: spell, cost: 2, choose: ownBeing, onPlay: makeGuard},
}
