// Package gametest holds the tests and benchmarks that each game's package runs
// on itself. It needs only the standard library.
package gametest

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
)

// File returns the bytes of a file.
func File(tb testing.TB, path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// matches returns the first group of each match in some files of the package under test.
func matches(t *testing.T, files, pattern string) (found []string) {
	paths, _ := filepath.Glob(files)
	for _, path := range paths {
		for _, m := range regexp.MustCompile(pattern).FindAllSubmatch(File(t, path), -1) {
			found = append(found, string(m[1]))
		}
	}
	if len(found) == 0 {
		t.Fatalf("nothing in %s matches %s", files, pattern)
	}
	return found
}

// Catalogue checks that the code cites only known rules, that each ruling has a
// reason, and that the catalogue describes exactly the fields of the options.
func Catalogue(t *testing.T, rules []core.Rule, options any) {
	var ids, names []string
	for _, rule := range rules {
		if slices.Contains(ids, string(rule.ID)) || rule.Text == "" || rule.ID.IsRuling() != (rule.Reason != "") {
			t.Errorf("%s is repeated, has no text, or has a reason without being a ruling or the reverse", rule.ID)
		}
		ids = append(ids, string(rule.ID))
		for _, option := range rule.Options {
			names = append(names, option.Name)
		}
	}
	for _, id := range matches(t, "*.go", `\b([A-Z]{4,5}-(?:R\d+|\d+\.\d+))`) {
		if !slices.Contains(ids, id) {
			t.Errorf("the code cites %s, which is not in the catalogue", id)
		}
	}
	if keys := jsonkey.FieldsOf(reflect.TypeOf(options)).Keys; !slices.Equal(names, keys) {
		t.Errorf("the catalogue has the options %v, and Options has %v", names, keys)
	}
}
