package overlay_test

import (
	"errors"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/mutate/overlay"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/internal/gametest"
)

// A checker does the compiler's checks of types and names, in a twentieth of the time of a build.
type checker struct {
	files    *token.FileSet
	parsed   map[string]*ast.File
	packages types.Importer
	// engine, unless nil, is a variant's own card engine.
	engine *types.Package
}

func newChecker(t *testing.T, game string) *checker {
	list, err := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}}={{.Export}}", "./"+game).Output()
	gametest.Must(t, err)
	exports := map[string]string{}
	for line := range strings.Lines(string(list)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), "=")
		exports[path] = file
	}
	c := &checker{files: token.NewFileSet(), parsed: map[string]*ast.File{}}
	c.packages = importer.ForCompiler(c.files, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	return c
}

func (c *checker) Import(path string) (*types.Package, error) {
	if c.engine != nil && strings.HasSuffix(path, overlay.Engine) {
		return c.engine, nil
	}
	return c.packages.Import(path)
}

func (c *checker) check(game string, v overlay.Variant) (err error) {
	c.engine = nil
	for file := range v {
		if strings.Contains(file, "/") && c.engine == nil {
			if c.engine, err = c.checkFolder(overlay.Engine, v); err != nil {
				return err
			}
		}
	}
	_, err = c.checkFolder(game, v)
	return err
}

func (c *checker) checkFolder(dir string, v overlay.Variant) (*types.Package, error) {
	var files []*ast.File
	for _, path := range overlay.Sources(dir) {
		file, err := c.parse(path, v)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	var errs []error
	config := types.Config{Importer: c, Error: func(err error) { errs = append(errs, err) }}
	checked, _ := config.Check(dir, c.files, files, nil) // errs has them all
	return checked, errors.Join(errs...)
}

func (c *checker) parse(path string, v overlay.Variant) (file *ast.File, err error) {
	if text, isChanged := v[overlay.NameOf(path)]; isChanged {
		return parser.ParseFile(c.files, path, text, parser.SkipObjectResolution)
	}
	if c.parsed[path] == nil {
		c.parsed[path], err = parser.ParseFile(c.files, path, nil, parser.SkipObjectResolution)
	}
	return c.parsed[path], err
}

func TestEveryOverlayCompiles(t *testing.T) {
	t.Chdir("../../../..")
	for _, game := range games.All().Names() {
		c := newChecker(t, game)
		for _, kind := range []string{"readings", "faults", "pairs"} {
			entries := ourgame.Must(overlay.Read(filepath.Join(overlay.Folder, game, kind+".txt")))
			for _, e := range gametest.Sample(entries, 20, 0) {
				v, err := e.Apply(game)
				if err != nil {
					continue // which TestEveryOverlayStillApplies reports
				}
				if err := c.check(game, v); err != nil {
					t.Errorf("%s: %v", e.Title, err)
				}
			}
		}
	}
}

func TestAnOverlayThatNamesWhatIsGoneDoesNotCompile(t *testing.T) {
	t.Chdir("../../../..")
	c := newChecker(t, "wyrdstone")
	for _, file := range []string{"doc.go", "ability/doc.go"} {
		source := ourgame.Must(os.ReadFile(overlay.SourceOf("wyrdstone", file)))
		err := c.check("wyrdstone", overlay.Variant{file: string(source) + "var _ = gone"})
		if err == nil || !strings.Contains(err.Error(), "undefined: gone") {
			t.Errorf("%s: %v", file, err)
		}
	}
}
