// Referee runs a duel as a server would. It takes lines such as "north end turn", and answers
// with a line of JSON for each player and for the onlookers, holding only what they may know.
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
	record *shardbound.Record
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
	record, err := shardbound.StartRecord(nil, shardbound.Options{}, north, south, seed)
	if err != nil {
		return err
	}
	t := &table{record, json.NewEncoder(out)}
	for start := range record.Log(0) {
		err = t.tell(start.Events)
	}
	for lines := bufio.NewScanner(in); err == nil && !record.State().Outcome().Over() && lines.Scan(); {
		who, action, _ := strings.Cut(lines.Text(), " ")
		var player core.Player
		err = player.UnmarshalText([]byte(who))
		if err == nil {
			err = t.take(player, action)
		}
	}
	return err
}

func (t *table) take(player core.Player, action string) error {
	events, err := t.record.Apply(player, action)
	if err != nil { // it has changed nothing, and names no hidden card
		return t.out.Encode(message{To: player, Error: err.Error()})
	}
	return t.tell(events)
}

func (t *table) tell(events core.Events) error {
	game := t.record.Game()
	for seat, seen := range events.BySeat() {
		view := game.View(seat)
		m := message{To: seat, Events: seen, View: &view}
		if seat == game.ToAct() {
			m.Actions = game.Actions(nil)
		}
		if err := t.out.Encode(m); err != nil {
			return err
		}
	}
	return nil
}
