package safefile_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/write/safefile"
)

func TestAWriteFollowsALinkAndKeepsPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("file", []byte("old"), 0o600), os.Symlink("file", "link")); err != nil {
		t.Skip(err)
	}
	gametest.Equal(t, safefile.Write("link", []byte("new")), "<nil>")
	info, _ := os.Stat("file")
	left, _ := filepath.Glob("*")
	gametest.Equal(t, []any{string(gametest.File(t, "file")), info.Mode(), left}, "[new -rw------- [file link]]")
	gametest.Equal(t, errors.Is(safefile.Write("missing/file", nil), fs.ErrNotExist), "true")
}
