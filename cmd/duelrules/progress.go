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
		_, _ = fmt.Fprintf(p.terminal, "\r%50s\r", "") // likewise
	}
}
