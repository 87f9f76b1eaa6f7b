package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/mutate/overlay"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/internal/gametest"
)

// changed returns what each mutant of a kind makes of a function's body.
func changed(t *testing.T, k kind, body string) (bodies []string) {
	const head, tail = "package f\nfunc f() { ", " } // a + 1\n"
	path := filepath.Join(t.TempDir(), "f.go")
	if err := os.WriteFile(path, []byte(head+body+tail), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, m := range ourgame.Must(mutantsOf(path)) {
		if m.kind == k {
			bodies = append(bodies, strings.TrimSuffix(m.applied(span{len(head), len(m.file.text)}), tail))
		}
	}
	return bodies
}

func TestEachKindGivesItsMutants(t *testing.T) {
	for _, c := range []struct {
		kind       kind
		body, want string
	}{
		{operator, "v = !(a < b)", "v = (a < b) | v = !(a <= b) | v = !(a >= b)"},
		{constant, "f(0, 5, true)", "f(1, 5, true) | f(0, 6, true) | f(0, 4, true) | f(0, 5, false)"},
		{constant, `var v [2]int; g.ref.Tell("", facts{N: 1})`, ""},
		{removal, "v := f(); v++", "v := f(); if false { v++ }"},
		{removal, "if a { return b }", "if false { if a { return b } }"},
		{removal, "if a { return }", "if a { if false { return } }"},
		{exchange, "f(); g.ref.Tell(); h(); return", "h(); g.ref.Tell(); f(); return"},
		{exchange, "g.a = 1; g.b = 2; g.c = g.b", "g.a = 1; g.c = g.b; g.b = 2"},
	} {
		gametest.Equal(t, strings.Join(changed(t, c.kind, c.body), " | "), c.want)
	}
}

func TestTheSampleHasEachKindOfEachFile(t *testing.T) {
	t.Chdir("../../..")
	mutants := ourgame.Must(gather(folders))
	picked := sample(slices.Clone(mutants), 1, 1)
	for _, m := range mutants {
		if !slices.ContainsFunc(picked, func(p *mutant) bool { return p.file == m.file && p.kind == m.kind }) {
			t.Fatalf("the sample has no %s of %s", m.kind, m.file.path)
		}
	}
	if len(picked) >= len(mutants) {
		t.Errorf("the sample has all %d mutants", len(mutants))
	}
}

func TestEveryMutantThatIsListedAsEquivalentExists(t *testing.T) {
	t.Chdir("../../..")
	for _, folder := range folders {
		listed := ourgame.Must(readEquivalent(folder))
		for _, m := range ourgame.Must(gather([]string{folder})) {
			delete(listed, m.name)
		}
		for name := range listed {
			t.Errorf("there is no mutant %s; take it off the list", name)
		}
	}
}

func TestEveryFileThatIsLeftOutExists(t *testing.T) {
	for _, name := range notRules {
		if found, _ := filepath.Glob("../../../*/" + name); len(found) == 0 {
			t.Errorf("no game has %s", name)
		}
	}
	for _, name := range notInterpreter {
		if _, err := os.Stat(filepath.Join("../../..", overlay.Engine, name)); err != nil {
			t.Error(err)
		}
	}
}
