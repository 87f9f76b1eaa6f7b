package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
)

func TestEachOperatorGivesItsMutants(t *testing.T) {
	path := filepath.Join(t.TempDir(), "f.go")
	if err := os.WriteFile(path, []byte("package f\nvar v = !(a < b) // a + b\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	mutants, err := mutantsOf(path)
	var got []string
	for _, m := range mutants {
		got = append(got, strings.TrimSuffix(strings.TrimPrefix(string(m.mutated()), "package f\nvar v = "),
			" // a + b\n"))
	}
	gametest.Equal(t, []any{got, err}, "[[(a < b) !(a <= b) !(a >= b)] <nil>]")
}

func TestEveryFileThatIsLeftOutExists(t *testing.T) {
	for _, name := range notRules {
		if found, _ := filepath.Glob("../../../*/" + name); len(found) == 0 {
			t.Errorf("no game has %s", name)
		}
	}
}
