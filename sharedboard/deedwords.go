package sharedboard

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// A Deed is what an effect does.
type Deed string

// The deeds.
const (
	Damage      Deed = "damage"
	Heal        Deed = "heal"
	Destroy     Deed = "destroy"
	Return      Deed = "return" // from the board to the hand
	Boost       Deed = "boost"
	Grant       Deed = "grant"
	Recall      Deed = "recall" // from the Afterlife to the hand
	Revive      Deed = "revive" // from the Afterlife to the board
	Draw        Deed = "draw"
	GainEnergy  Deed = "energy"
	GainCheat   Deed = "cheat"
	Refresh     Deed = "refresh" // the hero's abilities: BOARD-1.2
	SetAttack   Deed = "set-attack"
	SetHealth   Deed = "set-health"
	Swap        Deed = "swap"
	Silence     Deed = "silence"
	Stun        Deed = "stun"
	TakeControl Deed = "control"
	Summon      Deed = "summon"
	Transform   Deed = "transform"
	Create      Deed = "create"
	Discard     Deed = "discard"
	Fetch       Deed = "fetch"
	Deploy      Deed = "deploy"
	Drain       Deed = "drain"
	Prevent     Deed = "prevent"
	Cap         Deed = "cap"
	Expose      Deed = "expose"
	Amplify     Deed = "amplify"
	ChangeCost  Deed = "cost"
	Bar         Deed = "bar"
	Attach      Deed = "attach"
)

type deedWord struct {
	// Deed has its name, its amount and its text, whose blanks are those of cardtext.go.
	ability.Deed
	// does is its code. A deed takes the targets that it has code for, or can be in force on.
	does code
	// only, unless nil, narrows those targets.
	only []Target
	// stats says what it makes of "attack" and "health".
	stats vocabulary.Number
}

// code is what a deed does to each sort of thing. The functions are in effect.go, alter.go and move.go.
type code = ability.Code[*Game, act]

func (w deedWord) Word() Deed { return Deed(w.Name) }

var deedWords = []deedWord{
	{
		Deed: ability.Deed{
			Name:   string(Damage),
			Amount: vocabulary.Positive,
			Text:   "deal {amount} to {target}",
			Doc:    "Deals `amount`",
		},
		does: code{Creature: (*Game).damage, Player: (*Game).damage},
	}, {
		Deed: ability.Deed{
			Name:   string(Heal),
			Amount: vocabulary.Positive,
			Text:   "heal {target} by {amount}",
			Doc:    "Heals `amount`",
		},
		does: code{Creature: (*Game).healBeing, Player: (*Game).healPlayer},
	}, {
		Deed: ability.Deed{
			Name: string(Destroy),
			Text: "destroy {target}",
			Doc:  "Destroys it",
		},
		does: code{Creature: (*Game).destroy, Fixture: (*Game).destroy},
	}, {
		Deed: ability.Deed{
			Name: string(Return),
			Text: "return {target} to the hand",
			Doc:  "Returns it to its owner's hand",
		},
		does: code{Creature: (*Game).returnToHand, Fixture: (*Game).returnToHand},
	}, {
		Deed: ability.Deed{
			Name:     string(Boost),
			Modifies: ability.Bonus,
			Text:     "give {target} {stats}",
			Doc:      "Changes `attack` and `health`; either may be negative. Attack stops at 0.",
		},
		does:  code{Creature: (*Game).boost},
		stats: vocabulary.Any,
	},
	{Deed: ability.GrantKeyword, does: code{Creature: (*Game).grant}},
	{
		Deed: ability.Deed{
			Name: string(Recall),
			Text: "bring {target} from your Afterlife to your hand",
			Doc:  "Brings it to the hand",
		},
		does: code{Loose: (*Game).recall},
		only: []Target{AfterlifeBeing, AfterlifeCard, Self},
	}, {
		Deed: ability.Deed{
			Name:        string(Revive),
			OfCreatures: true,
			Text:        "bring {target} from your Afterlife to the board",
			Doc:         "Brings it to the board",
		},
		does: code{Loose: (*Game).revive},
		only: []Target{AfterlifeBeing, Self},
	}, {
		Deed: ability.Deed{
			Name:   string(Draw),
			Amount: vocabulary.Positive,
			Text:   "{have them }draw {cards}",
			Doc:    "Draws `amount` cards",
		},
		does: code{Player: (*Game).drawCards},
	}, {
		Deed: ability.Deed{
			Name:   string(GainEnergy),
			Amount: vocabulary.Positive,
			Text:   "gain {amount} energy",
			Doc:    "Gives `amount` of energy",
		},
		does: code{Player: (*Game).giveEnergy},
		only: []Target{Owner},
	}, {
		Deed: ability.Deed{
			Name:   string(GainCheat),
			Amount: vocabulary.Positive,
			Text:   "gain Cheat {amount}",
			Doc:    "Gives `amount` of Cheat",
		},
		does: code{Player: (*Game).giveCheat},
		only: []Target{Owner},
	}, {
		Deed: ability.Deed{
			Name: string(Refresh),
			Text: "let your hero use its abilities again",
			Doc:  "Gives the hero's abilities their use back",
		},
		does: code{Player: (*Game).refresh},
		only: []Target{Owner},
	},
	{Deed: ability.SetAttack, does: code{Creature: (*Game).boost}},
	{
		Deed: ability.Deed{
			Name:   string(SetHealth),
			Amount: vocabulary.Positive,
			Sets:   true,
			Text:   "set the health of {target} to {amount}",
			Doc:    "Changes a being's health to `amount`, without damage; or a player's life, up to the hero's",
		},
		does: code{Creature: (*Game).setHealth, Player: (*Game).setLife},
	}, {
		Deed: ability.Deed{
			Name: string(Swap),
			Text: "swap the attack and the remaining health of {target}",
			Doc:  "Sets each of its attack and its health to the other",
		},
		does: code{Creature: (*Game).swap},
	}, {
		Deed: ability.Deed{
			Name: string(Silence),
			Text: "silence {target} (it loses its abilities, keywords and boosts)",
			Doc:  "Takes its abilities, keywords and changes",
		},
		does: code{Creature: (*Game).silence},
	}, {
		Deed: ability.Deed{
			Name:     string(Stun),
			Modifies: ability.Stun,
			Text:     "keep {target} from attacking until its controller's next turn ends",
			Doc:      "Keeps it from attacking until its controller's next turn ends",
			On:       ability.Creature,
		},
	},
	{Deed: ability.TakeControl, does: code{Creature: (*Game).takeControl}},
	{Deed: ability.SummonTokens, does: code{Player: (*Game).summon}},
	{
		Deed: ability.Deed{
			Name:   string(Transform),
			Brings: true,
			Text:   "turn {target} into {card}",
			Doc:    "Replaces it with a token of `card`",
		},
		does: code{Creature: (*Game).transform},
	}, {
		Deed: ability.Deed{
			Name:   string(Create),
			Amount: vocabulary.Positive,
			Brings: true,
			ToHand: true,
			Text:   "{have them }take {copies of }{card} into the hand, from outside the game",
			Doc:    "Adds `amount` (default 1) new copies of `card` to their hand",
		},
		does: code{Player: (*Game).create},
	}, {
		Deed: ability.DiscardCards,
		does: code{Loose: (*Game).discardCard},
		only: []Target{OwnHand, EnemyHand, OwnDeck, EnemyDeck},
	}, {
		Deed: ability.FetchCards,
		does: code{Loose: (*Game).fetch},
		only: []Target{OwnDeck, OwnAfterlife},
	}, {
		Deed: ability.DeployCards,
		does: code{Loose: (*Game).deploy},
		only: []Target{OwnHand, OwnDeck, OwnAfterlife},
	}, {
		Deed: ability.Deed{
			Name:   string(Drain),
			Amount: vocabulary.Positive,
			Text:   "{have them }lose {amount} energy",
			Doc:    "Takes `amount` of energy, down to 0",
		},
		does: code{Player: (*Game).drain},
	},
	{Deed: ability.PreventDamage.InForceOn(anyone)},
	{Deed: ability.CapDamage.InForceOn(anyone)},
	{Deed: ability.ExposeToDamage.InForceOn(anyone)},
	{Deed: ability.AmplifyDamage.InForceOn(anyone)},
	{Deed: ability.ChangeCost.InForceOn(ability.Player)},
	{Deed: ability.BarCards.InForceOn(ability.Player)},
	{Deed: ability.AttachEffects.InForceOn(anyone)},
}

// actsOn returns the sorts of thing that the deed has code for, or can be in force on.
func (w *deedWord) actsOn() ability.Sorts { return w.On | w.does.Sorts() }
