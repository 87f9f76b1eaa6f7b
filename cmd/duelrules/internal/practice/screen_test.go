package practice_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/practice"
	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

// A watcher looks at the last 24 lines at each prompt, and then plays at random.
type watcher struct {
	t      *testing.T
	record anygame.Record
	out    strings.Builder
	dice   *rand.Rand
}

var turnLine = regexp.MustCompile(`(?m)^Turn (\d+): North's`)

func (w *watcher) Read(line []byte) (int, error) {
	actions := w.record.State().Actions()
	if len(actions) == 0 {
		return 0, io.EOF
	}
	lines := strings.Split(w.out.String(), "\n")
	screen := strings.Join(lines[max(0, len(lines)-24):], "\n")
	turn := turnLine.FindStringSubmatch(screen)
	hasHadTurn := turn != nil && turn[1] != "1"
	if !strings.Contains(screen, "\nSouth: ") || hasHadTurn && !strings.Contains(screen, "South's turn: ") {
		w.t.Fatalf("the screen lacks the board or the last turn:\n%s", screen)
	}
	return copy(line, fmt.Sprintln(actions[w.dice.IntN(len(actions))])), nil
}

func TestAScreenOf24LinesHasTheLastTurnTheBoardAndTheMenu(t *testing.T) {
	for _, ruleset := range []anygame.Ruleset{shardbound.Ruleset(), sharedboard.Ruleset(), wyrdstone.Ruleset()} {
		pool, _ := ruleset.NewPool(anygame.Request{})
		matchup, _ := pool.NewMatchup(pool.SampleDecks())
		for seed := range uint64(4) {
			record, _ := matchup.StartRecord(seed)
			w := &watcher{t: t, record: record, dice: rand.New(rand.NewPCG(seed, 0))}
			duel := practice.Duel{Record: record, Bot: anygame.Bot{Name: "random"}, Seed: seed}
			if err := duel.Run(w, printer.New(&w.out, printer.Terminal)); err != nil {
				t.Fatal(err)
			}
		}
	}
}
