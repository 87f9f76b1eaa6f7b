package wyrdstone

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// A Deed is what an effect does.
type Deed string

// The deeds.
const (
	Damage        Deed = "damage"
	Heal          Deed = "heal"
	Poison        Deed = "poison" // Amount, Turns times
	Stun          Deed = "stun"
	Buff          Deed = "buff"       // changes attack for Turns
	Strengthen    Deed = "strengthen" // changes attack for good
	Destroy       Deed = "destroy"
	ChangeEnergy  Deed = "energy"
	Summon        Deed = "summon"
	Transform     Deed = "transform"
	SetAttack     Deed = "set-attack"
	Grant         Deed = "grant"
	Prevent       Deed = "prevent"
	Cap           Deed = "cap"
	Expose        Deed = "expose"
	Amplify       Deed = "amplify"
	Redirect      Deed = "redirect"
	ChangeCost    Deed = "cost"
	Bar           Deed = "bar"
	SkipTurn      Deed = "skip-turn"
	RandomEnergy  Deed = "random-energy"
	Move          Deed = "move"
	Copy          Deed = "copy"
	HighestEnergy Deed = "highest-energy"
	Attach        Deed = "attach"
	Detach        Deed = "detach"
	Lose          Deed = "lose"
	Ward          Deed = "ward"
	Aim           Deed = "aim"
	Strike        Deed = "strike"
	Choose        Deed = "choose"
	Show          Deed = "show"
)

type deedWord struct {
	// Deed has its name, its amount and its text, whose blanks are those of cardtext.go.
	ability.Deed
	// does is its code. A deed takes the targets that it has code for, or can be in force on.
	does code
	// inSetup says that it may alter the set-up.
	inSetup bool
	// These say what it makes of "turns", and that it takes "element".
	turns        vocabulary.Number
	takesElement bool
}

// code is what a deed does to each sort of thing. The functions are in effect.go and move.go, or beside
// their rules.
type code = ability.Code[*Game, act]

func (w deedWord) Word() Deed { return Deed(w.Name) }

var deedWords = []deedWord{
	{
		Deed: ability.Deed{
			Name:     string(Heal),
			Amount:   vocabulary.Positive,
			Text:     "restore {amount} health to {target}",
			OnPlayer: "{target:gain} {amount} health",
			Doc:      "Gives `amount` of health",
		},
		does:    code{Creature: (*Game).healCreature, Player: (*Game).healMage},
		inSetup: true,
	}, {
		Deed: ability.Deed{
			Name:   string(ChangeEnergy),
			Amount: vocabulary.Nonzero,
			Text:   "{target:gain or lose} {size} {element}",
			Doc:    "Changes `element` by `amount`, which may be negative; without `element`, all five in one change",
		},
		does:         code{Player: (*Game).giveEnergy},
		inSetup:      true,
		takesElement: true,
	}, {
		Deed: ability.Deed{
			Name:   string(Damage),
			Amount: vocabulary.Positive,
			Text:   "deal {amount} damage to {target}",
			Doc:    "Takes `amount` of health",
		},
		does: code{Creature: (*Game).damage, Player: (*Game).damage},
	}, {
		Deed: ability.Deed{
			Name:   string(Poison),
			Amount: vocabulary.Positive,
			Text:   "poison {target} for {turns} ({amount} damage a turn)",
			Doc:    "Takes `amount` in each of its side's next `turns` updates",
		},
		does:  code{Creature: (*Game).poison, Player: (*Game).poison},
		turns: vocabulary.Positive,
	}, {
		Deed: ability.Deed{
			Name: string(Stun),
			Text: "stun {target} for {turns}",
			Doc:  "Skips its next `turns` attacks",
		},
		does:  code{Creature: (*Game).stun},
		turns: vocabulary.Positive,
	}, {
		Deed: ability.Deed{
			Name:   string(Buff),
			Amount: vocabulary.Nonzero,
			Text:   "give {target} {change} attack for {turns}",
			Doc:    "Changes attack by `amount`, which may be negative, for `turns` attack phases",
		},
		does:  code{Creature: (*Game).buff},
		turns: vocabulary.Positive,
	}, {
		Deed: ability.Deed{
			Name:     string(Strengthen),
			Amount:   vocabulary.Nonzero,
			Modifies: ability.Bonus,
			Text:     "give {target} {change} attack",
			Standing: "{targets:have} {change} attack",
			Doc:      "Changes attack by `amount`, which may be negative, for good",
		},
		does: code{Creature: (*Game).strengthen},
	}, {
		Deed: ability.Deed{
			Name: string(Destroy),
			Text: "destroy {target}",
			Doc:  "Kills it",
		},
		does: code{Creature: (*Game).destroy},
	}, {
		Deed: ability.Deed{
			Name:   string(Summon),
			Brings: true,
			Text:   "summon {card} into {target}",
			Doc:    "Puts the creature or token `card` there. Without room it does nothing.",
		},
		does: code{Vacancy: (*Game).bring},
	}, {
		Deed: ability.Deed{
			Name:   string(Transform),
			Brings: true,
			Text:   "turn {target} into {card}",
			Doc:    "Turns it into the creature or token `card`, which dies if its wounds are too many",
		},
		does: code{Creature: (*Game).transform},
	},
	{Deed: ability.SetAttack, does: code{Creature: (*Game).strengthen}},
	{Deed: ability.PreventDamage.InForceOn(anyone)},
	{Deed: ability.CapDamage.InForceOn(anyone)},
	{Deed: ability.ExposeToDamage.InForceOn(anyone)},
	{Deed: ability.AmplifyDamage.InForceOn(anyone)},
	{Deed: ability.RedirectDamage.InForceOn(anyone)},
	{Deed: ability.ChangeCost.InForceOn(ability.Player)},
	{Deed: ability.BarCards.InForceOn(ability.Player)},
	{Deed: ability.GrantKeyword.InForceOn(ability.Creature)},
	{
		Deed: ability.Deed{
			Name:     string(SkipTurn),
			Modifies: ability.Skip,
			On:       ability.Player,
			Text:     "{target:skip} {their} next turn",
			Doc:      "Has them miss their next turn",
		},
	}, {
		Deed: ability.Deed{
			Name:   string(RandomEnergy),
			Amount: vocabulary.Nonzero,
			Rolls:  true,
			Text:   "{target:gain or lose} {size} energy of a random element",
			Doc:    "Changes one element, which chance picks, by `amount`",
		},
		does: code{Player: (*Game).giveRandomEnergy},
	}, {
		Deed: ability.Deed{
			Name:  string(Move),
			Rolls: true,
			Route: ability.Route{IsGiven: true},
			Text:  "move {target} {to}",
			Doc:   "Moves it `to` a zone; without one, to an empty lane of its side, which chance picks",
		},
		does: code{Creature: (*Game).move},
	},
	{Deed: ability.CopyCards.Reaching(ability.Creature | ability.Loose)},
	{
		Deed: ability.Deed{
			Name:   string(HighestEnergy),
			Amount: vocabulary.Nonzero,
			Text:   "{target:gain or lose} {size} energy of {their} highest element",
			Doc:    "Changes their highest element by `amount`",
		},
		does: code{Player: (*Game).giveHighestEnergy},
	},
	{Deed: ability.AttachEffects.InForceOn(anyone)},
	{Deed: ability.DetachCards.Reaching(anyone)},
	{Deed: ability.LoseLife},
	{Deed: ability.WardOff.InForceOn(ability.Creature)},
	{Deed: ability.AimStrikes.InForceOn(ability.Creature)},
	{Deed: ability.StrikeNow.Reaching(ability.Creature)},
	{Deed: ability.ChooseOnly.Reaching(anyone)},
	{
		Deed: ability.Deed{
			Name:   string(Show),
			Amount: vocabulary.Whole,
			Rolls:  true,
			Text:   "{target:reveal} {scrolls}",
			Doc:    "Has them show their scrolls; with `amount`, only so many, which chance picks",
		},
		does: code{Player: (*Game).showScrolls},
	},
}

// actsOn returns the sorts of thing that the deed has code for, or can be in force on.
func (w *deedWord) actsOn() ability.Sorts { return w.ActsOn(w.does.Sorts()) }
