package main

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/pflag"

	"github.com/duelrules/duelrules/internal/gametest"
)

var shellWords = regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`)

// output runs a command line in this process, and returns its standard output.
func output(t testing.TB, line string) string {
	t.Helper()
	var args []string
	for _, word := range shellWords.FindAllString(line, -1) {
		args = append(args, strings.Trim(word, `"'`))
	}
	var stdout, stderr strings.Builder
	root := newRoot()
	root.SetArgs(args)
	root.SetOut(&stdout)
	root.SetErr(&stderr)
	if run(t.Context(), root) == 2 {
		t.Errorf("duelrules %s: %s", line, &stderr)
	}
	return stdout.String()
}

func decoded(t *testing.T, text string) (value any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// within returns got without the keys that want lacks: a later version may add some.
func within(want, got any) any {
	switch want := want.(type) {
	case map[string]any:
		kept := map[string]any{}
		object, _ := got.(map[string]any)
		for key := range want {
			kept[key] = within(want[key], object[key])
		}
		return kept
	case []any:
		list, _ := got.([]any)
		for i := range min(len(want), len(list)) {
			list[i] = within(want[i], list[i])
		}
	}
	return got
}

// The files of testdata/format1, and what they must give, are never rewritten.
func TestFilesOfFormat1OpenAlike(t *testing.T) {
	for _, game := range gameNames() {
		t.Run(game, func(t *testing.T) {
			t.Chdir("../../testdata/format1/" + game)
			for want, line := range map[string]string{
				"game":     "resolve game.json",
				"position": "resolve position.json",
				"cards":    "cards " + game + " --own --cards cards.json",
				"sheet":    "cards " + game + " --own --cards cards.csv",
				"deck":     "deck " + game + " deck.txt --cards cards.json",
			} {
				gives(t, line, string(gametest.File(t, "want/"+want+".json")))
			}
			t.Chdir("real-cards")
			for _, name := range []string{"finished.json", "unfinished.json"} {
				gives(t, "resolve "+name, string(gametest.File(t, "want/"+name)))
			}
			gives(t, "audit records.jsonl", `{"games": 3, "agreed": 3, "unreadable": 0}`)
		})
	}
}

// The list was written for an engine that takes Piercing for Crushing.
func TestAListOfKnownFailuresOfFormat1StillHolds(t *testing.T) {
	const list = "../../testdata/format1/known-failing.txt"
	gives(t, `conform shardbound --rule SHARD-4.6 --engine "tamper piercing crushing" --known-failing `+list,
		`{"failed": 0, "known_failing": 12}`)
}

// gives wants the JSON of a command line to have some keys.
func gives(t *testing.T, line, keys string) {
	t.Helper()
	wanted := decoded(t, keys)
	if diff := cmp.Diff(wanted, within(wanted, decoded(t, output(t, line+" --format json")))); diff != "" {
		t.Errorf("%s (-want +got):\n%s", line, diff)
	}
}

func TestPlaythroughsAreCurrent(t *testing.T) {
	t.Chdir("../../testdata")
	for _, game := range gameNames() {
		gametest.Generated(t, "playthroughs/"+game+".txt", output(t, "resolve format1/"+game+"/game.json"))
	}
}

func keysOf(prefix string, value any) (keys []string) {
	switch value := value.(type) {
	case map[string]any:
		for key, inner := range value {
			// These hold data by name, or the games' own forms, which go.txt records.
			keys = append(keys, prefix+key)
			if !strings.Contains(" endings lengths played position view deck cards ", " "+key+" ") {
				keys = append(keys, keysOf(prefix+key+".", inner)...)
			}
		}
	case []any:
		for _, item := range value {
			keys = append(keys, keysOf(prefix, item)...)
		}
	}
	return keys
}

func TestRecordsOfTheCommandsAreCurrent(t *testing.T) {
	t.Chdir("../..")
	var lines []string
	for _, command := range newRoot().Commands() {
		lines = append(lines, command.Name())
		command.Flags().VisitAll(func(f *pflag.Flag) { lines = append(lines, command.Name()+" --"+f.Name) })
		if command.Example == "" {
			t.Errorf("%s has no example in its help", command.Name())
		}
	}
	for _, line := range []string{
		"combat shardbound 1700 1200", "combat shardbound 1700 facedown", "combat wyrdstone 4/10 3/9",
		"combat shardbound 2000|2000 set", "combat sharedboard 3/2|3/2 1/3,guard", "combat wyrdstone --turn 52",
		"solve examples/positions/shardbound-lethal.json", "resolve examples/positions/shardbound.json decline",
		"table sharedboard", "rules SHARD-R2", "conform --rule WYRD-7.1", "cards wyrdstone",
		"deck sharedboard testdata/format1/sharedboard/deck.txt --option sharedboard_cards=2",
		"resolve testdata/format1/shardbound/game.json", "resolve examples/positions/shardbound.json --as north",
		"resolve testdata/series/sharedboard.json",
		`conform wyrdstone --written --option wrath_first=true`, `conform --written --engine "go run ./examples/engine"`,
		"simulate wyrdstone --games 1 --played --bots search,random --effort 1",
		`compare wyrdstone --games 1 --engine "duelrules engine"`,
		"audit examples/records/wyrdstone.json", "audit examples/records/sharedboard.json",
	} {
		lines = append(lines, keysOf(strings.Fields(line)[0]+" JSON ", decoded(t, output(t, line+" --format json")))...)
	}
	gametest.Promised(t, "api/commands.txt", lines)
}

var (
	transcript  = regexp.MustCompile("(?ms)^```console\n(.*?)^```")
	prompt      = regexp.MustCompile(`(?m)^\$ (?:go run \./cmd/)?duelrules (.*)\n`)
	link        = regexp.MustCompile(`\]\(([^)#:]+)[)#]`)
	goBlock     = regexp.MustCompile("(?ms)^```go\n(package .*?)^```")
	pythonBlock = regexp.MustCompile("(?ms)^```python\n(.*?)^```")
)

// A console block shows real output; a line "…" stands for any lines.
func TestTheManualIsTrue(t *testing.T) {
	t.Chdir("../..")
	pages := []string{"README.md", "CONTRIBUTING.md", "CHANGELOG.md"}
	entries, _ := os.ReadDir("docs")
	for _, entry := range entries {
		if !entry.IsDir() {
			pages = append(pages, "docs/"+entry.Name())
		}
	}
	for _, page := range pages {
		text := string(gametest.File(t, page))
		for _, block := range transcript.FindAllStringSubmatch(text, -1) {
			shown := prompt.Split(block[1], -1)[1:]
			for i, command := range prompt.FindAllStringSubmatch(block[1], -1) {
				pattern := strings.ReplaceAll(regexp.QuoteMeta(shown[i]), "…\n", "(?s:.*)")
				if got := output(t, command[1]); !regexp.MustCompile(`\A` + pattern + `\z`).MatchString(got) {
					t.Errorf("%s: duelrules %s now prints:\n%s", page, command[1], got)
				}
			}
		}
		for _, target := range link.FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(page[:strings.LastIndex(page, "/")+1] + target[1]); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
		for _, program := range goBlock.FindAllStringSubmatch(text, -1) {
			if !strings.HasSuffix(string(gametest.File(t, "examples/quick/main.go")), program[1]) {
				t.Errorf("%s: its program is not that of examples/quick", page)
			}
		}
		for _, script := range pythonBlock.FindAllStringSubmatch(text, -1) {
			if !strings.HasSuffix(string(gametest.File(t, "examples/python/records.py")), script[1]) {
				t.Errorf("%s: its script is not examples/python/records.py", page)
			}
		}
	}
}
