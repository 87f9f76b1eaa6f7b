package wyrdstone

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// A Deed is what an effect does.
type Deed string

// The deeds.
const (
	Damage       Deed = "damage"
	Heal         Deed = "heal"
	Poison       Deed = "poison" // Amount, Turns times
	Stun         Deed = "stun"
	Buff         Deed = "buff"       // changes attack for Turns
	Strengthen   Deed = "strengthen" // changes attack for good
	Destroy      Deed = "destroy"
	ChangeEnergy Deed = "energy"
	Summon       Deed = "summon"
	Transform    Deed = "transform"
	SetAttack    Deed = "set-attack"
	Grant        Deed = "grant"
	Prevent      Deed = "prevent"
	Cap          Deed = "cap"
	Expose       Deed = "expose"
	Amplify      Deed = "amplify"
	Redirect     Deed = "redirect"
	ChangeCost   Deed = "cost"
	Bar          Deed = "bar"
	SkipTurn     Deed = "skip-turn"
	RandomEnergy Deed = "random-energy"
	Move         Deed = "move"
)

type deedWord struct {
	// Deed has its name, its amount and its text, whose blanks are those of cardtext.go.
	ability.Deed
	// does is its code. A deed takes the targets that it has code for, or can be in force on.
	does code
	// only, unless nil, narrows those targets.
	only []Target
	// inSetup says that it may alter the set-up.
	inSetup bool
	// These say what it makes of "turns", and that it takes "element".
	turns        vocabulary.Number
	takesElement bool
}

// code is what a deed does to each sort of thing. The functions are in effect.go, or beside
// their rules.
type code = ability.Code[*Game, act]

func (w deedWord) Word() Deed { return Deed(w.Name) }

var deedWords = []deedWord{
	{
		Deed: ability.Deed{
			Name:   string(Heal),
			Amount: vocabulary.Positive,
			Text:   "give {target} {amount} health",
			Doc:    "Gives `amount` of health",
		},
		does:    code{Creature: (*Game).healCreature, Player: (*Game).healMage},
		inSetup: true,
	}, {
		Deed: ability.Deed{
			Name:   string(ChangeEnergy),
			Amount: vocabulary.Nonzero,
			Text:   "give {target} {change} {element}",
			Doc:    "Changes `element` by `amount`, which may be negative; without `element`, all five in one change",
		},
		does:         code{Player: (*Game).giveEnergy},
		inSetup:      true,
		takesElement: true,
	}, {
		Deed: ability.Deed{
			Name:   string(Damage),
			Amount: vocabulary.Positive,
			Text:   "deal {amount} to {target}",
			Doc:    "Takes `amount` of health",
		},
		does: code{Creature: (*Game).damage, Player: (*Game).damage},
	}, {
		Deed: ability.Deed{
			Name:   string(Poison),
			Amount: vocabulary.Positive,
			Text:   "poison {target}, {amount} a turn for {turns}",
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
			Text:   "become {card}",
			Doc:    "Turns it into the creature or token `card`, which dies if its wounds are too many",
		},
		does: code{Creature: (*Game).transform},
		only: []Target{Self},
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
			Text:     "have {target} miss a turn",
			Doc:      "Has them miss their next turn",
		},
	}, {
		Deed: ability.Deed{
			Name:   string(RandomEnergy),
			Amount: vocabulary.Nonzero,
			Rolls:  true,
			Text:   "give {target} {change} in one element, picked at random",
			Doc:    "Changes one element, which chance picks, by `amount`",
		},
		does: code{Player: (*Game).giveRandomEnergy},
	}, {
		Deed: ability.Deed{
			Name:  string(Move),
			Rolls: true,
			Text:  "move {target} to a random empty lane of its side",
			Doc:   "Moves it to an empty lane of its side, which chance picks",
		},
		does: code{Creature: (*Game).move},
	},
}

// actsOn returns the sorts of thing that the deed has code for, or can be in force on.
func (w *deedWord) actsOn() ability.Sorts { return w.On | w.does.Sorts() }
