package spec

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// An Option is one of a game's options, with the ruling that it belongs to.
type Option struct {
	core.Option
	Ruling core.RuleID
}

// AllOptions returns the game's options.
func (g *Game) AllOptions() (all []Option) {
	for _, rule := range g.Rules {
		for _, option := range rule.Options {
			all = append(all, Option{option, rule.ID})
		}
	}
	return all
}

// Option returns the option that has a name, written in any style.
func (g *Game) Option(name string) (Option, error) {
	var names []string
	for _, option := range g.AllOptions() {
		if option.Name == jsonkey.Form(name) {
			return option, nil
		}
		names = append(names, option.Name)
	}
	return Option{}, mistake.Unknown(g.Title+" option", name, names)
}

// OptionValue reads the value of an option as people type it, and returns it as JSON.
func (g *Game) OptionValue(name, text string) (Option, string, error) {
	option, err := g.Option(name)
	if err != nil {
		return option, "", err
	}
	value, _ := jsonkey.Field(reflect.New(g.Options).Elem(), "", option.Name) // a test shows that each has its field
	if err := notation.Parse(text, value); err != nil {
		return option, "", mistake.At(err, option.Name)
	}
	data, err := json.Marshal(value.Interface())
	// In Options a 0 means the default, which is not what someone who types it means.
	if err == nil && value.Kind() == reflect.Int && value.IsZero() {
		err = fmt.Errorf("%s cannot be 0. %s", option.Name, strings.TrimSuffix(option.Text, "."))
	}
	return option, string(data), err
}

// Choices are values of options, as JSON by name.
type Choices map[string]string

// JSON returns the choices as the options of a core.Setup.
func (c Choices) JSON() json.RawMessage {
	raw := map[string]json.RawMessage{}
	for name, value := range c {
		raw[name] = json.RawMessage(value)
	}
	return JSON(raw)
}

// Choose reads settings of the form NAME=VALUE, and checks them together.
func (g *Game) Choose(settings []string) (Choices, error) {
	choices := Choices{}
	for _, setting := range settings {
		name, text, _ := strings.Cut(setting, "=")
		option, err := g.Option(name)
		if err == nil && strings.TrimSpace(text) == "" {
			err = fmt.Errorf("give a value, as in %s=%s", option.Name, option.Alternatives[0])
		}
		var value string
		if err == nil {
			_, value, err = g.OptionValue(name, text)
		}
		if earlier, given := choices[option.Name]; err == nil && given && earlier != value {
			err = fmt.Errorf("%s is given twice, with different values", option.Name)
		}
		if err != nil {
			return nil, fmt.Errorf("the option %s: %w", spelling.Quote(setting), err)
		}
		choices[option.Name] = value
	}
	return choices, g.NewEngine().Load(core.Setup{Cards: json.RawMessage("[]"), Options: choices.JSON()}, nil)
}

// Own returns those of some settings that are of the game's options.
func (g *Game) Own(settings []string) []string {
	return slices.DeleteFunc(slices.Clone(settings), func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		_, err := g.Option(name)
		return err != nil
	})
}

// Choose gives each game the settings of its own options.
func (all Games) Choose(settings []string) (map[*Game]Choices, error) {
	choices := map[*Game]Choices{}
	var names, owned []string
	for _, g := range all {
		var err error
		if choices[g], err = g.Choose(g.Own(settings)); err != nil {
			return nil, err
		}
		owned = append(owned, g.Own(settings)...)
		for _, option := range g.AllOptions() {
			names = append(names, option.Name)
		}
	}
	for _, setting := range settings {
		if name, _, _ := strings.Cut(setting, "="); !slices.Contains(owned, setting) {
			return nil, mistake.Unknown("option", name, names)
		}
	}
	return choices, nil
}
