package sharedboard_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/sharedboard"
)

func TestARecordKeepsTheRulesOfASeries(t *testing.T) {
	north, south := sharedboard.SampleDecks()
	record, _ := sharedboard.StartRecord(nil, sharedboard.Options{}, north, south, 1)
	refused := func(err error, rule core.RuleID) {
		t.Helper()
		if refusal := new(core.Refusal); !errors.As(err, &refusal) || refusal.Rule != rule {
			t.Errorf("got %v, want a refusal by %s", err, rule)
		}
	}
	refused(record.Next(north, south, 2), "BOARD-R22")
	if err := record.Play("north: concede"); err != nil {
		t.Fatal(err)
	}
	refused(record.Next(south, north, 2), "BOARD-7.3")
	if err := record.Next(north, south, 2); err != nil || record.Undo(core.North) {
		t.Fatalf("the second game gives %v, or has a move to take back", err)
	}
	if err := record.Play("north: concede"); err != nil || !record.Undo(core.North) {
		t.Fatalf("conceding gives %v, or cannot be taken back", err)
	}
	if outcome, several := record.SeriesOutcome(); outcome.Over() || !several || record.Steps() != 3 {
		t.Errorf("the series is at %v, with the log %v", outcome, slices.Collect(record.Log(0)))
	}
}

// The file is never rewritten. In it each player wins one game.
func TestASavedSeriesOpens(t *testing.T) {
	record, err := sharedboard.OpenRecord(gametest.File(t, "../testdata/series/sharedboard.json"))
	if err != nil {
		t.Fatal(err)
	}
	series, _ := record.SeriesOutcome()
	if last := record.Game(); series.Result != core.Draw || last.Position().North.Heroic != "Dawn Colossus" {
		t.Errorf("the series is at %v, and its last game at\n%s", series, last.FullBoard())
	}
}
