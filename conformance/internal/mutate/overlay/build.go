package overlay

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A Variant is a game with some files changed or added: their texts, by name.
// Those of the card engine are in the folder "ability".
type Variant map[string]string

// Engine is the card engine's folder, from the module's root.
const Engine = "internal/engine/ability"

const engineName = "ability"

// SourceOf returns the path of a variant's file as it is unchanged.
func SourceOf(gameDir, file string) string {
	if name, isEngines := strings.CutPrefix(file, engineName+"/"); isEngines {
		return filepath.Join(gameDir, "..", Engine, name)
	}
	return filepath.Join(gameDir, file)
}

// NameOf is the reverse of SourceOf, from the module's root.
func NameOf(path string) string {
	if filepath.Dir(path) == filepath.FromSlash(Engine) {
		return engineName + "/" + filepath.Base(path)
	}
	return filepath.Base(path)
}

func (v Variant) changesEngine() bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(v)), func(file string) bool { return strings.Contains(file, "/") })
}

// Name is the same for equal variants, so that Go's cache serves a second build.
func (v Variant) Name() string {
	return fmt.Sprintf("v%.6x", sha256.Sum256(fmt.Append(nil, map[string]string(v))))
}

const (
	module = "github.com/duelrules/duelrules/"
	// virtual is a folder that only the compiler sees. Each variant has an import path of
	// its own there, so the suite is neither compiled again nor changed itself.
	virtual = "conformance/internal/mutate/virtual"
)

// A Builder compiles variants of one game. It works from the module's root.
type Builder struct {
	Game string
	// Scratch is a folder for its files.
	Scratch string
}

// Compile returns the compiler's complaints about each of some variants that has any, by
// its name.
func (b Builder) Compile(variants []Variant) (map[string]string, error) {
	complaints := map[string]string{}
	output, err := b.run(variants, nil, "build", "./"+virtual+"/...")
	for _, report := range strings.Split("\n"+output, "\n# "+module+virtual+"/")[1:] {
		path, complaint, _ := strings.Cut(report, "\n")
		name, _, _ := strings.Cut(path, "/")
		complaints[name] += complaint
	}
	if err != nil && len(complaints) == 0 {
		return nil, fmt.Errorf("%w: %s", err, output)
	}
	return complaints, nil
}

const testFile = `package virtual

import (
	"testing"

	"%[1]sconformance/internal/mutate/trial"
	%[2]s
)

func Test(t *testing.T) { trial.Run(t, %[3]q, trial.Engines{%[4]s}) }
`

// Link returns the path of one program with all of some variants, which package trial runs.
func (b Builder) Link(variants []Variant) (string, error) {
	var imports, engines strings.Builder
	for _, name := range names(variants) {
		fmt.Fprintf(&imports, "%s %q\n", name, module+virtual+"/"+name)
		fmt.Fprintf(&engines, "%q: %s.NewEngine, ", name, name)
	}
	test := map[string]string{"trial_test.go": fmt.Sprintf(testFile, module, &imports, b.Game, &engines)}
	program := filepath.Join(b.Scratch, b.Game+".exe")
	output, err := b.run(variants, test, "test", "-c", "-vet=off", "-ldflags=-s -w", "-o", program, "./"+virtual)
	if err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return program, nil
}

func names(variants []Variant) []string {
	distinct := map[string]bool{}
	for _, v := range variants {
		distinct[v.Name()] = true
	}
	return slices.Sorted(maps.Keys(distinct))
}

// run runs a go command that sees the variants, and some more files, in the virtual folder.
func (b Builder) run(variants []Variant, more map[string]string, verb string, args ...string) (string, error) {
	texts := map[string]string{}
	maps.Copy(texts, more)
	replace := map[string]string{}
	for _, v := range variants {
		for _, path := range b.ownFiles() {
			replace[filepath.Join(virtual, v.Name(), strings.TrimPrefix(path, b.Game))] = path
		}
		files, err := b.withOwnEngine(v)
		if err != nil {
			return "", err
		}
		for file, text := range files {
			texts[filepath.Join(v.Name(), file)] = text
		}
	}
	for file, text := range texts {
		path := filepath.Join(b.Scratch, strings.ReplaceAll(file, string(filepath.Separator), "-"))
		replace[filepath.Join(virtual, file)] = path
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			return "", err
		}
	}
	list, _ := json.Marshal(map[string]any{"Replace": replace}) // it is only text
	listPath := filepath.Join(b.Scratch, "overlay.json")
	if err := os.WriteFile(listPath, list, 0o600); err != nil {
		return "", err
	}
	quickly := "-gcflags=" + module + virtual + "/...=-N -l -e -dwarf=false"
	args = append([]string{verb, "-overlay", listPath, quickly}, args...)
	output, err := exec.Command("go", args...).CombinedOutput()
	return string(output), err
}

// withOwnEngine returns a variant that changes the card engine with a whole copy of that, which
// its game imports. It returns any other as it is.
func (b Builder) withOwnEngine(v Variant) (Variant, error) {
	if !v.changesEngine() {
		return v, nil
	}
	whole := maps.Clone(v)
	for _, path := range slices.Concat(Sources(b.Game), Sources(Engine)) {
		source, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		text := cmp.Or(v[NameOf(path)], string(source))
		whole[NameOf(path)] = strings.ReplaceAll(text, module+Engine, module+virtual+"/"+v.Name()+"/"+engineName)
	}
	return whole, nil
}

// ownFiles returns the game's source and what it embeds.
func (b Builder) ownFiles() []string {
	samples, _ := filepath.Glob(filepath.Join(b.Game, "samples", "*")) // the pattern is sound
	return slices.Concat(Sources(b.Game), samples)
}

// Sources returns the Go files of a folder, but for its tests.
func Sources(dir string) []string {
	sources, _ := filepath.Glob(filepath.Join(dir, "*.go")) // the pattern is sound
	return slices.DeleteFunc(sources, func(path string) bool { return strings.HasSuffix(path, "_test.go") })
}
