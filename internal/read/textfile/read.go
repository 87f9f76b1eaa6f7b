// Package textfile reads a user's file within the size limit, and decodes its text.
package textfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/duelrules/duelrules/internal/limit"
)

// ErrTooLarge reports input beyond limit.FileBytes.
var ErrTooLarge = fmt.Errorf("larger than the limit of %d MiB", limit.FileBytes>>20)

// Read returns a file's bytes, reading no further than the size limit.
func Read(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return readAll(f, path)
}

// ReadFrom is Read within a file system.
func ReadFrom(fsys fs.FS, path string) ([]byte, error) {
	f, err := fsys.Open(path)
	if err != nil {
		return nil, err
	}
	return readAll(f, path)
}

func readAll(f fs.File, path string) ([]byte, error) {
	defer func() { _ = f.Close() }() // only read from
	data, err := ReadAll(f)
	if errors.Is(err, ErrTooLarge) {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, err
}

// ReadAll is Read for a file that is open.
func ReadAll(file io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(file, limit.FileBytes+1))
	if err == nil && len(data) > limit.FileBytes {
		return nil, ErrTooLarge
	}
	return data, err
}
