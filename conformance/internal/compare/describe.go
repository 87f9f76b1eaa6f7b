package compare

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A cause is what our engine can say of a finding.
type cause struct {
	ids     []core.RuleID
	hints   []string
	refusal core.RuleID // of an extra action
}

// replay has an engine of ours play a script, and returns the rules of its last move.
func replay(ours core.Engine, s script) (ids []core.RuleID, err error) {
	err = s.load(ours)
	for i := 0; i < len(s.moves) && err == nil; i++ {
		err = ours.Apply(s.moves[i].player, s.moves[i].action)
	}
	return cited(ours), err
}

func cited(ours core.Engine) (ids []core.RuleID) {
	for _, e := range eventsOf(ours) {
		ids = append(ids, e.Rule)
	}
	return ids
}

// involved returns the rules that our engine cites at a finding, and the rulings
// under whose alternative it would agree with the other.
func (c *comparer) involved(r *run, f finding) (why cause) {
	ours := c.Game.NewEngine()
	why.ids, _ = replay(ours, r.script) // it has played this once
	if f.action != "" {
		refusal := new(core.Refusal)
		if errors.As(ours.Apply(f.theirs.player, f.action), &refusal) {
			why.ids = []core.RuleID{refusal.Rule}
			why.refusal = refusal.Rule
		} else if ids := cited(ours); len(ids) > 0 {
			why.ids = ids
		}
	}
	if f.kind == otherPlayer && len(f.theirs.actions) > 0 { // why may they not act?
		if refusal := new(core.Refusal); errors.As(ours.Apply(f.theirs.player, f.theirs.actions[0]), &refusal) {
			why.ids = append(why.ids, refusal.Rule)
		}
	}
	slices.Reverse(why.ids) // an action's last events are those that decide it
	for _, option := range c.Game.Options.All {
		for _, value := range append([]string{option.Default}, option.Alternatives...) {
			if agreesUnder(ours, r, f, option.Name, value) {
				hint := fmt.Sprintf("With the option %s=%s the engines would agree here.", option.Name, value)
				why.ids = append([]core.RuleID{option.Ruling}, why.ids...)
				why.hints = append(why.hints, hint)
			}
		}
	}
	why.ids = firstOfEach(why.ids)
	return why
}

// agreesUnder reports whether a finding goes away if our engine plays by a value of an option.
func agreesUnder(ours core.Engine, r *run, f finding, option, value string) bool {
	other := r.script
	other.options = maps.Clone(other.options)
	other.options[option] = value
	if _, err := replay(ours, other); err != nil || f.kind == breakdown {
		return false
	}
	seen, _ := r.look(ours, f.theirs.parts != nil) // ours can be read
	stays := func(g finding) bool { return g.action == f.action || g.action == "" }
	return !slices.ContainsFunc(differences(seen, f.theirs), stays)
}

func firstOfEach(ids []core.RuleID) (distinct []core.RuleID) {
	for _, id := range ids {
		if !slices.Contains(distinct, id) {
			distinct = append(distinct, id)
		}
	}
	return distinct
}

// describe writes a finding as a feature file.
func (c *comparer) describe(r *run, f finding) *Difference {
	why := c.involved(r, f)
	message := strings.Join(append([]string{strings.TrimSpace(f.message)}, why.hints...), "\n")
	remarks, tags := []string{message, ""}, "@"+c.Game.Name
	for _, id := range why.ids {
		rule, _ := c.Game.Rule(id)
		remarks = append(remarks, prose.Wrap(fmt.Sprintf("%s: %s", id, rule.Text), 100))
		tags = tags + " @" + string(id)
	}
	var b strings.Builder
	fmt.Fprintf(&b, "Feature: A difference between two %s engines\n\n", c.Game.Title)
	for line := range strings.SplitSeq(spelling.Plain(strings.Join(remarks, "\n")), "\n") {
		fmt.Fprintln(&b, strings.TrimRight("  # "+line, " "))
	}
	fmt.Fprintf(&b, "  %s\n  Scenario: Game %d of seed %d, shrunk\n", tags, c.Report.Games+1, c.Seed)
	var whens []string
	for _, m := range r.moves {
		whens = append(whens, fmt.Sprintf(`%v plays "%s"`, m.player, m.action))
	}
	writeSteps(&b, "Given", c.givens(r.script))
	writeSteps(&b, "When", whens)
	writeSteps(&b, "Then", c.thens(r, f, why))
	return &Difference{append([]core.RuleID{}, why.ids...), message, b.String()}
}

func writeSteps(b *strings.Builder, keyword string, steps []string) {
	for _, step := range steps {
		fmt.Fprintf(b, "    %s %s\n", keyword, step)
		keyword = "And"
	}
}

func (c *comparer) givens(s script) (steps []string) {
	if cards := s.needed(); len(cards) > 0 {
		steps = append(steps, "the cards:"+cardTable(cards))
	}
	for _, name := range slices.Sorted(maps.Keys(s.options)) {
		steps = append(steps, fmt.Sprintf("the option %q is %s", name, s.options[name]))
	}
	return append(steps, suite.Givens(s.position)...)
}

// cardTable writes cards as a step's table, with the columns that any of them fills.
func cardTable(cards []undertest.Card) string {
	rows := make([]string, 1+len(cards))
	for i, key := range jsonkey.FieldsOf(reflect.TypeOf(cards[0].Own)).Keys {
		column := []string{notation.Words(key)}
		width := 0
		for _, card := range cards {
			cell := ""
			if value := jsonkey.Members(reflect.ValueOf(card.Own))[i].Value; !notation.Blank(value) {
				cell = suite.Cell(notation.Style{KeepUnnamed: true}.Format(key, value))
			}
			column = append(column, cell)
			width = max(width, len([]rune(cell)))
		}
		for row := 0; row < len(rows) && width > 0; row++ {
			rows[row] += fmt.Sprintf(" %-*s |", max(width, len(key)), column[row])
		}
	}
	return "\n      |" + strings.Join(rows, "\n      |")
}

// thens returns what our engine does, where the other does not.
func (c *comparer) thens(r *run, f finding, why cause) (steps []string) {
	ours := c.Game.NewEngine()
	_, _ = replay(ours, r.script) // it has played this once
	seen, _ := r.look(ours, true) // and can be read
	for _, part := range f.parts {
		step := part + " is " + seen.parts[part]
		if r.shuffled != "" && strings.HasSuffix(part, " "+r.shuffled) {
			step += ", in any order"
		}
		if part != "the outcome" {
			steps = append(steps, step)
		}
	}
	if f.kind == missingAction {
		return []string{fmt.Sprintf(`%v can play "%s"`, seen.player, f.action)}
	}
	if why.refusal != "" && len(seen.actions) > 0 {
		return []string{fmt.Sprintf(`%v cannot play "%s", by %s`, f.theirs.player, f.action, why.refusal)}
	}
	switch outcome := suite.OutcomeOf(seen.position); {
	case outcome.Result == core.Draw:
		return append(steps, "the game ends in a draw, by "+string(outcome.Rule))
	case outcome.Result == core.Aborted:
		return append(steps, "the game ends aborted, by "+string(outcome.Rule))
	case outcome.Over():
		return append(steps, fmt.Sprintf("%v, by %s", outcome, outcome.Rule))
	case f.kind == otherPlayer:
		return []string{fmt.Sprintf("%v must act", seen.player)}
	case f.kind == extraAction || f.kind == repeatedAction:
		actions := strings.Join(slices.Sorted(maps.Values(seen.spelt)), `", "`)
		return []string{fmt.Sprintf(`%v can only play "%s"`, seen.player, actions)}
	}
	return append(steps, "the game goes on")
}
