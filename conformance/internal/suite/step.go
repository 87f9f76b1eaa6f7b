package suite

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unique"

	messages "github.com/cucumber/messages/go/v34"

	"github.com/duelrules/duelrules/internal/read/spelling"
)

var keywords = map[messages.PickleStepType]string{
	messages.PickleStepType_CONTEXT: given, messages.PickleStepType_ACTION: when, messages.PickleStepType_OUTCOME: then,
}

// A step is what is kept of one of Gherkin's, which take many times the memory.
type step struct {
	keyword, text string
	// table is in Gherkin. That of a background is held once for all its scenarios.
	table unique.Handle[string]
	line  int
}

func newStep(from *messages.PickleStep, line int) step {
	var table strings.Builder
	if from.Argument != nil {
		for _, row := range from.Argument.DataTable.Rows {
			for _, cell := range row.Cells {
				table.WriteString("| " + Cell(cell.Value) + " ")
			}
			table.WriteString("|\n")
		}
	}
	return step{keywords[from.Type], from.Text, unique.Make(table.String()), line}
}

// readStep checks that exactly one definition takes a step and its table, and puts the step
// as that definition has it. Begun says that a When or a Then has come before.
func (f *file) readStep(step *messages.PickleStep, begun bool) error {
	matches := f.match(step)
	if len(matches) == 0 {
		return f.unknownStep(step.Text)
	}
	if keywords[step.Type] == "" {
		step.Type = typeOf(matches, begun)
	}
	keyword, other := keywords[step.Type], matches[0].Keyword
	matches = slices.DeleteFunc(matches, func(d Definition) bool { return d.Keyword != keyword })
	hasTable := step.Argument != nil && step.Argument.DataTable != nil
	switch {
	case len(matches) == 0:
		return fmt.Errorf("the step %s belongs under %q", spelling.Quote(step.Text), other)
	case len(matches) > 1:
		return fmt.Errorf("the step %s can be read in two ways", spelling.Quote(step.Text))
	case strings.HasSuffix(matches[0].Example, ":") && !hasTable:
		return errors.New("this step needs a table")
	case !strings.HasSuffix(matches[0].Example, ":") && step.Argument != nil:
		return errors.New("this step reads no table or text below it")
	}
	return nil
}

var (
	curlyPossessive = spelling.Pattern(
		`^((?:it is )?(?:North|South|the coin winner|the coin loser|the player to act))[’‘ʼ]s `)
	curlyQuotes = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`)
)

// match returns the definitions that take a step. It undoes what a word processor does to
// text, but only as far as it must, since a card's name may have the same marks.
func (f *file) match(step *messages.PickleStep) (matches []Definition) {
	straight := curlyPossessive().ReplaceAllString(spelling.Tidy(step.Text), "$1's ")
	for _, text := range []string{step.Text, straight, curlyQuotes.Replace(straight)} {
		for _, d := range f.steps {
			if d.Matches(text) {
				matches = append(matches, d)
			}
		}
		if len(matches) > 0 {
			step.Text = text
			break
		}
	}
	return matches
}

func (f *file) unknownStep(text string) error {
	var examples []string
	for _, d := range f.steps {
		examples = append(examples, d.Example)
	}
	nearest, _ := spelling.Nearest(text, examples)
	return fmt.Errorf("unknown step %s; the nearest is like %q", spelling.Quote(text), nearest)
}

// typeOf returns the type of a step that begins with "*". A sentence that can both set and
// check sets until the scenario has begun, as nothing can be set after that.
func typeOf(matches []Definition, begun bool) messages.PickleStepType {
	has := func(keyword string) bool {
		return slices.ContainsFunc(matches, func(d Definition) bool { return d.Keyword == keyword })
	}
	switch {
	case has(when):
		return messages.PickleStepType_ACTION
	case has(then) && (begun || !has(given)):
		return messages.PickleStepType_OUTCOME
	}
	return messages.PickleStepType_CONTEXT
}
