package audit

import (
	"fmt"
	"slices"
	"sync"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
)

// An auditor judges records in their order, so that nothing depends on the number of workers.
type auditor struct {
	*Config
	report  Report
	engines map[*undertest.Game]*engine
	// batch has the records that have yet to be judged, and size counts their bytes.
	batch []*record
	size  int
}

// A batch is judged once it has this many records of each game that has not been surveyed,
// or is large all the same.
const batchRecords, mostRecords, mostBytes = 64, 512, 64 << 20

// receive takes in the next record. An error is about the user's cards.
func (a *auditor) receive(r *record) error {
	if r.game != nil && a.engines[r.game] == nil {
		a.engines[r.game] = a.newEngine(r.game)
		if err := a.checkCards(r.game); err != nil {
			return err
		}
	}
	a.batch = append(a.batch, r)
	a.size += len(r.data)
	if a.isFull() {
		a.judgeBatch()
	}
	return nil
}

func (a *auditor) isFull() bool {
	for game, e := range a.engines {
		if n := len(a.readable(game)); !e.isSurveyed && n > 0 && n < batchRecords {
			return len(a.batch) >= mostRecords || a.size >= mostBytes
		}
	}
	return len(a.batch) >= batchRecords || a.size >= mostBytes
}

// readable returns the batch's records of a game.
func (a *auditor) readable(game *undertest.Game) []*record {
	return slices.DeleteFunc(slices.Clone(a.batch), func(r *record) bool { return r.game != game || r.err != nil })
}

// checkCards reads the card files once for a game, so that their faults are no record's.
func (a *auditor) checkCards(game *undertest.Game) error {
	request, notes := a.request(game)
	for _, note := range notes {
		a.Note(note)
	}
	request.Note = a.Note
	_, err := game.Ruleset().NewPool(request)
	return err
}

func (a *auditor) judgeBatch() {
	for game, e := range a.engines {
		if records := a.readable(game); !e.isSurveyed && len(records) > 0 {
			e.survey(records[:min(len(records), batchRecords)])
		}
	}
	a.inParallel(len(a.batch), func(i int) {
		if r := a.batch[i]; r.err == nil {
			a.engines[r.game].examine(r)
		}
	})
	for _, r := range a.batch {
		if r.err != nil {
			a.report.Unreadable++
			a.Unreadable(r.err)
			continue
		}
		a.judge(r)
		a.Progress(a.report.Games)
	}
	a.batch = nil
	a.size = 0
}

// inParallel calls do with each number below n.
func (c *Config) inParallel(n int, do func(i int)) {
	var group sync.WaitGroup
	for worker := range min(n, c.Workers) {
		group.Go(func() {
			for i := worker; i < n; i += c.Workers {
				do(i)
			}
		})
	}
	group.Wait()
}

func (a *auditor) close() Report {
	a.judgeBatch()
	for _, game := range a.Games {
		if e := a.engines[game]; e != nil && e.isSurveyed {
			a.report.Engines = append(a.report.Engines, e.EngineReport)
		} else if e == nil && len(a.Options[game]) > 0 {
			a.Note(fmt.Sprintf("the options of %s are not used, since no record is of that game", game.Title))
		}
	}
	a.report.sortRows()
	return a.report
}
