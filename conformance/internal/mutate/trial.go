package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

//go:embed testdata/trial_test.go.txt
var trialTest []byte

type verdict string

const (
	broken       verdict = "does not compile"
	byFeatures   verdict = "killed by the features"
	byProperties verdict = "killed by the properties"
	survived     verdict = "survived"
)

// A worker tries mutants in a folder of its own.
type worker struct {
	dir string
	// killers are the feature files that last killed; running them first saves time.
	killers []string
}

// build compiles a game with one file changed, beside the test that judges it.
// The overlay gives that copy an import path of its own, so the suite is neither
// compiled again nor mutated itself.
func (w *worker) build(m mutant) (binary string, output []byte, err error) {
	game := filepath.Dir(m.at.Filename)
	virtual, _ := filepath.Abs(filepath.Join("conformance", "internal", "mutate", "mutated"))
	sources, _ := filepath.Glob(filepath.Join(game, "*.go"))
	samples, _ := filepath.Glob(filepath.Join(game, "samples", "*"))
	overlay := map[string]string{}
	for _, path := range slices.Concat(sources, samples) {
		if !strings.HasSuffix(path, "_test.go") {
			overlay[filepath.Join(virtual, strings.TrimPrefix(path, game))] = path
		}
	}
	overlay[filepath.Join(virtual, filepath.Base(m.at.Filename))] = filepath.Join(w.dir, "mutant")
	overlay[filepath.Join(virtual, "trial_test.go")] = filepath.Join(w.dir, "test")
	list, _ := json.Marshal(map[string]any{"Replace": overlay})
	test := bytes.ReplaceAll(trialTest, []byte("GAME"), []byte(game))
	for name, data := range map[string][]byte{"mutant": m.mutated(), "test": test, "overlay": list} {
		if err := os.WriteFile(filepath.Join(w.dir, name), data, 0o600); err != nil {
			return "", nil, err
		}
	}
	binary = filepath.Join(w.dir, "trial.exe")
	output, err = exec.Command("go", "test", "-c", "-vet=off", "-overlay", filepath.Join(w.dir, "overlay"),
		"-gcflags=-N -l -dwarf=false", "-ldflags=-s -w", "-o", binary,
		"./conformance/internal/mutate/mutated").CombinedOutput()
	return binary, output, err
}

var (
	running      = regexp.MustCompile(`(?m)^running (\S+)$`)
	compileError = regexp.MustCompile(`:\d+:\d+: `)
)

func (w *worker) try(m mutant) (verdict, error) {
	binary, output, err := w.build(m)
	if err != nil && compileError.Match(output) {
		return broken, nil
	} else if err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, binary, "-test.failfast", "-rapid.seed=1", "-rapid.shrinktime=1ns",
		"-rapid.nofailfile")
	cmd.Env = append(os.Environ(), "GOGC=800", "FIRST="+strings.Join(w.killers, " "))
	output, err = cmd.CombinedOutput()
	if err == nil {
		return survived, nil
	}
	stages := running.FindAllSubmatch(output, -1)
	if len(stages) == 0 {
		return "", fmt.Errorf("the trial did not start: %w: %s", err, output)
	}
	last := string(stages[len(stages)-1][1])
	if last == "properties" {
		return byProperties, nil
	}
	w.killers = slices.Insert(slices.DeleteFunc(w.killers, func(name string) bool { return name == last }), 0, last)
	return byFeatures, nil
}
