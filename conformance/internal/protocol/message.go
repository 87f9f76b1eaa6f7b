// Package protocol carries core.Engine over lines of JSON, in both directions.
// docs/protocol.md is its specification.
package protocol

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/textfile"
)

// Version is that of the protocol.
const Version = 1

// ruleIDs is the one ability that is no interface.
const ruleIDs = "rule_ids"

type request struct {
	ID       json.RawMessage `json:"id,omitempty"`
	Op       string          `json:"op"`
	Protocol int             `json:"protocol,omitempty"`
	Game     string          `json:"game,omitempty"`
	core.Setup
	Position   json.RawMessage `json:"position,omitempty"`
	North      json.RawMessage `json:"north,omitempty"`
	South      json.RawMessage `json:"south,omitempty"`
	Seed       json.RawMessage `json:"seed,omitempty"`
	Player     *core.Player    `json:"player,omitempty"`
	Action     string          `json:"action,omitempty"`
	Deck       json.RawMessage `json:"deck,omitempty"`
	Collection []string        `json:"collection,omitzero"`
}

type reply struct {
	ID json.RawMessage `json:"id,omitempty"`

	Error       *string       `json:"error,omitempty"`
	Unsupported *string       `json:"unsupported,omitempty"`
	Refused     *core.Refusal `json:"refused,omitempty"`

	Protocol int              `json:"protocol,omitempty"`
	Games    map[string]offer `json:"games,omitempty"`
	Player   *core.Player     `json:"player,omitempty"`
	Actions  []string         `json:"actions,omitzero"`
	Position json.RawMessage  `json:"position,omitempty"`
	View     json.RawMessage  `json:"view,omitempty"`
	Events   events           `json:"events,omitzero"`
	Previews json.RawMessage  `json:"previews,omitempty"`
	Faults   []core.Refusal   `json:"faults,omitzero"`
	Outcome  *core.Outcome    `json:"outcome,omitempty"`
}

// events are written whole. Of another engine's, only the keys that the suite needs are read:
// it may use the others for something of its own.
type events []core.Event

// UnmarshalJSON implements json.Unmarshaler.
func (list *events) UnmarshalJSON(data []byte) error {
	var told []struct {
		Player             core.Player
		Card, Text, Masked string
		Private            any
	}
	err := json.Unmarshal(data, &told)
	*list = events{}
	for _, e := range told {
		event := core.Event{Player: e.Player, Card: e.Card, Text: e.Text, Masked: e.Masked, Private: e.Private == true}
		*list = append(*list, event)
	}
	return err
}

// An offer is what an engine says of one of its games.
type offer struct {
	Abilities  []string                   `json:"abilities"`
	Options    map[string]json.RawMessage `json:"options"`
	Settable   []string                   `json:"settable"`
	Vocabulary []string                   `json:"vocabulary"`
	Cards      []string                   `json:"cards,omitempty"`
}

var errLongLine = fmt.Errorf("a line is %w", textfile.ErrTooLarge)

// readLine returns the next line that is not blank. After errLongLine the rest
// of that line is still to come.
func readLine(r *bufio.Reader) (line []byte, err error) {
	for {
		part, err := r.ReadSlice('\n')
		if len(line)+len(bytes.TrimRight(part, "\r\n")) > limit.FileBytes {
			if err == nil {
				_ = r.UnreadByte() // the line's end, just read
			}
			return nil, errLongLine
		}
		line = append(line, part...)
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
		case len(bytes.TrimSpace(line)) > 0:
			return bytes.TrimPrefix(line, []byte("\ufeff")), nil
		case err != nil:
			return nil, err
		default:
			line = line[:0]
		}
	}
}

func skipLine(r *bufio.Reader) {
	for err := bufio.ErrBufferFull; errors.Is(err, bufio.ErrBufferFull); {
		_, err = r.ReadSlice('\n')
	}
}

func writeLine(w io.Writer, message any) error { return json.NewEncoder(w).Encode(message) }
