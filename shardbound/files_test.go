package shardbound_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/shardbound"
)

func inUTF16(text string, bigEndian bool) string {
	var b []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		b = append(b, byte(unit), byte(unit>>8))
		if bigEndian {
			b[len(b)-2], b[len(b)-1] = b[len(b)-1], b[len(b)-2]
		}
	}
	return string(b)
}

func TestSheetsReadAlike(t *testing.T) {
	want := []shardbound.Card{
		{Name: "Épée", Power: 1800, Guard: 900, Level: 4, Keywords: []shardbound.Keyword{"piercing", "crushing"}},
	}
	const clean = "name,level,power,guard,keywords\nÉpée,4,1800,900,piercing/crushing\n"
	for name, file := range map[string]string{
		"clean":               clean,
		"byte-order mark":     "\ufeff" + clean,
		"CRLF":                strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR, no last end":     strings.Replace(strings.TrimSpace(clean), "\n", "\r", 1),
		"UTF-16":              inUTF16("\ufeff"+strings.ReplaceAll(clean, ",", "\t"), false),
		"UTF-16, big-endian":  inUTF16("\ufeff"+clean, true),
		"title and gaps":      "sep=,\nMy \"best, cards\n\n,,,\n" + strings.Replace(clean, "\n", "\n,,\n\n", 1),
		"synonyms, any order": "DEF ; Stars;Card_Name; Keyword ;ATK (printed);Notes\n900; ★★★★ ; Épée ;Piercing, Crushing;1.800;\"two\nlines\"\n",
		"grouped":             "name,level,power,guard,keywords\nÉpée,4.0,\"1,800\",900.00, \"piercing, crushing\" ,,\n",
		"spaced":              "name;level;power;guard;keywords\nÉpée;4;1\u00a0800;900,0;piercing crushing\n",
		"repeats":             clean + clean,
	} {
		got, _, err := shardbound.SampleCards().Parse([]byte(file))
		if err != nil || !reflect.DeepEqual(want, got) {
			t.Errorf("%s: %v, %+v", name, err, got)
		}
	}
}

func TestARowOfTotalsIsNoCard(t *testing.T) {
	cards, notes, err := shardbound.SampleCards().Parse([]byte("name,power,guard\nA,1,2\nB,3,4\nTotal,4,6"))
	if len(cards) != 2 || len(notes) != 2 || err != nil {
		t.Errorf("%v, %q, %v", cards, notes, err)
	}
}

func TestAFileAtTheLimitFitsBesideTheSamples(t *testing.T) {
	cards := make([]shardbound.Card, 20_001)
	for i := range cards {
		cards[i].Name = fmt.Sprint("Card ", i)
	}
	var samples *shardbound.Cards
	if _, err := samples.With(cards[1:]...); err != nil {
		t.Error(err)
	}
	if _, err := samples.With(cards...); err == nil || !strings.Contains(err.Error(), "limit of 20000") {
		t.Errorf("20,001 cards give %v", err)
	}
}

func TestBadSheets(t *testing.T) {
	const head = "name,power,guard,notes\n"
	gametest.Errors(t, map[string]string{
		"":                                        "header row",
		"PK\x03\x04\x00\x00":                      "the text is not UTF-8",
		"name,powr,guard\nA,1,1":                  `no column "power"; it needs name, power, guard; did you mean "power" for "powr"`,
		"name,atk,attack,guard\nA,1,1,1":          "both give the power",
		head:                                      "no card below",
		head + "A,1.5,1":                          `row 2, column B ("power"): "1.5" is no whole number`,
		head + "A,1.8E+03,1":                      "scientific notation",
		"name,power,guard,level\nA,1,1,low":       "no whole number",
		"name,type,power,guard\nB,Trap card,0,0":  `no row is a plain creature: row 2 ("Trap card")`,
		head + "A,-1,1":                           "negative",
		head + "A,1000001,1":                      "beyond the limit of 1000000",
		head + "\nA,1,":                           `row 3, column C ("guard"): the cell is blank`,
		head + ",1,1":                             `column A ("name"): the cell is blank`,
		head + "A,1,1,x,y":                        "row 2, column E: \"y\" lies beyond the last column",
		head + "A,1,800,900,":                     "1,800 may be one number",
		head + "A,1,1\n a,2,1":                    `row 3, column A ("name"): row 2 has a different card`,
		head + "A,1,1,\"open\nB,1,1":              `row 2, column D ("notes"): a quotation mark`,
		head + "A\x1b[2J,1,1":                     `row 2, column A ("name"): "A\x1b[2J" holds a character`,
		"name,power,guard,level\nA,1,1,0":         "at least 1",
		"name,power,guard,level\nA,1,1,3.000":     "ambiguous",
		"name,power,guard,keywords\nA,1,1,peirce": `row 2, column D ("keywords")`,
	}, func(file string) error { _, _, err := shardbound.SampleCards().Parse([]byte(file)); return err })

}

func TestDeckLines(t *testing.T) {
	cards, _ := shardbound.NewCards(shardbound.Card{Name: "Hound"}, shardbound.Card{Name: "7 Sins"},
		shardbound.Card{Name: "Sins"},
		shardbound.Card{Name: "Unit x2"}, shardbound.Card{Name: "Agent #9"}, shardbound.Card{Name: "Spells"})
	for list, want := range map[string]string{
		"3 Hound":                              "Hound Hound Hound",
		"2x hound\nHOUND ×1":                   "Hound Hound Hound",
		"Hound x2 # mine\n// note\n- Hound":    "Hound Hound Hound",
		"\ufeffMain Deck (2):\r\n2\tHound\r\n": "Hound Hound",
		"7 Sins":                               "7 Sins",
		"2 7 Sins\n2 Sins":                     "7 Sins 7 Sins Sins Sins",
		"Unit x2\nUnit x2 x2":                  "Unit x2 Unit x2 Unit x2",
		"Agent #9 # the best":                  "Agent #9",
		"Spells\nSpells:":                      "Spells",
		`{"main": ["Hound"]}`:                  "Hound",
	} {
		deck, _, err := cards.ParseDeck([]byte(list))
		if got := strings.Join(deck.Main, " "); err != nil || got != want {
			t.Errorf("%q gives %q, %v; want %q", list, got, err, want)
		}
	}
	gametest.Errors(t, map[string]string{
		"\n-1 Hound":                 "line 2",
		"99999999999999999999 Hound": "passes the limit",
		"Sideboard:\nHound":          "has no",
		"Fusoin deck:":               `did you mean "fusion"`,
	}, func(list string) error { _, _, err := cards.ParseDeck([]byte(list)); return err })
}

func BenchmarkReadCards(b *testing.B) {
	none, _ := shardbound.NewCards()
	for _, form := range []struct{ name, head, row, tail string }{
		{"CSV", "name,level,power,guard", "\nCard %d,4,\"1,800\",900", ""},
		{"JSON", "[", `{"name": "Card %d", "level": 4, "power": 1800, "guard": 900},`, "]"},
	} {
		for _, count := range []int{2_000, 20_000} {
			var rows strings.Builder
			for i := range count {
				fmt.Fprintf(&rows, form.row, i)
			}
			file := []byte(form.head + strings.TrimSuffix(rows.String(), ",") + form.tail)
			b.Run(fmt.Sprint(form.name, "/", count), func(b *testing.B) {
				for b.Loop() {
					if _, _, err := none.Parse(file); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
