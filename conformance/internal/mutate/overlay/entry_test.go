package overlay_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/mutate/overlay"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/internal/gametest"
)

// apply changes the file f.go, which has a line twice, by the first entry of a text.
func apply(t *testing.T, text string) (overlay.Variant, error) {
	dir := t.TempDir()
	files := map[string]string{
		"f.go":       "a()\n\tb()\n\nc()\nb()\n",
		"faults.txt": "=== WYRD-1.1: A fault.\n--- f.go\n-a()\n+e()\n",
		"pairs.txt":  text,
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	entries, err := overlay.Read(filepath.Join(dir, "pairs.txt"))
	if err != nil {
		return nil, err
	}
	return entries[0].Apply(dir)
}

const head = "=== WYRD-R8: A reading.\n--- f.go\n"

func TestAHunkChangesItsOneMatch(t *testing.T) {
	v := ourgame.Must(apply(t, head+"# a remark\n-b()\n+d()\n c()\n"))
	gametest.Equal(t, v["f.go"], "\na()\nd()\nc()\nb()\n")
}

func TestAPairTakesTheHunksOfTheEntryThatItNames(t *testing.T) {
	v := ourgame.Must(apply(t, head+"-c()\n+d()\n<<< faults WYRD-1.1: A fault.\n"))
	gametest.Equal(t, v["f.go"], "\ne()\nb()\nd()\nb()\n")
}

func TestAHunkThatIsUnclearIsRefused(t *testing.T) {
	gametest.Errors(t, map[string]string{
		head + "-b()":         "occur 2 times",
		head + "-z()":         "occur 0 times",
		head + "a()":          "line 3",
		head + "<<< faults A": "none of the faults",
		head + "<<< pairs A":  "only pairs.txt",
		"--- f.go":            "an entry begins",
	}, func(text string) error { _, err := apply(t, text); return err })
}

// "make readings" is no part of the tests, so this says when a change to a game has
// outdated an overlay.
func TestEveryOverlayStillApplies(t *testing.T) {
	t.Chdir("../../../..")
	for _, game := range games.All() {
		for _, kind := range []string{"readings", "faults", "pairs"} {
			entries, err := overlay.Read(filepath.Join(overlay.Folder, game.Name, kind+".txt"))
			if err != nil {
				t.Error(err)
			}
			for _, e := range entries {
				if _, err := e.Apply(game.Name); err != nil {
					t.Error(err)
				}
				for i, id := range e.Rules {
					_, exists := game.Rule(id)
					wantsRuling := kind == "readings" || kind == "pairs" && i > 0
					if !exists || id.IsRuling() != wantsRuling {
						t.Errorf("%s: its rules do not belong among the %s", e.Title, kind)
					}
				}
			}
		}
	}
}
