// Package suite reads feature files and runs their scenarios, with godog,
// against any core.Engine.
package suite

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/textfile"
)

// A Scenario is one scenario, or one row of an outline's examples.
type Scenario struct {
	Game *undertest.Game
	// Rule is the ID on its "Rule:", or else its first; it may be empty.
	Rule core.RuleID
	// IDs are all the rules that it is tagged with, Rule first.
	IDs  []core.RuleID
	Name string // with the number of its row, if it has one
	File string
	Line int

	// underRule says that its "Rule:" has an ID. Only then are its other rulings
	// assumptions; otherwise it tests them all.
	underRule bool
	assumes   []assumption
	probes    string // the name of its point, if it is a probe

	plainName string // without a number
	steps     []step
}

// Written reports whether the scenario is of the written level: it tests no ruling,
// though it may assume some.
func (s *Scenario) Written() bool {
	if s.underRule {
		return !s.Rule.IsRuling()
	}
	return !slices.ContainsFunc(s.IDs, core.RuleID.IsRuling)
}

// Assumes returns the rulings that an engine must follow for the scenario to judge it.
func (s *Scenario) Assumes() (rulings []core.RuleID) {
	for _, a := range s.assumes {
		if !slices.Contains(rulings, a.ruling) {
			rulings = append(rulings, a.ruling)
		}
	}
	return rulings
}

// Title names the scenario in a way that outlasts changes to its file.
func (s *Scenario) Title() string {
	if s.Rule == "" {
		return s.Game.Name + " " + s.Name
	}
	return string(s.Rule) + " " + s.Name
}

// Steps returns the text of each step, those of backgrounds included.
func (s *Scenario) Steps() (texts []string) {
	for _, step := range s.steps {
		texts = append(texts, step.text)
	}
	return texts
}

// Read returns the scenarios of every .feature file under root. It refuses
// whatever Gherkin would pass over in silence, and any step that is not defined.
func Read(fsys fs.FS, root string, games undertest.Games) (all []*Scenario, err error) {
	err = fs.WalkDir(fsys, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !isFeature(name) {
			return err
		}
		data, err := textfile.ReadFrom(fsys, name)
		if err != nil {
			return err
		}
		scenarios, err := ReadFile(name, data, games)
		all = append(all, scenarios...)
		return err
	})
	return all, err
}

// isFeature leaves out the files, beginning "._", in which macOS keeps another's attributes.
func isFeature(name string) bool {
	return strings.EqualFold(path.Ext(name), ".feature") && !strings.HasPrefix(filepath.Base(name), "._")
}

// ReadFile is Read for one file.
func ReadFile(name string, data []byte, games undertest.Games) ([]*Scenario, error) {
	scenarios, err := parse(name, data, games)
	if err != nil {
		return nil, err
	}
	for _, s := range scenarios {
		if err := s.checkPoints(); err != nil {
			return nil, fmt.Errorf("%s: %w", name, mistake.AtLine(s.Line, err))
		}
	}
	return scenarios, nil
}

// parse is ReadFile without a look at the probes, which are read with it too.
func parse(name string, data []byte, games undertest.Games) ([]*Scenario, error) {
	f := &file{
		name:   name,
		games:  games,
		steps:  Definitions(),
		lines:  map[string]int{},
		rows:   map[string]int{},
		owners: map[string][]*messages.Tag{},
	}
	scenarios, err := f.read(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return scenarios, nil
}

// A file is a feature file being read. Its maps go by the IDs of Gherkin's nodes.
type file struct {
	name    string
	games   undertest.Games
	steps   []Definition
	dialect *gherkin.Dialect
	lines   map[string]int
	rows    map[string]int             // the number of each row of examples
	owners  map[string][]*messages.Tag // the tags of each scenario's rule
}

func (f *file) read(data []byte) (scenarios []*Scenario, err error) {
	source, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	if err := checkWidth(source); err != nil {
		return nil, err
	}
	source = bytes.ReplaceAll(source, []byte("\u00a0"), []byte(" ")) // as in text from a web page
	newID := (&messages.Incrementing{}).NewId
	document, err := gherkin.ParseGherkinDocument(bytes.NewReader(source), newID)
	if err != nil {
		return nil, syntaxError(err)
	}
	if document.Feature == nil {
		return nil, errors.New(`the file has no "Feature:"`)
	}
	if err := mistake.First(checkLength(document.Feature), f.survey(document.Feature)); err != nil {
		return nil, err
	}
	for _, pickle := range gherkin.Pickles(*document, f.name, newID) {
		s, err := f.scenario(pickle)
		if err != nil {
			return nil, err
		}
		scenarios = append(scenarios, s)
	}
	if len(scenarios) == 0 {
		return nil, errors.New(`the file has no "Scenario:"`)
	}
	return scenarios, nil
}

var parserError = spelling.Pattern(`\((\d+):\d+\): (?:expected: .*, got '(.*)'|(.*))`)

// syntaxError rewords the parser's first complaint, which lists its own tokens.
func syntaxError(err error) error {
	switch m := parserError().FindStringSubmatch(err.Error()); {
	case m == nil:
		return err
	case m[3] != "":
		return fmt.Errorf("line %s: %s", m[1], m[3])
	default:
		return fmt.Errorf("line %s: Gherkin does not allow %s here", m[1], spelling.Quote(strings.TrimSpace(m[2])))
	}
}

func (f *file) scenario(pickle *messages.Pickle) (*Scenario, error) {
	last := pickle.AstNodeIds[len(pickle.AstNodeIds)-1]
	s := &Scenario{Name: spelling.Tidy(pickle.Name), File: f.name, Line: f.lines[last]}
	s.plainName = s.Name
	if row := f.rows[last]; row > 0 {
		s.Name += fmt.Sprintf(" (row %d)", row)
	}
	if err := f.readTags(s, pickle); err != nil {
		return nil, mistake.AtLine(s.Line, err)
	}
	begun, asserts := false, false
	for _, step := range pickle.Steps {
		line := f.lines[step.AstNodeIds[0]]
		if err := f.readStep(step, begun); err != nil {
			return nil, mistake.AtLine(line, err)
		}
		s.steps = append(s.steps, newStep(step, line))
		begun = begun || step.Type != messages.PickleStepType_CONTEXT
		asserts = step.Type == messages.PickleStepType_OUTCOME
	}
	if !asserts {
		return nil, mistake.AtLine(s.Line, errors.New(`a scenario must end with a "Then" step`))
	}
	return s, nil
}
