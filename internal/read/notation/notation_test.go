package notation_test

import (
	"reflect"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/notation"
)

type entry struct {
	Card     string   `json:"card"`
	Change   int      `json:"power_change"`
	Attacked bool     `json:"attacked"`
	Parts    []string `json:"parts"`
}

func parse(text string) (list []entry, err error) {
	err = notation.Parse(text, reflect.ValueOf(&list).Elem())
	return list, err
}

func TestTextReadsBack(t *testing.T) {
	for _, text := range []string{
		"empty", "2 x Hound, _, Wall", `"Bram, the Wall" (power change -3, attacked, parts [A, B])`, `"Pebble 1..3"`,
	} {
		list, err := parse(text)
		gametest.Equal(t, []any{notation.Text(list), err}, "["+text+" <nil>]")
	}
}

func TestStyles(t *testing.T) {
	list, _ := parse("Pebble 2..3, A (attacked), any")
	v := reflect.ValueOf(list)
	gametest.Equal(t, notation.Style{Unordered: []string{"hand"}, Omitted: []string{"attacked"}}.Format("hand", v),
		"A, Pebble 2, Pebble 3")
	gametest.Equal(t, notation.Style{KeepUnnamed: true}.Format("", v), "Pebble 2, Pebble 3, A (attacked), _")
}

func TestBadLists(t *testing.T) {
	gametest.Errors(t, map[string]string{
		"A,,B":               "missing",
		"A (":                "brackets",
		"A (atacked)":        `did you mean "attacked"`,
		"A (power change x)": "whole number",
	}, func(text string) error { _, err := parse(text); return err })
}
