package board

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/combat"
	"github.com/duelrules/duelrules/internal/session"
)

// Narrate returns a move and its events as a viewer, or nil for the referee, may
// know them. The text of the opponent's move is left out: it can name a hidden card.
func Narrate(entry session.Entry, viewer *core.Player) string {
	var lines []string
	if entry.Action != "" && (viewer == nil || *viewer == entry.Player) {
		lines = append(lines, fmt.Sprintf("%v: %s", entry.Player, entry.Action))
	}
	for _, e := range entry.Seen(viewer) {
		lines = append(lines, fmt.Sprintf("  %-10s  %s", e.Rule, e.Text))
	}
	return strings.Join(lines, "\n")
}

// Menu returns the legal actions, each with what its attacks would do.
func Menu(s *session.Session, numbered bool) string {
	player, actions := s.Legal()
	lines := make([]string, len(actions))
	for i, action := range actions {
		if lines[i] = "  " + action; numbered {
			lines[i] = fmt.Sprintf("%3d  %s", i+1, action)
		}
		if label := foresee(s, player, action); label != "" {
			lines[i] += "  [" + label + "]"
		}
	}
	return strings.Join(lines, "\n")
}

func foresee(s *session.Session, player core.Player, action string) string {
	data, err := s.Engine.(core.Previewer).Preview(player, action)
	previews := reflect.New(reflect.SliceOf(s.Game.Preview))
	if err != nil || json.Unmarshal(data, previews.Interface()) != nil {
		return "" // it is no attack
	}
	return combat.Foresee(previews.Elem().Interface())
}
