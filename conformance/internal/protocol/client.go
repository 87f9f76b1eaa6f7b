package protocol

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// Patience is how long an engine is waited for.
type Patience struct {
	// Start is the time until it has said hello, and Reply that for each later answer.
	Start, Reply time.Duration
	// Starting, unless nil, is called each time that it is started, and its result when that is over.
	Starting func() (done func())
}

// A Client talks to an engine that is a command. After a [Fault] it starts the
// command again. It is not safe for concurrent use.
type Client struct {
	ctx      context.Context
	command  string
	patience Patience
	process  *process // nil when it is not running
	offers   map[string]offer
	sent     int
	closed   bool
}

// Dial starts a command in the system's shell, and shakes hands. The engine is
// stopped when ctx ends during a request, and by Close.
func Dial(ctx context.Context, command string, patience Patience) (*Client, error) {
	c := &Client{ctx: ctx, command: command, patience: patience}
	return c, c.connect()
}

// Close stops the engine for good.
func (c *Client) Close() {
	c.closed = true
	if c.process != nil {
		c.process.stop(c.ctx, grace)
		c.process = nil
	}
}

func (c *Client) connect() (err error) {
	if c.patience.Starting != nil {
		done := c.patience.Starting()
		defer done()
	}
	if c.process, err = start(c.command); err != nil {
		return err
	}
	r, err := c.call(request{Op: "hello", Protocol: Version})
	c.offers = r.Games
	switch {
	case c.process == nil:
		return err
	case err != nil:
		return c.fault(`refused "hello": %v`, err)
	case r.Protocol != Version:
		return c.fault("speaks protocol %d, and this is protocol %d", r.Protocol, Version)
	}
	return nil
}

func (c *Client) fault(format string, args ...any) error {
	defer func() { c.process = nil }()
	return c.process.fault(format, args...)
}

// answers are the keys that a successful reply must have, by op.
var answers = map[string]func(reply) (string, bool){
	"hello": func(r reply) (string, bool) { return "games", len(r.Games) > 0 },
	"actions": func(r reply) (string, bool) {
		return `player" and "actions`, r.Actions != nil && (r.Player != nil || len(r.Actions) == 0)
	},
	"position":   func(r reply) (string, bool) { return "position", len(r.Position) > 0 && r.Position[0] == '{' },
	"view":       func(r reply) (string, bool) { return "view", r.View != nil },
	"events":     func(r reply) (string, bool) { return "events", r.Events != nil },
	"preview":    func(r reply) (string, bool) { return "previews", r.Previews != nil },
	"check_deck": func(r reply) (string, bool) { return "faults", r.Faults != nil },
	"series":     func(r reply) (string, bool) { return "outcome", r.Outcome != nil },
}

func (c *Client) call(q request) (r reply, err error) {
	if c.closed {
		return r, errors.New("the engine's command has been closed")
	}
	if err := c.ctx.Err(); err != nil && c.process == nil {
		return r, err
	}
	if c.process == nil {
		if err := c.connect(); err != nil {
			return r, err
		}
	}
	c.sent++
	q.ID = json.RawMessage(strconv.Itoa(c.sent))
	timeout := c.patience.Reply
	if q.Op == "hello" {
		timeout = c.patience.Start
	}
	line, err := c.process.exchange(c.ctx, timeout, q)
	if err != nil {
		c.process = nil
		return r, err
	}
	if r, err = readReply(line, q); err != nil {
		return r, c.fault("answered %q with %s: %v", q.Op, spelling.Quote(strings.TrimSpace(string(line))), err)
	}
	return r, r.err()
}

func readReply(line []byte, q request) (r reply, err error) {
	if err = mistake.AtLine(0, strictjson.Check(line)); err != nil {
		return r, fmt.Errorf("%w; anything but replies belongs on standard error", err)
	}
	if err = json.Unmarshal(line, &r); err != nil {
		return r, err
	}
	if strings.TrimSuffix(string(r.ID), ".0") != string(q.ID) {
		return r, fmt.Errorf(`its "id" must be the request's, %s`, q.ID)
	}
	if has := answers[q.Op]; has != nil && r.err() == nil {
		if key, ok := has(r); !ok {
			return r, fmt.Errorf(`it needs "%s"`, key)
		}
	}
	return r, nil
}

func (r reply) err() error {
	switch {
	case r.Unsupported != nil:
		return undertest.Unsupported("the engine says: %s", *r.Unsupported)
	case r.Error != nil:
		return errors.New("the engine reports an error: " + *r.Error)
	case r.Refused != nil:
		return r.Refused
	}
	return nil
}

// Subjects returns the games that the engine offers, in the order of all.
func (c *Client) Subjects(all undertest.Games) (subjects []undertest.Subject, err error) {
	for _, name := range slices.Sorted(maps.Keys(c.offers)) {
		if !slices.Contains(all.Names(), name) {
			return nil, &Fault{What: "offers an " + mistake.Unknown("game", name, all.Names()).Error()}
		}
	}
	for _, game := range all {
		if o, offered := c.offers[game.Name]; offered {
			subject, err := c.subject(game, o)
			if err != nil {
				return nil, &Fault{What: fmt.Sprintf(`has a mistake in its "hello", under %s: %v`, game.Name, err)}
			}
			subjects = append(subjects, subject)
		}
	}
	return subjects, nil
}

func (c *Client) subject(game *undertest.Game, o offer) (s undertest.Subject, err error) {
	known := append(slices.Sorted(maps.Values(undertest.Abilities)), ruleIDs)
	for _, ability := range o.Abilities {
		if !slices.Contains(known, ability) {
			return s, mistake.Unknown("ability", ability, known)
		}
	}
	s = undertest.Subject{
		Game:       game,
		Engine:     remote{c, game.Name, o.Abilities},
		Settable:   o.Settable,
		Vocabulary: o.Vocabulary,
		Cards:      o.Cards,
		RuleIDs:    slices.Contains(o.Abilities, ruleIDs),
	}
	s.Options, err = game.Choose(settings.From(o.Options))
	return s, mistake.First(err, s.Check())
}
