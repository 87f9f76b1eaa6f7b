package wordsearch

import (
	"slices"
	"testing"
)

func TestTheFillerIsSorted(t *testing.T) {
	if !slices.IsSorted(filler) {
		t.Error("a binary search would miss some of it")
	}
}

func TestAWordsFormsShareAStem(t *testing.T) {
	for _, forms := range [][]string{
		{"flip", "flips", "flipped", "flipping"},
		{"ability", "abilities"},
		{"sacrifice", "sacrifices", "sacrificed", "sacrificing"},
		{"pass", "passes", "passed"},
		{"pay", "pays", "paying", "paid"},
		{"die", "dies", "dying"},
	} {
		for _, form := range forms {
			if stem(form) != stem(forms[0]) {
				t.Errorf("%s has the stem %s, and %s has %s", form, stem(form), forms[0], stem(forms[0]))
			}
		}
	}
}

func TestScoresRiseWithWhatMatches(t *testing.T) {
	scores := Scores([]Entry{
		{Text: "A coin is tossed."},
		{Text: "The Dust is public."},
		{Text: "A creature comes back from the Dust.", SearchWords: "zombie"},
	}, "Can my zombies leave the graveyard?")
	if scores[0] != 0 || scores[1] <= 0 || scores[2] <= scores[1] {
		t.Errorf("the scores are %v", scores)
	}
}
