package shardbound

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// A Deed is what an effect does.
type Deed string

// The deeds.
const (
	Destroy     Deed = "destroy"    // a creature or a set trap
	Return      Deed = "return"     // a creature, to its owner's hand
	ChangePower Deed = "power"      // by Amount
	ToAttack    Deed = "to-attack"  // forces a defender into attack position
	ToDefense   Deed = "to-defense" // forces a creature out of attack position
	Damage      Deed = "damage"     // takes Amount of Core
	Heal        Deed = "heal"       // gives Amount of Core
	Draw        Deed = "draw"       // Amount cards
	Revive      Deed = "revive"     // from the Dust; only as a card's first effect
	Fuse        Deed = "fuse"       // only as a spell's one effect
	Unbind      Deed = "unbind"     // SHARD-R15
	SetPower    Deed = "set-power"
	Grant       Deed = "grant"
	StopAttack  Deed = "stop-attack"
	TakeControl Deed = "control"
	Summon      Deed = "summon"
	Discard     Deed = "discard"
	Fetch       Deed = "fetch"
	Deploy      Deed = "deploy"
	Prevent     Deed = "prevent"
	Cap         Deed = "cap"
	Expose      Deed = "expose"
	Amplify     Deed = "amplify"
	Attach      Deed = "attach"
	Detach      Deed = "detach"
	Lose        Deed = "lose"
	Bar         Deed = "bar"
	Ward        Deed = "ward"
	Strike      Deed = "strike"
	Choose      Deed = "choose"
	Look        Deed = "look"
	Show        Deed = "show"
	Move        Deed = "move"
	Copy        Deed = "copy"
)

type deedWord struct {
	// Deed has its name, its amount and its text, whose blanks are those of cardtext.go.
	ability.Deed
	// does is its code. A deed takes the targets that it has code for, or can be in force on.
	does code
	// only, unless nil, narrows those targets.
	only []Target
	// canEnd says that it takes "this_turn".
	canEnd bool
	// first keeps it to a card's first effect, and alone to a spell's only one.
	first, alone bool
}

// code is what a deed does to each sort of thing. The functions are in effect.go and token.go,
// or beside their rules.
type code = ability.Code[*Game, act]

func (w deedWord) Word() Deed { return Deed(w.Name) }

var deedWords = []deedWord{
	{
		Deed: ability.Deed{
			Name: string(Destroy),
			Text: "destroy {target}",
			Doc:  "Sends it to the Dust",
		},
		does: code{Creature: (*Game).destroyCreature, Fixture: (*Game).destroyTrap},
	},
	{Deed: ability.ReturnCards.Reaching(inPlay)},
	{
		Deed: ability.Deed{
			Name:     string(ChangePower),
			Amount:   vocabulary.Nonzero,
			Modifies: ability.Bonus,
			Text:     "give {target} {change} Power{ this turn}",
			Standing: "{targets:have} {change} Power",
			Doc:      "Changes Power by `amount`, which may be negative. With `this_turn` true, that ends with the turn.",
		},
		does:   code{Creature: (*Game).changePower},
		canEnd: true,
	}, {
		Deed: ability.Deed{
			Name:  string(ToAttack),
			Needs: inDefense,
			Text:  "force {target} into attack position",
			Doc:   "Forces a defender, set or not, into attack position",
		},
		does: code{Creature: (*Game).forceToAttack},
	}, {
		Deed: ability.Deed{
			Name:  string(ToDefense),
			Needs: inAttack,
			Text:  "force {target} into defense position",
			Doc:   "Forces a creature in attack position into defense",
		},
		does: code{Creature: (*Game).forceToDefense},
	}, {
		Deed: ability.Deed{
			Name:   string(Damage),
			Amount: vocabulary.Positive,
			Text:   "deal {amount} damage to {target}",
			Doc:    "Takes `amount` of Core",
		},
		does: code{Player: (*Game).damageBinder},
	}, {
		Deed: ability.Deed{
			Name:   string(Heal),
			Amount: vocabulary.Positive,
			Text:   "{target:gain} {amount} Core",
			Doc:    "Gives `amount` of Core",
		},
		does: code{Player: (*Game).healBinder},
	}, {
		Deed: ability.Deed{
			Name:   string(Draw),
			Amount: vocabulary.Positive,
			Text:   "{target:draw} {cards}",
			Doc:    "Draws `amount` cards",
		},
		does: code{Player: (*Game).drawCards},
		only: []Target{Owner, Opponent},
	}, {
		Deed: ability.Deed{
			Name: string(Revive),
			Text: "put {target} onto your field",
			Doc:  "Brings it back to the field. Only as a card's first effect.",
		},
		does:  code{Loose: (*Game).revive},
		only:  []Target{Strongest},
		first: true,
	}, {
		Deed: ability.Deed{
			Name: string(Fuse),
			Text: "summon a Fusion creature with materials from {target}",
			Doc:  "Summons a Fusion creature with materials from there. Only as a spell's one effect.",
		},
		does:  code{Loose: (*Game).beginFusion},
		only:  []Target{HandOrField, OwnDust},
		alone: true,
	}, {
		Deed: ability.Deed{
			Name: string(Unbind),
			Text: "return {target} to the Fusion Deck, and its materials from the Dust to your hand",
			Doc:  "Undoes a Fusion",
		},
		does: code{Creature: (*Game).unbind},
		only: []Target{OwnFusion},
	}, {
		Deed: ability.Deed{
			Name:     string(SetPower),
			Modifies: ability.Base,
			Amount:   vocabulary.Whole,
			Text:     "set the Power of {target} to {amount}",
			Standing: "the base Power of {target} is {amount}",
			Doc:      "Changes a face-up creature's Power to `amount`; as a `passive`, that stands for the printed number",
		},
		does: code{Creature: (*Game).changePower},
	},
	{Deed: ability.GrantKeyword.InForceOn(ability.Creature)},
	{
		Deed: ability.Deed{
			Name: string(StopAttack),
			Text: "stop the attack of {target}",
			Doc:  "Ends its attack without a fight",
		},
		does: code{Creature: (*Game).stopAttack},
	},
	{Deed: ability.TakeControl, does: code{Creature: (*Game).takeControl}},
	{Deed: ability.SummonTokens, does: code{Player: (*Game).summonTokens}},
	{
		Deed: ability.DiscardCards.ToldBy("SHARD-8.1", ""),
		only: []Target{OwnHand, EnemyHand, OwnDeck, EnemyDeck},
	}, {
		Deed: ability.FetchCards.ToldBy("SHARD-R36", ""),
		only: []Target{OwnDeck, OwnDustCards},
	}, {
		Deed: ability.DeployCards.ToldBy("SHARD-R35", "{player} puts {card} on the field"),
		only: []Target{OwnHand, OwnDeck, OwnDustCards, EnemyDustCards, AllDustCards},
	},
	{Deed: ability.PreventDamage.InForceOn(ability.Player)},
	{Deed: ability.CapDamage.InForceOn(ability.Player)},
	{Deed: ability.ExposeToDamage.InForceOn(ability.Player)},
	{Deed: ability.AmplifyDamage.InForceOn(anyone)},
	{Deed: ability.AttachEffects.InForceOn(anyone)},
	{Deed: ability.DetachCards.Reaching(anyone)},
	{Deed: ability.LoseLife},
	{Deed: ability.BarCards.InForceOn(ability.Player)},
	{Deed: ability.WardOff.InForceOn(ability.Creature)},
	{Deed: ability.StrikeNow.Reaching(ability.Creature)},
	{Deed: ability.ChooseOnly.Reaching(anyCard | ability.Player)},
	{Deed: ability.LookAt.Reaching(anyCard)},
	{Deed: ability.ShowCards.Reaching(anyCard)},
	{Deed: ability.MoveCards.Reaching(anyCard)},
	{Deed: ability.CopyCards.Reaching(anyCard)},
}

// actsOn returns the sorts of thing that the deed has code for, or can be in force on.
func (w *deedWord) actsOn() ability.Sorts { return w.ActsOn(w.does.Sorts()) }
