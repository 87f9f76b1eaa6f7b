// Package settings reads a game's options as people type them: NAME=VALUE.
package settings

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// An Option is one of a game's options, with the rule that it belongs to.
type Option struct {
	core.Option
	Ruling core.RuleID
}

// IsNumber reports whether its values are numbers.
func (o Option) IsNumber() bool {
	_, err := strconv.Atoi(o.Default)
	return err == nil
}

// Values returns its values, as JSON. A number with a long range has none, as play cannot
// tell one from its neighbours.
func (o Option) Values() (values []string) {
	const longest = 12
	if !o.IsNumber() {
		return append([]string{o.Default}, o.Alternatives...)
	}
	least, _ := strconv.Atoi(o.Alternatives[0])
	most, _ := strconv.Atoi(o.Alternatives[len(o.Alternatives)-1])
	if most-least > longest {
		return append([]string{o.Default}, o.Alternatives...)
	}
	for n := least; n <= most; n++ {
		values = append(values, strconv.Itoa(n))
	}
	return values
}

// A List is the options of one game.
type List struct {
	All   []Option
	title string
	typed reflect.Type
}

// Of returns the options in a game's catalogue, which are the fields of Options.
func Of[Options any](title string, rules []core.Rule) List {
	l := List{title: title, typed: reflect.TypeFor[Options]()}
	for _, rule := range rules {
		for _, option := range rule.Options {
			l.All = append(l.All, Option{option, rule.ID})
		}
	}
	return l
}

// Names returns the name of each option.
func (l List) Names() (names []string) {
	for _, option := range l.All {
		names = append(names, option.Name)
	}
	return names
}

// Find returns the option that has a name, written in any style.
func (l List) Find(name string) (Option, error) {
	if i := slices.Index(l.Names(), jsonkey.Form(name)); i >= 0 {
		return l.All[i], nil
	}
	return Option{}, mistake.Unknown(l.title+" option", name, l.Names())
}

// Value reads the value of an option, and returns it as JSON.
func (l List) Value(option Option, text string) (string, error) {
	value, _ := jsonkey.Field(reflect.New(l.typed).Elem(), "", option.Name) // a test shows that each has its field
	if err := notation.Parse(text, value); err != nil {
		return "", mistake.At(err, option.Name)
	}
	// In Options a 0 means the default, which is not what someone who types it means.
	if value.Kind() == reflect.Int && value.IsZero() && option.Default != "0" {
		return "", fmt.Errorf("%s cannot be 0. %s", option.Name, strings.TrimSuffix(option.Text, "."))
	}
	return string(strictjson.Encode(value.Interface())), nil
}

// Parse reads settings of the form NAME=VALUE. The game itself checks their ranges.
func (l List) Parse(settings []string) (Choices, error) {
	choices := Choices{}
	for _, setting := range settings {
		if err := l.choose(choices, setting); err != nil {
			return nil, fmt.Errorf("the option %s: %w", spelling.Quote(setting), err)
		}
	}
	return choices, nil
}

func (l List) choose(choices Choices, setting string) error {
	name, text, _ := strings.Cut(setting, "=")
	option, err := l.Find(name)
	if err != nil {
		return err
	}
	if strings.TrimSpace(text) == "" {
		return fmt.Errorf("give a value, as in %s=%s", option.Name, option.Alternatives[0])
	}
	value, err := l.Value(option, text)
	if err != nil {
		return err
	}
	if earlier, given := choices[option.Name]; given && earlier != value {
		return fmt.Errorf("%s is given twice, with different values", option.Name)
	}
	choices[option.Name] = value
	return nil
}

// Own returns those of some settings that are of these options.
func (l List) Own(settings []string) (own []string) {
	for _, setting := range settings {
		name, _, _ := strings.Cut(setting, "=")
		if _, err := l.Find(name); err == nil {
			own = append(own, setting)
		}
	}
	return own
}

// Choices are values of options, as JSON by name.
type Choices map[string]string

// JSON returns the choices as the options of a core.Setup.
func (c Choices) JSON() json.RawMessage {
	raw := map[string]json.RawMessage{}
	for name, value := range c {
		raw[name] = json.RawMessage(value)
	}
	return strictjson.Encode(raw)
}

// From returns values by name in the form that [List.Parse] reads.
func From[Value any](values map[string]Value) (settings []string) {
	for name, value := range values {
		settings = append(settings, name+"="+strings.Trim(string(strictjson.Encode(value)), `"`))
	}
	slices.Sort(settings)
	return settings
}
