package sharedboard

import "github.com/duelrules/duelrules/internal/engine/ability"

// A Trigger says when an effect happens.
type Trigger string

// The triggers. Those of "any" are about a subject, which "about" can narrow.
const (
	OnPlay         Trigger = "play"
	Activated      Trigger = "activated"
	Passive        Trigger = "passive"
	TurnStart      Trigger = "turn-start"
	TurnEnd        Trigger = "turn-end"
	OnDestroyed    Trigger = "destroyed"
	AllyDestroyed  Trigger = "ally-destroyed"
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
	AnyPlaying     Trigger = "any-playing"
	AnyDeath       Trigger = "any-death"
	OnEquipped     Trigger = "equipped"
	OnDetached     Trigger = "detached"
)

type triggerWord struct {
	ability.Trigger
	// on has the kinds of card on which it may stand.
	on []Kind
	// asks says that its effects can have a chosen target, picks, or a choice to decline.
	asks bool
}

func (w triggerWord) Word() Trigger { return Trigger(w.Name) }

var triggerWords = []triggerWord{
	{
		Trigger: ability.Trigger{
			Name:    string(OnPlay),
			Moments: ability.Played,
			Text:    "when played",
			Doc:     "As the card is played, after it has entered. It is the default.",
		},
		on:   deckKinds,
		asks: true,
	}, {
		Trigger: ability.Trigger{
			Name:    string(OnDestroyed),
			Moments: ability.Died,
			Text:    "when destroyed",
			Doc:     "After it is destroyed on the board",
		},
		on: boardKinds,
	}, {
		Trigger: ability.Trigger{
			Name:    string(Activated),
			Moments: ability.Activated,
			Text:    "{ability} ({cost} energy)",
			Doc:     "When used, for `cost`. Each is one ability; a card's abilities count from 1.",
		},
		on:   standingKinds,
		asks: true,
	},
	{Trigger: ability.WhilePassive, on: standingKinds}, {
		Trigger: ability.Trigger{
			Name:    string(TurnStart),
			Moments: ability.TurnStart,
			Text:    "at the start of your turn",
			Doc:     "As its controller's turn starts",
		},
		on: standingKinds,
	}, {
		Trigger: ability.Trigger{
			Name:    string(TurnEnd),
			Moments: ability.TurnEnd,
			Text:    "at the end of your turn",
			Doc:     "As its controller's turn ends",
		},
		on: standingKinds,
	}, {
		Trigger: ability.Trigger{
			Name:    string(AllyDestroyed),
			Moments: ability.AllyDied,
			Subject: ability.Creature,
			Text:    "when {another of yours} is destroyed",
			Doc:     "For each being of its side that is destroyed while it stays",
		},
		on: standingKinds,
	}, {
		Trigger: ability.Trigger{
			Name:    string(OnSummon),
			Moments: ability.Summoned,
			Text:    "on entering the board",
			Doc:     "After it has entered the board, by any route",
		},
		on: boardKinds,
	},
	{Trigger: ability.AtEnemyTurnStart, on: standingKinds},
	{Trigger: ability.AtEnemyTurnEnd, on: standingKinds},
	{Trigger: ability.WhenDamaged, on: beingKinds},
	{Trigger: ability.WhenDealingDamage, on: beingKinds},
	{Trigger: ability.WhenKilling, on: beingKinds},
	{Trigger: ability.WhenAttacking, on: beingKinds},
	{Trigger: ability.WhenAttacked, on: beingKinds},
	{Trigger: ability.WhenAnyDamaged, on: standingKinds},
	{Trigger: ability.WhenAnyHealed, on: standingKinds},
	{Trigger: ability.WhenAnySummoned, on: standingKinds},
	{Trigger: ability.WhenAnyPlayed, on: standingKinds},
	{
		Trigger: ability.Trigger{
			Name:    string(AnyPlaying),
			Moments: ability.AnyPlaying,
			Subject: anyCard,
			Text:    "when {another is played}, before it takes effect",
			Doc:     "As either player plays the subject, another card: after it has entered, and before its effects",
		},
		on: standingKinds,
	},
	{Trigger: ability.WhenAnyDies, on: standingKinds},
	{Trigger: ability.WhenEquipped, on: beingKinds},
	{Trigger: ability.WhenDetached, on: beingKinds},
}

// whenCast is OnPlay for a spell, whose text need not say when.
var whenCast = &ability.Trigger{Name: string(OnPlay), Moments: ability.Played}
