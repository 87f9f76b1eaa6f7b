//go:build unix

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/duelrules/duelrules/internal/gametest"
)

// A child is a shell's command, which runs in a folder of its own.
type child struct {
	*exec.Cmd
	t      *testing.T
	stdout bytes.Buffer
}

func startChild(t *testing.T, command string) *child {
	c := &child{Cmd: exec.Command("sh", "-c", command), t: t}
	c.Dir = t.TempDir()
	c.Stdout = &c.stdout
	gametest.Must(t, c.Start())
	t.Cleanup(func() { _ = c.Process.Kill() })
	return c
}

func (c *child) has(pattern string) bool {
	found, _ := filepath.Glob(filepath.Join(c.Dir, pattern))
	return len(found) > 0
}

// await waits for a file that shows the command to be under way.
func (c *child) await(pattern string) {
	for range 60_000 {
		if c.has(pattern) {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	c.t.Fatalf("there is no %s", pattern)
}

// end sends some signals, and returns the exit status.
func (c *child) end(signals ...os.Signal) int {
	for _, s := range signals {
		gametest.Must(c.t, c.Process.Signal(s))
	}
	_ = c.Wait() // the status is returned
	return c.ProcessState.ExitCode()
}

func TestAnInterruptedRunSaysSoInEveryFormat(t *testing.T) {
	const silent = " --engine 'touch begun; sleep 3600'"
	says := map[string]string{
		"table": "was interrupted", "markdown": "was interrupted", "csv": "interrupted", "json": `"interrupted": true`,
	}
	for _, run := range []struct {
		command, sign string
		status        int
	}{
		{"exec duelrules conform wyrdstone --rule WYRD-7" + silent, "begun", 3},
		{"exec duelrules compare wyrdstone" + silent, "begun", 3},
		{"exec duelrules simulate wyrdstone --games 1000000000 --workers 1 --record games", ".duelrules-*", 0},
		{"mkfifo log; (exec 3>log; touch begun; while test -e begun; do sleep 0.1; done) >/dev/null 2>&1 & exec duelrules audit log", "begun", 3},
	} {
		for format, words := range says {
			c := startChild(t, run.command+" --format "+format)
			c.await(run.sign)
			if status := c.end(os.Interrupt); status != run.status || !strings.Contains(c.stdout.String(), words) {
				t.Errorf("%s in %s: status %d, and:\n%s", run.command, format, status, &c.stdout)
			}
		}
	}
}

func TestSIGQUITLeavesNoEngineAndNoDraft(t *testing.T) {
	c := startChild(t, "exec duelrules compare shardbound --engine 'misbehave hang'")
	c.await("heartbeat")
	gametest.Equal(t, c.end(syscall.SIGQUIT), "131")
	gametest.Equal(t, heartbeatComesToBe(filepath.Join(c.Dir, "heartbeat"), false), "true")

	c = startChild(t, "exec duelrules simulate shardbound --games 1000000000 --workers 1 --record games")
	c.await(".duelrules-*")
	gametest.Equal(t, []any{c.end(syscall.SIGQUIT), c.has("*")}, "[131 false]")
}

func TestUnderNohupAHangUpIsIgnored(t *testing.T) {
	const engine = "touch begun; while ! test -e go; do sleep 0.05; done; duelrules engine"
	c := startChild(t, fmt.Sprintf("exec nohup duelrules compare shardbound --games 1 --engine %q", engine))
	c.await("begun")
	gametest.Must(t, c.Process.Signal(syscall.SIGHUP))
	gametest.Must(t, os.WriteFile(filepath.Join(c.Dir, "go"), nil, 0o600))
	gametest.Equal(t, c.end(), "0")
}

func TestACommandThatIsStuckIsStoppedAllTheSame(t *testing.T) {
	// It is to write to a pipe that nobody opens.
	c := startChild(t, "mkfifo pipe; IMPATIENT=1 exec duelrules conform wyrdstone --rule WYRD-7 --junit pipe --engine 'touch begun; sleep 3600'")
	c.await("begun")
	gametest.Equal(t, c.end(os.Interrupt), "130")
}
