package practice

import (
	"fmt"
	"strings"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// recentSteps is more moves than two turns have.
const recentSteps = 100

// A lastTurn is the bot's latest turn, as the person saw it, in three lengths.
type lastTurn struct {
	bot core.Player
	// all has every event, deeds the first of each move and of each card that acted, and moves the
	// first of each move.
	all, deeds, moves []string
}

func (d *Duel) lastTurn() lastTurn {
	t := lastTurn{bot: d.Human.Opponent()}
	isBotsTurn := false
	for entry := range d.LogFor(d.Human, max(0, d.Steps()-recentSteps)) {
		for i, e := range entry.Events {
			if e.Kind == "turn" {
				isBotsTurn = e.Player == t.bot
			}
			switch {
			case e.Kind == "turn" && isBotsTurn:
				t = lastTurn{bot: t.bot}
			case isBotsTurn && e.Kind != "phase":
				t.add(entry, i)
			}
		}
	}
	return t
}

func (t *lastTurn) add(entry anygame.Entry, i int) {
	e := entry.Events[i]
	text := strings.TrimPrefix(strings.TrimPrefix(e.Text, t.bot.String()+" "), t.bot.String()+"'s ")
	t.all = append(t.all, text)
	if i == 0 {
		t.moves = append(t.moves, text)
	}
	if i == 0 || e.Source.Card != "" && e.Source != entry.Events[i-1].Source {
		t.deeds = append(t.deeds, text)
	}
}

// tell returns the longest telling that has at most some lines. The narration above has all of it.
func (t lastTurn) tell(lines int) string {
	if len(t.all) == 0 {
		return ""
	}
	for _, parts := range [][]string{t.all, t.deeds} {
		if text := t.join(parts, 0); len(parts) > 0 && linesOf(text) <= lines {
			return text
		}
	}
	for kept := len(t.moves); ; kept-- {
		text := t.join(t.moves[:kept], max(len(t.deeds), 1)-kept)
		if kept <= 1 || linesOf(text) <= lines {
			return text
		}
	}
}

func (t lastTurn) join(parts []string, untold int) string {
	more := prose.If(untold > 0, fmt.Sprintf(" (+%d above)", untold))
	return printer.Wrap(fmt.Sprintf("%v's turn: %s.%s", t.bot, strings.Join(parts, "; "), more), prose.Width)
}
