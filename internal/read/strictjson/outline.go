package strictjson

import "github.com/duelrules/duelrules/internal/read/jsonkey"

// An Outline says which keys some JSON gives, which a decoded value cannot: there, 0 looks
// like a key that was left out. Null gives nothing.
type Outline struct {
	// Members are those of an object, by the form of their keys.
	Members map[string]*Outline
	// Items are those of a list of objects.
	Items []*Outline
}

// OutlineOf returns that of JSON which has been decoded without an error.
func OutlineOf(data []byte) *Outline { return (&scanner{data: data}).outline() }

// leaf is the outline of any value without keys.
var leaf = new(Outline)

func (s *scanner) outline() *Outline {
	switch s.peek() {
	case '{':
		return s.outlineObject()
	case '[':
		return s.outlineList()
	case 'n':
		s.value()
		return nil
	}
	s.value()
	return leaf
}

func (s *scanner) outlineObject() *Outline {
	o := &Outline{Members: map[string]*Outline{}}
	for s.at++; s.more(); {
		key := jsonkey.Form(s.text())
		if member := s.outline(); member != nil {
			o.Members[key] = member
		}
	}
	return o
}

func (s *scanner) outlineList() *Outline {
	o := new(Outline)
	for s.at++; s.more(); {
		if item := s.outline(); item != leaf {
			o.Items = append(o.Items, item)
		}
	}
	return o
}
