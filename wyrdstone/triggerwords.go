package wyrdstone

import "github.com/duelrules/duelrules/internal/engine/ability"

// A Trigger is the moment at which an effect happens.
type Trigger string

// The triggers. Those of "any" are about a subject, which "about" can narrow.
const (
	OnSummon    Trigger = "summon"
	OnDeath     Trigger = "death" // its own
	TurnStart   Trigger = "turn-start"
	AllyDeath   Trigger = "ally-death"
	EnemyDeath  Trigger = "enemy-death"
	EnergyGain  Trigger = "energy-gain"
	EnergyLoss  Trigger = "energy-loss"
	EnergyAbove Trigger = "energy-above"
	Setup       Trigger = "setup"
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
	OnEquipped  Trigger = "equipped"
	OnDetached  Trigger = "detached"
	Replace     Trigger = "replace" // as it is summoned in place of another
)

// The moments at which the rulebook has cards act at once, and not wait (WYRD-R31).
const (
	whenPlayed        = ability.Played
	whenSummoned      = ability.Summoned
	whenDead          = ability.Died
	atTurnStart       = ability.TurnStart
	whenAllyDies      = ability.AllyDied
	whenEnemyDies     = ability.EnemyDied
	whenEnergyChanges = ability.EnergyChange
	atSetup           = ability.Setup
)

type triggerWord struct {
	ability.Trigger
	// on has the kinds of card on which it may stand.
	on []Kind
	// met, unless nil, says whether its moment is the very one that it waits for.
	met func(*Game, source, *effect) bool
	// threshold says that it needs "watch" and "above".
	threshold bool
}

// canBeAttached reports whether an attached effect can wait for it (WYRD-R40).
func (w *triggerWord) canBeAttached() bool {
	return w.met == nil && !w.Moments.Has(whenPlayed|whenSummoned|atSetup)
}

func (w triggerWord) Word() Trigger { return Trigger(w.Name) }

var triggerWords = []triggerWord{
	{
		Trigger: ability.Trigger{Moments: whenPlayed},
		on:      []Kind{SpellCard, RuneCard},
	}, {
		Trigger: ability.Trigger{
			Name:    string(Setup),
			Moments: atSetup,
			Text:    "before the battle",
			Doc:     "Before the first turn. It is the default of a tavern effect.",
		},
		on: []Kind{SkillCard, ArtifactCard, TavernCard},
	}, {
		Trigger: ability.Trigger{
			Name:    string(OnSummon),
			Moments: whenSummoned,
			Text:    "on arrival",
			Doc:     "As it arrives, by its scroll or by an effect",
		},
		on: creatureKinds,
	}, {
		Trigger: ability.Trigger{
			Name:    string(OnDeath),
			Moments: whenDead,
			Text:    "on death",
			Doc:     "As its own posthumous property",
		},
		on: creatureKinds,
	}, {
		Trigger: ability.Trigger{
			Name:    string(TurnStart),
			Moments: atTurnStart,
			Text:    "at the start of your turn",
			Doc:     "In its step of its owner's turn",
		},
		on: standingKinds,
	}, {
		Trigger: ability.Trigger{
			Name:    string(AllyDeath),
			Moments: whenAllyDies,
			Subject: ability.Creature,
			Text:    "when {another of yours} dies",
			Doc:     "For each other creature of its side that dies",
		},
		on: standingKinds,
	}, {
		Trigger: ability.Trigger{
			Name:    string(EnemyDeath),
			Moments: whenEnemyDies,
			Subject: ability.Creature,
			Text:    "when {an enemy} dies",
			Doc:     "For each enemy creature that dies",
		},
		on: standingKinds,
	}, {
		Trigger: ability.Trigger{
			Name:    string(EnergyGain),
			Moments: whenEnergyChanges,
			Text:    "when your {watched} rises",
			Doc:     "Once for each change that raises the owner's element `watch`; without `watch`, any element",
		},
		on:  standingKinds,
		met: (*Game).hasRisen,
	}, {
		Trigger: ability.Trigger{
			Name:    string(EnergyLoss),
			Moments: whenEnergyChanges,
			Text:    "when your {watched} falls",
			Doc:     "Once for each change that lowers the owner's element `watch`; without `watch`, any element",
		},
		on:  standingKinds,
		met: (*Game).hasFallen,
	}, {
		Trigger: ability.Trigger{
			Name:    string(EnergyAbove),
			Moments: whenEnergyChanges,
			Text:    "when your {watched} is above {above}",
			Doc:     "When the owner's element `watch` changes and is then more than `above`; also as a creature arrives",
		},
		on:        standingKinds,
		met:       (*Game).isAbove,
		threshold: true,
	},
	{Trigger: ability.WhilePassive, on: standingKinds},
	{Trigger: ability.AtTurnEnd, on: standingKinds},
	{
		Trigger: ability.Trigger{
			Name:    string(Slain),
			Moments: whenDead,
			Text:    "on death by damage",
			Doc:     "As `death`, unless an effect has destroyed it outright",
		},
		on:  creatureKinds,
		met: (*Game).wasSlain,
	},
	{Trigger: ability.WhenDamaged, on: creatureKinds},
	{Trigger: ability.WhenDealingDamage, on: creatureKinds},
	{Trigger: ability.WhenKilling, on: creatureKinds},
	{Trigger: ability.WhenAttacking, on: creatureKinds},
	{Trigger: ability.WhenAttacked, on: creatureKinds},
	{Trigger: ability.WhenAnyDamaged, on: standingKinds},
	{Trigger: ability.WhenAnyHealed, on: standingKinds},
	{Trigger: ability.WhenAnySummoned, on: standingKinds},
	{Trigger: ability.WhenAnyPlayed, on: standingKinds},
	{Trigger: ability.WhenAnyDies, on: standingKinds},
	{Trigger: ability.WhenEquipped, on: creatureKinds},
	{Trigger: ability.WhenDetached, on: creatureKinds},
	{
		Trigger: ability.Trigger{
			Name:    string(Replace),
			Moments: whenPlayed,
			Text:    "it can be summoned only in place of {choice}; before it arrives",
			Doc:     "Before it arrives. It is summoned into the lane of its `own-creature`, which these effects must empty.",
		},
		on: []Kind{CreatureCard},
	},
}
