package main

import (
	"bytes"
	"iter"
	"runtime"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/combat"
)

// printAnswers streams the answers to some questions, as CSV or JSON.
func printAnswers(out *printer.Printer, arena anygame.Arena, questions iter.Seq[combat.Question]) error {
	if out.Format == printer.JSON {
		return printer.List(out, func(yield func(anygame.Answer, error) bool) {
			for q := range questions {
				if !yield(arena.Ask(q)) {
					return
				}
			}
		})
	}
	out.Rows(answerColumns)
	var waiting []chan answerRows // a few batches for each core, which are printed in order
	for batch := range batches(questions) {
		done := make(chan answerRows, 1)
		go func() { done <- answerBatch(arena, batch) }()
		waiting = append(waiting, done)
		if len(waiting) <= 2*runtime.GOMAXPROCS(0) {
			continue
		}
		if err := (<-waiting[0]).print(out); err != nil || out.Err() != nil {
			return err
		}
		waiting = waiting[1:]
	}
	for _, done := range waiting {
		if err := (<-done).print(out); err != nil {
			return err
		}
	}
	return nil
}

func batches(questions iter.Seq[combat.Question]) iter.Seq[[]combat.Question] {
	const size = 256
	return func(yield func([]combat.Question) bool) {
		batch := make([]combat.Question, 0, size)
		for q := range questions {
			batch = append(batch, q)
			if len(batch) < size {
				continue
			}
			if !yield(batch) {
				return
			}
			batch = make([]combat.Question, 0, size)
		}
		yield(batch)
	}
}

// answerRows are the CSV of some answers, up to the first error.
type answerRows struct {
	csv []byte
	err error
}

func answerBatch(arena anygame.Arena, batch []combat.Question) (done answerRows) {
	rows := make([][]string, 0, len(batch))
	for _, q := range batch {
		answer, err := arena.Ask(q)
		if err != nil {
			done.err = err
			break
		}
		rows = append(rows, answerRow(answer.Common()))
	}
	var text bytes.Buffer
	printer.New(&text, printer.CSV).Rows(rows...)
	done.csv = text.Bytes()
	return done
}

func (r answerRows) print(out *printer.Printer) error {
	_, _ = out.Write(r.csv) // the printer keeps the error
	return r.err
}
