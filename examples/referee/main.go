// Referee runs a duel as a server would. It takes lines such as "north end turn",
// and answers with a line of JSON for each player, holding only what they may know.
package main

import (
	"bufio"
	"encoding/json"
	"io"
	"log"
	"os"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/shardbound"
)

type message struct {
	To      core.Player         `json:"to"`
	Error   string              `json:"error,omitempty"`
	Events  []core.Event        `json:"events,omitempty"`
	View    *shardbound.View    `json:"view,omitempty"`
	Actions []shardbound.Action `json:"actions,omitempty"`
}

type table struct {
	game   *shardbound.Game
	events []core.Event // since the last update
	out    *json.Encoder
}

func main() {
	// A real server takes its seed from crypto/rand: whoever knows it knows the decks.
	if err := serve(os.Stdin, os.Stdout, 1); err != nil {
		log.Fatal(err)
	}
}

func serve(in io.Reader, out io.Writer, seed uint64) error {
	north, south := shardbound.SampleDecks()
	matchup, err := shardbound.NewMatchup(nil, shardbound.Options{}, north, south)
	if err != nil {
		return err
	}
	t := &table{out: json.NewEncoder(out)}
	t.game = matchup.Start(seed, func(e core.Event) { t.events = append(t.events, e) })
	err = t.update()
	for lines := bufio.NewScanner(in); err == nil && !t.game.Outcome().Over() && lines.Scan(); {
		who, text, _ := strings.Cut(lines.Text(), " ")
		var player core.Player
		err = player.UnmarshalText([]byte(who))
		if err == nil {
			err = t.take(player, text)
		}
	}
	return err
}

func (t *table) take(player core.Player, text string) error {
	action, err := t.game.ParseAction(text)
	if err == nil {
		err = t.game.Apply(player, action)
	}
	if err != nil { // it has changed nothing, and names no hidden card
		return t.out.Encode(message{To: player, Error: err.Error()})
	}
	return t.update()
}

func (t *table) update() error {
	for _, player := range []core.Player{core.North, core.South} {
		view := t.game.View(player)
		m := message{To: player, View: &view}
		for _, event := range t.events {
			if !event.Private || event.Player == player {
				m.Events = append(m.Events, event.For(player))
			}
		}
		if player == t.game.ToAct() {
			m.Actions = t.game.Actions(nil)
		}
		if err := t.out.Encode(m); err != nil {
			return err
		}
	}
	t.events = nil
	return nil
}
