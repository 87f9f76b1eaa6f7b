package compare

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/duelrules/duelrules/conformance/internal/blame"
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
func (w *witness) partsApart() (parts []string) {
	keys := w.keys
	if len(w.Left) > 0 {
		keys = w.Left
	}
	for _, key := range keys {
		if name := suite.PartName(string(key.Part())); w.kind == otherPosition && !slices.Contains(parts, name) {
			parts = append(parts, name)
		}
	}
	slices.Sort(parts)
	return parts
}

func (w *witness) texts(s sight) map[string]string {
	texts := suite.Describe(w.style, s.position)
	if outcome := suite.OutcomeOf(s.position); outcome.Over() && !slices.Contains(w.style.Omitted, "rule") {
		texts["the outcome"] += ", by " + string(outcome.Rule)
	}
	return texts
}

// sentences say what differs.
func (w *witness) sentences() (sentences []string) {
	if w.kind != otherPosition {
		return []string{strings.TrimSpace(w.message)}
	}
	want, got := w.texts(w.ours), w.texts(w.theirs)
	for _, part := range w.partsApart() {
		sentence := fmt.Sprintf("%s should be %s, and the engine has %s.", part, want[part], got[part])
		sentences = append(sentences, sentence)
	}
	return sentences
}

// summary is the first of those sentences, with the move that led there.
func (w *witness) summary() string {
	if w.kind != otherPosition || len(w.moves) == 0 {
		return w.sentences()[0]
	}
	return fmt.Sprintf("After %q, %s", w.moves[len(w.moves)-1].Action, w.sentences()[0])
}

// describe writes a witness as a feature file.
func (c *comparer) describe(w *witness) *Difference {
	message := strings.Join(append(w.sentences(), c.hints(w)...), "\n")
	remarks, tags := []string{message, ""}, "@"+c.Game.Name
	for _, id := range w.Rules {
		rule, _ := c.Game.Rule(id)
		remarks = append(remarks, prose.Wrap(fmt.Sprintf("%s: %s", id, rule.Text), 100, utf8.RuneCountInString))
		tags = tags + " @" + string(id)
	}
	var b strings.Builder
	fmt.Fprintf(&b, "Feature: A difference between two %s engines\n\n", c.Game.Title)
	for line := range strings.SplitSeq(spelling.Plain(strings.Join(remarks, "\n")), "\n") {
		fmt.Fprintln(&b, strings.TrimRight("  # "+line, " "))
	}
	fmt.Fprintf(&b, "  %s\n  Scenario: Game %d of seed %d, shrunk\n", tags, c.games, c.Seed)
	var whens []string
	for _, m := range w.moves {
		whens = append(whens, fmt.Sprintf(`%v plays "%s"`, m.Player, m.Action))
	}
	thens := w.thens()
	if w.kind == refusedAction {
		whens = append(whens, fmt.Sprintf(`%v plays "%s"`, w.move.Player, w.move.Action))
		thens = c.aftermath(w)
	}
	writeSteps(&b, "Given", w.givens())
	writeSteps(&b, "When", whens)
	writeSteps(&b, "Then", thens)
	return &Difference{append([]core.RuleID{}, w.Rules...), message, b.String()}
}

func (c *comparer) hints(w *witness) (hints []string) {
	for _, name := range c.explaining(w) {
		hints = append(hints, fmt.Sprintf("With the option %s=%s the engines would agree here.", name, c.found[name]))
	}
	if w.Verdict == blame.Undecided {
		hint := "The rulebook leaves this open, so the engine may be right; the written level plays on past it."
		hints = append(hints, hint)
	}
	for _, name := range slices.Sorted(maps.Keys(w.assumed)) {
		hint := fmt.Sprintf("The engine plays by %s=%s. Declare that, to run this scenario.", name, w.assumed[name])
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
func (w *witness) thens() (steps []string) {
	texts := w.texts(w.ours)
	for _, part := range w.partsApart() {
		step := part + " is " + texts[part]
		if w.shuffled != "" && strings.HasSuffix(part, " "+w.shuffled) {
			step += ", in any order"
		}
		if part != "the outcome" {
			steps = append(steps, step)
		}
	}
	isOver := len(w.ours.moves) == 0
	switch {
	case w.kind == missingAction:
		return []string{fmt.Sprintf(`%v can play "%s"`, w.move.Player, w.move.Action)}
	case w.refusal != nil && w.refusal.Rule != "" && w.move.Action != "" && (!isOver || w.isTried()):
		return []string{fmt.Sprintf(`%v cannot play "%s", by %s`, w.move.Player, w.move.Action, w.refusal.Rule)}
	case w.kind == otherPlayer:
		return []string{fmt.Sprintf("%v must act", w.ours.player)}
	case !isOver && (w.kind == extraAction || w.kind == repeatedAction):
		actions := strings.Join(slices.Sorted(maps.Values(w.ours.spelt)), `", "`)
		return []string{fmt.Sprintf(`%v can only play "%s"`, w.ours.player, actions)}
	}
	return append(steps, ending(w.ours))
}

// aftermath returns how the game stands after a legal move that the other engine refuses.
func (c *comparer) aftermath(w *witness) []string {
	s, ours := w.script, c.spare
	s.moves = append(slices.Clone(s.moves), w.move)
	_, _ = s.replay(ours) // the move is legal
	return []string{ending(see(c.Game, ours))}
}

func ending(ours sight) string {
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
