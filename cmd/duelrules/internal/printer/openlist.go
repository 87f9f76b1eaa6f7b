package printer

import (
	"fmt"
	"strings"
)

// An OpenList is the first key of a JSON object. Its items are printed as they come, so that
// they need not be held until the other keys are known.
type OpenList struct {
	p       *Printer
	opening string
	items   int
}

// OpenList returns the list under a key. It prints nothing yet.
func (p *Printer) OpenList(key string) *OpenList {
	return &OpenList{p: p, opening: fmt.Sprintf("{\n  %q: [", key)}
}

// Add prints an item.
func (l *OpenList) Add(item any) {
	before := ","
	if l.items == 0 {
		before = l.opening
	}
	l.items++
	l.p.Print(before + "\n    " + l.p.encode(item, "    "))
}

// Close prints the rest of the object, which has an empty list under its first key.
func (l *OpenList) Close(object any) {
	text := l.p.encode(object, "")
	if l.items > 0 {
		text = "\n  " + strings.TrimPrefix(text, l.opening)
	}
	l.p.Print(text + "\n")
}
