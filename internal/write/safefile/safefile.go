// Package safefile writes files so that a failure leaves the old one whole.
package safefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/duelrules/duelrules/internal/read/mistake"
)

// Write writes a file whole or not at all. It follows a link, and keeps the
// permissions of a file that it replaces.
func Write(path string, data []byte) error {
	return Stream(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream is Write for a file that is too long to hold. If write fails, nothing is replaced.
func Stream(path string, write func(io.Writer) error) error {
	if path == "" {
		return errors.New("cannot write a file without a name")
	}
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return inPlace(path, write) // a device or pipe cannot be replaced
	} else if err == nil {
		mode = info.Mode().Perm()
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	f, err := os.CreateTemp(filepath.Dir(path), ".duelrules-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	err = mistake.First(write(f), f.Sync(), f.Close(), os.Chmod(f.Name(), mode))
	if err == nil {
		err = os.Rename(f.Name(), path)
	}
	if err != nil {
		_ = os.Remove(f.Name()) // the first error is the one to report
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func inPlace(path string, write func(io.Writer) error) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_TRUNC, 0)
	if err != nil {
		return err
	}
	return mistake.First(write(f), f.Close())
}
