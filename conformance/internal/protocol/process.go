package protocol

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/write/leftover"
)

// A Fault is an engine that has hung, crashed or broken the protocol. It has
// been stopped.
type Fault struct {
	What   string // completes "the engine…"
	Stderr string // the end of it
	// Missing says that the shell could not run the command at all.
	Missing bool
	// Hung says that it has used up its time.
	Hung bool
}

// Is has a Fault count as undertest.ErrEngine, unless its command is missing, and a hang as a
// deadline that has passed.
func (f *Fault) Is(target error) bool {
	return target == undertest.ErrEngine && !f.Missing || target == os.ErrDeadlineExceeded && f.Hung
}

func (f *Fault) Error() string {
	if f.Stderr == "" {
		return "the engine " + f.What
	}
	return "the engine " + f.What + "; its standard error ended:\n  " + strings.ReplaceAll(f.Stderr, "\n", "\n  ")
}

// A process is a running engine, in a process group of its own.
type process struct {
	cmd           *exec.Cmd
	stdin, stdout *os.File
	lines         *bufio.Reader
	stderr        tail
	exited        chan struct{}
	forget        func() // that it would be left over
}

const (
	// grace is how long an engine gets to exit by itself.
	grace = 500 * time.Millisecond
	// drain is how long its standard error is read after that, as a child may have kept it open.
	drain = 200 * time.Millisecond
)

func start(command string) (*process, error) {
	theirIn, stdin, badIn := os.Pipe()
	stdout, theirOut, badOut := os.Pipe()
	p := &process{
		cmd:    shell(command),
		stdin:  stdin,
		stdout: stdout,
		lines:  bufio.NewReader(stdout),
		exited: make(chan struct{}),
	}
	p.cmd.Stdin = theirIn
	p.cmd.Stdout = theirOut
	p.cmd.Stderr = &p.stderr
	p.cmd.WaitDelay = drain
	err := mistake.First(badIn, badOut)
	if err == nil {
		p.forget, err = leftover.Make(p.cmd.Start, func() { kill(p.cmd.Process) })
	}
	closeAll(theirIn, theirOut)
	if err != nil {
		closeAll(stdin, stdout)
		return nil, fmt.Errorf("starting the engine: %w", err)
	}
	go func() {
		_ = p.cmd.Wait() // ProcessState has the status
		close(p.exited)
	}()
	return p, nil
}

func closeAll(files ...*os.File) {
	for _, f := range files {
		_ = f.Close() // pipes, from which nothing more is wanted
	}
}

// exchange sends a request and returns the next line. After an error the
// process has been stopped.
func (p *process) exchange(ctx context.Context, timeout time.Duration, q request) ([]byte, error) {
	type result struct {
		line []byte
		err  error
	}
	done := make(chan result, 1)
	go func() {
		_ = writeLine(p.stdin, q) // an engine that has gone shows in the reading
		line, err := readLine(p.lines)
		done <- result{line, err}
	}()
	timer := time.NewTimer(timeout)
	defer timer.Stop()
	select {
	case <-ctx.Done():
		p.kill()
		return nil, ctx.Err()
	case <-timer.C:
		fault := p.fault("did not answer %q within %v; it must flush its output after each line", q.Op, timeout)
		fault.Hung = true
		return nil, fault
	case r := <-done:
		switch {
		case errors.Is(r.err, io.EOF):
			p.stop(ctx, timeout) // for its exit status
			return nil, &Fault{
				What:    fmt.Sprintf("ended (%v) without answering %q", p.cmd.ProcessState, q.Op),
				Stderr:  p.stderr.String(),
				Missing: isMissing(runtime.GOOS, p.cmd.ProcessState.ExitCode(), p.stderr.String()),
			}
		case r.err != nil:
			return nil, p.fault("flooded its output: %v", r.err)
		}
		return r.line, nil
	}
}

// fault stops the process, and says why.
func (p *process) fault(format string, args ...any) *Fault {
	p.kill()
	return &Fault{What: fmt.Sprintf(format, args...), Stderr: p.stderr.String()}
}

// stop ends the engine's input, waits a while, and kills whatever is left of it.
func (p *process) stop(ctx context.Context, patience time.Duration) {
	closeAll(p.stdin)
	select {
	case <-p.exited:
	case <-ctx.Done():
	case <-time.After(patience):
	}
	p.kill()
}

func (p *process) kill() {
	kill(p.cmd.Process)
	p.forget()
	<-p.exited
	closeAll(p.stdin, p.stdout)
}

// A tail keeps the end of what is written to it.
type tail struct {
	sync.Mutex
	text []byte
}

func (t *tail) Write(data []byte) (int, error) {
	const most = 1500
	t.Lock()
	defer t.Unlock()
	t.text = append(t.text, data[max(0, len(data)-most):]...)
	t.text = t.text[max(0, len(t.text)-most):]
	return len(data), nil
}

func (t *tail) String() string {
	t.Lock()
	defer t.Unlock()
	lines := strings.Split(strings.TrimSpace(strings.ReplaceAll(string(t.text), "\r\n", "\n")), "\n")
	return strings.Join(lines[max(0, len(lines)-12):], "\n")
}
