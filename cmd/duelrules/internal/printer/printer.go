// Package printer prints tables in the command line's four formats. In each of
// them a user's text stays text.
package printer

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/pkg/twwidth"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"

	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A Format is a way to print a result. A pointer to one is the value of a flag.
type Format string

// The formats.
const (
	Terminal Format = "table"
	Markdown Format = "markdown"
	CSV      Format = "csv"
	JSON     Format = "json"
)

// Formats returns the name of every format.
func Formats() []string {
	return []string{string(Terminal), string(Markdown), string(CSV), string(JSON)}
}

func (f *Format) String() string { return string(*f) }

// Type names the flag's value in help.
func (f *Format) Type() string { return "FORMAT" }

// Set reads a format's name.
func (f *Format) Set(name string) error {
	if !slices.Contains(Formats(), spelling.Fold(name)) {
		return mistake.Unknown("format", name, Formats())
	}
	*f = Format(spelling.Fold(name))
	return nil
}

// ForPeople reports whether the format has room for prose.
func (f Format) ForPeople() bool { return f == Terminal || f == Markdown }

// A Listing is rows of text under a header. A cell may have several lines.
type Listing struct {
	Title  string
	Header []string
	Rows   [][]string
	// Widths wrap the columns in a terminal; 0 or a missing one does not.
	Widths []int
	Notes  []string
}

// Add adds a row, with each cell as fmt.Sprint writes it.
func (t *Listing) Add(cells ...any) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = fmt.Sprint(cell)
	}
	t.Rows = append(t.Rows, row)
}

// A Printer prints in one format. It keeps the first error of its writer.
type Printer struct {
	Format
	out     io.Writer
	err     error
	printed bool
	csv     *csv.Writer
}

// New returns a printer.
func New(out io.Writer, format Format) *Printer { return &Printer{Format: format, out: out} }

// Err returns the first error in writing.
func (p *Printer) Err() error { return p.err }

// Write implements io.Writer, for text that is safe already.
func (p *Printer) Write(data []byte) (int, error) {
	if p.err == nil {
		_, p.err = p.out.Write(data)
	}
	return len(data), p.err
}

// Print prints text that is safe already.
func (p *Printer) Print(text string) { _, _ = io.WriteString(p, text) } // Write keeps the error

// block sets what follows apart from what has been printed.
func (p *Printer) block() {
	if p.printed {
		p.Print("\n")
	}
	p.printed = true
}

// Lines prints a block of lines as they are, in the formats for people.
func (p *Printer) Lines(lines ...string) {
	if !p.ForPeople() || len(lines) == 0 {
		return
	}
	p.block()
	for i, line := range lines {
		line = spelling.Plain(line)
		if p.Format == Markdown {
			line = escapeMarkdownLine(strings.TrimSpace(line))
			if i < len(lines)-1 {
				line += "  " // a line break
			}
		}
		p.Print(line + "\n")
	}
}

// Heading prints the heading of a part of a Markdown page, and nothing in other formats.
func (p *Printer) Heading(text string) {
	if p.Format == Markdown {
		p.block()
		p.Print("## " + escapeMarkdown(spelling.Plain(text)) + "\n")
	}
}

// Code prints text whose layout matters, in the formats for people.
func (p *Printer) Code(text string) {
	text = spelling.Plain(strings.TrimSuffix(text, "\n"))
	if p.Format == Markdown {
		text = "    " + strings.ReplaceAll(text, "\n", "\n    ")
	}
	if p.ForPeople() {
		p.block()
		p.Print(text + "\n")
	}
}

// Prose is Lines, wrapped in a terminal.
func (p *Printer) Prose(paragraphs ...string) {
	if p.Format == Terminal && len(paragraphs) > 0 {
		paragraphs = strings.Split(Wrap(strings.Join(paragraphs, "\n"), prose.Width), "\n")
	}
	p.Lines(paragraphs...)
}

// Wrap breaks each line between words, to fit a number of a terminal's columns.
func Wrap(text string, width int) string { return prose.Wrap(text, width, twwidth.Width) }

// Result prints value in JSON, or else the table.
func (p *Printer) Result(value any, t Listing) {
	if p.Format == JSON {
		p.Value(value)
	} else {
		p.Table(t)
	}
}

// Value prints a value as JSON.
func (p *Printer) Value(value any) { p.Print(p.encode(value, "") + "\n") }

func (p *Printer) encode(value any, prefix string) string {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent(prefix, "  ")
	p.err = mistake.First(p.err, encoder.Encode(value))
	return spelling.PlainJSON(strings.TrimSuffix(b.String(), "\n"))
}

// Table prints a listing. CSV has no title and no notes.
func (p *Printer) Table(t Listing) {
	if p.Format == CSV {
		p.Rows(t.Header)
		p.Rows(t.Rows...)
		return
	}
	if t.Title != "" {
		p.Prose(t.Title)
	}
	p.block()
	options := []tablewriter.Option{
		tablewriter.WithHeaderAutoFormat(tw.Off),
		tablewriter.WithHeaderAutoWrap(tw.WrapNone),
		tablewriter.WithRowAutoWrap(tw.WrapNone),
		tablewriter.WithHeaderAlignment(tw.AlignLeft),
		tablewriter.WithRowAlignment(tw.AlignLeft),
	}
	header := p.cells(t.Header, t.Widths)
	rows := make([][]string, len(t.Rows))
	tall := false
	for i, row := range t.Rows {
		rows[i] = p.cells(row, t.Widths)
		tall = tall || strings.Contains(strings.Join(rows[i], ""), "\n")
	}
	if p.Format == Markdown {
		options = append(options, tablewriter.WithRenderer(renderer.NewMarkdown()))
	} else if tall {
		lines := tw.Settings{Separators: tw.Separators{BetweenRows: tw.On}}
		options = append(options, tablewriter.WithRendition(tw.Rendition{Settings: lines}))
	}
	table := tablewriter.NewTable(p, options...)
	table.Header(header)
	if err := mistake.First(table.Bulk(rows), table.Render()); err != nil {
		p.err = mistake.First(p.err, fmt.Errorf("drawing a table: %w", err))
	}
	p.Prose(t.Notes...)
}

func (p *Printer) cells(row []string, widths []int) []string {
	cells := make([]string, len(row))
	for i, cell := range row {
		cell = spelling.Plain(cell)
		switch {
		case p.Format == Markdown:
			cell = strings.ReplaceAll(escapeMarkdown(cell), "\n", "<br>")
		case i < len(widths) && widths[i] > 0:
			cell = Wrap(cell, widths[i])
		}
		cells[i] = cell
	}
	return cells
}

// List prints a JSON list item by item, so that a long one need not be held.
// It stops at an error of the items or the writer.
func List[T any](p *Printer, items func(yield func(T, error) bool)) error {
	opening := "[\n  "
	for item, err := range items {
		if err := mistake.First(err, p.err); err != nil {
			return err
		}
		p.Print(opening + p.encode(item, "  "))
		opening = ",\n  "
	}
	if opening[0] == '[' {
		p.Print("[")
	}
	p.Print("\n]\n")
	return nil
}
