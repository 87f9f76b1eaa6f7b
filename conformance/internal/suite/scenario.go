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
	"github.com/duelrules/duelrules/internal/read/pattern"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/textfile"
)

// A Scenario is one scenario, or one row of an outline's examples.
type Scenario struct {
	Game *undertest.Game
	// Rule is the ID on its "Rule:", or else its first; it may be empty.
	Rule core.RuleID
	// IDs are all the rules that it is tagged with.
	IDs  []core.RuleID
	Name string // with the number of its row, if it has one
	File string
	Line int

	source    []byte // of its file
	pickle    *messages.Pickle
	stepLines []int
}

// Written reports whether the scenario rests on no ruling.
func (s *Scenario) Written() bool { return !slices.ContainsFunc(s.IDs, core.RuleID.IsRuling) }

// Title names the scenario in a way that outlasts changes to its file.
func (s *Scenario) Title() string {
	if s.Rule == "" {
		return s.Game.Name + " " + s.Name
	}
	return string(s.Rule) + " " + s.Name
}

// Steps returns the text of each step, those of backgrounds included.
func (s *Scenario) Steps() (texts []string) {
	for _, step := range s.pickle.Steps {
		texts = append(texts, step.Text)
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
	f := &file{
		name:   name,
		games:  games,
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
	name   string
	games  undertest.Games
	lines  map[string]int
	rows   map[string]int             // the number of each row of examples
	owners map[string][]*messages.Tag // the tags of each scenario's rule
}

func (f *file) read(data []byte) (scenarios []*Scenario, err error) {
	source, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	newID := (&messages.Incrementing{}).NewId
	document, err := gherkin.ParseGherkinDocument(bytes.NewReader(source), newID)
	if err != nil {
		return nil, syntaxError(err)
	}
	if document.Feature == nil {
		return nil, errors.New(`the file has no "Feature:"`)
	}
	if err := f.survey(document.Feature); err != nil {
		return nil, err
	}
	for _, pickle := range gherkin.Pickles(*document, f.name, newID) {
		s, err := f.scenario(pickle)
		if err != nil {
			return nil, err
		}
		s.source = source
		scenarios = append(scenarios, s)
	}
	if len(scenarios) == 0 {
		return nil, errors.New(`the file has no "Scenario:"`)
	}
	return scenarios, nil
}

var parserError = pattern.Lazy(`\((\d+):\d+\): (?:expected: .*, got '(.*)'|(.*))`)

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
	s := &Scenario{Name: spelling.Tidy(pickle.Name), File: f.name, Line: f.lines[last], pickle: pickle}
	if row := f.rows[last]; row > 0 {
		s.Name += fmt.Sprintf(" (row %d)", row)
	}
	if err := f.readTags(s); err != nil {
		return nil, mistake.AtLine(s.Line, err)
	}
	asserts := false
	for _, step := range pickle.Steps {
		line := f.lines[step.AstNodeIds[0]]
		s.stepLines = append(s.stepLines, line)
		if err := checkStep(step); err != nil {
			return nil, mistake.AtLine(line, err)
		}
		asserts = step.Type == messages.PickleStepType_OUTCOME
	}
	if !asserts {
		return nil, mistake.AtLine(s.Line, errors.New(`a scenario must end with a "Then" step`))
	}
	return s, nil
}

var looksLikeID = pattern.Lazy(`^[A-Za-z]+-([Rr]\d+|\d+\.\d+)$`)

// readTags finds a scenario's rules and its game, which a tag or folder names.
func (f *file) readTags(s *Scenario) error {
	var named []*undertest.Game
	for _, tag := range s.pickle.Tags {
		word := strings.TrimPrefix(tag.Name, "@")
		if game, err := f.games.Find(word); err == nil {
			named = append(named, game)
		} else if looksLikeID().MatchString(word) {
			game, rule, err := f.games.FindRule(word)
			if err != nil {
				return err
			}
			named = append(named, game)
			s.IDs = append(s.IDs, rule.ID)
			onRule := slices.ContainsFunc(f.owners[s.pickle.AstNodeIds[0]], func(t *messages.Tag) bool {
				return t.Name == tag.Name
			})
			if onRule && s.Rule == "" {
				s.Rule = rule.ID
			}
		}
	}
	if s.Rule == "" && len(s.IDs) > 0 {
		s.Rule = s.IDs[0]
	}
	if game, err := f.games.Find(path.Base(path.Dir(f.name))); err == nil {
		named = append(named, game)
	}
	named = slices.Compact(named)
	if len(named) != 1 {
		return fmt.Errorf("a scenario needs the tag of exactly one game, such as @%s, or of its rules, such as @%s",
			f.games[0].Name, f.games[0].Rules[0].ID)
	}
	s.Game = named[0]
	return nil
}
