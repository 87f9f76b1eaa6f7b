package suite

import (
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/read/textfile"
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
