package suite

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/textfile"
	"github.com/duelrules/duelrules/internal/write/safefile"
)

// ReadPath is Read for a folder or a file of the user's.
func ReadPath(path string, games undertest.Games) (all []*Scenario, err error) {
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
		scenarios, err := ReadFile(filepath.ToSlash(name), data, games)
		all = append(all, scenarios...)
		return err
	})
	if err == nil && len(all) == 0 {
		err = fmt.Errorf("%s holds no .feature file", path)
	}
	return all, err
}

// Export copies the features of some games into a folder, and returns the
// number of files. It writes nothing if that would overwrite a different file.
func Export(from fs.FS, games undertest.Games, dir string) (int, error) {
	files := map[string][]byte{}
	for _, game := range games {
		names, _ := fs.Glob(from, game.Name+"/*.feature") // the pattern is sound
		for _, name := range names {
			path := filepath.Join(dir, name)
			files[path], _ = fs.ReadFile(from, name) // Glob has found it
			if old, err := textfile.Read(path); err == nil && !bytes.Equal(old, files[path]) {
				return 0, fmt.Errorf("%s exists and differs; export to another folder, or remove it", path)
			} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return 0, err
			}
		}
	}
	for path, data := range files {
		if err := mistake.First(os.MkdirAll(filepath.Dir(path), 0o777), safefile.Write(path, data)); err != nil {
			return 0, err
		}
	}
	return len(files), nil
}
