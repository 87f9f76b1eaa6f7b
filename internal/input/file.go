package input

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/duelrules/duelrules/internal/limit"
)

// ErrTooLarge reports input beyond limit.FileBytes.
var ErrTooLarge = fmt.Errorf("larger than the limit of %d MiB", limit.FileBytes>>20)

// ReadFile returns a file's bytes, reading no further than the size limit.
func ReadFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return readAll(f, path)
}

// ReadFrom is ReadFile within a file system.
func ReadFrom(fsys fs.FS, path string) ([]byte, error) {
	f, err := fsys.Open(path)
	if err != nil {
		return nil, err
	}
	return readAll(f, path)
}

func readAll(f fs.File, path string) ([]byte, error) {
	defer func() { _ = f.Close() }() // only read from
	data, err := io.ReadAll(io.LimitReader(f, limit.FileBytes+1))
	if err == nil && len(data) > limit.FileBytes {
		return nil, fmt.Errorf("%s: %w", path, ErrTooLarge)
	}
	return data, err
}

// WriteFile writes a file whole or not at all. It follows a link, and keeps the
// permissions of a file that it replaces.
func WriteFile(path string, data []byte) error {
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, mode) // a device or pipe cannot be replaced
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
	_, err = f.Write(data)
	if err = First(err, f.Sync(), f.Close(), os.Chmod(f.Name(), mode)); err == nil {
		err = os.Rename(f.Name(), path)
	}
	if err != nil {
		_ = os.Remove(f.Name()) // the first error is the one to report
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}
