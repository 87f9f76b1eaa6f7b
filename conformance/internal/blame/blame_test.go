package blame_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/notation"
)

func judge(j *blame.Judge, notes blame.Notes, keys ...blame.Key) string {
	judgement := j.Judge(blame.Difference{Notes: notes, Keys: keys})
	class := []string{"agreed", "ignored", "accepted", "unfollowed", "undecided", "broken"}[judgement.Class]
	return fmt.Sprint(class, " ", judgement.Rules, " ", judgement.Left)
}

func floorAndHit() (notes blame.Notes) {
	notes.Test(true, "AB-R1:floor", "*.life")
	notes.Suspect("AB-1.1", "hit", "*.life", "*.hand")
	return notes
}

func TestADoubtExcusesOnlyItsKeysAndOnlyUntilItIsShownFollowed(t *testing.T) {
	j, notes := &blame.Judge{}, floorAndHit()
	gametest.Equal(t, judge(j, notes, "south.life"), "undecided [AB-R1] []")
	gametest.Equal(t, judge(j, notes, "south.life", "south.hand"), "broken [AB-1.1] [south.hand]")
	for range 3 {
		j.Learn(notes, nil)
	}
	gametest.Equal(t, judge(j, notes, "south.life"), "broken [AB-1.1] [south.life]")
	j.Ignore = []string{"AB-R"}
	gametest.Equal(t, judge(j, notes, "south.life"), "broken [AB-1.1] [south.life]")
	j.Ignore = []string{"AB-R1"}
	gametest.Equal(t, judge(j, notes, "south.life"), "ignored [AB-R1] []")
	gametest.Equal(t, judge(j, notes, "south.hand"), "broken [AB-1.1] [south.hand]")
}

func TestNothingExcusesABrokenInvariant(t *testing.T) {
	j := blame.Judge{Ignore: []string{"AB-R1"}, Accepted: []blame.Kind{{Point: "AB-R1:floor", Value: "life"}}}
	d := blame.Difference{Notes: floorAndHit(), Keys: []blame.Key{"south.life"}, Breaches: []blame.Breach{{Rule: "AB-2.2"}}}
	gametest.Equal(t, []any{j.Judge(d).Class == blame.Broken, j.Judge(d).Rules}, "[true [AB-2.2 AB-1.1]]")
}

func TestABaselineAcceptsOnlyItsPointAndValueWhereThePointHasDecided(t *testing.T) {
	j := &blame.Judge{Accepted: []blame.Kind{{Point: "AB-R2:order", Value: "life"}}}
	notes := floorAndHit()
	gametest.Equal(t, judge(j, notes, "south.life"), "undecided [AB-R1] []")
	notes.Doubt("AB-R2:order")
	gametest.Equal(t, judge(j, notes, "south.life"), "accepted [AB-R1 AB-R2] []")
	gametest.Equal(t, judge(j, notes, "south.life", "south.hand"), "undecided [AB-R1 AB-R2] []")
}

func TestAWideDoubtSparesWhatNoCardCanChangeUnlessItExplainsTheEnd(t *testing.T) {
	var notes blame.Notes
	notes.Doubt("AB-R2:order", blame.Unless(true, "north.energy")...)
	notes.Doubts[0].Spares = []blame.Key{"*.energy"}
	j := &blame.Judge{}
	gametest.Equal(t, judge(j, notes, "north.energy", "south.life"), "undecided [AB-R2] []")
	gametest.Equal(t, judge(j, notes, "south.energy"), "broken [] [south.energy]")
	gametest.Equal(t, judge(j, notes, "south.energy", blame.Result), "undecided [AB-R2] []")
}

func TestAPointThatIsFollowedHidesNoFailedTest(t *testing.T) {
	var notes blame.Notes
	notes.Doubt("AB-R1:floor", "*.life")
	notes.Test(true, "AB-R2:order")
	for floor, order := range map[blame.Standing]blame.Standing{blame.Departed: blame.Followed, blame.Followed: blame.Unknown} {
		var e blame.Evidence
		e.Probed("AB-R1", "floor", floor)
		for range 3 {
			e.Learn(notes, []blame.Key{"north.life"})
		}
		gametest.Equal(t, e.Standing(notes.Tests[0]), fmt.Sprint(order))
	}
}

func TestTheClueThatSeldomComesWithoutTheDifferenceIsFirst(t *testing.T) {
	var common, rare blame.Notes
	common.Suspect("AB-1.1", "strike")
	rare.Suspect("AB-2.2", "ahead")
	both, keys := common.With(rare), []blame.Key{"north.life"}
	var j blame.Judge
	gametest.Equal(t, judge(&j, both, keys...), "broken [AB-1.1 AB-2.2] [north.life]")
	j.Count(common, nil)
	j.Count(both, keys)
	gametest.Equal(t, judge(&j, both, keys...), "broken [AB-2.2 AB-1.1] [north.life]")
}

func TestPositionsDifferByTheirSmallestKeys(t *testing.T) {
	type creature struct {
		Card    string `json:"card"`
		Arrived bool   `json:"arrived"`
	}
	type side struct {
		Lanes []creature `json:"lanes"`
		Hand  []string   `json:"hand"`
	}
	type position struct {
		North side `json:"north"`
	}
	ours := position{side{[]creature{{"Imp", true}, {}}, []string{"A", "B"}}}
	theirs := position{side{[]creature{{"imp", false}, {}, {"Elf", false}}, []string{"B", "A"}}}
	style := notation.Style{Unordered: []string{"hand"}, Omitted: []string{"arrived"}}
	gametest.Equal(t, blame.Differ(style, reflect.ValueOf(ours), reflect.ValueOf(theirs)), "[north.lanes.3.card]")
}

// A misspelt point would be probed by nothing, and so excuse for ever.
func TestEachDoubtNamesPointsThatAreProbed(t *testing.T) {
	named := regexp.MustCompile(`"([A-Z]+-R\d+):([a-z0-9,-]+)["/]`)
	for _, game := range games.All() {
		paths, _ := filepath.Glob("../games/" + game.Name + "test/*.go")
		found := 0
		for _, path := range paths {
			for _, match := range named.FindAllStringSubmatch(string(gametest.File(t, path)), -1) {
				for point := range strings.SplitSeq(match[2], ",") {
					found++
					if !slices.Contains(suite.Points(game, core.RuleID(match[1])), point) {
						t.Errorf("%s: nothing probes %s:%s", path, match[1], point)
					}
				}
			}
		}
		if found == 0 {
			t.Errorf("%s has no doubts", game.Name)
		}
	}
}

func TestAStarAtTheStartOfAKeyIsASide(t *testing.T) {
	for other, want := range map[blame.Key]string{"north": "true", "south.lanes.1": "true", "south.life": "false", "turn": "false"} {
		gametest.Equal(t, blame.Key("*.lanes").Overlaps(other), want)
	}
}
