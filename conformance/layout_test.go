package conformance_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
)

const module = "github.com/duelrules/duelrules/"

// goList returns the words of each line that go list prints.
func goList(t *testing.T, args ...string) (rows [][]string) {
	output, err := exec.Command("go", append([]string{"list"}, args...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(output)) {
		if words := strings.Fields(line); len(words) > 0 {
			rows = append(rows, words)
		}
	}
	return rows
}

// packages returns each package of the module with what it and its tests import, but for
// the standard library. The module's own go by their folders.
func packages(t *testing.T, fields string) map[string][]string {
	imports := map[string][]string{}
	for _, row := range goList(t, "-f", "{{.ImportPath}} "+fields, module+"...") {
		name := strings.TrimPrefix(row[0], module)
		imports[name] = nil
		for _, path := range row[1:] {
			if first, _, _ := strings.Cut(path, "/"); strings.Contains(first, ".") {
				imports[name] = append(imports[name], strings.TrimPrefix(path, module))
			}
		}
	}
	return imports
}

const (
	sourceImports = `{{join .Imports " "}}`
	allImports    = sourceImports + ` {{join .TestImports " "}} {{join .XTestImports " "}}`
)

func within(path string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(path+"/", folder+"/") })
}

func isGame(path string) bool { return slices.Contains(games.All().Names(), path) }

func TestEachPackageLivesInItsOwner(t *testing.T) {
	for name := range packages(t, "") {
		owned := within(name, "cmd", "conformance", "features", "core", "examples",
			"internal/read", "internal/write", "internal/engine", "internal/adapt", "internal/limit", "internal/gametest")
		if !owned && !isGame(name) {
			t.Errorf("%s has no place in the layout of CONTRIBUTING.md", name)
		}
	}
}

func TestImportsRunDownwards(t *testing.T) {
	for name, imports := range packages(t, allImports) {
		for _, path := range imports {
			below := within(path, "core", "internal", "golang.org/x/text")
			switch {
			case path == name:
			case name == "internal/engine/ability" && isGame(path): // its tests play them; its code could not, for the cycle
			case within(name, "internal") && !below:
				t.Errorf("%s imports %s, but lies under the games", name, path)
			case isGame(name) && !below:
				t.Errorf("the game %s imports %s", name, path)
			case within(name, "core") && !below && !isGame(path): // their examples play a game
				t.Errorf("%s imports %s", name, path)
			}
		}
	}
}

func TestCoreStandsOnLeavesAlone(t *testing.T) {
	all := packages(t, `{{join .Deps " "}}`)
	for name, imports := range packages(t, sourceImports) {
		for _, path := range imports {
			isLeaf := within(path, "internal") && !slices.Contains(all[path], "core")
			if within(name, "core") && !within(path, "core") && !isLeaf {
				t.Errorf("%s imports %s, which is no leaf", name, path)
			}
		}
	}
}

// A game is named in the two lists, in its own folder of the suite, and where its speed is compared.
func TestGenericCodeNamesNoGame(t *testing.T) {
	for name := range packages(t, "") {
		if isGame(name) || within(name, "examples", "conformance/internal/games", "cmd/duelrules/internal/bench") {
			continue
		}
		paths, _ := filepath.Glob(filepath.Join("..", name, "*.go"))
		for _, path := range paths {
			isList := filepath.ToSlash(path) == "../cmd/internal/games/games.go"
			if !isList && !strings.HasSuffix(path, "_test.go") {
				checkNamesNoGame(t, path)
			}
		}
	}
}

func checkNamesNoGame(t *testing.T, path string) {
	file := ourgame.Must(parser.ParseFile(token.NewFileSet(), path, nil, 0))
	for node := range ast.Preorder(file) {
		if literal, ok := node.(*ast.BasicLit); ok {
			if text, _ := strconv.Unquote(literal.Value); isGame(strings.TrimPrefix(text, module)) {
				t.Errorf("%s names %s", path, text)
			}
		}
	}
}

// What the command knows of games, it has from the public library.
func TestTheCommandIsAClientOfTheLibrary(t *testing.T) {
	for name, imports := range packages(t, sourceImports) {
		for _, path := range imports {
			if within(name, "cmd", "examples") && within(path, "internal/engine", "internal/adapt") {
				t.Errorf("%s imports %s", name, path)
			}
		}
	}
}
