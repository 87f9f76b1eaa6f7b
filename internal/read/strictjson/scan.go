package strictjson

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/textfile"
)

// scanner walks JSON that is known to be well formed.
type scanner struct {
	data []byte
	at   int
	// held is the memory of the items so far, in lists without a limit of their own.
	held uintptr
	// deferredErrors counts those that wait in a Deferred.
	deferredErrors int
}

// newScanner checks the encoding, syntax and depth of a JSON document.
func newScanner(data []byte) (*scanner, error) {
	data, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, errors.New("empty, where JSON was expected")
	}
	s := &scanner{data: data}
	for depth := 0; s.at < len(data); {
		depth += s.step()
		if depth > limit.Depth {
			return nil, s.fail(fmt.Errorf("nested deeper than the limit of %d", limit.Depth))
		}
	}
	if !json.Valid(data) {
		err := json.Unmarshal(data, new(json.RawMessage))
		if syntax := new(json.SyntaxError); errors.As(err, &syntax) {
			s.at = int(syntax.Offset) - 1
		}
		return nil, s.fail(fmt.Errorf("not valid JSON: %w", err))
	}
	s.at = 0
	return s, nil
}

func (s *scanner) fail(err error) error { return mistake.AtLine(textfile.LineOf(s.data, s.at), err) }

// step passes one string or one byte, and returns the change in depth.
func (s *scanner) step() int {
	c := s.data[s.at]
	s.at++
	switch c {
	case '{', '[':
		return 1
	case '}', ']':
		return -1
	case '"':
		for ; s.at < len(s.data) && s.data[s.at] != '"'; s.at++ {
			if s.data[s.at] == '\\' {
				s.at++
			}
		}
		s.at++
	}
	return 0
}

func separates(c byte) bool { return c <= ' ' || c == ',' || c == ':' }

// peek moves to the next value or closing bracket and returns its first byte.
func (s *scanner) peek() byte {
	for separates(s.data[s.at]) {
		s.at++
	}
	return s.data[s.at]
}

// value passes the next value and returns its text.
func (s *scanner) value() []byte {
	first := s.peek()
	start := s.at
	for depth := s.step(); depth > 0; {
		depth += s.step()
	}
	if first != '"' && first != '{' && first != '[' {
		for s.at < len(s.data) && !separates(s.data[s.at]) && s.data[s.at] != '}' && s.data[s.at] != ']' {
			s.at++
		}
	}
	return s.data[start:s.at]
}

// text passes the next value, which is a string, and returns it unquoted.
func (s *scanner) text() string {
	quoted := s.value()
	if bytes.IndexByte(quoted, '\\') < 0 {
		return string(quoted[1 : len(quoted)-1])
	}
	var text string
	_ = json.Unmarshal(quoted, &text) // the syntax was checked
	return text
}

// more reports whether the open list or object goes on, and closes it if not.
func (s *scanner) more() bool {
	if c := s.peek(); c == '}' || c == ']' {
		s.at++
		return false
	}
	return true
}

// enter moves to the member of the next value that has this key or index.
func (s *scanner) enter(member any) bool {
	open := s.peek()
	if open != '{' && open != '[' {
		return false
	}
	start := s.at
	s.at++
	for i := 0; s.more(); i++ {
		if open == '[' && member == i || open == '{' && member == jsonkey.Form(s.text()) {
			s.peek()
			return true
		}
		s.value()
	}
	s.at = start
	return false
}

// length returns the number of items in the list that comes next, and stays before it.
func (s *scanner) length() (items int) {
	start := s.at
	for s.at++; s.more(); s.value() {
		items++
	}
	s.at = start
	return items
}

// Length returns the number of items in a JSON list, without decoding them. It is 0 for anything else.
func Length(data []byte) int {
	s, err := newScanner(data)
	if err != nil || s.peek() != '[' {
		return 0
	}
	return s.length()
}

// Locate adds the line in the JSON document data to which err's path leads, unless it has one.
func Locate(data []byte, err error) error { return Locator(data)(err) }

// Locator returns [Locate] for several errors in one document, which it checks only once.
func Locator(data []byte) func(error) error {
	scan := sync.OnceValues(func() (*scanner, error) { return newScanner(data) })
	locate := func(err error) error {
		path, _ := mistake.Split(err)
		if len(path) == 0 || mistake.HasLine(err) {
			return err
		}
		s, broken := scan()
		if broken != nil {
			return err
		}
		s.at = 0
		for _, member := range path {
			if !s.enter(member) {
				break
			}
		}
		return s.fail(err)
	}
	return func(err error) error { return mistake.Each(err, locate) }
}
