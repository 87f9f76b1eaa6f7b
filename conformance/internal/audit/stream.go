package audit

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/savefile"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Log is a stream of records. Without a Reader, it is the file that has the Name.
type Log struct {
	Name   string
	Reader io.Reader
}

// A Place is where a record stands.
type Place struct {
	// Game is its number among those of all the logs, from 1.
	Game int
	File string
	Line int
}

// A job is a record on its way from a log to a worker.
type job struct {
	Place
	data []byte
	// err stands for a log that cannot be read.
	err  error
	done chan *record
}

// jobsPerWorker are read ahead, so that one slow game does not leave the others idle.
const jobsPerWorker = 8

// readAll yields each record, read and skimmed, in order, until ctx ends. It does not wait
// for a log that is slow to answer.
func readAll(ctx context.Context, config *Config, logs []Log) iter.Seq[*record] {
	due := make(chan job, jobsPerWorker*config.Workers)
	work := make(chan job, cap(due))
	go func() {
		defer close(due)
		for j := range jobsOf(logs) {
			if !send(ctx, due, j) || !send(ctx, work, j) {
				return
			}
		}
	}()
	for range config.Workers {
		go func() {
			r := &reader{Config: config, setups: map[setupKey]*setup{}}
			for j := range received(ctx, work) {
				j.done <- r.read(j)
			}
		}()
	}
	return func(yield func(*record) bool) {
		for j := range received(ctx, due) {
			if d, ok := receive(ctx, j.done); !ok || !yield(d) {
				return
			}
		}
	}
}

func send(ctx context.Context, to chan<- job, j job) bool {
	select {
	case to <- j:
		return true
	case <-ctx.Done():
		return false
	}
}

// receive gives nothing once ctx has ended, since work may have been left half done.
func receive[T any](ctx context.Context, from <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-from:
	case <-ctx.Done():
	}
	return value, ok && ctx.Err() == nil
}

func received(ctx context.Context, from <-chan job) iter.Seq[job] {
	return func(yield func(job) bool) {
		for {
			if j, ok := receive(ctx, from); !ok || !yield(j) {
				return
			}
		}
	}
}

func jobsOf(logs []Log) iter.Seq[job] {
	return func(yield func(job) bool) {
		games := 0
		for _, log := range logs {
			for text, err := range log.texts {
				if err == nil {
					games++
				}
				if !yield(job{Place{games, log.Name, text.Line}, text.Data, err, make(chan *record, 1)}) {
					return
				}
			}
		}
	}
}

var (
	namesGame = spelling.Pattern(`(?i)"game"`)
	errNoLog  = fmt.Errorf("more than %d lines in a row are no record, so the rest is not read", limit.Mistakes)
)

// texts yields a log's records. An error is the last to come, and names the log.
func (l Log) texts(yield func(savefile.Text, error) bool) {
	if l.Reader == nil {
		file, err := os.Open(l.Name)
		if err != nil {
			yield(savefile.Text{}, err)
			return
		}
		defer func() { _ = file.Close() }() // only read from
		l.Reader = file
	}
	isEmpty := true
	strays := 0 // in a row
	for text, err := range savefile.Split(transform.NewReader(l.Reader, unicode.BOMOverride(transform.Nop))) {
		isEmpty = false
		if !errors.As(err, new(*os.PathError)) {
			err = mistake.InFile(l.Name, mistake.AtLine(text.Line, err))
		}
		strays++
		if namesGame().Match(text.Data) {
			strays = 0
		}
		if strays > limit.Mistakes {
			yield(text, mistake.InFile(l.Name, mistake.AtLine(text.Line, errNoLog)))
			return
		}
		if !yield(text, err) {
			return
		}
	}
	if isEmpty {
		yield(savefile.Text{}, mistake.InFile(l.Name, errors.New("it is empty, and holds no record")))
	}
}
