package wyrdstone

import (
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// The rows of words.go's tables for the words that only a script can play, and the words that
// filters and counts take.

// The keywords that change when a creature strikes (WYRD-R32).
const (
	Swift    Keyword = "swift"
	Twice    Keyword = "twice"
	NoAttack Keyword = "no-attack"
)

var partKeywords = []keywordWord{
	{name: Swift, text: "can strike on the turn it arrives", doc: "It ignores the option `summoning_delay`"},
	{name: Twice, text: "strikes twice", doc: "It strikes twice when its moment comes"},
	{name: NoAttack, text: "never strikes", doc: "It does not strike"},
}

// The flags of the keywords, in the order of their table.
const (
	first ability.Keywords = 1 << iota
	swift
	twice
	noAttack
)

// More triggers. Those of "any" are about a subject, which "about" can narrow.
const (
	Passive     Trigger = "passive"
	TurnEnd     Trigger = "turn-end"
	Slain       Trigger = "slain" // its own death, by damage
	Damaged     Trigger = "damaged"
	DealsDamage Trigger = "deals-damage"
	OnKill      Trigger = "kill"
	OnAttack    Trigger = "attack"
	OnAttacked  Trigger = "attacked"
	AnyDamaged  Trigger = "any-damaged"
	AnyHealed   Trigger = "any-healed"
	AnySummon   Trigger = "any-summon"
	AnyPlay     Trigger = "any-play"
	AnyDeath    Trigger = "any-death"
)

func partTrigger(means ability.Trigger, on []Kind) triggerWord {
	return triggerWord{name: Trigger(means.Name), on: on, text: means.Text, doc: means.Doc, means: means.AsScripted()}
}

var partTriggers = []triggerWord{
	partTrigger(ability.WhilePassive, standingKinds),
	partTrigger(ability.AtTurnEnd, standingKinds),
	partTrigger(ability.Trigger{
		Name:    string(Slain),
		Moments: ability.Died,
		Text:    "on death by damage",
		Doc:     "As `death`, unless an effect has destroyed it outright",
	}, creatureKinds),
	partTrigger(ability.WhenDamaged, creatureKinds),
	partTrigger(ability.WhenDealingDamage, creatureKinds),
	partTrigger(ability.WhenKilling, creatureKinds),
	partTrigger(ability.WhenAttacking, creatureKinds),
	partTrigger(ability.WhenAttacked, creatureKinds),
	partTrigger(ability.WhenAnyDamaged, standingKinds),
	partTrigger(ability.WhenAnyHealed, standingKinds),
	partTrigger(ability.WhenAnySummoned, standingKinds),
	partTrigger(ability.WhenAnyPlayed, standingKinds),
	partTrigger(ability.WhenAnyDies, standingKinds),
}

// More deeds.
const (
	SetAttack    Deed = "set-attack"
	Grant        Deed = "grant"
	Prevent      Deed = "prevent"
	Cap          Deed = "cap"
	Expose       Deed = "expose"
	Amplify      Deed = "amplify"
	Redirect     Deed = "redirect"
	ChangeCost   Deed = "cost"
	Bar          Deed = "bar"
	SkipTurn     Deed = "skip-turn"
	RandomEnergy Deed = "random-energy"
	Move         Deed = "move"
)

// partDeed returns the row of a deed that is in force on some sorts of thing, or that has code.
func partDeed(means ability.Deed, on ability.Sorts, does code) deedWord {
	return deedWord{
		name:     Deed(means.Name),
		does:     does,
		amount:   means.Amount,
		modifies: means.Modifies,
		on:       on,
		scripted: true,
		custom:   means.Custom,
		text:     means.Text,
		doc:      means.Doc,
	}
}

const anyone = ability.Creature | ability.Player

var partDeeds = []deedWord{
	partDeed(ability.SetAttack, 0, code{aCreature: (*Game).strengthen}),
	partDeed(ability.PreventDamage, anyone, code{}),
	partDeed(ability.CapDamage, anyone, code{}),
	partDeed(ability.ExposeToDamage, anyone, code{}),
	partDeed(ability.AmplifyDamage, anyone, code{}),
	partDeed(ability.RedirectDamage, anyone, code{}),
	partDeed(ability.ChangeCost, ability.Player, code{}),
	partDeed(ability.BarCards, ability.Player, code{}),
	{
		name:     Grant,
		modifies: ability.Grant,
		on:       ability.Creature,
		scripted: true,
		text:     "give {target} “{keyword}”",
		doc:      "Gives the `keyword`",
	}, {
		name:     SkipTurn,
		modifies: ability.Skip,
		on:       ability.Player,
		scripted: true,
		text:     "have {target} miss a turn",
		doc:      "Has them miss their next turn",
	}, {
		name:     RandomEnergy,
		does:     code{aMage: (*Game).giveRandomEnergy},
		amount:   vocabulary.Nonzero,
		scripted: true,
		text:     "give {target} {change} in one element, picked at random",
		doc:      "Changes one element, which chance picks, by `amount`",
	}, {
		name:     Move,
		does:     code{aCreature: (*Game).move},
		scripted: true,
		text:     "move {target} to a random empty lane of its side",
		doc:      "Moves it to an empty lane of its side, which chance picks",
	},
}

// More targets.
const (
	Subject         Target = "subject" // of the trigger
	ChosenNeighbors Target = "chosen-neighbors"
	EmptyLanes      Target = "empty-lanes"
	OtherEmptyLanes Target = "other-empty-lanes" // than its own
	EmptyNeighbors  Target = "empty-neighbors"
	EnemyEmptyLanes Target = "enemy-empty-lanes"
)

var partTargets = []targetWord{
	{name: Subject, thing: aCreature, sides: both, text: "the subject of the trigger",
		means: ability.Target{Scripted: true, Anchor: ability.Subject, Sorts: ability.Player}},
	{name: ChosenNeighbors, thing: aCreature, sides: both, stands: onPlayed, text: "the chosen target's neighbors",
		means: ability.Target{Scripted: true, Anchor: ability.Choice, Relation: ability.Beside, Many: "its neighbors"}},
	{name: EmptyLanes, thing: aLane, sides: ours, text: "each of your empty lanes",
		means: ability.Target{Scripted: true, Many: "your empty lanes"}},
	{name: OtherEmptyLanes, thing: aLane, sides: ours, stands: onCreature, text: "each of your other empty lanes",
		means: ability.Target{Scripted: true, Anchor: ability.Self, Relation: ability.Apart, Many: "your other empty lanes"}},
	{name: EmptyNeighbors, thing: aLane, sides: ours, stands: onCreature, text: "each empty lane beside it",
		means: ability.Target{Scripted: true, Anchor: ability.Self, Relation: ability.Beside, Many: "the empty lanes beside it"}},
	{name: EnemyEmptyLanes, thing: aLane, sides: theirs, text: "each of the opponent's empty lanes",
		means: ability.Target{Scripted: true, Many: "the opponent's empty lanes"}},
}

var stats = []ability.Stat{
	{Name: "attack", Text: "attack", Slot: ability.Attack, Of: ability.Creature | ability.Loose},
	{Name: "health", Text: "remaining health", Slot: ability.Health, Of: anyone | ability.Loose},
	{Name: "wounds", Text: "wounds", Slot: ability.Wounds, Of: ability.Creature},
	{Name: "printed-attack", Text: "printed attack", Slot: ability.PrintedAttack, Of: ability.Creature},
	{Name: "cost", Text: "printed cost", Slot: ability.Price, Of: ability.Creature | ability.Loose},
	{Name: parts.Word(Fire), Text: "Fire energy", Slot: ability.OwnSlots, Of: ability.Player},
	{Name: parts.Word(Water), Text: "Water energy", Slot: ability.OwnSlots + 1, Of: ability.Player},
	{Name: parts.Word(Air), Text: "Air energy", Slot: ability.OwnSlots + 2, Of: ability.Player},
	{Name: parts.Word(Earth), Text: "Earth energy", Slot: ability.OwnSlots + 3, Of: ability.Player},
	{Name: parts.Word(Death), Text: "Death energy", Slot: ability.OwnSlots + 4, Of: ability.Player},
}

const (
	isDamaged ability.States = 1 << iota
	isStunned
	isPoisoned
	isOpposed
)

var states = []ability.State{
	{Name: "damaged", Text: "wounded", Flag: isDamaged},
	{Name: "stunned", Text: "stunned", Flag: isStunned},
	{Name: "poisoned", Text: "poisoned", Flag: isPoisoned},
	{Name: "opposed", Text: "facing a creature", Flag: isOpposed},
	{Name: "facing", Text: "facing this one", Anchor: ability.Self, Relation: ability.Facing},
	ability.IsNeighbor,
	ability.IsSelf,
	ability.IsChosen,
	ability.IsSubject,
}
