package anygame_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/gametest"
)

func found(t *testing.T, query string) (ids []string) {
	t.Helper()
	rules, err := anygame.SearchRules(rulesets, query)
	if err != nil {
		t.Errorf("%s: %v", query, err)
	}
	for _, rule := range rules {
		ids = append(ids, string(rule.ID))
	}
	return ids
}

func rowsOf(t *testing.T, path string) (rows [][]string) {
	for line := range strings.Lines(string(gametest.File(t, path))) {
		rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
	}
	return rows
}

func TestAPlayersWordsFindTheRuleFirst(t *testing.T) {
	for query, want := range map[string]string{
		"can I flip and attack?":                        "SHARD-R5",
		"shardbound hand":                               "SHARD-2.11",
		"In Shardbound, how many tributes for level 7?": "SHARD-R1",
		"Wyrdstone's summoning sickness":                "WYRD-R5",
		"sharedboard GRAVEYARD":                         "BOARD-5.6",
		"sharedboard unused mana":                       "BOARD-R5",
		"sharedboard mulliganing":                       "BOARD-2.4 BOARD-2.5",
		"level-5 tribute":                               "SHARD-R1",
		"wyrdstone when is it a draw":                   "WYRD-8.3",
		"does piercing work on face-down":               "SHARD-4.6",
		"In Destiny’s Divide, is there a graveyard?":    "BOARD-5.6",
		"what does SHARD-4.8 mean?":                     "SHARD-4.8",
	} {
		if got := found(t, query); len(got) == 0 || !slices.Contains(strings.Fields(want), got[0]) {
			t.Errorf("%s finds %v, want %s first", query, got, want)
		}
	}
}

// The questions and their rules are model-written and model-labelled. docs/questions.md has the figure.
func TestMostQuestionsFindTheirRuleAmongTheFirstThree(t *testing.T) {
	rows := rowsOf(t, "testdata/fresh.tsv")
	answered := 0
	for _, row := range rows {
		got := found(t, row[0]+" "+row[1])
		isWanted := func(id string) bool { return slices.Contains(strings.Fields(row[2]), id) }
		if slices.ContainsFunc(got[:min(3, len(got))], isWanted) {
			answered++
		} else {
			t.Logf("%s finds %v, want %s", row[1], got, row[2])
		}
	}
	t.Logf("%d of %d questions are answered", answered, len(rows))
	if 100*answered < 80*len(rows) {
		t.Errorf("%d of %d questions are answered, want 80%%", answered, len(rows))
	}
}

func TestEveryRuleHasSearchWords(t *testing.T) {
	for _, ruleset := range rulesets {
		for _, rule := range ruleset.Rules() {
			if rule.SearchWords == "" {
				t.Errorf("%s has no search words", rule.ID)
			}
		}
	}
}
