package board

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/internal/write/prose"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

// A Face is any game's card in words.
type Face struct{ Name, Kind, Stats, Text string }

// FaceOf words a card of any game's type.
func FaceOf(card any) (f Face) {
	var stats []string
	add := func(due bool, format string, args ...any) {
		if due {
			stats = append(stats, fmt.Sprintf(format, args...))
		}
	}
	switch c := card.(type) {
	case shardbound.Card:
		f.Kind, f.Text = string(c.Kind), c.Text()
		add(c.Level > 0, "%d/%d, level %d", c.Power, c.Guard, c.Level)
		add(c.Element != "", "%s", c.Element)
	case wyrdstone.Card:
		f.Kind, f.Text = string(c.Kind), c.Text()
		add(c.Health > 0, "%d/%d", c.Attack, c.Health)
		add(c.Costs != wyrdstone.Energy{}, "Neutral: %s", written(c.Costs))
		add(c.Element == wyrdstone.Neutral && c.Costs == wyrdstone.Energy{}, "Neutral: %d of each", c.Cost)
		add(c.Element != wyrdstone.Neutral && c.Element != "", "%s %d", prose.Capital(string(c.Element)), c.Cost)
	case sharedboard.Card:
		f.Kind, f.Text = string(c.Kind), c.Text()
		add(c.Health > 0, "%d/%d", c.Attack, c.Health)
		add(c.Life > 0, "%d life", c.Life)
		add(c.Life == 0, "cost %d", c.Cost)
	}
	f.Name, f.Stats = spec.NameOf(card), strings.Join(stats, ", ")
	return f
}

func (f Face) String() string {
	return strings.TrimSpace(fmt.Sprintf("%s (%s). %s", f.Name, strings.TrimSuffix(f.Kind+": "+f.Stats, ": "), f.Text))
}

// Cells returns a card's keys and their values, but for those that only its text shows.
func Cells(card any) (keys, cells []string) {
	for _, m := range jsonkey.Members(reflect.ValueOf(card)) {
		if slices.Contains([]string{"effects", "recipe", "trigger", "min_power"}, m.Key) {
			continue
		}
		cell := ""
		if m.Value.Kind() == reflect.String || m.Value.Kind() == reflect.Int {
			cell = fmt.Sprint(m.Value.Interface())
		} else if !notation.Blank(m.Value) {
			cell = written(m.Value.Interface())
		}
		keys, cells = append(keys, m.Key), append(cells, cell)
	}
	return append(keys, "text"), append(cells, FaceOf(card).Text)
}
