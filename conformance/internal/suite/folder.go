package suite

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/textfile"
	"github.com/duelrules/duelrules/internal/write/safefile"
)

// ReadPath is Read for a folder or a file of the user's.
func ReadPath(path string, games undertest.Games, note func(string)) (all []*Scenario, err error) {
	root, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	err = filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name != root && !isFeature(name) {
			return err
		}
		data, err := textfile.Read(name)
		if err != nil {
			return err
		}
		for _, text := range textfile.Notes(data) {
			note(name + ": " + text)
		}
		scenarios, err := ReadFile(filepath.ToSlash(name), data, games)
		all = append(all, scenarios...)
		return err
	})
	if err == nil && len(all) == 0 {
		err = fmt.Errorf("%s holds no .feature file", path)
	}
	return all, err
}

// Export copies some files into a folder. It writes nothing if that would overwrite a
// different file, such as one that the user has edited.
func Export(from fs.FS, names []string, dir string) error {
	files := map[string][]byte{}
	for _, name := range names {
		data, err := fs.ReadFile(from, name)
		if err != nil {
			return err
		}
		path := filepath.Join(dir, name)
		files[path] = data
		if err := copyOf(data).Check(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	for path, data := range files {
		if err := mistake.First(os.MkdirAll(filepath.Dir(path), 0o777), copyOf(data).Write(path, data)); err != nil {
			return err
		}
	}
	return nil
}

// copyOf is the kind of file that has the same text, whatever its line ends.
func copyOf(data []byte) safefile.Kind {
	return safefile.Kind{Other: "differs", Matches: func(file io.Reader) bool {
		old, _ := textfile.ReadAll(file) // what cannot be read differs
		text, _ := textfile.Decode(old)
		return bytes.Equal(text, data)
	}}
}
