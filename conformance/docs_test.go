package conformance_test

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/duelrules/duelrules/internal/games"
	"github.com/duelrules/duelrules/internal/manual"
)

var update = flag.Bool("update", false, "rewrite the generated files instead of checking them")

// checkGenerated compares a committed file with what the code gives now.
func checkGenerated(t *testing.T, path, want string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(path)
	if diff := cmp.Diff(string(got), want); err != nil || diff != "" {
		t.Errorf("%s is stale; if the change is meant, run `make docs` (error: %v)\n%s", path, err, diff)
	}
}

func TestGeneratedPagesAreCurrent(t *testing.T) {
	for name, page := range manual.Pages(games.All()) {
		checkGenerated(t, filepath.Join("..", "docs", name), page)
	}
}
