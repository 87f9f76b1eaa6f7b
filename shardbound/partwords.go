package shardbound

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// The rows of words.go's tables for the words that only a script can play, and the words that
// filters and counts take.

// More keywords (SHARD-R34).
const (
	Twice      Keyword = "twice"
	NoAttack   Keyword = "no-attack"
	Lure       Keyword = "lure"
	Unyielding Keyword = "unyielding"
)

var partKeywords = []keywordWord{
	{name: Twice, gloss: "can attack twice a turn", doc: "It has two attacks a turn"},
	{name: NoAttack, gloss: "cannot attack", doc: "It cannot attack"},
	{name: Lure, gloss: "enemies can attack only it", doc: "Enemies can attack no creature without it"},
	{name: Unyielding, gloss: "does not fall in a fight", doc: "It does not fall in a fight"},
}

// The flags of the keywords, in the order of their table.
const (
	piercing ability.Keywords = 1 << iota
	crushing
	twice
	noAttack
	lure
	unyielding
)

// The words of an effect's When. Those of "any" are about a subject, which "about" can narrow.
const (
	Passive        Trigger = "passive"
	Activated      Trigger = "activated"
	TurnStart      Trigger = "turn-start"
	TurnEnd        Trigger = "turn-end"
	EnemyTurnStart Trigger = "enemy-turn-start"
	EnemyTurnEnd   Trigger = "enemy-turn-end"
	OnDestroyed    Trigger = "destroyed"
	OnDust         Trigger = "to-dust"
	OnLeave        Trigger = "leave"
	OnToAttack     Trigger = "to-attack"
	OnToDefense    Trigger = "to-defense"
	OnAttack       Trigger = "attack"
	OnAttacked     Trigger = "attacked"
	AfterFight     Trigger = "fought"
	OnKill         Trigger = "kill"
	DealsDamage    Trigger = "deals-damage"
	AnyDamaged     Trigger = "any-damaged"
	AnyHealed      Trigger = "any-healed"
	AnySummon      Trigger = "any-summon"
	AnyDeath       Trigger = "any-death"
)

type momentWord struct{ ability.Trigger }

func (w momentWord) Word() Trigger { return Trigger(w.Name) }

func ownMoment(name Trigger, when ability.Moments, text, doc string) momentWord {
	return momentWord{ability.Trigger{Name: string(name), Moments: when, Text: text, Doc: doc}}
}

// ofBinders narrows a trigger whose subject can, in this game, only be a Binder.
func ofBinders(means ability.Trigger) momentWord {
	means.Subject = ability.Player
	return momentWord{means}
}

// whileFaceUp has the text say that a set creature misses a trigger (SHARD-R30).
func whileFaceUp(w momentWord) momentWord {
	w.Text = "{while face-up, }" + w.Text
	return w
}

var momentWords = []momentWord{
	ownMoment(Passive, ability.Passive, "while face-up", "For as long as the creature is face-up"),
	ownMoment(Activated, ability.Activated, "once in your turn, at will", "When used; `also` adds more effects to it"),
	whileFaceUp(ownMoment(TurnStart, ability.TurnStart, "at the start of your turn", "As its owner's turn starts, after the draw")),
	whileFaceUp(momentWord{ability.AtTurnEnd}),
	whileFaceUp(momentWord{ability.AtEnemyTurnStart}),
	whileFaceUp(momentWord{ability.AtEnemyTurnEnd}),
	ownMoment(OnDestroyed, ability.Died, "when it is destroyed", "When it falls, in a fight or by an effect"),
	ownMoment(OnDust, ability.Discarded, "when it goes from the field to the Dust", "That, or as a sacrifice or material"),
	ownMoment(OnLeave, ability.Left, "when it leaves the field", "When it leaves the field by any route"),
	ownMoment(OnToAttack, ability.TurnedToAttack, "when it goes to attack position", "When it is switched or forced so"),
	ownMoment(OnToDefense, ability.TurnedToDefense, "when it goes to defense position", "When it is switched or forced so"),
	{ability.WhenAttacking},
	{ability.WhenAttacked},
	{ability.Trigger{
		Name:    string(AfterFight),
		Moments: ability.Fought,
		Subject: ability.Creature,
		Text:    "after it fights {subject}",
		Doc:     "After its fight with the subject, whichever attacked",
	}},
	{ability.WhenKilling},
	ofBinders(ability.WhenDealingDamage),
	whileFaceUp(ofBinders(ability.WhenAnyDamaged)),
	whileFaceUp(ofBinders(ability.WhenAnyHealed)),
	whileFaceUp(momentWord{ability.WhenAnySummoned}),
	whileFaceUp(momentWord{ability.WhenAnyDies}),
}

// More deeds.
const (
	SetPower    Deed = "set-power"
	Grant       Deed = "grant"
	StopAttack  Deed = "stop-attack"
	TakeControl Deed = "control"
	Summon      Deed = "summon"
	Discard     Deed = "discard"
	Fetch       Deed = "fetch"
	Deploy      Deed = "deploy"
	Prevent     Deed = "prevent"
	Cap         Deed = "cap"
	Expose      Deed = "expose"
	Amplify     Deed = "amplify"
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
	partDeed(ability.Deed{
		Name:     string(SetPower),
		Modifies: ability.Base,
		Amount:   vocabulary.Whole,
		Text:     "set the {base }Power of {target} to {amount}",
		Doc:      "Changes a face-up creature's Power to `amount`; as a `passive`, that stands for the printed number",
	}, code{aCreature: (*Game).changePower}),
	lastingDeed(ability.Deed{
		Name:     string(Grant),
		Modifies: ability.Grant,
		Text:     "give {target} {keyword}",
		Doc:      "Gives the `keyword`",
	}, ability.Creature),
	partDeed(ability.Deed{
		Name: string(StopAttack),
		Text: "stop the attack of {target}",
		Doc:  "Ends its attack without a fight",
	}, code{aCreature: (*Game).stopAttack}),
	partDeed(ability.TakeControl, code{aCreature: (*Game).takeControl}),
	partDeed(ability.SummonTokens, code{aBinder: (*Game).summonTokens}),
	partDeed(ability.DiscardCards, code{aPiledCard: (*Game).discardCard}, OwnHand, EnemyHand, OwnDeck, EnemyDeck),
	partDeed(ability.FetchCards, code{aPiledCard: (*Game).fetch}, OwnDeck, OwnDustCards),
	partDeed(ability.DeployCards, code{aPiledCard: (*Game).deploy},
		OwnHand, OwnDeck, OwnDustCards, EnemyDustCards, AllDustCards),
	lastingDeed(ability.PreventDamage, ability.Player),
	lastingDeed(ability.CapDamage, ability.Player),
	lastingDeed(ability.ExposeToDamage, ability.Player),
	lastingDeed(ability.AmplifyDamage, anyone),
	lastingDeed(ability.AttachEffects, anyone),
}

// More targets.
const (
	Subject        Target = "subject" // of the effect's When
	OwnTraps       Target = "own-traps"
	EnemyTraps     Target = "enemy-traps"
	AllTraps       Target = "all-traps"
	OwnHand        Target = "own-hand"
	EnemyHand      Target = "enemy-hand"
	OwnDeck        Target = "own-deck"
	EnemyDeck      Target = "enemy-deck"
	OwnDustCards   Target = "own-dust"
	EnemyDustCards Target = "enemy-dust"
	AllDustCards   Target = "either-dust"
)

func pileTarget(means ability.Target) targetWord {
	return targetWord{name: Target(means.Name), thing: aPiledCard, sides: means.Sides, text: means.Text, means: means}
}

var partTargets = []targetWord{
	{name: Subject, thing: aCreature, sides: both, text: "the subject of the trigger",
		means: ability.Target{Scripted: true, Anchor: ability.Subject, Sorts: ability.Player}},
	{name: OwnTraps, thing: aTrap, sides: ours, text: "each of your set traps",
		means: ability.Target{Scripted: true, Many: "your set traps"}},
	{name: EnemyTraps, thing: aTrap, sides: theirs, text: "each set enemy trap",
		means: ability.Target{Scripted: true, Many: "the opponent's set traps"}},
	{name: AllTraps, thing: aTrap, sides: both, text: "every set trap",
		means: ability.Target{Scripted: true, Many: "all set traps"}},
	pileTarget(ability.OwnHand),
	pileTarget(ability.EnemyHand),
	pileTarget(ability.OwnDeck),
	pileTarget(ability.EnemyDeck),
	pileTarget(ability.PileTarget(string(OwnDustCards), ability.Discards, ours, "your Dust")),
	pileTarget(ability.PileTarget(string(EnemyDustCards), ability.Discards, theirs, "the opponent's Dust")),
	pileTarget(ability.PileTarget(string(AllDustCards), ability.Discards, both, "either Dust")),
}

const guardSlot = ability.OwnSlots

var stats = []ability.Stat{
	{Name: "power", Text: "Power", Slot: ability.Attack, Of: ability.Creature | ability.Loose},
	{Name: "printed-power", Text: "printed Power", Slot: ability.PrintedAttack, Of: ability.Creature},
	{Name: "guard", Text: "Guard", Slot: guardSlot, Of: ability.Creature | ability.Loose},
	{Name: "level", Text: "level", Slot: ability.Price, Of: ability.Creature | ability.Loose},
	{Name: "core", Text: "Core", Slot: ability.Health, Of: ability.Player},
}

const (
	inAttack ability.States = 1 << iota
	inDefense
	isFaceUp
	isFused
	isActive
)

var states = []ability.State{
	{Name: "attack-position", Text: "in attack position", Flag: inAttack},
	{Name: "face-up", Text: "face-up", Flag: isFaceUp},
	{Name: "active", Text: "on the side whose turn it is", Flag: isActive},
	ability.IsSelf,
	ability.IsChosen,
	ability.IsSubject,
}
