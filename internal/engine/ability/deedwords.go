package ability

import (
	"cmp"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// The deeds that need no code of a game's.
var (
	PreventDamage = Deed{
		Name:     "prevent",
		Modifies: Prevent,
		Amount:   vocabulary.Whole,
		Text:     "prevent {portion} dealt to {any targets}{ from}{ by}",
		Doc:      "Takes `amount` or `percent` off each hit on it; with neither, all of the hit",
	}
	CapDamage = Deed{
		Name:     "cap",
		Modifies: Cap,
		Amount:   vocabulary.Positive,
		Text:     "{targets:take} at most {amount} damage at a time{ from}{ by}",
		Doc:      "Lowers each hit on it to `amount`",
	}
	ExposeToDamage = Deed{
		Name:     "expose",
		Modifies: Expose,
		Amount:   vocabulary.Whole,
		Text:     "{targets:take} {rise} more damage from each hit{ from}{ by}",
		Doc:      "Adds `amount` or `percent` to each hit on it",
	}
	AmplifyDamage = Deed{
		Name:     "amplify",
		Modifies: Amplify,
		Amount:   vocabulary.Whole,
		Text:     "{dealers deal} {rise} more damage{ in what}{ by}",
		Doc:      "Adds `amount` or `percent` to each hit that it deals; for a player, that their cards deal",
	}
	RedirectDamage = Deed{
		Name:     "redirect",
		Modifies: Redirect,
		Text:     "all damage that would be dealt to {targets}{ from}{ by} is dealt to {this} instead",
		Doc:      "Has this creature take each hit in its place. Only as a `passive`.",
	}
	ChangeCost = Deed{
		Name:     "cost",
		Modifies: Cost,
		Amount:   vocabulary.Nonzero,
		Text:     "{priced cost} {size} {more}",
		Doc:      "Changes the cost of a player's `cards` by `amount`; as a `passive` on `self`, that of this card",
	}
	BarCards = Deed{
		Name:     "bar",
		Modifies: Bar,
		Text:     "{player cannot} play {priced}",
		Doc:      "Keeps a player from playing `cards`",
	}
	GrantKeyword = Deed{
		Name:     "grant",
		Modifies: Grant,
		Text:     "give {target} {keyword}",
		Standing: "{targets:have} {keyword}",
		Doc:      "Gives the `keyword`",
	}
	AttachEffects = Deed{
		Name:     "attach",
		Modifies: Attach,
		Text:     "give {target} this attachment{ lasts}: “{attached}”{ still yours}",
		OnPlayer: "{target:gain} this ability{ lasts}: “{attached}”{ still yours}",
		Doc:      "Gives it the card's `attached` effects",
	}
	DetachCards = Deed{
		Name:   "detach",
		Amount: vocabulary.Whole,
		Text:   "remove {attachments} from {target}",
		Doc:    "Ends its attachments, or those of some `cards`; with `amount`, only that many of the newest",
		task:   detaching,
	}
	LoseLife = Deed{
		Name:    "lose",
		Amount:  vocabulary.Positive,
		Text:    "{target:lose} {amount} {life}",
		Doc:     "Takes `amount` from them, which is no hit: nothing changes or answers it",
		Reaches: Player,
		task:    losing,
	}
	WardOff = Deed{
		Name:     "ward",
		Modifies: Ward,
		Text:     "{any targets} cannot be chosen by {choosers}",
		Doc:      "Keeps it from being chosen or picked for any card, or for those that `by` names",
	}
	AimStrikes = Deed{
		Name:     "aim",
		Modifies: Aim,
		Text:     "each strike of {target} hits {at} instead of what it faces",
		Doc:      "Has its strikes hit `at`, in place of what it faces",
	}
	StrikeNow = Deed{
		Name: "strike",
		Text: "{target:strike}{ at} at once",
		Doc:  "Has it strike `at` now, which is no attack",
		task: striking,
	}
	ChooseOnly = Deed{
		Name: "choose",
		Text: "choose {target}",
		Doc:  "Does nothing to it, so that later effects can name it as `chosen` or `affected`",
		task: choosing,
	}
	LookAt = Deed{
		Name: "look",
		Text: "look at {target}",
		Doc:  "Lets the card's owner see it",
		task: looking,
	}
	ShowCards = Deed{
		Name: "show",
		Text: "reveal {target}",
		Doc:  "Lets everyone see it",
		task: showing,
	}
	MoveCards = Deed{
		Name:  "move",
		Text:  "put {target} {to}{ shown}",
		Doc:   "Moves it `to` a zone",
		Route: Route{IsGiven: true},
	}
	CopyCards = Deed{
		Name:  "copy",
		Text:  "put {a copy} of {target} {to}{ shown}",
		Doc:   "Puts a new copy of its card, as printed, in the zone under `to`",
		Route: Route{IsGiven: true, Copies: true},
	}
)

// The deeds for which each game has code of its own.
var (
	// SetAttack's code changes the attack by the act's amount.
	SetAttack = Deed{
		Name:     "set-attack",
		Modifies: Base,
		Amount:   vocabulary.Whole,
		Text:     "set the attack of {target} to {amount}",
		Standing: "the base attack of {target} is {amount}",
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
		Text:   "{target:summon} {tokens}",
		Doc:    "Puts `amount` (default 1) tokens of `card` on their side, while there is room",
	}
)

// The deeds that are a move with its zone given. A game adds the event by which it tells each.
var (
	DiscardCards = Deed{
		Name:    "discard",
		Text:    "discard {target}",
		Doc:     "Is `move` to the discards",
		Reaches: Loose,
		Route:   Route{Zone: DiscardZone, Event: "discard", Sentence: "{player} discards {card}"},
	}
	FetchCards = Deed{
		Name:    "fetch",
		Text:    "reveal {target} and put {them} into your hand",
		Doc:     "Is `move` to the hand, `shown`",
		Reaches: Loose,
		Route:   Route{Zone: HandZone, IsShown: true, Event: "fetch", Sentence: "{player} takes {card} into the hand"},
	}
	DeployCards = Deed{
		Name:        "deploy",
		OfCreatures: true,
		Text:        "put {target} into play on your side",
		Doc:         "Is `move` into play, on the side of the card's owner",
		Reaches:     Loose,
		Route:       Route{Zone: PlayZone, Event: "deploy"},
	}
	ReturnCards = Deed{
		Name:  "return",
		Text:  "return {target} to {its owner's} hand",
		Doc:   "Is `move` from play to its owner's hand",
		Route: Route{Zone: HandZone, Event: "return", Sentence: "{card} returns to {player}'s hand"},
	}
)

// ToldBy returns such a deed, with the rule that its event cites and, unless empty, another sentence.
func (d Deed) ToldBy(rule core.RuleID, sentence string) Deed {
	d.Route.Rule = rule
	d.Route.Sentence = cmp.Or(sentence, d.Route.Sentence)
	return d
}

// The words of "to" that the games with piles share.
var (
	ToHand       = Destination{"hand", HandZone, "into {whose} hand"}
	ToDeck       = Destination{"deck", DeckZone, "into {whose} deck, shuffled in"}
	ToDeckTop    = Destination{"deck-top", TopZone, "on top of {whose} deck"}
	ToDeckBottom = Destination{"deck-bottom", BottomZone, "at the bottom of {whose} deck"}
	ToGone       = Destination{"gone", GoneZone, "out of the game"}
)
