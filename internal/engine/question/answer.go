package question

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A Draft is an answer that is being written.
type Draft struct {
	combat.Answer
	// Falls says, by player, whether their fighter has fallen, and Damage what they
	// have taken themselves.
	Falls  [2]bool
	Damage [2]int
	// Fallen are, by player, the names of all their creatures that have fallen.
	Fallen [2][]string
	// AttackerIsOut says that the attacking player has no life left.
	AttackerIsOut bool
	// byChance says that chance has decided something.
	byChance bool
	heading  string // of the next step
}

const usualSteps = 6

// NewDraft begins the answer to a question.
func NewDraft(q combat.Question) Draft { return Draft{Answer: combat.Answer{Question: q}} }

// Add adds a step.
func (d *Draft) Add(rule core.RuleID, text string) {
	if d.Steps == nil {
		d.Steps = make([]combat.Step, 0, usualSteps)
		d.Rules = slices.Grow(d.Rules, usualSteps)
	}
	d.Steps = append(d.Steps, combat.Step{Text: d.heading + text, Rule: rule})
	d.heading = ""
	d.Cite(rule)
}

// Cite notes a rule that the answer rests on.
func (d *Draft) Cite(rule core.RuleID) {
	if !slices.Contains(d.Rules, rule) {
		d.Rules = append(d.Rules, rule)
	}
}

// Hear adds an event as a step.
func (d *Draft) Hear(e core.Event) {
	d.byChance = d.byChance || e.Kind == ability.ChanceEvent
	d.Add(e.Rule, e.Text)
}

// HearLife is Hear for an event that changes a player's life. Where the question did
// not give that life, the step leaves out what is left, and is worded with the verb.
func (d *Draft) HearLife(e core.Event, verb string) {
	if e.Player == Defending && HasLife(d.Question) || e.Player == Attacking && HasOwnLife(d.Question) {
		d.Hear(e)
	} else {
		d.Add(e.Rule, e.Player.String()+" "+verb+" "+strconv.Itoa(e.Amount))
	}
}

// HearDamage is HearLife for damage, which it also counts.
func (d *Draft) HearDamage(e core.Event) {
	d.Damage[e.Player] += e.Amount
	d.HearLife(e, "takes")
}

// Settle sets the result to what has been heard.
func (d *Draft) Settle(lethal bool) {
	d.Result = combat.Result{
		AttackerFalls:       Truth(d.Falls[Attacking]),
		TargetFalls:         Truth(d.Falls[Defending]),
		AttackerOwnerDamage: core.Given(d.Damage[Attacking]),
		TargetOwnerDamage:   core.Given(d.Damage[Defending]),
		Lethal:              Truth(lethal),
	}
}

// Truth returns a known truth.
func Truth(yes bool) combat.Truth {
	if yes {
		return combat.Yes
	}
	return combat.No
}

// Forbid makes the answer a refusal.
func (d *Draft) Forbid(refusal *core.Refusal) {
	d.Settle(false)
	d.Brief = "cannot attack"
	d.Add(refusal.Rule, prose.Capital(refusal.Reason))
	d.End("The attack is forbidden: " + refusal.Error())
}

// Conclude sets the verdict, and says in it whether the attack is lethal. Unit is
// the game's word for a player's life.
func (d *Draft) Conclude(verdict, unit string) {
	switch hasLife := HasLife(d.Question); {
	case d.Lethal == combat.Yes && hasLife:
		verdict += fmt.Sprintf("; that is lethal at %v %s", d.Life, unit)
	case d.Lethal == combat.Yes:
		verdict += "; that is lethal from the starting " + unit
	case d.Lethal == combat.No && hasLife:
		verdict += fmt.Sprintf("; that is not lethal at %v %s", d.Life, unit)
	}
	d.End(verdict)
}

// End sets the verdict, with what it rests on.
func (d *Draft) End(verdict string) {
	if d.AttackerIsOut {
		verdict += fmt.Sprintf("; it is lethal to the attacker's own player at %v", d.OwnLife)
	}
	d.Verdict = verdict + prose.If(d.Sample, sampleCaution) + "."
}

const sampleCaution = " (sample cards: the numbers are not official)"
