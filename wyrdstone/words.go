package wyrdstone

import (
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// Each word of a card is one row of a table: here, or in triggerwords.go, deedwords.go or
// targetwords.go. The checks, the text, the play, the protocol's vocabulary and the manual all
// come from its row.

var language = &ability.Language{
	Creature:      string(CreatureCard),
	Player:        "mage",
	Playable:      "scroll",
	Life:          "health",
	Zone:          "lanes",
	AllKinds:      ability.AsWords(kinds...),
	Kinds:         ability.AsWords(CreatureCard, SpellCard),
	CreatureKinds: ability.AsWords(creatureKinds...),
	Keywords:      ability.AsWords(vocabulary.Words(keywordWords, nil)...),
	Elements:      ability.AsWords(groups[:]...),
	Targets:       ability.TargetsOf(targetWords, func(w targetWord) ability.Target { return w.Target }),
	Stats:         stats,
	States:        states,
	Destinations: []ability.Destination{
		ability.ToGone,
		{Name: "lane", Zone: ability.PlayZone, Text: "into {whose} leftmost empty lane"},
	},
	Lacks:        []string{"mode", "optional", "required", "also", "picks", "min_picks", "picker", "top", "rest", "shown"},
	HasLanes:     true,
	PositionKeys: append([]string{"lasting"}, ability.HistoryKeys...),
	Rules: ability.Rules{
		Chance:      "WYRD-R27",
		Damage:      "WYRD-R29",
		Lasting:     "WYRD-R30",
		Trigger:     "WYRD-R31",
		Room:        "WYRD-R2",
		Moving:      "WYRD-R36",
		Attachments: "WYRD-R40",
	},
}

// A Kind is a kind of card.
type Kind string

// The kinds of card. Creatures and spells are scrolls; a token is a creature
// that only an effect can bring.
const (
	CreatureCard Kind = "creature"
	SpellCard    Kind = "spell"
	TokenCard    Kind = "token"
	RuneCard     Kind = "rune"
	SkillCard    Kind = "skill"
	ArtifactCard Kind = "artifact"
	TavernCard   Kind = "tavern"
)

// kinds has the default first.
var kinds = []Kind{CreatureCard, SpellCard, TokenCard, RuneCard, SkillCard, ArtifactCard, TavernCard}

var (
	creatureKinds = []Kind{CreatureCard, TokenCard}
	standingKinds = []Kind{CreatureCard, TokenCard, SkillCard, ArtifactCard}
)

func (k Kind) isCreature() bool { return k == CreatureCard || k == TokenCard }

func (k Kind) isScroll() bool { return k == CreatureCard || k == SpellCard }

func (k Kind) isPlayed() bool { return k == SpellCard || k == RuneCard }

// A Keyword changes how a creature attacks.
type Keyword string

// First makes a creature strike ahead of the order, like the Keeper of the
// Heights (WYRD-4.4).
const First Keyword = "first"

// The keywords that change when a creature strikes (WYRD-R32).
const (
	Swift    Keyword = "swift"
	Twice    Keyword = "twice"
	NoAttack Keyword = "no-attack"
)

type keywordWord struct {
	name      Keyword
	text, doc string
}

func (w keywordWord) Word() Keyword { return w.name }

var keywordWords = []keywordWord{
	{name: First, text: "strikes first", doc: "It strikes ahead of the order, like the Keeper"},
	{name: Swift, text: "can strike on the turn it arrives", doc: "It ignores the option `summoning_delay`"},
	{name: Twice, text: "strikes twice", doc: "It strikes twice when its moment comes"},
	{name: NoAttack, text: "never strikes", doc: "It does not strike"},
}

// The flags that the rules test.
var (
	first    = flagsOf(First)
	swift    = flagsOf(Swift)
	twice    = flagsOf(Twice)
	noAttack = flagsOf(NoAttack)
)

func flagsOf(keywords ...Keyword) ability.Keywords {
	return ability.Flags(vocabulary.Words(keywordWords, nil), keywords...)
}

const anyone = ability.Creature | ability.Player

var stats = []ability.Stat{
	{Name: "attack", Text: "attack", Slot: ability.Attack, Of: ability.Creature | ability.Loose},
	{Name: "health", Text: "remaining health", OfPlayer: "health", Slot: ability.Health, Of: anyone | ability.Loose},
	{Name: "wounds", Text: "wounds", Slot: ability.Wounds, Of: ability.Creature},
	{Name: "printed-attack", Text: "printed attack", Slot: ability.PrintedAttack, Of: ability.Creature},
	{Name: "cost", Text: "printed cost", Slot: ability.Price, Of: ability.Creature | ability.Loose},
	{Name: parts.Word(Fire), Text: "Fire energy", Slot: ability.OwnSlots, Of: ability.Player},
	{Name: parts.Word(Water), Text: "Water energy", Slot: ability.OwnSlots + 1, Of: ability.Player},
	{Name: parts.Word(Air), Text: "Air energy", Slot: ability.OwnSlots + 2, Of: ability.Player},
	{Name: parts.Word(Earth), Text: "Earth energy", Slot: ability.OwnSlots + 3, Of: ability.Player},
	{Name: parts.Word(Death), Text: "Death energy", Slot: ability.OwnSlots + 4, Of: ability.Player},
	{Name: "highest-energy", Text: "highest energy", Slot: highestSlot, Of: ability.Player},
	ability.AttachedCards,
}

const highestSlot = ability.OwnSlots + elements

const (
	isDamaged ability.States = 1 << iota
	isStunned
	isPoisoned
	isOpposed
)

var states = []ability.State{
	{Name: "damaged", Text: "wounded", Adjective: "wounded", Opposite: "unwounded", Flag: isDamaged},
	{Name: "stunned", Text: "stunned", Adjective: "stunned", Flag: isStunned},
	{Name: "poisoned", Text: "poisoned", Adjective: "poisoned", Flag: isPoisoned},
	{Name: "opposed", Text: "facing a creature", Flag: isOpposed},
	{Name: "facing", Text: "facing this one", Anchor: ability.Self, Relation: ability.Facing},
	ability.IsNeighbor,
	ability.IsSelf,
	ability.IsChosen,
	ability.IsSubject,
	ability.IsAffected,
	ability.IsPlain,
}
