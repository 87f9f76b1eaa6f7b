// Package trial judges a changed copy of a game. Each trial is a process of its own,
// since a changed game may loop or fill memory: [Order.Try] starts it, and in it [Run]
// does the work.
package trial

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// An Order says what a trial is to do.
type Order struct {
	// Variant names the copy of the game.
	Variant string
	// Rules are those that a reading or a fault departs from. A mutant has none.
	Rules []core.RuleID
	// Mutant picks one of those in the variant.
	Mutant string
	// First are feature files to run before the others, as they have killed lately.
	First []string
	// AnyLevel runs the files in that order alone, and not the written level first.
	AnyLevel bool
	// Properties has them run on a mutant that the scenarios let live.
	Properties bool
	// NoScenarios is for a mutant that has met them already.
	NoScenarios bool
	Comparing
	// Patience is the time that one scenario may take.
	Patience time.Duration
}

// An Outcome is how a trial went.
type Outcome struct {
	Passed, TimedOut bool
	// Stage is the last that it began, and File its last feature file.
	Stage Stage
	File  string
	// Output is whatever else it printed.
	Output string
}

// A Stage is a part of a trial.
type Stage string

// The stages. Excused is that of the rulings, once a probe has failed and kept some of
// the written level from being judged.
const (
	Written    Stage = "written"
	Rulings    Stage = "rulings"
	Excused    Stage = "excused"
	Properties Stage = "properties"
)

// MutantVariable is the variable of the environment by which a variant knows its mutant.
const MutantVariable = "DUELRULES_MUTANT"

const (
	orderVariable = "DUELRULES_ORDER"
	stageMark     = "stage: "
	timeoutMark   = "no progress"
)

// Try carries out an order with a program from overlay.Builder. A busy machine can look
// like a loop, so a trial that times out is tried again, with five times the patience.
func (o Order) Try(program string) (Outcome, error) {
	o.Patience = 2 * time.Second
	outcome, err := o.tryOnce(program)
	if err != nil || !outcome.TimedOut {
		return outcome, err
	}
	o.Patience *= 5
	return o.tryOnce(program)
}

func (o Order) tryOnce(program string) (Outcome, error) {
	order, _ := json.Marshal(o) // it is plain data
	cmd := exec.Command(program, "-test.failfast", "-rapid.seed=1", "-rapid.shrinktime=1ns", "-rapid.nofailfile")
	cmd.Env = append(os.Environ(), "GOGC=800", "GOMAXPROCS=1",
		orderVariable+"="+string(order), MutantVariable+"="+o.Mutant)
	output, err := cmd.CombinedOutput()
	outcome := readOutcome(string(output))
	outcome.Passed = err == nil
	if outcome.Stage == "" && !strings.Contains(outcome.Output, "goroutine ") { // a panic as the game is set up kills
		return outcome, fmt.Errorf("the trial did not start: %w: %s", err, output)
	}
	return outcome, nil
}

func readOutcome(output string) (o Outcome) {
	for line := range strings.Lines(output) {
		if stage, isStage := strings.CutPrefix(line, stageMark); isStage {
			name, file, _ := strings.Cut(strings.TrimSuffix(stage, "\n"), " ")
			o.Stage = Stage(name)
			o.File = file
		} else if !isOfTheTestRunner(line) {
			o.TimedOut = o.TimedOut || line == timeoutMark+"\n"
			o.Output += line
		}
	}
	return o
}

func isOfTheTestRunner(line string) bool {
	return line == "PASS\n" || line == "FAIL\n" || strings.HasPrefix(line, "--- FAIL: Test (")
}

// Each calls try with the numbers below n, on some workers, and returns the first error.
func Each(n, workers int, try func(i int) error) error {
	errs := make([]error, n)
	free := make(chan bool, max(1, workers))
	var group sync.WaitGroup
	for i := range n {
		free <- true
		group.Go(func() {
			errs[i] = try(i)
			<-free
		})
	}
	group.Wait()
	return mistake.First(errs...)
}

// Engines make an engine of each variant, by its name.
type Engines map[string]func() core.Engine

// Run carries out the order that its process was started with.
func Run(t *testing.T, gameName string, engines Engines) {
	var order Order
	game, unknown := games.All().Find(gameName)
	if err := mistake.First(unknown, json.Unmarshal([]byte(os.Getenv(orderVariable)), &order)); err != nil {
		t.Fatal(err)
	}
	go watchMemory()
	r := &running{T: t, Order: order, subject: game.Reference(nil)}
	r.watchdog = time.AfterFunc(time.Hour, func() { stop(timeoutMark) })
	r.begin(Written, "")
	r.subject.Engine = engines[order.Variant]()
	switch {
	case order.Audited > 0:
		r.audit()
	case order.Games > 0:
		r.compare()
	case len(order.Rules) == 0:
		r.tryMutant()
	case order.Rules[0].IsRuling():
		r.tryReading()
	default:
		r.tryFault()
	}
}

// A running trial fails its test if the variant does not do as it should: a mutant that
// fails has been killed.
type running struct {
	*testing.T
	Order
	subject  undertest.Subject
	watchdog *time.Timer
}

func (r *running) begin(stage Stage, file string) {
	fmt.Println(stageMark+string(stage), file)
	r.allow(5)
}

// allow gives the next piece of work the time of some scenarios.
func (r *running) allow(scenarios int) { r.watchdog.Reset(time.Duration(scenarios) * r.Patience) }

func watchMemory() {
	for memory := new(runtime.MemStats); memory.HeapAlloc < 1<<30; runtime.ReadMemStats(memory) {
		time.Sleep(200 * time.Millisecond)
	}
	stop("out of memory")
}

func stop(why string) {
	fmt.Println(why)
	os.Exit(1)
}
