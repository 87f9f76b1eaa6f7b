package baseline

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/read/textfile"
	"github.com/duelrules/duelrules/internal/write/safefile"
)

const version = 1

// A Request says which baseline a run has, if any, and whether to write it.
type Request struct {
	Path         string
	Write, Force bool
}

func (r Request) kind() safefile.Kind {
	return safefile.Kind{Other: "is no baseline", Force: r.Force, Matches: func(file io.Reader) bool {
		data, badFile := textfile.ReadAll(file)
		text, badText := textfile.Decode(data)
		var header struct{ Baseline int }
		return badFile == nil && badText == nil && json.Unmarshal(text, &header) == nil && header.Baseline > 0
	}}
}

// Read returns the baseline, which is nil if none is asked for. One that is to be written need not exist.
func (r Request) Read(games undertest.Games) (*File, error) {
	switch {
	case r.Path == "" && r.Write:
		return nil, errors.New("writing the baseline needs its path (--baseline FILE)")
	case r.Path == "":
		return nil, nil
	case !r.Write:
		return read(r.Path, games)
	}
	if err := r.kind().Check(r.Path); err != nil {
		return nil, err
	}
	empty := &File{Version: version, Games: map[string]*Game{}}
	if !safefile.IsOnDisk(r.Path) {
		return empty, nil
	}
	f, err := read(r.Path, games)
	if err != nil && (r.Force || errors.Is(err, errEmpty)) {
		return empty, nil
	}
	return f, err
}

var errEmpty = errors.New("it is empty; --write-baseline writes one")

func read(path string, games undertest.Games) (*File, error) {
	data, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, mistake.InFile(path, err)
	}
	f := &File{}
	return f, mistake.InFile(path, strictjson.Locate(text, f.parse(text, games)))
}

func (f *File) parse(text []byte, games undertest.Games) error {
	if len(bytes.TrimSpace(text)) == 0 {
		return errEmpty
	}
	if err := strictjson.Decode(text, f); err != nil {
		return err
	}
	if f.Version != version {
		return fmt.Errorf(`this version reads only a file that begins with "baseline": %d`, version)
	}
	written := f.Games
	f.Games = map[string]*Game{}
	for _, name := range slices.Sorted(maps.Keys(written)) {
		game, err := games.Find(name)
		if err == nil && written[name] != nil {
			f.Games[game.Name] = written[name]
			err = written[name].check(game)
		}
		if err != nil {
			return mistake.At(err, "games", name)
		}
	}
	return nil
}

func (g *Game) check(game *undertest.Game) error {
	choices, err := game.Choose(settings.From(g.Choices()))
	if err != nil {
		return mistake.At(err, "options")
	}
	g.Options = nil
	for name, value := range choices {
		g.Options = withEntry(g.Options, name, json.RawMessage(value))
	}
	for i, a := range g.Accepted {
		if err := checkPoint(game, a.Point); err != nil {
			return mistake.At(err, "accepted", i, "point")
		}
	}
	for _, command := range slices.Sorted(maps.Keys(g.Checked)) {
		if err := checkChecked(game, command, g.Checked[command]); err != nil {
			return mistake.At(err, "checked", string(command))
		}
	}
	return nil
}

func checkPoint(game *undertest.Game, point string) error {
	id := blame.Kind{Point: point}.Ruling()
	if err := checkRule(game, id); err != nil {
		return err
	}
	if !id.IsRuling() {
		return fmt.Errorf("%s is a written rule, and a baseline cannot accept that one is broken", id)
	}
	return nil
}

func checkRule(game *undertest.Game, id core.RuleID) error {
	if _, isKnown := game.Rule(id); !isKnown {
		return fmt.Errorf("%s has no rule %s", game.Title, spelling.Quote(string(id)))
	}
	return nil
}

func checkChecked(game *undertest.Game, command Command, items string) error {
	if commands := []string{string(Conform), string(Compare), string(Audit)}; !slices.Contains(commands, string(command)) {
		return mistake.Unknown("command", string(command), commands)
	}
	for item := range strings.FieldsSeq(items) {
		rule, count, hasCount := strings.Cut(item, ":")
		if _, err := strconv.Atoi(count); hasCount && err != nil {
			return fmt.Errorf("%s needs a number after its colon", spelling.Quote(item))
		}
		if err := checkRule(game, core.RuleID(rule)); err != nil {
			return err
		}
	}
	return nil
}

// Save writes a baseline to the request's path.
func (r Request) Save(f *File) error {
	var text bytes.Buffer
	if err := json.Indent(&text, strictjson.Encode(f), "", "  "); err != nil {
		return err
	}
	text.WriteByte('\n')
	return r.kind().Write(r.Path, text.Bytes())
}
