package suite

import (
	"bytes"
	"fmt"

	messages "github.com/cucumber/messages/go/v34"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/sheet"
)

// checkWidth comes before the parser, which takes much memory for each cell.
func checkWidth(source []byte) error {
	number := 0
	for line := range bytes.Lines(source) {
		number++
		if bytes.Count(line, []byte("|")) > limit.Columns+1 {
			return mistake.AtLine(number, sheet.ErrTooWide)
		}
	}
	return nil
}

// mostLines bounds a feature's steps and their tables' rows, once each scenario is written out.
const mostLines = 1_000_000

// checkLength comes before the scenarios are written out, as each repeats its backgrounds, and
// each row of examples its outline.
func checkLength(feature *messages.Feature) error {
	var c lineCount
	for _, child := range feature.Children {
		c.add(child.Background, child.Scenario)
		if child.Rule == nil {
			continue
		}
		ofFeature := c.background
		for _, child := range child.Rule.Children {
			c.add(child.Background, child.Scenario)
		}
		c.background = ofFeature
	}
	if c.total > mostLines {
		return fmt.Errorf("written out, its scenarios have more lines than the limit of %d", mostLines)
	}
	return nil
}

type lineCount struct{ background, total int }

func (c *lineCount) add(background *messages.Background, scenario *messages.Scenario) {
	if background != nil {
		c.background += linesOf(background.Steps)
	}
	if scenario == nil {
		return
	}
	rows := 0
	for _, examples := range scenario.Examples {
		rows += len(examples.TableBody)
	}
	c.total += max(1, rows) * (c.background + linesOf(scenario.Steps))
}

func linesOf(steps []*messages.Step) (lines int) {
	for _, step := range steps {
		lines++
		if step.DataTable != nil {
			lines += len(step.DataTable.Rows)
		}
	}
	return lines
}
