package sharedboard

import (
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// Each word of a card is one row of a table: here, or in triggerwords.go, deedwords.go or
// targetwords.go. The checks, the text, the play, the protocol's vocabulary and the manual all
// come from its row.

var language = &ability.Language{
	Creature:      string(BeingCard),
	Player:        "player",
	Fixture:       "aura",
	Life:          "health",
	Zone:          "board",
	AllKinds:      ability.AsWords(kinds...),
	Kinds:         ability.AsWords(deckKinds...),
	CreatureKinds: ability.AsWords(beingKinds...),
	Held:          ability.AsWords(deckKinds...),
	Keywords:      ability.AsWords(vocabulary.Words(keywordWords, nil)...),
	Elements:      []parts.Word{},
	Targets:       targetWords,
	Stats:         stats,
	States:        states,
	Destinations: []ability.Destination{
		ability.ToHand, ability.ToDeck, ability.ToDeckTop, ability.ToDeckBottom,
		{Name: "afterlife", Zone: ability.DiscardZone, Text: "into {whose} Afterlife"},
		ability.ToGone,
		{Name: "board", Zone: ability.PlayZone, Text: "onto {whose} board"},
	},
	Lacks: []string{"element"},
	PositionKeys: append([]string{
		"lasting", "played", "attacked_twice", "unshielded", "silenced", "token", "borrowed", "submerged",
	}, ability.HistoryKeys...),
	Rules: ability.Rules{
		Chance:      "BOARD-R31",
		Shuffle:     "BOARD-R31",
		Damage:      "BOARD-R33",
		Lasting:     "BOARD-R34",
		Trigger:     "BOARD-R35",
		Looking:     "BOARD-R40",
		Moving:      "BOARD-R41",
		Attachments: "BOARD-R45",
		Asking:      "BOARD-R47",
	},
}

// A Kind is a kind of card.
type Kind string

// The kinds of card. A token is a being that only an effect can bring.
const (
	BeingCard Kind = "being"
	AuraCard  Kind = "aura"
	SpellCard Kind = "spell"
	HeroCard  Kind = "hero"
	TokenCard Kind = "token"
)

// kinds has the default first.
var kinds = []Kind{BeingCard, AuraCard, SpellCard, HeroCard, TokenCard}

func (k Kind) isBeing() bool { return k == BeingCard || k == TokenCard }

var (
	deckKinds     = []Kind{BeingCard, AuraCard, SpellCard}
	boardKinds    = []Kind{BeingCard, AuraCard, TokenCard}
	beingKinds    = []Kind{BeingCard, TokenCard}
	standingKinds = []Kind{BeingCard, AuraCard, HeroCard, TokenCard}
)

// A Keyword is an ability that needs no more than its name.
type Keyword string

// The keywords. The rulebook names the first three, and defines none.
const (
	Guard    Keyword = "guard"    // BOARD-R12
	Aerial   Keyword = "aerial"   // BOARD-R13
	Burrow   Keyword = "burrow"   // BOARD-R14
	Fleeting Keyword = "fleeting" // leaves the game in place of the Afterlife: BOARD-5.7
)

// More keywords (BOARD-R36).
const (
	Swift    Keyword = "swift"
	Twice    Keyword = "twice"
	Shield   Keyword = "shield"
	NoAttack Keyword = "no-attack"
)

type keywordWord struct {
	name Keyword
	// flag is what the rules test.
	flag keywords
	// fights says that it is for beings alone, and that an effect can grant it.
	fights bool
	// gloss, unless empty, explains it on a card.
	gloss, doc string
}

func (w keywordWord) Word() Keyword { return w.name }

var keywordWords = []keywordWord{
	{name: Guard, flag: guard, fights: true, doc: "Attackers must choose it (BOARD-R12)"},
	{name: Aerial, flag: aerial, fights: true, doc: "Only Aerial beings can attack it (BOARD-R13)"},
	{name: Burrow, flag: burrow, fights: true, doc: "It cannot be attacked until it has itself attacked (BOARD-R14)"},
	{name: Fleeting, flag: fleeting, doc: "Whenever it would go to the Afterlife, it leaves the game instead"},
	{name: Swift, flag: swift, fights: true, gloss: "ignores Battle Fever", doc: "It can attack in spite of Battle Fever"},
	{name: Twice, flag: twice, fights: true, gloss: "can attack twice a turn", doc: "It has two attacks a turn"},
	{name: Shield, flag: shield, fights: true, gloss: "takes no damage from its next hit", doc: "Its first hit deals nothing"},
	{name: NoAttack, flag: noAttack, fights: true, gloss: "cannot attack", doc: "It cannot attack"},
}

const (
	anyone  = ability.Creature | ability.Player
	inPlay  = ability.Creature | ability.Fixture
	anyCard = inPlay | ability.Loose
)

const (
	energySlot = ability.OwnSlots + iota
	playedSlot
)

var stats = []ability.Stat{
	{Name: "attack", Text: "attack", Slot: ability.Attack, Of: ability.Creature | ability.Loose},
	{Name: "health", Text: "remaining health", OfPlayer: "life", Slot: ability.Health, Of: anyone | ability.Loose},
	{Name: "wounds", Text: "missing health", OfPlayer: "missing life", Slot: ability.Wounds, Of: anyone},
	{Name: "printed-attack", Text: "printed attack", Slot: ability.PrintedAttack, Of: ability.Creature},
	{Name: "cost", Text: "printed cost", Slot: ability.Price, Of: ability.Creature | ability.Fixture | ability.Loose},
	{Name: "energy", Text: "energy", Slot: energySlot, Of: ability.Player},
	{Name: "played", Text: "count of other cards played this turn",
		Noun: "other card you have played this turn",
		Slot: playedSlot, Of: ability.Player},
	ability.AttachedCards,
}

const (
	isDamaged ability.States = 1 << iota
	isStunned
	isHeroicBeing
	isActive
	hasAttacked
)

var states = []ability.State{
	{Name: "damaged", Text: "damaged", Adjective: "damaged", Opposite: "undamaged", Flag: isDamaged},
	{Name: "stunned", Text: "stunned", Adjective: "stunned", Flag: isStunned},
	{Name: "active", Text: "on the acting side", Flag: isActive},
	{Name: "attacked", Text: "among this turn's attackers", Flag: hasAttacked},
	ability.IsNeighbor,
	ability.IsSelf,
	ability.IsChosen,
	ability.IsSubject,
	ability.IsAffected,
	ability.IsPlain,
}

// keywords are a set of them.
type keywords uint8

const (
	guard keywords = 1 << iota
	aerial
	burrow
	fleeting
	swift
	twice
	shield
	noAttack
)

func keywordsOf(words ...Keyword) (k keywords) {
	for _, word := range words {
		k = k.with(vocabulary.Find(keywordWords, word).flag)
	}
	return k
}

func (k keywords) has(one keywords) bool       { return k&one != 0 }
func (k keywords) with(more keywords) keywords { return k | more }

// words returns those of the set that bear on a fight.
func (k keywords) words() []Keyword {
	return vocabulary.Words(keywordWords, func(w *keywordWord) bool { return w.fights && k.has(w.flag) })
}
