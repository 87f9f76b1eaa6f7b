package suite

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"

	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// survey notes where each node of a feature is, and refuses what Gherkin would
// take for a description and never run.
func (f *file) survey(feature *messages.Feature) error {
	f.dialect = gherkin.DialectsBuiltin().GetDialect(feature.Language)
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

var looksLikeGherkin = spelling.Pattern(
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
	if f.isOutline(scenario.Keyword) && len(scenario.Examples) == 0 {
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

// isOutline goes by the file's language, in which one keyword may serve for both.
func (f *file) isOutline(keyword string) bool {
	return !slices.Contains(f.dialect.ScenarioKeywords(), keyword)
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
