package conformance

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/protocol"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
)

// Serve speaks the engine protocol for some subjects, one for each game, until
// its input ends. A program that serves its standard input and output can be
// given to "duelrules conform --engine" and "duelrules compare".
func Serve(in io.Reader, out io.Writer, subjects ...Subject) error {
	checked := make([]undertest.Subject, len(subjects))
	for i, s := range subjects {
		var err error
		if checked[i], err = s.checked(); err != nil {
			return err
		}
	}
	return protocol.Serve(in, out, checked)
}

// ErrEngine is wrapped by the error for an engine that has hung, crashed or broken the
// protocol, or that does not offer a game which is asked for.
var ErrEngine = undertest.ErrEngine

// A Command is a running engine that speaks the protocol. One that breaks down is
// started again. It is not safe for concurrent use, nor are its subjects.
type Command struct {
	// Subjects has one for each game that the engine offers.
	Subjects []Subject
	client   *protocol.Client
}

// The times that an engine gets, unless a [Dialer] says otherwise.
const (
	DefaultTimeout      = 10 * time.Second
	DefaultStartTimeout = 5 * time.Minute
)

// A Dialer starts engines. The zero value has the default times.
type Dialer struct {
	// Timeout is the time for one reply.
	Timeout time.Duration
	// StartTimeout is the time until the engine has said hello, which may include its build.
	StartTimeout time.Duration
	// Starting, unless nil, is called each time that the engine is started. The function that
	// it returns is called when the wait is over.
	Starting func() (done func())
}

// Dial is [Dialer.Dial] with a time for one reply, which may be 0 for the default.
func Dial(ctx context.Context, command string, timeout time.Duration) (*Command, error) {
	return Dialer{Timeout: timeout}.Dial(ctx, command)
}

// Dial starts a command in the system's shell, and shakes hands. The engine is stopped by
// [Command.Close], and when ctx ends during a request.
func (d Dialer) Dial(ctx context.Context, command string) (*Command, error) {
	if strings.TrimSpace(command) == "" || d.Timeout < 0 || d.StartTimeout < 0 {
		return nil, errors.New("an engine needs a command, and a timeout from 0")
	}
	client, err := protocol.Dial(ctx, command, protocol.Patience{
		Start:    cmp.Or(d.StartTimeout, max(DefaultStartTimeout, d.Timeout)),
		Reply:    cmp.Or(d.Timeout, DefaultTimeout),
		Starting: d.Starting,
	})
	var offered []undertest.Subject
	if err == nil {
		offered, err = client.Subjects(games.All())
	}
	if err != nil {
		client.Close()
		return nil, err
	}
	c := &Command{client: client}
	for _, subject := range offered {
		c.Subjects = append(c.Subjects, public(subject))
	}
	return c, nil
}

// Close stops the engine and its children. Its subjects then fail every request.
func (c *Command) Close() {
	if c.client != nil {
		c.client.Close()
	}
}
