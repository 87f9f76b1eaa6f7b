package ourgame

import (
	"bytes"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// The places in which a field of a game's state must show.
const (
	inPosition = "position"
	inKey      = "key"
	inView     = "view"
	// inChanges are those of events, which must follow the view.
	inChanges = "changes"
)

// An Omission says where some fields of a game's state need not show, and why.
type Omission struct {
	// Fields are paths such as "players.life", with spaces between them. One covers all within it.
	Fields string
	// From is some of "position", "key", "view" and "changes".
	From, Why string
}

// Everywhere omits a field from all four. It is never changed, so it may be shared between games.
const Everywhere = "position key view changes"

// sharedOmissions are those of the referee and the interpreter.
var sharedOmissions = []Omission{
	{"cards defs options ref.Names ref.Limits abilities.scripts abilities.equipment", Everywhere, "the set-up"},
	{"ref.Log ref.Work abilities.ref abilities.board", Everywhere, "no part of the game"},
	{"ref.DeckLeftOut", Everywhere, "only a question reads it"},
	{"ref.Unknown", Everywhere, "zero but in the game of a question"},
	{"serials abilities.things", Everywhere, "they only tell cards in play apart"},
	{
		"ref.triggers abilities.act abilities.running abilities.departed abilities.remembered abilities.unsettled " +
			"abilities.lasting.spent",
		Everywhere, "only during an action",
	},
	{
		"abilities.creatures abilities.fixtures abilities.lanes abilities.passives abilities.watchers " +
			"abilities.equipped abilities.inForce abilities.printed abilities.lasting.modifiers",
		Everywhere, "they follow from the rest",
	},
	{"abilities.seen abilities.shown", Everywhere, "what the players remember of set cards, which scenarios show"},
	{"abilities.records abilities.results", Everywhere, "numbered references, which show in the tasks that wait"},
	{"abilities.lasting.holder", Everywhere, "a reference, which shows as a place"},
	{"abilities.lasting.effect", Everywhere, "a pointer, which shows as its number"},
	{"ref.Actions ref.Chance", inView, "hidden"},
	{"ref.Outcome.Rule", "key changes", "the end of the game sets it, with the result"},
}

// A Stateful is a game whose state can be seen in every way.
type Stateful[A core.Action, Position, View any] interface {
	core.Game[A]
	Position() Position
	View(viewer core.Player) View
	AppendKey(key []byte) []byte
}

// Fields changes each field of a game's state in turn, in games in mid-play. Each must change the
// position, the search key and a view in some game, unless an omission says otherwise, so a new
// field fails until it is in all three. Whenever it changes a view, the next events must tell so.
func Fields[A core.Action, Position, View any, G Stateful[A, Position, View]](
	t *testing.T, s property.Subject, load func(generate.Case, Position) (G, error), omissions ...Omission,
) {
	const games, actions = 100, 30
	omissions = slices.Concat(sharedOmissions, omissions)
	c := census[A, Position, View, G]{omissions, map[string]map[string]bool{}}
	for seed := range games {
		dice := core.Chance(seed)
		drawn := property.Cases(s).Example(seed)
		g := Must(load(drawn, *drawn.Position.(*Position)))
		for left := actions; left > 0 && !g.Outcome().Over(); left-- {
			c.changeEachField(g, left%actions == 0)
			_ = g.Apply(g.ToAct(), generate.Pick(&dice, g.Actions(nil))) // it is listed
		}
	}
	for _, complaint := range complaints(c.shows, omissions) {
		t.Error(complaint)
	}
}

// complaints returns the fields that fail to show without an omission, and the omissions that are not needed.
func complaints(shows map[string]map[string]bool, omissions []Omission) (all []string) {
	isNeeded := map[string]bool{}
	for _, o := range omissions {
		for field := range strings.FieldsSeq(o.Fields) {
			isNeeded[field] = false
		}
	}
	for _, path := range slices.Sorted(maps.Keys(shows)) {
		for place := range strings.FieldsSeq(Everywhere) {
			if shows[path][place] {
				continue
			}
			field, isOmitted := omissionOf(path, place, omissions)
			isNeeded[field] = true
			if !isOmitted {
				all = append(all, path+" is left out of the "+place)
			}
		}
	}
	for _, field := range slices.Sorted(maps.Keys(isNeeded)) {
		if !isNeeded[field] {
			all = append(all, field+" needs no omission")
		}
	}
	return all
}

func omissionOf(path, place string, omissions []Omission) (field string, found bool) {
	for _, o := range omissions {
		for field := range strings.FieldsSeq(o.Fields) {
			if strings.Contains(o.From, place) && strings.HasPrefix(path+".", field+".") {
				return field, true
			}
		}
	}
	return "", false
}

// A census notes, by its path, the places in which each field has shown.
type census[A core.Action, Position, View any, G Stateful[A, Position, View]] struct {
	omissions []Omission
	shows     map[string]map[string]bool
}

// isSkipped reports whether a path is that of a field which is omitted everywhere.
func (c census[_, _, _, _]) isSkipped(path string) bool {
	return slices.ContainsFunc(c.omissions, func(o Omission) bool {
		return o.From == Everywhere && strings.Contains(" "+o.Fields+" ", " "+path+" ")
	})
}

// changeEachField tries a field that has shown everywhere only if it is to try all.
func (c census[A, _, _, G]) changeEachField(g G, triesAll bool) {
	changed := g.CloneInto(nil).(G)
	want := c.appearance(g)
	eachField(reflect.ValueOf(changed).Elem(), "", c.isSkipped, func(path string, field reflect.Value) {
		if c.shows[path] == nil {
			c.shows[path] = map[string]bool{inChanges: true}
		}
		if len(c.shows[path]) > len(want) && !triesAll || !field.IsValid() {
			return
		}
		defer func() { _ = recover() }() // the change has made the state impossible
		defer change(field)()
		got := c.appearance(changed)
		for place := range want {
			if !bytes.Equal(got[place], want[place]) {
				c.shows[path][place] = true
			}
		}
		isTold := func() bool { return !bytes.Equal(c.told(g, path, true), c.told(g, path, false)) }
		if triesAll && !bytes.Equal(got[inView], want[inView]) && !isTold() {
			delete(c.shows[path], inChanges)
		}
	})
}

func (census[_, _, _, G]) appearance(g G) map[string][]byte {
	return map[string][]byte{
		inPosition: strictjson.Encode(g.Position()),
		inKey:      g.AppendKey(nil),
		inView:     strictjson.Encode([]any{g.View(core.North), g.View(core.South)}),
	}
}

// told returns the events of a concession, before which a field may have been changed.
func (c census[_, _, _, G]) told(g G, path string, isChanged bool) []byte {
	var events []core.Event
	g = g.CloneInto(nil).(G)
	g.Listen(func(e core.Event) { events = append(events, e) })
	eachField(reflect.ValueOf(g).Elem(), "", c.isSkipped, func(at string, field reflect.Value) {
		if isChanged && at == path {
			change(field)
		}
	})
	_ = g.Apply(core.North, Must(g.ParseAction("concede"))) // a change may have ended the game
	return strictjson.Encode(events)
}

// eachField visits the fields within a value, exported or not, and within the first entry of each
// list. One that cannot be changed, as a pointer or an entry of an empty list, or that is
// skipped, is the zero Value.
func eachField(v reflect.Value, path string, skips func(string) bool, visit func(string, reflect.Value)) {
	if skips(path) {
		visit(path, reflect.Value{})
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			about, inner := v.Type().Field(i), path
			if !about.Anonymous || about.Type.Kind() != reflect.Struct {
				inner = strings.TrimPrefix(path+"."+about.Name, ".")
			}
			eachField(reflect.NewAt(about.Type, unsafe.Pointer(v.Field(i).UnsafeAddr())).Elem(), inner, skips, visit)
		}
	case reflect.Array, reflect.Slice:
		if v.Len() > 0 {
			eachField(v.Index(0), path, skips, visit)
			return
		}
		eachField(reflect.New(v.Type().Elem()).Elem(), path, skips, func(path string, _ reflect.Value) {
			visit(path, reflect.Value{})
		})
	case reflect.Pointer, reflect.Interface, reflect.Map, reflect.Func:
		visit(path, reflect.Value{})
	default:
		visit(path, v)
	}
}

// change gives a field a nearby value, and returns the function that undoes it.
func change(field reflect.Value) (undo func()) {
	old := reflect.New(field.Type()).Elem()
	old.Set(field)
	switch {
	case field.CanInt():
		field.SetInt(field.Int() ^ 1)
	case field.CanUint():
		field.SetUint(field.Uint() ^ 1)
	case field.Kind() == reflect.Bool:
		field.SetBool(!field.Bool())
	default:
		field.SetString(field.String() + "1")
	}
	return func() { field.Set(old) }
}
