package ability

import (
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// The words that mean the same in each game that has them. Their texts have the blanks of
// text.go.

// The triggers.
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
		Text:      "when it takes damage{ from}{ from subject}",
		Doc:       "When it takes damage. The subject is the creature that dealt it, if any.",
	}
	WhenDealingDamage = Trigger{
		Name:      "deals-damage",
		Moments:   DealtDamage,
		Subject:   Creature | Player,
		HasAmount: true,
		OfDamage:  true,
		OfItself:  true,
		Text:      "when it deals damage to {subject}{ from}",
		Doc:       "When it deals damage to the subject",
	}
	WhenKilling = Trigger{
		Name:     "kill",
		Moments:  Killed,
		Subject:  Creature,
		OfDamage: true,
		OfItself: true,
		Text:     "when it kills {subject}{ from}",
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
		Text:      "when damage is dealt to {subject}{ from}",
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
		Text:    "after {another} is played",
		Doc:     "After either player has played the subject, another card",
	}
	WhenAnyDies = Trigger{
		Name:    "any-death",
		Moments: AllyDied | EnemyDied,
		Subject: Creature,
		Text:    "when {another} dies",
		Doc:     "When the subject, another creature of either side, dies",
	}
)

// The deeds that need no code of a game's.
var (
	PreventDamage = Deed{
		Name:     "prevent",
		Modifies: Prevent,
		Amount:   vocabulary.Whole,
		Text:     "prevent {portion} dealt to {target}{ from}",
		Doc:      "Takes `amount` or `percent` off each hit on it; with neither, all of the hit",
	}
	CapDamage = Deed{
		Name:     "cap",
		Modifies: Cap,
		Amount:   vocabulary.Positive,
		Text:     "let no damage dealt to {target}{ from} exceed {amount}",
		Doc:      "Lowers each hit on it to `amount`",
	}
	ExposeToDamage = Deed{
		Name:     "expose",
		Modifies: Expose,
		Amount:   vocabulary.Whole,
		Text:     "add {rise} to any damage dealt to {target}{ from}",
		Doc:      "Adds `amount` or `percent` to each hit on it",
	}
	AmplifyDamage = Deed{
		Name:     "amplify",
		Modifies: Amplify,
		Amount:   vocabulary.Whole,
		Text:     "add {rise} to any damage dealt by {dealer}",
		Doc:      "Adds `amount` or `percent` to each hit that it deals; for a player, that their cards deal",
	}
	RedirectDamage = Deed{
		Name:     "redirect",
		Modifies: Redirect,
		Text:     "any damage{ from} that is meant for {target} goes to this one",
		Doc:      "Has this creature take each hit in its place. Only as a `passive`.",
	}
	ChangeCost = Deed{
		Name:     "cost",
		Modifies: Cost,
		Amount:   vocabulary.Nonzero,
		Text:     "change the cost of {priced} by {change}",
		Doc:      "Changes the cost of a player's `cards` by `amount`; as a `passive` on `self`, that of this card",
	}
	BarCards = Deed{
		Name:     "bar",
		Modifies: Bar,
		Text:     "{priced} cannot be played",
		Doc:      "Keeps a player from playing `cards`",
	}
	GrantKeyword = Deed{
		Name:     "grant",
		Modifies: Grant,
		Text:     "give {target} {keyword}",
		Doc:      "Gives the `keyword`",
	}
	AttachEffects = Deed{
		Name:     "attach",
		Modifies: Attach,
		Text:     "{have them }gain this ability{ lasts}: “{attached}”{ still yours}",
		Doc:      "Gives it the card's `attached` effects",
	}
)

// The deeds for which each game has code of its own.
var (
	// SetAttack's code changes the attack by the act's amount.
	SetAttack = Deed{
		Name:     "set-attack",
		Modifies: Base,
		Amount:   vocabulary.Whole,
		Text:     "set the {base }attack of {target} to {amount}",
		Doc:      "Changes its attack to `amount`; as a `passive`, that stands for the printed number",
	}
	TakeControl = Deed{
		Name:     "control",
		Modifies: Control,
		Text:     "take control of {target}",
		Doc:      "Moves it to the side of the card's owner, if there is room",
	}
	SummonTokens = Deed{
		Name:   "summon",
		Amount: vocabulary.Positive,
		Brings: true,
		Text:   "{have them }summon {copies of }{card}",
		Doc:    "Puts `amount` (default 1) tokens of `card` on their side, while there is room",
	}
	DiscardCards = Deed{
		Name: "discard",
		Text: "discard {target}",
		Doc:  "Discards it",
	}
	FetchCards = Deed{
		Name: "fetch",
		Text: "put {target} into your hand",
		Doc:  "Shows it, and puts it into the hand",
	}
	DeployCards = Deed{
		Name:        "deploy",
		OfCreatures: true,
		Text:        "put {target} into play on your side",
		Doc:         "Puts it into play on the side of the card's owner, free, if there is room",
	}
)

// The targets that are all the cards of a pile.
var (
	OwnHand   = PileTarget("own-hand", Hand, vocabulary.Own, "your hand")
	EnemyHand = PileTarget("enemy-hand", Hand, vocabulary.Enemy, "the opponent's hand")
	OwnDeck   = PileTarget("own-deck", Deck, vocabulary.Own, "your deck")
	EnemyDeck = PileTarget("enemy-deck", Deck, vocabulary.Enemy, "the opponent's deck")
)

// PileTarget returns such a target, given the words for its pile.
func PileTarget(name string, pile Pile, sides vocabulary.Sides, where string) Target {
	return Target{
		Name:  name,
		Text:  "each card in " + where,
		Many:  "the cards in " + where,
		Sides: sides,
		Pile:  pile,
		Sorts: Loose,
	}
}

// The states that are a relation.
var (
	IsSelf     = State{Name: "self", Text: "this one", Anchor: Self}
	IsChosen   = State{Name: "chosen", Text: "the chosen one", Anchor: Choice}
	IsSubject  = State{Name: "subject", Text: "the one that set this off", Anchor: Subject}
	IsNeighbor = State{Name: "neighbor", Text: "next to this one", Anchor: Self, Relation: Beside}
)

// The words of a count that are no stat, and no target.
const (
	readCount    parts.Word = "count"
	readAmount   parts.Word = "amount"
	readAffected parts.Word = "affected"
	ofChosen     parts.Word = "chosen"
	ofEach       parts.Word = "each"
)

// The words of a filter that all games have.
const (
	ownSide    parts.Word = "own"
	enemySide  parts.Word = "enemy"
	playerKind parts.Word = "player"
	spellKind             = "spell"
)

// The words of "from".
const (
	fromFight   parts.Word = "fight"
	fromSpell   parts.Word = "spell"
	fromAbility parts.Word = "ability"
	fromEffect  parts.Word = "effect"
)

var causeNames = []parts.Word{fromFight, fromSpell, fromAbility, fromEffect}

// causes are a set of what can deal a hit.
type causes uint8

const (
	byFight causes = 1 << iota
	bySpell
	byAbility
)

var causeWords = map[parts.Word]causes{
	"":          byFight | bySpell | byAbility,
	fromFight:   byFight,
	fromSpell:   bySpell,
	fromAbility: byAbility,
	fromEffect:  bySpell | byAbility,
}
