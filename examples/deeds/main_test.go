package main

import (
	"io"
	"strings"
	"testing"
)

func TestEachCardDoesWhatItsTextSays(t *testing.T) {
	for _, c := range []struct {
		show   func(io.Writer) error
		want   []string
		spares string
	}{
		{showEclipse, []string{"Hound falls", "Stag falls"}, "Moth falls"},
		{showSiphon, []string{"South has Air 4 (-3)", "North has Air 3 (+3)"}, "Fire"},
		{showChain, []string{"takes 3", "takes 2", "takes 1"}, "takes 0"},
	} {
		var out strings.Builder
		if err := c.show(&out); err != nil {
			t.Fatal(err)
		}
		for _, want := range c.want {
			if !strings.Contains(out.String(), want) {
				t.Errorf("the log lacks %q:\n%s", want, &out)
			}
		}
		if strings.Contains(out.String(), c.spares) {
			t.Errorf("the log has %q:\n%s", c.spares, &out)
		}
	}
}
