package printer_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/internal/gametest"
)

func TestAUsersTextStaysText(t *testing.T) {
	table := printer.Listing{Header: []string{"name", "n"}}
	table.Add("=a|*b*;\x1b", -3)
	for format, want := range map[printer.Format]string{
		printer.CSV:      `'=a|*b*;\u001b,-3`,
		printer.Markdown: `=a\|\*b\*;\\u001b`,
		printer.Terminal: `=a|*b*;\u001b`,
		printer.JSON:     `"<\u202e>"`,
	} {
		var out strings.Builder
		printer.New(&out, format).Result("<\u202e>", table)
		if !strings.Contains(out.String(), want) {
			t.Errorf("%s lacks %s:\n%s", format, want, &out)
		}
	}
}

func TestAListIsJSONOfAnyLength(t *testing.T) {
	for count, want := range []string{"[]", "[0]", "[0,1]"} {
		var out strings.Builder
		err := printer.List(printer.New(&out, printer.JSON), func(yield func(int, error) bool) {
			for i := range count {
				yield(i, nil)
			}
		})
		gametest.Equal(t, []any{strings.Join(strings.Fields(out.String()), ""), err}, "["+want+" <nil>]")
	}
}

func TestTheWritersErrorIsKept(t *testing.T) {
	reader, writer := io.Pipe()
	p := printer.New(writer, printer.Terminal)
	_ = reader.Close()
	p.Lines("lost")
	gametest.Equal(t, errors.Is(p.Err(), io.ErrClosedPipe), "true")
}
