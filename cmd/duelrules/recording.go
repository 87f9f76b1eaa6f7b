package main

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/savefile"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/safefile"
)

// A recording is where a simulation writes its games.
type recording struct {
	kind   safefile.Kind
	path   string
	stdout io.Writer
	// observesEvery is as in sim.Transcript.
	observesEvery bool
}

// The values of --observe.
const observeEvery, observeEnd = "every", "end"

// observesEvery reads that flag.
func observesEvery(cmd *cobra.Command, value string) (bool, error) {
	if values := []string{observeEvery, observeEnd}; !slices.Contains(values, spelling.Fold(value)) {
		return false, mistake.Unknown("value of --observe", value, values)
	}
	if cmd.Flags().Changed("observe") && !cmd.Flags().Changed("record") {
		return false, errors.New("--observe says what --record writes, and that is not given")
	}
	return spelling.Fold(value) == observeEvery, nil
}

// of runs a simulation, and writes its games.
func (r recording) of(m anygame.Matchup, config sim.Config, run func(sim.Config) error) error {
	var failed error // the run's own error is none of the file's
	write := func(file io.Writer) error {
		w := bufio.NewWriter(file)
		config.Transcribe = func(game sim.Transcript) error {
			game.ObservesEvery = r.observesEvery
			return writeSigned(w, m, game)
		}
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
