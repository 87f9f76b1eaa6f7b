package main

import (
	"strings"
	"testing"
)

func TestEachPlayerHearsOnlyTheirOwn(t *testing.T) {
	var out strings.Builder
	if err := serve(strings.NewReader("north end turn\nsouth end turn\nnorth concede\n"), &out, 1); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`{"to":"north","error":"\"end turn\" is illegal: it is the opponent's turn (SHARD-2.3)"}`, `"end turn"]`, "North draws Ash Lancer",
		`"result":"south-wins"`, `"viewer":"onlooker"`,
	} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("the output lacks %s", want)
		}
	}
	for line := range strings.Lines(out.String()) {
		if !strings.HasPrefix(line, `{"to":"north"`) && strings.Contains(line, "Ash Lancer") {
			t.Errorf("another hears of North's hand: %s", line)
		}
	}
}
