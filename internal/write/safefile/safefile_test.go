//go:build unix

package safefile_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/write/leftover"
	"github.com/duelrules/duelrules/internal/write/safefile"
)

var poem = safefile.Kind{Other: "is no poem", Matches: func(file io.Reader) bool {
	text, _ := io.ReadAll(file)
	return strings.HasPrefix(string(text), "poem")
}}

func state(t *testing.T, path string) string {
	info, err := os.Stat(path)
	gametest.Must(t, err)
	return fmt.Sprintf("%s %v", gametest.File(t, path), info.Mode())
}

func TestOnlyAWritableFileOfTheKindIsReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o027))
	for _, c := range []struct {
		name, old string
		mode      fs.FileMode
		want      string
	}{
		{"same", "poem 1", 0o666, "[<nil> poem 2 -rw-rw-rw-]"},
		{"empty", "", 0o600, "[<nil> poem 2 -rw-------]"},
		{"other", "prose", 0o600, "[other exists and is no poem prose -rw-------]"},
		{"locked", "poem 1", 0o444, "[cannot write locked: it is read-only poem 1 -r--r--r--]"},
	} {
		gametest.Must(t, errors.Join(os.WriteFile(c.name, []byte(c.old), 0o600), os.Chmod(c.name, c.mode)))
		gametest.Equal(t, []any{poem.Write(c.name, []byte("poem 2")), state(t, c.name)}, c.want)
	}
	gametest.Equal(t, []any{poem.Write("new", []byte("poem")), state(t, "new")}, "[<nil> poem -rw-r-----]")
	forced := poem
	forced.Force = true
	gametest.Equal(t, []any{forced.Write("other", []byte("poem")), state(t, "other")}, "[<nil> poem -rw-------]")
	gametest.Equal(t, forced.Check("locked"), "cannot write locked: it is read-only")
	gametest.Equal(t, errors.Is(poem.Check("missing/file"), fs.ErrNotExist), "true")
	gametest.Equal(t, poem.Check("."), "cannot write .: it is a folder")
}

func TestAWriteFollowsALinkEvenToNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	gametest.Must(t, errors.Join(os.Mkdir("in", 0o700), os.Symlink("../file", "in/link"), os.Symlink("loop", "loop")))
	for _, text := range []string{"poem 1", "poem 2"} {
		gametest.Must(t, poem.Write("in/link", []byte(text)))
		gametest.Equal(t, string(gametest.File(t, "file")), text)
	}
	gametest.Equal(t, errors.Is(poem.Check("loop"), syscall.ELOOP), "true")
}

func TestAnOpenStreamIsWrittenInPlace(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	log, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	gametest.Must(t, err)
	_, err = log.WriteString("before, ")
	gametest.Must(t, errors.Join(err, poem.Write(fmt.Sprint("/dev/fd/", log.Fd()), []byte("poem")), log.Close()))
	gametest.Equal(t, string(gametest.File(t, path)), "before, poem")
	gametest.Must(t, poem.Write(os.DevNull, []byte("poem")))
}

func TestAFailureOrAnExitLeavesTheOldFileAndNoOther(t *testing.T) {
	t.Chdir(t.TempDir())
	gametest.Must(t, poem.Write("file", []byte("poem")))
	alone := func() {
		left, _ := filepath.Glob("*")
		gametest.Equal(t, []any{left, string(gametest.File(t, "file"))}, "[[file] poem]")
	}
	failed := poem.Stream("file", func(io.Writer) error { return errors.New("no rhyme") })
	gametest.Equal(t, failed, "cannot write file: no rhyme")
	alone()
	_ = poem.Stream("file", func(io.Writer) error {
		leftover.Clear(alone)
		return nil
	})
}
