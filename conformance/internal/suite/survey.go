package suite

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	messages "github.com/cucumber/messages/go/v34"

	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/pattern"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// survey notes where each node of a feature is, and refuses what Gherkin would
// take for a description and never run.
func (f *file) survey(feature *messages.Feature) error {
	errs := []error{checkProse(feature.Location, feature.Description)}
	for _, child := range feature.Children {
		errs = append(errs, f.surveyBackground(child.Background), f.surveyScenario(child.Scenario))
		if rule := child.Rule; rule != nil {
			errs = append(errs, checkProse(rule.Location, rule.Description), f.surveyRule(rule))
		}
	}
	return mistake.First(errs...)
}

func (f *file) surveyRule(rule *messages.Rule) error {
	var errs []error
	scenarios := 0
	for _, child := range rule.Children {
		errs = append(errs, f.surveyBackground(child.Background), f.surveyScenario(child.Scenario))
		if child.Scenario != nil {
			f.owners[child.Scenario.Id] = rule.Tags
			scenarios++
		}
	}
	if scenarios == 0 {
		errs = append(errs, at(rule.Location, errors.New("this rule has no scenario")))
	}
	return mistake.First(errs...)
}

func at(location *messages.Location, err error) error { return mistake.AtLine(int(location.Line), err) }

var looksLikeGherkin = pattern.Lazy(
	`(?m)^\s*((Given|When|Then|And|But|given|when|then) .*|\|.*|(?i:scenario|example|background|rule)\w*( \w+)? ?:.*)$`)

// checkProse checks a place where a description is welcome.
func checkProse(location *messages.Location, description string) error {
	return checkNoProse(location, looksLikeGherkin().FindString(description))
}

func checkNoProse(location *messages.Location, description string) error {
	line, _, _ := strings.Cut(strings.TrimSpace(description), "\n")
	if line == "" {
		return nil
	}
	return at(location, fmt.Errorf(
		"below this line, Gherkin would ignore %s; check the keywords before it, or begin a remark with #",
		spelling.Quote(line)))
}

func (f *file) surveyBackground(background *messages.Background) error {
	if background == nil {
		return nil
	}
	f.noteSteps(background.Steps)
	return checkNoProse(background.Location, background.Description)
}

func (f *file) noteSteps(steps []*messages.Step) {
	for _, step := range steps {
		f.lines[step.Id] = int(step.Location.Line)
	}
}

func (f *file) surveyScenario(scenario *messages.Scenario) error {
	if scenario == nil {
		return nil
	}
	f.lines[scenario.Id] = int(scenario.Location.Line)
	f.noteSteps(scenario.Steps)
	errs := []error{checkNoProse(scenario.Location, scenario.Description)}
	if strings.Contains(scenario.Keyword, " ") && len(scenario.Examples) == 0 {
		errs = append(errs, at(scenario.Location, errors.New(`this outline has no "Examples:"`)))
	}
	row := 0
	for _, examples := range scenario.Examples {
		errs = append(errs, checkNoProse(examples.Location, examples.Description), checkExamples(scenario, examples))
		for _, body := range examples.TableBody {
			row++
			f.lines[body.Id] = int(body.Location.Line)
			f.rows[body.Id] = row
		}
	}
	return mistake.First(errs...)
}

func checkExamples(outline *messages.Scenario, examples *messages.Examples) error {
	if len(examples.TableBody) == 0 {
		return at(examples.Location, errors.New("these examples have no rows"))
	}
	texts := []string{outline.Name}
	for _, step := range outline.Steps {
		texts = append(texts, step.Text)
		if step.DataTable != nil {
			for _, row := range step.DataTable.Rows {
				for _, cell := range row.Cells {
					texts = append(texts, cell.Value)
				}
			}
		}
	}
	for _, cell := range examples.TableHeader.Cells {
		if !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, "<"+cell.Value+">") }) {
			return at(examples.TableHeader.Location,
				fmt.Errorf("nothing reads the column %s", spelling.Quote(cell.Value)))
		}
	}
	return nil
}

// checkStep checks that exactly one definition takes a step and its table.
func (f *file) checkStep(step *messages.PickleStep) error {
	var matches []Definition
	var examples []string
	for _, d := range f.steps {
		if d.pattern.MatchString(step.Text) {
			matches = append(matches, d)
		}
		examples = append(examples, d.Example)
	}
	keyword := keywords[step.Type]
	hasTable := step.Argument != nil && step.Argument.DataTable != nil
	switch {
	case len(matches) == 0:
		nearest, _ := spelling.Nearest(step.Text, examples)
		return fmt.Errorf("unknown step %s; the nearest is like %q", spelling.Quote(step.Text), nearest)
	case !slices.ContainsFunc(matches, func(d Definition) bool { return d.Keyword == keyword }):
		return fmt.Errorf("the step %s belongs under %q", spelling.Quote(step.Text), matches[0].Keyword)
	case len(slices.DeleteFunc(matches, func(d Definition) bool { return d.Keyword != keyword })) > 1:
		return fmt.Errorf("the step %s can be read in two ways", spelling.Quote(step.Text))
	case strings.HasSuffix(matches[0].Example, ":") && !hasTable:
		return errors.New("this step needs a table")
	case !strings.HasSuffix(matches[0].Example, ":") && step.Argument != nil:
		return errors.New("this step reads no table or text below it")
	}
	return nil
}

var keywords = map[messages.PickleStepType]string{
	messages.PickleStepType_CONTEXT: given, messages.PickleStepType_ACTION: when, messages.PickleStepType_OUTCOME: then,
}
