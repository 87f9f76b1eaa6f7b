package compare

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// partsApart returns the parts of the position that differ, as steps name them. Those
// that a ruling may explain are left out, if there are others.
func (d *difference) partsApart() (parts []string) {
	keys := d.keys
	if len(d.Left) > 0 {
		keys = d.Left
	}
	for _, key := range keys {
		if name := suite.PartName(string(key.Part())); d.kind == otherPosition && !slices.Contains(parts, name) {
			parts = append(parts, name)
		}
	}
	slices.Sort(parts)
	return parts
}

func (d *difference) texts(s state) map[string]string {
	texts := suite.Describe(d.style, s.position)
	if outcome := suite.OutcomeOf(s.position); outcome.Over() && !slices.Contains(d.style.Omitted, "rule") {
		texts["the outcome"] += ", by " + string(outcome.Rule)
	}
	return texts
}

// sentences say what differs.
func (d *difference) sentences() (sentences []string) {
	for _, b := range d.breaches {
		sentences = append(sentences, b.Message)
	}
	sentences = slices.Compact(sentences)
	if d.kind == brokenInvariant {
		return sentences
	}
	if d.kind != otherPosition {
		return append(sentences, strings.TrimSpace(d.message))
	}
	want, got := d.texts(d.ours), d.texts(d.theirs)
	for _, part := range d.partsApart() {
		sentence := fmt.Sprintf("%s should be %s, and the engine has %s.", part, want[part], got[part])
		sentences = append(sentences, sentence)
	}
	return sentences
}

// summary is the first of those sentences, with the move that led there.
func (d *difference) summary() string {
	if d.kind != otherPosition || len(d.moves) == 0 {
		return d.sentences()[0]
	}
	return fmt.Sprintf("After %q, %s", d.moves[len(d.moves)-1].Action, d.sentences()[0])
}

// describe writes a difference as a feature file.
func (c *comparer) describe(d *difference, title string) *Difference {
	message := strings.Join(append(d.sentences(), c.hints(d)...), "\n")
	remarks, tags := []string{message, ""}, "@"+c.Game.Name
	for _, id := range d.Rules {
		rule, _ := c.Game.Rule(id)
		remarks = append(remarks, prose.Wrap(fmt.Sprintf("%s: %s", id, rule.Text), 100, utf8.RuneCountInString))
		tags = tags + " @" + string(id)
	}
	var b strings.Builder
	fmt.Fprintf(&b, "Feature: A difference between two %s engines\n\n", c.Game.Title)
	for line := range strings.SplitSeq(spelling.Plain(strings.Join(remarks, "\n")), "\n") {
		fmt.Fprintln(&b, strings.TrimRight("  # "+line, " "))
	}
	fmt.Fprintf(&b, "  %s\n  Scenario: %s\n", tags, title)
	var whens []string
	for _, m := range d.moves {
		whens = append(whens, fmt.Sprintf(`%v plays "%s"`, m.Player, m.Action))
	}
	thens := d.thens()
	if d.kind == refusedAction {
		whens = append(whens, fmt.Sprintf(`%v plays "%s"`, d.move.Player, d.move.Action))
		thens = c.aftermath(d)
	}
	writeSteps(&b, "Given", d.givens())
	writeSteps(&b, "When", whens)
	writeSteps(&b, "Then", thens)
	return &Difference{append([]core.RuleID{}, d.Rules...), message, d.summary(), b.String()}
}

func (c *comparer) hints(d *difference) (hints []string) {
	for _, name := range c.explaining(d) {
		hints = append(hints, fmt.Sprintf("With the option %s=%s the engines would agree here.", name, c.found[name]))
	}
	if d.isExcused() {
		hint := "The rulebook leaves this open, so the engine may be right; the written level plays on past it."
		hints = append(hints, hint)
	}
	if d == c.failure && c.hasRunOut {
		hints = append(hints, "The effort for shrinking has run out, so a smaller scenario may show this too.")
	}
	for _, name := range slices.Sorted(maps.Keys(d.assumed)) {
		hint := fmt.Sprintf("The engine plays by %s=%s. Declare that, to run this scenario.", name, d.assumed[name])
		hints = append(hints, hint)
	}
	return hints
}

func (s script) givens() (steps []string) {
	if cards := s.needed(); len(cards) > 0 {
		steps = append(steps, "the cards:"+cardTable(cards))
	}
	options := s.ourOptions()
	for _, name := range slices.Sorted(maps.Keys(options)) {
		steps = append(steps, fmt.Sprintf("the option %q is %s", name, options[name]))
	}
	return append(steps, suite.Givens(s.position)...)
}

// thens returns what our engine does, where the other does not.
func (d *difference) thens() (steps []string) {
	texts := d.texts(d.ours)
	for _, part := range d.partsApart() {
		step := part + " is " + texts[part]
		if d.shuffled != "" && strings.HasSuffix(part, " "+d.shuffled) {
			step += ", in any order"
		}
		if part != "the outcome" {
			steps = append(steps, step)
		}
	}
	isOver := len(d.ours.moves) == 0
	switch {
	case d.kind == missingAction:
		return []string{fmt.Sprintf(`%v can play "%s"`, d.move.Player, d.move.Action)}
	case d.refusal != nil && d.refusal.Rule != "" && d.move.Action != "" && (!isOver || d.isTried()):
		return []string{fmt.Sprintf(`%v cannot play "%s", by %s`, d.move.Player, d.move.Action, d.refusal.Rule)}
	case d.kind == otherPlayer:
		return []string{fmt.Sprintf("%v must act", d.ours.player)}
	case !isOver && (d.kind == extraAction || d.kind == repeatedAction):
		actions := strings.Join(slices.Sorted(maps.Values(d.ours.spelt)), `", "`)
		return []string{fmt.Sprintf(`%v can only play "%s"`, d.ours.player, actions)}
	}
	return append(steps, ending(d.ours))
}

// aftermath returns how the game stands after a legal move that the other engine refuses.
func (c *comparer) aftermath(d *difference) []string {
	s, ours := d.script, c.spare
	s.moves = append(slices.Clone(s.moves), d.move)
	_, _ = s.replay(ours) // the move is legal
	return []string{ending(see(c.Game, ours))}
}

func ending(ours state) string {
	switch outcome := suite.OutcomeOf(ours.position); {
	case outcome.Result == core.Draw:
		return "the game ends in a draw, by " + string(outcome.Rule)
	case outcome.Result == core.Aborted:
		return "the game ends aborted, by " + string(outcome.Rule)
	case outcome.Over():
		return fmt.Sprintf("%v, by %s", outcome, outcome.Rule)
	}
	return "the game goes on"
}

func writeSteps(b *strings.Builder, keyword string, steps []string) {
	for _, step := range steps {
		fmt.Fprintf(b, "    %s %s\n", keyword, step)
		keyword = "And"
	}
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
