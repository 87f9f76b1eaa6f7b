package ability

import (
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// The words that mean the same in each game that has them. Their texts have the blanks of
// text.go.

// The targets that are all the cards of a pile.
var (
	OwnHand   = PileTarget("own-hand", Hand, vocabulary.Own, "your hand")
	EnemyHand = PileTarget("enemy-hand", Hand, vocabulary.Enemy, "the opponent's hand")
	OwnDeck   = PileTarget("own-deck", Deck, vocabulary.Own, "your deck")
	EnemyDeck = PileTarget("enemy-deck", Deck, vocabulary.Enemy, "the opponent's deck")
	OwnGone   = PileTarget("own-gone", Gone, vocabulary.Own, "your removed cards")
	EnemyGone = PileTarget("enemy-gone", Gone, vocabulary.Enemy, "the opponent's removed cards")
)

// The targets that are what has happened in this turn, on either side.
var (
	PlayedThisTurn  = HistoryTarget("turn-plays", TurnPlays, "played this turn")
	ArrivedThisTurn = HistoryTarget("turn-arrivals", TurnArrivals, "that arrived this turn")
	DiedThisTurn    = HistoryTarget("turn-deaths", TurnDeaths, "that died this turn")
)

// HistoryTarget returns such a target, given the words for what has happened.
func HistoryTarget(name string, pile Pile, what string) Target {
	return Target{
		Name:    name,
		Text:    "each card " + what,
		Where:   what,
		IsGroup: true,
		Sides:   vocabulary.Both,
		Pile:    pile,
		Sorts:   Loose,
	}
}

// AllAffected is the target that is all that the effect before has reached.
var AllAffected = Target{
	Name:    "affected",
	Text:    "all that the effect before has reached",
	IsGroup: true,
	Sides:   vocabulary.Both,
	Anchor:  Affected,
	Sorts:   Creature | Player | Fixture | Loose,
}

// SubjectNeighbors is the target that is the creatures beside a trigger's subject.
var SubjectNeighbors = Target{
	Name:     "subject-neighbors",
	Text:     "the subject's neighbors",
	IsGroup:  true,
	Sides:    vocabulary.Both,
	Anchor:   Subject,
	Relation: Beside,
	Sorts:    Creature,
}

// AttachedCards is the stat that counts a thing's attachments.
var AttachedCards = Stat{Name: "attachments", Text: "number of attachments", Slot: Attachments, Of: Creature | Player}

// PileTarget returns such a target, given the words for its pile.
func PileTarget(name string, pile Pile, sides vocabulary.Sides, where string) Target {
	return Target{
		Name:    name,
		Text:    "each card in " + where,
		Where:   where,
		IsGroup: true,
		Sides:   sides,
		Pile:    pile,
		Sorts:   Loose,
	}
}

// The states that are no flag of a game's.
var (
	IsSelf     = State{Name: "self", Text: "this one", Anchor: Self}
	IsChosen   = State{Name: "chosen", Text: "the chosen one", Anchor: Choice}
	IsSubject  = State{Name: "subject", Text: "the one that set this off", Anchor: Subject}
	IsAffected = State{Name: "affected", Text: "among those", Anchor: Affected}
	IsPlain    = State{Name: "plain", Text: "printed without any effect or keyword", isPlain: true}
	IsNeighbor = State{Name: "neighbor", Text: "next to this one", Anchor: Self, Relation: Beside}
)

// The words of a count that are no stat, and no target.
const (
	readCount    parts.Word = "count"
	readAmount   parts.Word = "amount"
	readAffected parts.Word = "affected"
	readKilled   parts.Word = "killed"
	readAchieved parts.Word = "achieved"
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

// The words of "whose", beside those of a side, and of "picker".
const (
	itsSide    parts.Word = "its"
	byOwner    parts.Word = "owner"
	byOpponent parts.Word = "opponent"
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
