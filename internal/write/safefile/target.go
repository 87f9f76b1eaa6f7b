package safefile

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/leftover"
)

// A target is what a path leads to.
type target struct {
	path    string      // behind any links
	old     fs.FileInfo // nil if there is no file yet
	inPlace bool
	// standard is the program's own output or error, if it is that.
	standard *os.File
}

// descriptors are the folders that name a process's open files.
var descriptors = spelling.Pattern(`^(/dev|/proc/.+)/fd$`)

func locate(path string) (t target, err error) {
	t.old, err = os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return t, err
	case t.old.IsDir():
		return t, errors.New("it is a folder")
	default:
		t.standard = standardStream(t.old)
		t.inPlace = t.standard != nil || !t.old.Mode().IsRegular()
	}
	// Stat has refused a loop. The last link may lead to a file that is yet to be made.
	for t.path = path; !t.inPlace; {
		folder, name := filepath.Split(t.path)
		if folder, err = filepath.EvalSymlinks(folder + "."); err != nil {
			return t, err
		}
		t.path = filepath.Join(folder, name)
		t.inPlace = descriptors().MatchString(folder)
		next, noLink := os.Readlink(t.path)
		switch {
		case noLink != nil:
			return t, nil //nolint:nilerr // so this is the file itself
		case filepath.IsAbs(next):
			t.path = next
		default:
			t.path = folder + string(filepath.Separator) + next
		}
	}
	return t, nil
}

func standardStream(file fs.FileInfo) *os.File {
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if info, err := stream.Stat(); err == nil && os.SameFile(file, info) {
			return stream
		}
	}
	return nil
}

// replace writes a draft beside the target, and renames it.
func (t target) replace(write func(io.Writer) error) error {
	mode := fs.FileMode(0o666) // less the umask
	if t.old != nil {
		mode = t.old.Mode().Perm()
	}
	path := filepath.Join(filepath.Dir(t.path), ".duelrules-"+rand.Text())
	var finishing sync.Mutex // a draft that is whole is not to be discarded
	discard := func() {
		finishing.Lock()
		defer finishing.Unlock()
		_ = os.Remove(path) // it is gone if all went well
	}
	var draft *os.File
	create := func() (err error) {
		draft, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
		return err
	}
	forget, err := leftover.Make(create, discard)
	if err != nil {
		return err
	}
	defer forget()
	defer discard()
	err = write(draft)
	finishing.Lock()
	defer finishing.Unlock()
	err = mistake.First(err, draft.Sync(), draft.Close())
	if err == nil && t.old != nil {
		err = os.Chmod(path, mode)
	}
	if err != nil {
		return err
	}
	return os.Rename(path, t.path)
}
