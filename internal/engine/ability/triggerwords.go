package ability

// The triggers that mean the same in each game that has them.
var (
	WhilePassive = Trigger{
		Name:    "passive",
		Moments: Passive,
		Text:    "while in play",
		Doc:     "For as long as the card is in play",
	}
	AtTurnEnd = Trigger{
		Name:    "turn-end",
		Moments: TurnEnd,
		Text:    "at the end of your turn",
		Doc:     "As its owner's turn ends",
	}
	AtEnemyTurnStart = Trigger{
		Name:    "enemy-turn-start",
		Moments: EnemyTurnStart,
		Text:    "at the start of the opponent's turn",
		Doc:     "As the opponent's turn starts",
	}
	AtEnemyTurnEnd = Trigger{
		Name:    "enemy-turn-end",
		Moments: EnemyTurnEnd,
		Text:    "at the end of the opponent's turn",
		Doc:     "As the opponent's turn ends",
	}
	WhenDamaged = Trigger{
		Name:      "damaged",
		Moments:   Damaged,
		Subject:   Creature,
		HasAmount: true,
		OfDamage:  true,
		OfItself:  true,
		Text:      "when it takes damage{ from}{ from subject}{ by}",
		Doc:       "When it takes damage. The subject is the creature that dealt it, if any.",
	}
	WhenDealingDamage = Trigger{
		Name:      "deals-damage",
		Moments:   DealtDamage,
		Subject:   Creature | Player,
		HasAmount: true,
		OfDamage:  true,
		OfItself:  true,
		Text:      "when it deals damage to {subject}{ from}{ by}",
		Doc:       "When it deals damage to the subject",
	}
	WhenKilling = Trigger{
		Name:     "kill",
		Moments:  Killed,
		Subject:  Creature,
		OfDamage: true,
		OfItself: true,
		Text:     "when it kills {subject}{ from}{ by}",
		Doc:      "When its damage, or its fight, kills the subject",
	}
	WhenAttacking = Trigger{
		Name:     "attack",
		Moments:  Attacking,
		Subject:  Creature | Player,
		OfItself: true,
		Text:     "when it attacks {subject}",
		Doc:      "When it attacks the subject, before any damage",
	}
	WhenAttacked = Trigger{
		Name:     "attacked",
		Moments:  Attacked,
		Subject:  Creature,
		OfItself: true,
		Text:     "when it is attacked by {subject}",
		Doc:      "When the subject attacks it, before any damage",
	}
	WhenAnyDamaged = Trigger{
		Name:      "any-damaged",
		Moments:   AnyDamaged,
		Subject:   Creature | Player,
		HasAmount: true,
		OfDamage:  true,
		Text:      "when {subject takes} damage{ from}{ by}",
		Doc:       "When the subject, which may be anyone, takes damage",
	}
	WhenAnyHealed = Trigger{
		Name:      "any-healed",
		Moments:   AnyHealed,
		Subject:   Creature | Player,
		HasAmount: true,
		Text:      "when an effect heals {subject}",
		Doc:       "When an effect heals the subject, which may be anyone, by at least 1",
	}
	WhenAnySummoned = Trigger{
		Name:    "any-summon",
		Moments: AnySummoned,
		Subject: Creature,
		Text:    "when {another} arrives",
		Doc:     "When the subject, another creature of either side, arrives by any route",
	}
	WhenAnyPlayed = Trigger{
		Name:    "any-play",
		Moments: AnyPlayed,
		Subject: Creature | Fixture | Loose,
		Text:    "after {another is played}",
		Doc:     "After either player has played the subject, another card",
	}
	WhenAnyDies = Trigger{
		Name:    "any-death",
		Moments: AllyDied | EnemyDied,
		Subject: Creature,
		Text:    "when {another} dies",
		Doc:     "When the subject, another creature of either side, dies",
	}
	WhenEquipped = Trigger{
		Name:     "equipped",
		Moments:  Equipped,
		Subject:  Loose,
		OfItself: true,
		Text:     "when {subject} is attached to it",
		Doc:      "When the subject, another card, is attached to it",
	}
	WhenDetached = Trigger{
		Name:    "detached",
		Moments: Detached,
		Text:    "when this attachment ends",
		Doc:     "Only as an `attached` effect: when its attachment ends, for whatever cause",
	}
)
