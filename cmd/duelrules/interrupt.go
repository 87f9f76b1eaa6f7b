package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/internal/write/leftover"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// patience is how long an interrupted command has to print what it has. It is a variable so
// that no test has to race it.
var patience = 900 * time.Millisecond

// echo is how long it has even after a second signal: "timeout" sends each one twice.
const echo = 150 * time.Millisecond

// interruptible returns a context that ends on Ctrl-C, so that a command can stop its engine
// and print what it has. If that takes too long, or on a second signal or SIGQUIT, the
// program exits. A command without this is ended by the system.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	ctx, cancel := context.WithCancel(cmd.Context())
	go func() {
		last := <-signals
		if last != syscall.SIGQUIT {
			cancel()
			time.Sleep(echo)
			select {
			case last = <-signals:
			case <-time.After(patience - echo):
			}
		}
		leftover.Clear(func() { exitOn(cmd, last) })
	}()
	return ctx, cancel
}

// exitOn exits with the status that shells give a program which a signal has ended.
func exitOn(cmd *cobra.Command, last os.Signal) {
	said := make(chan struct{})
	go func() { // standard error may be a pipe that nobody reads
		say(cmd, "interrupted, and stopped at once")
		close(said)
	}()
	select {
	case <-said:
	case <-time.After(20 * time.Millisecond):
	}
	os.Exit(128 + int(last.(syscall.Signal)))
}

// sayInterrupted ends a result for people with a line that says so, if its run was interrupted.
func sayInterrupted(out *printer.Printer, was bool) {
	if was {
		out.Lines("The run was interrupted, so this is only a part of it.")
	}
}

func interruptedAfter(games int) string { return "interrupted after " + prose.Count(games, "game") }
