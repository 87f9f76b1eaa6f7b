// Package board draws a game, and words its cards and actions, for people.
package board

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/session"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/internal/write/prose"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

// A drawing is the lines of a board.
type drawing struct {
	lines []string
	cards any // a slice of the game's type
}

func (d *drawing) line(format string, args ...any) {
	d.lines = append(d.lines, fmt.Sprintf(format, args...))
}

// zone adds a zone's cards, unless it shows none.
func (d *drawing) zone(title string, names []string) {
	if len(names) > 0 {
		text := notation.Style{Unordered: []string{""}}.Format("", reflect.ValueOf(names))
		d.lines = append(d.lines, strings.ReplaceAll(prose.Wrap("  "+title+": "+text, prose.Width-2), "\n", "\n  "))
	}
}

func find[Card any](d *drawing, name string) Card {
	cards := d.cards.([]Card)
	return cards[slices.IndexFunc(cards, func(c Card) bool { return spec.NameOf(c) == name })]
}

// remarks returns the words whose condition holds, each after a comma.
func remarks(pairs ...any) (text string) {
	for pair := range slices.Chunk(pairs, 2) {
		if pair[0].(bool) {
			text += ", " + pair[1].(string)
		}
	}
	return text
}

// Draw returns a game's board as a viewer sees it or, if that is nil, with each
// side as its own player does.
func Draw(s *session.Session, viewer *core.Player) string {
	d := &drawing{cards: s.Cards}
	for _, p := range [...]core.Player{core.North, core.South} {
		eyes, view := p, reflect.New(s.Game.View)
		if viewer != nil {
			eyes = *viewer
		}
		_ = json.Unmarshal(s.View(eyes), view.Interface()) // our own JSON
		switch v := view.Interface().(type) {
		case *shardbound.View:
			d.shardbound(v, p)
		case *wyrdstone.View:
			d.wyrdstone(v, p)
		case *sharedboard.View:
			d.sharedboard(v, p)
		}
	}
	if outcome := s.Outcome(); outcome.Over() {
		d.line("\nThe end: %v (%s).", outcome, outcome.Rule)
	}
	return strings.Join(d.lines, "\n")
}
