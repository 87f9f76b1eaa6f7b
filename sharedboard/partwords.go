package sharedboard

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// The rows of words.go's tables for the words that go with the parts, and the words that
// filters and counts take. Only a script can play them, the keywords aside.

// More keywords (BOARD-R36).
const (
	Swift    Keyword = "swift"
	Twice    Keyword = "twice"
	Shield   Keyword = "shield"
	NoAttack Keyword = "no-attack"
)

var partKeywords = []keywordWord{
	{name: Swift, flag: swift, fights: true, gloss: "ignores Battle Fever", doc: "It can attack in spite of Battle Fever"},
	{name: Twice, flag: twice, fights: true, gloss: "can attack twice a turn", doc: "It has two attacks a turn"},
	{name: Shield, flag: shield, fights: true, gloss: "takes no damage from its next hit", doc: "Its first hit deals nothing"},
	{name: NoAttack, flag: noAttack, fights: true, gloss: "cannot attack", doc: "It cannot attack"},
}

// More triggers. Those of "any" are about a subject, which "about" can narrow.
const (
	OnSummon       Trigger = "summon"
	EnemyTurnStart Trigger = "enemy-turn-start"
	EnemyTurnEnd   Trigger = "enemy-turn-end"
	Damaged        Trigger = "damaged"
	DealsDamage    Trigger = "deals-damage"
	OnKill         Trigger = "kill"
	OnAttack       Trigger = "attack"
	OnAttacked     Trigger = "attacked"
	AnyDamaged     Trigger = "any-damaged"
	AnyHealed      Trigger = "any-healed"
	AnySummon      Trigger = "any-summon"
	AnyPlay        Trigger = "any-play"
	AnyDeath       Trigger = "any-death"
)

func partTrigger(means ability.Trigger, on []Kind) triggerWord {
	return triggerWord{
		name:   Trigger(means.Name),
		moment: whenScripted,
		on:     on,
		means:  means.AsScripted(),
		text:   means.Text,
		doc:    means.Doc,
	}
}

var partTriggers = []triggerWord{
	partTrigger(ability.Trigger{
		Name:    string(OnSummon),
		Moments: ability.Summoned,
		Text:    "on entering the board",
		Doc:     "After it has entered the board, by any route",
	}, boardKinds),
	partTrigger(ability.AtEnemyTurnStart, standingKinds),
	partTrigger(ability.AtEnemyTurnEnd, standingKinds),
	partTrigger(ability.WhenDamaged, beingKinds),
	partTrigger(ability.WhenDealingDamage, beingKinds),
	partTrigger(ability.WhenKilling, beingKinds),
	partTrigger(ability.WhenAttacking, beingKinds),
	partTrigger(ability.WhenAttacked, beingKinds),
	partTrigger(ability.WhenAnyDamaged, standingKinds),
	partTrigger(ability.WhenAnyHealed, standingKinds),
	partTrigger(ability.WhenAnySummoned, standingKinds),
	partTrigger(ability.WhenAnyPlayed, standingKinds),
	partTrigger(ability.WhenAnyDies, standingKinds),
}

// More deeds.
const (
	SetAttack   Deed = "set-attack"
	SetHealth   Deed = "set-health"
	Swap        Deed = "swap"
	Silence     Deed = "silence"
	Stun        Deed = "stun"
	TakeControl Deed = "control"
	Summon      Deed = "summon"
	Transform   Deed = "transform"
	Create      Deed = "create"
	Discard     Deed = "discard"
	Fetch       Deed = "fetch"
	Deploy      Deed = "deploy"
	Drain       Deed = "drain"
	Prevent     Deed = "prevent"
	Cap         Deed = "cap"
	Expose      Deed = "expose"
	Amplify     Deed = "amplify"
	ChangeCost  Deed = "cost"
	Bar         Deed = "bar"
	Attach      Deed = "attach"
)

// partDeed returns the row of a deed that has code.
func partDeed(means ability.Deed, does code, only ...Target) deedWord {
	means.Scripted = true
	return deedWord{
		name:   Deed(means.Name),
		does:   does,
		only:   only,
		amount: means.Amount,
		means:  means,
		text:   means.Text,
		doc:    means.Doc,
	}
}

// lastingDeed returns the row of one that is in force on some sorts of thing.
func lastingDeed(means ability.Deed, on ability.Sorts) deedWord {
	means.On = on
	return partDeed(means, code{})
}

const anyone = ability.Creature | ability.Player

var partDeeds = []deedWord{
	partDeed(ability.SetAttack, code{aBeing: (*Game).boost}),
	partDeed(ability.Deed{
		Name:   string(SetHealth),
		Amount: vocabulary.Positive,
		Sets:   true,
		Text:   "set the health of {target} to {amount}",
		Doc:    "Changes a being's health to `amount`, without damage; or a player's life, up to the hero's",
	}, code{aBeing: (*Game).setHealth, aPlayer: (*Game).setLife}),
	partDeed(ability.Deed{
		Name: string(Swap),
		Text: "swap the attack and the remaining health of {target}",
		Doc:  "Sets each of its attack and its health to the other",
	}, code{aBeing: (*Game).swap}),
	partDeed(ability.Deed{
		Name: string(Silence),
		Text: "silence {target} (it loses its abilities, keywords and boosts)",
		Doc:  "Takes its abilities, keywords and changes",
	}, code{aBeing: (*Game).silence}),
	lastingDeed(ability.Deed{
		Name:     string(Stun),
		Modifies: ability.Stun,
		Text:     "keep {target} from attacking until its controller's next turn ends",
		Doc:      "Keeps it from attacking until its controller's next turn ends",
	}, ability.Creature),
	partDeed(ability.TakeControl, code{aBeing: (*Game).takeControl}),
	partDeed(ability.SummonTokens, code{aPlayer: (*Game).summon}),
	partDeed(ability.Deed{
		Name:   string(Transform),
		Brings: true,
		Text:   "turn {target} into {card}",
		Doc:    "Replaces it with a token of `card`",
	}, code{aBeing: (*Game).transform}),
	partDeed(ability.Deed{
		Name:   string(Create),
		Amount: vocabulary.Positive,
		Brings: true,
		ToHand: true,
		Text:   "{have them }take {copies of }{card} into the hand, from outside the game",
		Doc:    "Adds `amount` (default 1) new copies of `card` to their hand",
	}, code{aPlayer: (*Game).create}),
	partDeed(ability.DiscardCards, code{aPiledCard: (*Game).discardCard}, OwnHand, EnemyHand, OwnDeck, EnemyDeck),
	partDeed(ability.FetchCards, code{aPiledCard: (*Game).fetch}, OwnDeck, OwnAfterlife),
	partDeed(ability.DeployCards, code{aPiledCard: (*Game).deploy}, OwnHand, OwnDeck, OwnAfterlife),
	partDeed(ability.Deed{
		Name:   string(Drain),
		Amount: vocabulary.Positive,
		Text:   "{have them }lose {amount} energy",
		Doc:    "Takes `amount` of energy, down to 0",
	}, code{aPlayer: (*Game).drain}),
	lastingDeed(ability.PreventDamage, anyone),
	lastingDeed(ability.CapDamage, anyone),
	lastingDeed(ability.ExposeToDamage, anyone),
	lastingDeed(ability.AmplifyDamage, anyone),
	lastingDeed(ability.ChangeCost, ability.Player),
	lastingDeed(ability.BarCards, ability.Player),
	lastingDeed(ability.AttachEffects, anyone),
}

// More targets. The controller chooses the first.
const (
	BeingOrPlayer   Target = "being-or-player"
	Allies          Target = "allies" // the controller and their beings
	Enemies         Target = "enemies"
	Everyone        Target = "everyone"
	Subject         Target = "subject" // of the trigger
	Neighbors       Target = "neighbors"
	ChosenNeighbors Target = "chosen-neighbors"
	OwnHand         Target = "own-hand"
	EnemyHand       Target = "enemy-hand"
	OwnDeck         Target = "own-deck"
	EnemyDeck       Target = "enemy-deck"
	OwnAfterlife    Target = "own-afterlife"
)

func pileTarget(means ability.Target) targetWord {
	return targetWord{name: Target(means.Name), thing: aPiledCard, sides: means.Sides, text: means.Text, means: means}
}

var partTargets = []targetWord{
	{name: BeingOrPlayer, thing: aBeingOrPlayer, sides: both, chosen: true, text: "a being or player",
		means: ability.Target{Scripted: true}},
	{name: Allies, thing: aBeingOrPlayer, sides: ours, text: "you and each of your beings",
		means: ability.Target{Scripted: true, Many: "you and your beings"}},
	{name: Enemies, thing: aBeingOrPlayer, sides: theirs, text: "the opponent and each enemy being",
		means: ability.Target{Scripted: true, Many: "the opponent and the enemy beings"}},
	{name: Everyone, thing: aBeingOrPlayer, sides: both, text: "every being and player",
		means: ability.Target{Scripted: true, Many: "all beings and players"}},
	{name: Subject, thing: aBeing, sides: both, text: "the subject of the trigger",
		means: ability.Target{Scripted: true, Anchor: ability.Subject, Sorts: ability.Player}},
	{name: Neighbors, thing: aBeing, sides: both, text: "its neighbors",
		means: ability.Target{Scripted: true, Anchor: ability.Self, Relation: ability.Beside, Many: "its neighbors"}},
	{name: ChosenNeighbors, thing: aBeing, sides: both, text: "the chosen target's neighbors",
		means: ability.Target{Scripted: true, Anchor: ability.Choice, Relation: ability.Beside, Many: "its neighbors"}},
	pileTarget(ability.OwnHand),
	pileTarget(ability.EnemyHand),
	pileTarget(ability.OwnDeck),
	pileTarget(ability.EnemyDeck),
	pileTarget(ability.PileTarget(string(OwnAfterlife), ability.Discards, ours, "your Afterlife")),
}

const (
	energySlot = ability.OwnSlots + iota
	playedSlot
)

var stats = []ability.Stat{
	{Name: "attack", Text: "attack", Slot: ability.Attack, Of: ability.Creature | ability.Loose},
	{Name: "health", Text: "remaining health", Slot: ability.Health, Of: anyone | ability.Loose},
	{Name: "wounds", Text: "missing health", Slot: ability.Wounds, Of: anyone},
	{Name: "printed-attack", Text: "printed attack", Slot: ability.PrintedAttack, Of: ability.Creature},
	{Name: "cost", Text: "printed cost", Slot: ability.Price, Of: ability.Creature | ability.Fixture | ability.Loose},
	{Name: "energy", Text: "energy", Slot: energySlot, Of: ability.Player},
	{Name: "played", Text: "number of cards played before in this turn", Slot: playedSlot, Of: ability.Player},
}

const (
	isDamaged ability.States = 1 << iota
	isStunned
	isHeroicBeing
	isActive
)

var states = []ability.State{
	{Name: "damaged", Text: "damaged", Flag: isDamaged},
	{Name: "stunned", Text: "stunned", Flag: isStunned},
	{Name: "active", Text: "on the side whose turn it is", Flag: isActive},
	ability.IsNeighbor,
	ability.IsSelf,
	ability.IsChosen,
	ability.IsSubject,
}
