package suite

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/settings"
)

//go:embed probes
var probeFiles embed.FS

// A point is one thing that a ruling decides. Its probes show it by different routes, so
// that one broken written rule does not fail them all: it is enough that one passes.
type point struct {
	ruling core.RuleID
	name   string
	probes []*Scenario
}

// Probes returns all of a game's probes.
func Probes(game *undertest.Game) (all []*Scenario, err error) {
	names, _ := fs.Glob(probeFiles, "probes/"+game.Name+"/*.feature") // the pattern is sound
	for _, name := range names {
		data, _ := probeFiles.ReadFile(name) // Glob has found it
		probes, err := parse(name, data, undertest.Games{game})
		if err != nil {
			return nil, err
		}
		all = append(all, probes...)
	}
	return all, checkProbes(all)
}

func checkProbes(all []*Scenario) error {
	for _, s := range all {
		if s.probes == "" || !s.underRule || !s.Rule.IsRuling() {
			return fmt.Errorf(`%s:%d: a probe needs a ruling's "Rule:" and the tag @probe:POINT`, s.File, s.Line)
		}
		for _, a := range s.assumes {
			if !slices.ContainsFunc(all, func(other *Scenario) bool { return a.covers(other.point()) }) {
				return fmt.Errorf("%s:%d: nothing probes %s:%s", s.File, s.Line, a.ruling, a.point)
			}
		}
	}
	return nil
}

// point returns the one that a probe shows, without its probes.
func (s *Scenario) point() *point { return &point{ruling: s.Rule, name: s.probes} }

var pointsByGame sync.Map

func pointsOf(game *undertest.Game) []*point {
	read := sync.OnceValue(func() []*point { return readPoints(game) })
	stored, _ := pointsByGame.LoadOrStore(game, read)
	return stored.(func() []*point)()
}

func readPoints(game *undertest.Game) (points []*point) {
	probes, err := Probes(game)
	if err != nil {
		panic(err) // they are embedded, and a test reads them
	}
	for _, probe := range probes {
		i := slices.IndexFunc(points, assumption{probe.Rule, probe.probes}.covers)
		if i < 0 {
			i = len(points)
			points = append(points, probe.point())
		}
		points[i].probes = append(points[i].probes, probe)
	}
	return points
}

func (a assumption) covers(p *point) bool {
	return p.ruling == a.ruling && (a.point == "" || a.point == p.name)
}

// points returns those that an assumption is about.
func (a assumption) points(game *undertest.Game) (points []*point) {
	for _, p := range pointsOf(game) {
		if a.covers(p) {
			points = append(points, p)
		}
	}
	return points
}

// checkPoints refuses the tag of a point that does not exist.
func (s *Scenario) checkPoints() error {
	for _, a := range s.assumes {
		if a.point == "" || len(a.points(s.Game)) > 0 {
			continue
		}
		var names []string
		for _, p := range (assumption{ruling: a.ruling}).points(s.Game) {
			names = append(names, p.name)
		}
		return mistake.Unknown("point of "+string(a.ruling), a.point, names)
	}
	return nil
}

// pins returns the options that a scenario's steps set. One that cannot be read is left
// out: its step fails.
func (s *Scenario) pins() settings.Choices {
	pins := settings.Choices{}
	for _, step := range s.steps {
		match := compile(pinStep).FindStringSubmatch(step.text)
		if match == nil {
			continue
		}
		if name, value, err := readPin(s.Game, match[1], match[2]); err == nil {
			pins[name] = value
		}
	}
	return pins
}

// Alternative returns the options of its own ruling that a probe detects. A probe of
// the ruling as it stands has none.
func (s *Scenario) Alternative() settings.Choices {
	pins := s.pins()
	choices := settings.Choices{}
	for _, option := range s.Game.Options.All {
		value, pinned := pins[option.Name]
		if pinned && option.Ruling == s.Rule && value != option.Default {
			choices[option.Name] = value
		}
	}
	return choices
}
