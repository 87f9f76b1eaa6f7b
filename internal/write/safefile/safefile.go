// Package safefile is the one way in which the project writes a user's files.
//
// Unless it is forced to, it replaces only a file that is empty or that the writer knows for its
// own, so a slip of the name costs nothing and a rerun needs no flag.
// A failure leaves the old file whole. A device, a pipe or a stream that is open already is
// written to in place.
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

// A Kind is the files that one writer may replace.
type Kind struct {
	// Other completes "FILE exists and …" for a file of another kind, as "is no list" does.
	Other string
	// Matches reports whether a file that is not empty is of this kind.
	Matches func(file io.Reader) bool
	// Force has a file of any kind replaced, unless it is read-only.
	Force bool
}

// An Occupied is the error for a file that only force would replace. It wraps fs.ErrExist.
type Occupied struct{ path, other string }

func (e Occupied) Error() string { return e.path + " exists and " + e.other }
func (e Occupied) Unwrap() error { return fs.ErrExist }

// Check returns the error that [Kind.Write] would, as far as it can be foreseen. It lets a
// long run fail at its start.
func (k Kind) Check(path string) error {
	_, err := k.target(path)
	return err
}

// IsOnDisk reports whether a path has a file that writing would replace, and so one to read first.
func IsOnDisk(path string) bool {
	t, err := locate(path)
	return err == nil && t.old != nil && !t.inPlace
}

// Write writes a file whole or not at all. It follows a link. A file that it replaces keeps
// its permissions, and a new one has those that the umask allows.
func (k Kind) Write(path string, data []byte) error {
	return k.Stream(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream is Write for a file that is too long to hold. If write fails, nothing is replaced.
func (k Kind) Stream(path string, write func(io.Writer) error) error {
	t, err := k.target(path)
	switch {
	case err != nil:
		return err
	case t.standard != nil:
		err = write(t.standard)
	case t.inPlace:
		err = appendTo(path, write)
	default:
		err = t.replace(write)
	}
	return cannotWrite(path, err)
}

// cannotWrite leaves out the name of any temporary file. Nil stays nil.
func cannotWrite(path string, err error) error {
	if failed := new(fs.PathError); errors.As(err, &failed) {
		err = failed.Err
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func appendTo(path string, write func(io.Writer) error) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	return mistake.First(write(f), f.Close())
}

// target returns where to write, if that is allowed.
func (k Kind) target(path string) (target, error) {
	if path == "" {
		return target{}, errors.New("cannot write a file without a name")
	}
	t, err := locate(path)
	switch {
	case err != nil || t.inPlace:
		return t, cannotWrite(path, err)
	case t.old == nil:
		_, err = os.Stat(filepath.Dir(t.path))
		return t, cannotWrite(path, err)
	case t.old.Mode().Perm()&0o222 == 0: // which an administrator could open all the same
		return t, cannotWrite(path, errors.New("it is read-only"))
	}
	old, err := os.OpenFile(t.path, os.O_RDWR, 0)
	if err != nil {
		return t, cannotWrite(path, err)
	}
	defer func() { _ = old.Close() }() // only read from
	if t.old.Size() > 0 && !k.Force && !k.Matches(old) {
		return t, Occupied{path, k.Other}
	}
	return t, nil
}
