package shardbound

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// A Trigger is what a trap, or an effect with a When, waits for.
type Trigger string

// The triggers of traps.
const (
	EnemyAttack Trigger = "enemy-attack"
	EnemySummon Trigger = "enemy-summon"
)

type triggerWord struct {
	name Trigger
	// window is the step in which such a trap can spring.
	window stepKind
	text   string
}

func (w triggerWord) Word() Trigger { return w.name }

var triggerWords = []triggerWord{
	{name: EnemyAttack, window: attackWindow, text: "when an enemy attacks"},
	{name: EnemySummon, window: summonWindow, text: "when an enemy is summoned"},
}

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
	AnyToDust      Trigger = "any-to-dust"
	OnEquipped     Trigger = "equipped"
	OnDetached     Trigger = "detached"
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
	ownMoment(Activated, ability.Activated, "activate{ once a turn}", "When used; `also` adds more effects to it"),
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
	whileFaceUp(momentWord{ability.Trigger{
		Name:    string(AnyToDust),
		Moments: ability.AnyDiscarded,
		Subject: ability.Creature,
		Text:    "when {another} goes from the field to the Dust",
		Doc:     "When the subject, another creature of either side, goes from the field to the Dust by any route",
	}}),
	whileFaceUp(momentWord{ability.WhenEquipped}),
	{ability.WhenDetached},
}

// moment returns what an effect's When means on the card.
func (c *Card) moment(when Trigger) *ability.Trigger {
	switch {
	case when != "":
		return &vocabulary.Find(momentWords, when).Trigger
	case c.Kind.isCreature():
		return whenSummoned
	case c.Kind == TrapCard:
		return &ability.Trigger{Moments: ability.Played, Subject: ability.Creature, Text: c.trapText()}
	}
	return whenCast
}

// The usual moments of a creature's effects, and of a spell's.
var (
	whenSummoned = &ability.Trigger{
		Moments:  ability.Summoned,
		Text:     "on summon",
		Event:    "on-summon",
		Sentence: "The On summon effect of {player}'s {card} fires",
	}
	whenCast = &ability.Trigger{Moments: ability.Played}
)
