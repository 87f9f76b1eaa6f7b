package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

const (
	protocol = 1
	gameName = "wyrdstone"
	maxLine  = 16<<20 + len("\r\n")
)

// A request has no field for the cards and options of a load, since both are built in.
type request struct {
	ID       json.RawMessage `json:"id"`
	Op       string          `json:"op"`
	Game     string          `json:"game"`
	Position json.RawMessage `json:"position"`
	Player   string          `json:"player"`
	Action   string          `json:"action"`
}

type object = map[string]any

type server struct {
	rules *rules
	game  *game // Nil until a load succeeds.
}

// serve answers each line of in with one write to out, until in ends.
func (s *server) serve(in io.Reader, out io.Writer) error {
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLine)
	replies := json.NewEncoder(out)
	for lines.Scan() {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		if err := replies.Encode(s.reply(lines.Bytes())); err != nil {
			return err
		}
	}
	return lines.Err()
}

func (s *server) reply(line []byte) object {
	var req request
	if err := json.Unmarshal(line, &req); err != nil {
		return object{"id": req.ID, "error": err.Error()}
	}
	reply := s.answer(req)
	reply["id"] = req.ID
	return reply
}

func (s *server) answer(req request) object {
	switch req.Op {
	case "hello":
		offer := object{"cards": cardNames()}
		return object{"protocol": protocol, "games": object{gameName: offer}}
	case "load":
		return s.load(req)
	case "actions", "apply", "position":
		return s.play(req)
	}
	return object{"unsupported": fmt.Sprintf("there is no op %q", req.Op)}
}

// load keeps the current game if it cannot read the new one.
func (s *server) load(req request) object {
	if req.Game != gameName {
		return object{"unsupported": fmt.Sprintf("there is no game %q", req.Game)}
	}
	g, err := loadGame(req.Position, s.rules)
	var unknown unknownCardError
	if errors.As(err, &unknown) || errors.Is(err, errTooManyLanes) {
		return object{"unsupported": err.Error()}
	}
	if err != nil {
		return object{"error": err.Error()}
	}
	s.game = g
	return object{}
}

// play answers the requests that need a game.
func (s *server) play(req request) object {
	switch {
	case s.game == nil:
		return object{"error": "no game is loaded"}
	case req.Op == "actions":
		return object{"player": s.game.Active, "actions": s.game.actions()}
	case req.Op == "position":
		return object{"position": s.game}
	}
	if err := s.game.apply(req.Player, req.Action); err != nil {
		return object{"refused": object{"reason": err.Error()}}
	}
	return object{}
}
