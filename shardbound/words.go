package shardbound

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// Each word of a card is one row of a table: here, or in triggerwords.go, deedwords.go or
// targetwords.go. The checks, the text, the play, the protocol's vocabulary and the manual all
// come from its row.

var language = &ability.Language{
	Creature:      string(CreatureCard),
	Player:        "Binder",
	Fixture:       "trap",
	Life:          "Core",
	Zone:          "field",
	TrapZone:      "traps",
	FirstTrap:     maxPlaces,
	AllKinds:      ability.AsWords(kinds...),
	Kinds:         ability.AsWords(kinds...),
	CreatureKinds: ability.AsWords(creatureKinds...),
	Keywords:      ability.AsWords(vocabulary.Words(keywordWords, nil)...),
	Targets:       ability.TargetsOf(targetWords, func(w targetWord) ability.Target { return w.Target }),
	Stats:         stats,
	States:        states,
	Destinations: []ability.Destination{
		ability.ToHand, ability.ToDeck, ability.ToDeckTop, ability.ToDeckBottom,
		{Name: "dust", Zone: ability.DiscardZone, Text: "into {whose} Dust"},
		ability.ToGone,
		{Name: "field", Zone: ability.PlayZone, Text: "onto {whose} field"},
	},
	Lacks:        []string{"mode", "beside", "uses"},
	Asks:         true,
	PositionKeys: append([]string{"lasting", "attacked_twice", "activated", "token", "borrowed", "gone"}, ability.HistoryKeys...),
	Rules: ability.Rules{
		Chance:      "SHARD-R29",
		Shuffle:     "SHARD-R29",
		Damage:      "SHARD-R31",
		Lasting:     "SHARD-R32",
		Trigger:     "SHARD-R33",
		Asking:      "SHARD-R36",
		Looking:     "SHARD-R37",
		Moving:      "SHARD-R38",
		Attachments: "SHARD-R42",
	},
}

// A Kind is a kind of card.
type Kind string

// The kinds of card. A FusionCard is a creature of the Fusion Deck.
const (
	CreatureCard Kind = "creature"
	FusionCard   Kind = "fusion"
	SpellCard    Kind = "spell"
	TrapCard     Kind = "trap"
)

// kinds has the default first.
var kinds = []Kind{CreatureCard, FusionCard, SpellCard, TrapCard}

var creatureKinds = []Kind{CreatureCard, FusionCard}

func (k Kind) isCreature() bool { return k == CreatureCard || k == FusionCard }

// A Keyword changes how a creature fights.
type Keyword string

// The keywords.
const (
	Piercing Keyword = "piercing" // SHARD-4.6
	Crushing Keyword = "crushing" // SHARD-4.12
)

// More keywords (SHARD-R34).
const (
	Twice      Keyword = "twice"
	NoAttack   Keyword = "no-attack"
	Lure       Keyword = "lure"
	Unyielding Keyword = "unyielding"
	Rooted     Keyword = "rooted"
)

type keywordWord struct {
	name Keyword
	// gloss, unless empty, explains it on a card.
	gloss, doc string
}

func (w keywordWord) Word() Keyword { return w.name }

var keywordWords = []keywordWord{
	{name: Piercing, doc: "What its Power has over a defender's Guard is dealt to that Binder"},
	{name: Crushing, doc: "The Guard that it attacks counts half"},
	{name: Twice, gloss: "can attack twice a turn", doc: "It has two attacks a turn"},
	{name: NoAttack, gloss: "cannot attack", doc: "It cannot attack"},
	{name: Lure, gloss: "enemies can attack only it", doc: "Enemies can attack no creature without it"},
	{name: Unyielding, gloss: "does not fall in a fight", doc: "It does not fall in a fight"},
	{name: Rooted, gloss: "its Binder cannot change its position", doc: "Its Binder cannot switch or flip it"},
}

// The flags that the rules test.
var (
	piercing   = flagsOf(Piercing)
	crushing   = flagsOf(Crushing)
	twice      = flagsOf(Twice)
	noAttack   = flagsOf(NoAttack)
	lure       = flagsOf(Lure)
	unyielding = flagsOf(Unyielding)
	rooted     = flagsOf(Rooted)
)

func flagsOf(keywords ...Keyword) ability.Keywords {
	return ability.Flags(vocabulary.Words(keywordWords, nil), keywords...)
}

const (
	anyone  = ability.Creature | ability.Player
	inPlay  = ability.Creature | ability.Fixture
	anyCard = inPlay | ability.Loose
)

const guardSlot = ability.OwnSlots

var stats = []ability.Stat{
	{Name: "power", Text: "Power", Slot: ability.Attack, Of: ability.Creature | ability.Loose},
	{Name: "printed-power", Text: "printed Power", Slot: ability.PrintedAttack, Of: ability.Creature},
	{Name: "guard", Text: "Guard", Slot: guardSlot, Of: ability.Creature | ability.Loose},
	{Name: "level", Text: "level", Slot: ability.Price, Of: ability.Creature | ability.Loose},
	{Name: "core", Text: "Core", Slot: ability.Health, Of: ability.Player},
	ability.AttachedCards,
}

const (
	inAttack ability.States = 1 << iota
	inDefense
	isFaceUp
	isFused
	isActive
	hasAttacked
)

var states = []ability.State{
	{Name: "attack-position", Text: "in attack position", Adjective: "attack-position", Opposite: "defense-position", Flag: inAttack},
	{Name: "face-up", Text: "face-up", Adjective: "face-up", Opposite: "face-down", Flag: isFaceUp},
	{Name: "active", Text: "on the acting side", Flag: isActive},
	{Name: "attacked", Text: "among this turn's attackers", Flag: hasAttacked},
	ability.IsSelf,
	ability.IsChosen,
	ability.IsSubject,
	ability.IsAffected,
	ability.IsPlain,
}
