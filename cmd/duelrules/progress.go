package main

import (
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/mattn/go-isatty"
	"github.com/spf13/cobra"
)

// A progress is a line on standard error, shown only if that is a terminal.
type progress struct {
	terminal *os.File
	lock     sync.Mutex
	shown    time.Time
}

func newProgress(cmd *cobra.Command) *progress {
	if f, ok := cmd.ErrOrStderr().(*os.File); ok && isatty.IsTerminal(f.Fd()) {
		return &progress{terminal: f}
	}
	return &progress{}
}

func (p *progress) show(done, total int, things string) { p.print("%d of %d %s", done, total, things) }

// count is show where the total is not known.
func (p *progress) count(done int, things string) { p.print("%d %s", done, things) }

// wait counts the seconds of a wait, until the function that it returns is called.
func (p *progress) wait(reason string, most time.Duration) (done func()) {
	over := make(chan struct{})
	var counting sync.WaitGroup
	counting.Go(func() {
		for seconds := 1; ; seconds++ {
			select {
			case <-over:
				return
			case <-time.After(time.Second):
				p.print("%s: %d s of at most %.0f", reason, seconds, most.Seconds())
			}
		}
	})
	return func() {
		close(over)
		counting.Wait()
		p.clear()
	}
}

func (p *progress) print(format string, args ...any) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if p.terminal != nil && time.Since(p.shown) > 100*time.Millisecond {
		p.shown = time.Now()
		_, _ = fmt.Fprintf(p.terminal, "\r"+format, args...) // it is only progress
	}
}

func (p *progress) clear() {
	if p.terminal != nil {
		_, _ = fmt.Fprintf(p.terminal, "\r%70s\r", "") // likewise
	}
}
