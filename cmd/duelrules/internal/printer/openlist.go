package printer

import (
	"fmt"
	"strings"
)

// An OpenList is a key of a JSON object whose items are printed as they come, so that they
// need not be held.
type OpenList struct {
	p *Printer
	// opening is the object's text up to the first item.
	opening string
	items   int
}

// OpenList returns the list under an object's key, where it has an empty one. Only the keys
// before that need be known yet. It prints nothing.
func (p *Printer) OpenList(object any, key string) *OpenList {
	start := fmt.Sprintf("\n  %q: [", key)
	before, _, _ := strings.Cut(p.encode(object, ""), start)
	return &OpenList{p: p, opening: before + start}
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

// Close prints the rest of the object, whose list is still empty.
func (l *OpenList) Close(object any) {
	text := l.p.encode(object, "")
	if l.items > 0 {
		text = "\n  " + strings.TrimPrefix(text, l.opening)
	}
	l.p.Print(text + "\n")
}
