// Package combat answers what an attack does. It sets the creatures up in a
// game and plays the attack there, so it holds no rule of its own: it reads the
// question and words the answer.
package combat

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/report"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// An Arena answers questions about one game, with one set of cards and options.
type Arena interface {
	Ask(q Question) (Answer, error)
	// Tables returns the game's own combat table, and the answers in its cells.
	Tables() ([]report.Table, []Answer, error)
	// Roster returns those of some cards that can fight, as attackers and as targets.
	Roster(names []string) (attackers, targets []string)
	// Legend says how to read the cells of a grid.
	Legend() string
}

// A Question is an attack, with its creatures as people type them.
type Question struct {
	Attacker string
	Target   string // empty for the player
	Beside   []string
	Life     core.Optional // of the defending player
}

// A Result is what an attack does. A nil field depends on something unknown.
type Result struct {
	AttackerFalls       *bool `json:"attacker_falls"`
	TargetFalls         *bool `json:"target_falls"`
	AttackerOwnerDamage *int  `json:"attacker_owner_damage"`
	TargetOwnerDamage   *int  `json:"target_owner_damage"`
	Lethal              *bool `json:"lethal"`
}

// A tally is what an attack's events have done to each side.
type tally struct {
	falls  [2]bool
	damage [2]int
}

// count takes note of an event; falls says that it is the fall of its side's fighter.
func (t *tally) count(e core.Event, falls bool) {
	if t.falls[e.Player] = t.falls[e.Player] || falls; e.Kind == "damage" {
		t.damage[e.Player] += e.Amount
	}
}

func (t tally) result(lethal bool) Result {
	return Result{&t.falls[attacking], &t.falls[defending], &t.damage[attacking], &t.damage[defending], &lethal}
}

func aborted(outcome core.Outcome) error {
	return fmt.Errorf("these cards trigger each other beyond the engine's limits, so the game is aborted (%s)", outcome.Rule)
}

// An Answer is a question with its result, in words and in numbers.
type Answer struct {
	Attacker string `json:"attacker"`
	Target   string `json:"target"`
	Verdict  string `json:"verdict"`
	Legal    bool   `json:"legal"`
	Result
	AttackerHealth *int          `json:"attacker_health,omitempty"`
	TargetHealth   *int          `json:"target_health,omitempty"`
	Rules          []core.RuleID `json:"rules"`
	// Sample says that some of the numbers are a sample card's.
	Sample bool   `json:"sample"`
	Steps  []Step `json:"steps"`

	PowerToWin *int         `json:"power_to_win,omitempty"`
	Ranges     []GuardRange `json:"ranges,omitempty"`
	WorstLoss  *int         `json:"worst_loss,omitempty"`

	Strikes       []Strike `json:"strikes,omitzero"`
	StrikesToKill *int     `json:"strikes_to_kill,omitempty"`

	// Remarks follow the steps.
	Remarks []string `json:"remarks,omitempty"`
	// Cell is the answer in a few words, for a grid.
	Cell string `json:"-"`
}

// A Step is one thing that happens, with its rule.
type Step struct {
	Text string      `json:"text"`
	Rule core.RuleID `json:"rule"`
}

// The attacker is always North's.
const attacking, defending = core.North, core.South

// life returns the defending player's life, or fallback if the question has none.
func (q Question) life(fallback int) (int, error) {
	life := q.Life.Or(fallback)
	return life, mistake.Range("--life", life, 1, limit.Sum)
}

// crowd is more creatures than a side holds in any game.
const crowd = 16

// checkCrowd refuses a long list at once. A shorter one is left to its game's rule.
func checkCrowd(lists ...[]string) error {
	for _, creatures := range lists {
		if len(creatures) > crowd {
			return fmt.Errorf("%d creatures are more than a side can hold", len(creatures))
		}
	}
	return nil
}

func (q Question) hasLife() bool { return q.Life != core.Optional{} }

func (a *Answer) add(rule core.RuleID, text string) {
	a.Steps = append(a.Steps, Step{text, rule})
	a.cite(rule)
}

func (a *Answer) cite(rule core.RuleID) {
	if !slices.Contains(a.Rules, rule) {
		a.Rules = append(a.Rules, rule)
	}
}

// hear adds an event as a step, without any life left that the question did not give.
func (a *Answer) hear(q Question, e core.Event) {
	if (e.Kind == "damage" || e.Kind == "heal") && (e.Player == attacking || !q.hasLife()) {
		e.Text, _, _ = strings.Cut(e.Text, " and has ")
	}
	a.add(e.Rule, e.Text)
}

// forbid makes the answer a refusal.
func (a *Answer) forbid(refusal *core.Refusal) {
	a.Result, a.Cell = tally{}.result(false), "cannot attack"
	a.add(refusal.Rule, prose.Capital(refusal.Reason))
	a.conclude(Question{}, "", "The attack is forbidden: "+refusal.Error())
}

// conclude sets the verdict. Unit is the game's word for a player's life.
func (a *Answer) conclude(q Question, unit, verdict string) {
	switch {
	case a.Lethal == nil:
	case *a.Lethal && q.hasLife():
		verdict += fmt.Sprintf("; that is lethal at %v %s", q.Life, unit)
	case *a.Lethal:
		verdict += "; that is lethal from the starting " + unit
	case q.hasLife():
		verdict += fmt.Sprintf("; that is not lethal at %v %s", q.Life, unit)
	}
	if a.Sample {
		verdict += " (sample cards: the numbers are not official)"
	}
	a.Verdict = verdict + "."
}

// cast gathers the cards of one question under different names.
type cast[Card any] struct {
	cards []Card
	name  func(*Card) *string
	apart bool // equal cards get different names too
}

// add returns the name under which the card plays: its own, unless another
// card has that already.
func (c *cast[Card]) add(card Card) string {
	name := c.name(&card)
	stem := []rune(*name)
	for n := 2; ; n++ {
		i := slices.IndexFunc(c.cards, func(other Card) bool { return spelling.Fold(*c.name(&other)) == spelling.Fold(*name) })
		if i < 0 {
			c.cards = append(c.cards, card)
		}
		if i < 0 || !c.apart && reflect.DeepEqual(c.cards[i], card) {
			return *name
		}
		*name = fmt.Sprintf("%s %d", string(stem[:min(len(stem), limit.NameRunes-3)]), n)
	}
}

// Rule returns an ID for people, marked if it is a ruling.
func Rule(id core.RuleID) string {
	if id.IsRuling() {
		return string(id) + " (ruling)"
	}
	return string(id)
}
