package settings_test

import (
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/settings"
)

type options struct {
	BeltSize int           `json:"belt_size"`
	Start    core.Optional `json:"start"`
	Delay    bool          `json:"delay"`
}

var list = settings.Of[options]("Toy", []core.Rule{{Options: []core.Option{
	{Name: "belt_size", Alternatives: []string{"8"}}, {Name: "start"}, {Name: "delay"},
}}})

func TestSettingsBecomeJSON(t *testing.T) {
	choices, err := list.Parse([]string{"Belt-Size=4", "belt_size=4", "start=0", "delay=Yes"})
	gametest.Equal(t, []any{string(choices.JSON()), err}, `[{"belt_size":4,"delay":true,"start":0} <nil>]`)
	gametest.Equal(t, list.Own(settings.From(map[string]any{"lanes": 3, "delay": true})), "[delay=true]")
}

func TestBadSettings(t *testing.T) {
	gametest.Errors(t, map[string]string{
		"belt=1":             `unknown Toy option "belt"`,
		"belt_size":          "as in belt_size=8",
		"belt_size=0":        "cannot be 0",
		"delay=2":            "expected yes or no",
		"delay=no delay=yes": "given twice",
	}, func(text string) error { _, err := list.Parse(strings.Fields(text)); return err })
}
