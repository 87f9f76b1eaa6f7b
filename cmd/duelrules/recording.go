package main

import (
	"bufio"
	"bytes"
	"cmp"
	"io"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/read/savefile"
	"github.com/duelrules/duelrules/internal/write/safefile"
)

// A recording is where a simulation writes its games.
type recording struct {
	kind   safefile.Kind
	path   string
	stdout io.Writer
}

// of runs a simulation, and writes its games.
func (r recording) of(m anygame.Matchup, config sim.Config, run func(sim.Config) error) error {
	var failed error // the run's own error is none of the file's
	write := func(file io.Writer) error {
		w := bufio.NewWriter(file)
		config.Transcribe = func(game sim.Transcript) error { return writeSigned(w, m, game) }
		failed = run(config)
		if err := w.Flush(); err != nil {
			failed = nil
			return err
		}
		return failed
	}
	if r.path == standardStream {
		return write(r.stdout)
	}
	err := r.kind.Stream(r.path, write)
	return cmp.Or(failed, err)
}

func writeSigned(w io.Writer, m anygame.Matchup, game sim.Transcript) error {
	var record bytes.Buffer
	if err := anygame.WriteRecord(&record, m, game); err != nil {
		return err
	}
	line, err := savefile.Sign(record.Bytes())
	if err != nil {
		return err
	}
	_, err = w.Write(line)
	return err
}
