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
	Detach      Deed = "detach"
	Lose        Deed = "lose"
	Redirect    Deed = "redirect"
	Ward        Deed = "ward"
	Strike      Deed = "strike"
	Choose      Deed = "choose"
	Look        Deed = "look"
	Show        Deed = "show"
	Move        Deed = "move"
	Copy        Deed = "copy"
	Place       Deed = "place"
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

// code is what a deed does to each sort of thing. The functions are in effect.go, alter.go and token.go.
type code = ability.Code[*Game, act]

func (w deedWord) Word() Deed { return Deed(w.Name) }

var deedWords = []deedWord{
	{
		Deed: ability.Deed{
			Name:   string(Damage),
			Amount: vocabulary.Positive,
			Text:   "deal {amount} damage to {target}",
			Doc:    "Deals `amount`",
		},
		does: code{Creature: (*Game).damage, Player: (*Game).damage},
	}, {
		Deed: ability.Deed{
			Name:     string(Heal),
			Amount:   vocabulary.Positive,
			Text:     "restore {amount} health to {target}",
			OnPlayer: "{target:regain} {amount} life",
			Doc:      "Heals `amount`",
		},
		does: code{Creature: (*Game).healBeing, Player: (*Game).healPlayer},
	}, {
		Deed: ability.Deed{
			Name: string(Destroy),
			Text: "destroy {target}",
			Doc:  "Destroys it",
		},
		does: code{Creature: (*Game).destroy, Fixture: (*Game).destroy},
	},
	{Deed: ability.ReturnCards.Reaching(inPlay)},
	{
		Deed: ability.Deed{
			Name:     string(Boost),
			Modifies: ability.Bonus,
			Text:     "give {target} {stats}",
			Standing: "{targets:have} {stats}",
			Doc:      "Changes `attack` and `health`; either may be negative. Attack stops at 0.",
		},
		does:  code{Creature: (*Game).boost},
		stats: vocabulary.Any,
	},
	{Deed: ability.GrantKeyword, does: code{Creature: (*Game).grant}},
	{
		Deed: ability.Deed{
			Name:    string(Recall),
			Text:    "return {target} to your hand",
			Doc:     "Is `move` from the Afterlife to the hand",
			Reaches: ability.Loose,
			Route:   ability.Route{Zone: ability.HandZone, Event: string(Recall)},
		}.ToldBy("BOARD-5.8", "{card} comes back from {player}'s Afterlife to the hand"),
		only: []Target{AfterlifeBeing, AfterlifeCard, Self},
	}, {
		Deed: ability.Deed{
			Name:        string(Revive),
			OfCreatures: true,
			Text:        "return {target} to the board",
			Doc:         "Is `move` from the Afterlife to the board",
			Reaches:     ability.Loose,
			Route:       ability.Route{Zone: ability.PlayZone, Event: string(Revive)},
		}.ToldBy("BOARD-5.8", "{card} comes back from {player}'s Afterlife to the board"),
		only: []Target{AfterlifeBeing, Self},
	}, {
		Deed: ability.Deed{
			Name:   string(Draw),
			Amount: vocabulary.Positive,
			Text:   "{target:draw} {cards}",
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
			Name:     string(SetHealth),
			Amount:   vocabulary.Positive,
			Sets:     true,
			Text:     "set the health of {target} to {amount}",
			OnPlayer: "set {target's} life to {amount}",
			Doc:      "Changes a being's health to `amount`, without damage; or a player's life, up to the hero's",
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
			Text:     "stun {target} (it cannot attack until its controller's next turn ends)",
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
			Text:   "add {copies of card} to {target's} hand",
			Doc:    "Adds `amount` (default 1) new copies of `card` to their hand",
		},
		does: code{Player: (*Game).create},
	}, {
		Deed: ability.DiscardCards.ToldBy("BOARD-R39", ""),
		only: []Target{OwnHand, EnemyHand, OwnDeck, EnemyDeck},
	}, {
		Deed: ability.FetchCards.ToldBy("BOARD-R39", ""),
		only: []Target{OwnDeck, OwnAfterlife},
	}, {
		Deed: ability.DeployCards.ToldBy("BOARD-R39", "{player} puts {card} on the board"),
		only: []Target{OwnHand, OwnDeck, OwnAfterlife},
	}, {
		Deed: ability.Deed{
			Name:   string(Drain),
			Amount: vocabulary.Positive,
			Text:   "{target:lose} {amount} energy",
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
	{Deed: ability.DetachCards.Reaching(anyone)},
	{Deed: ability.LoseLife},
	{Deed: ability.RedirectDamage.InForceOn(anyone)},
	{Deed: ability.WardOff.InForceOn(anyone)},
	{Deed: ability.StrikeNow.Reaching(ability.Creature)},
	{Deed: ability.ChooseOnly.Reaching(anyCard | ability.Player)},
	{Deed: ability.LookAt.Reaching(ability.Loose)},
	{Deed: ability.ShowCards.Reaching(ability.Loose)},
	{Deed: ability.MoveCards.Reaching(anyCard)},
	{Deed: ability.CopyCards.Reaching(anyCard)},
	{
		Deed: ability.Deed{
			Name: string(Place),
			Text: "{place}",
			Doc:  "Moves this being to just before it. Without a target, its player picks any place.",
		},
		does: code{Creature: (*Game).place},
		only: []Target{OtherBeings, OwnBeing, Subject, Affected},
	},
}

// actsOn returns the sorts of thing that the deed has code for, or can be in force on.
func (w *deedWord) actsOn() ability.Sorts { return w.ActsOn(w.does.Sorts()) }
