package suite

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/textfile"
	"github.com/duelrules/duelrules/internal/write/safefile"
)

// Export copies some files into a folder. Unless it is forced to, it writes nothing if that
// would overwrite a different file, such as one that the user has edited.
func Export(from fs.FS, names []string, dir string, force bool) error {
	files := map[string][]byte{}
	for _, name := range names {
		data, err := fs.ReadFile(from, name)
		if err != nil {
			return err
		}
		path := filepath.Join(dir, name)
		files[path] = withBareTags(data)
		if err := copyOf(files[path], force).Check(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	for path, data := range files {
		badFolder := os.MkdirAll(filepath.Dir(path), 0o777)
		if err := mistake.First(badFolder, copyOf(data, force).Write(path, data)); err != nil {
			return err
		}
	}
	return nil
}

// copyOf is the kind of file that has the same text, whatever its line ends.
func copyOf(data []byte, force bool) safefile.Kind {
	return safefile.Kind{Other: "differs", Force: force, Matches: func(file io.Reader) bool {
		old, _ := textfile.ReadAll(file) // what cannot be read differs
		text, _ := textfile.Decode(old)
		return bytes.Equal(text, data)
	}}
}

// withBareTags ends each line of tags with those of the rulings whose points it names.
func withBareTags(feature []byte) []byte {
	lines := strings.Split(string(feature), "\n")
	for i, line := range lines {
		if !strings.HasPrefix(strings.TrimSpace(line), "@") {
			continue
		}
		for tag := range strings.FieldsSeq(line) {
			bare, _, isPoint := strings.Cut(tag, ":")
			if isPoint && !slices.Contains(strings.Fields(lines[i]), bare) {
				lines[i] += " " + bare
			}
		}
	}
	return []byte(strings.Join(lines, "\n"))
}
