package undertest

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// WithAliases returns a subject that can be given cards with the names of its built-in ones.
// The engine gets each such card under another name, and is heard under the first.
func (s Subject) WithAliases() Subject {
	if len(s.Cards) > 0 && !s.Described {
		s.Engine = &aliased{subject: s}
		s.Cards = nil
	}
	return s
}

// aliasSuffix makes an alias of a name.
const aliasSuffix = " Standin"

var suffixes = spelling.Pattern("(?i)" + aliasSuffix)

type aliased struct {
	subject Subject
	// names matches those of the game's cards as whole words, the longest first. It is nil if none clashes.
	names *regexp.Regexp
}

func (a *aliased) Offers(ability string) bool { return a.subject.Has(ability) }

func (a *aliased) clashes(name string) bool { return a.subject.HasBuiltIn(Card{Name: name}) }

// use learns the names of a new game's cards, and returns its setup as the engine gets it.
func (a *aliased) use(setup core.Setup) core.Setup {
	var cards []struct{ Name string }
	_ = json.Unmarshal(setup.Cards, &cards) // the suite has written them
	var names []string
	for _, card := range cards {
		names = append(names, card.Name)
	}
	a.names = nil
	if !slices.ContainsFunc(names, a.clashes) {
		return setup
	}
	slices.SortFunc(names, func(one, other string) int { return cmp.Compare(len(other), len(one)) })
	for i, name := range names {
		names[i] = regexp.QuoteMeta(name)
	}
	a.names = regexp.MustCompile(`\b(` + strings.Join(names, "|") + `)\b`)
	setup.Cards = a.sendJSON(setup.Cards)
	return setup
}

// send puts the aliases in a text. Names begin with a capital, and the words of the forms do not.
func (a *aliased) send(text string) string {
	if a.names == nil {
		return text
	}
	return a.names.ReplaceAllStringFunc(text, func(name string) string {
		if a.clashes(name) {
			return name + aliasSuffix
		}
		return name
	})
}

func (a *aliased) sendJSON(data json.RawMessage) json.RawMessage {
	return json.RawMessage(a.send(string(data)))
}

func (a *aliased) hear(text string) string {
	if a.names == nil {
		return text
	}
	return suffixes().ReplaceAllString(text, "")
}

func (a *aliased) hearJSON(data json.RawMessage, err error) (json.RawMessage, error) {
	return json.RawMessage(a.hear(string(data))), err
}

func (a *aliased) Load(setup core.Setup, position json.RawMessage) error {
	setup = a.use(setup)
	return a.subject.Engine.Load(setup, a.sendJSON(position))
}

func (a *aliased) Actions() (core.Player, []string, error) {
	p, listed, err := a.subject.Engine.Actions()
	var actions []string
	for _, action := range listed {
		actions = append(actions, a.hear(action))
	}
	return p, actions, err
}

func (a *aliased) Apply(p core.Player, action string) error {
	return a.subject.Engine.Apply(p, a.send(action))
}

func (a *aliased) Position() (json.RawMessage, error) { return a.hearJSON(a.subject.Engine.Position()) }

func (a *aliased) Start(setup core.Setup, north, south json.RawMessage, seed uint64) error {
	starter, err := Ability[core.Starter](a.subject.Engine)
	if err != nil {
		return err
	}
	setup = a.use(setup)
	return starter.Start(setup, a.sendJSON(north), a.sendJSON(south), seed)
}

func (a *aliased) View(p core.Player) (json.RawMessage, error) {
	viewer, err := Ability[core.Viewer](a.subject.Engine)
	if err != nil {
		return nil, err
	}
	return a.hearJSON(viewer.View(p))
}

func (a *aliased) Events() ([]core.Event, error) {
	narrator, err := Ability[core.Narrator](a.subject.Engine)
	if err != nil {
		return nil, err
	}
	events, err := narrator.Events()
	events = slices.Clone(events)
	for i, e := range events {
		events[i].Card = a.hear(e.Card)
		events[i].Text = a.hear(e.Text)
		events[i].Masked = a.hear(e.Masked)
	}
	return events, err
}

func (a *aliased) Preview(p core.Player, action string) (json.RawMessage, error) {
	previewer, err := Ability[core.Previewer](a.subject.Engine)
	if err != nil {
		return nil, err
	}
	return a.hearJSON(previewer.Preview(p, a.send(action)))
}

func (a *aliased) CheckDeck(setup core.Setup, deck json.RawMessage, collection []string) ([]core.Refusal, error) {
	checker, err := Ability[core.DeckChecker](a.subject.Engine)
	if err != nil {
		return nil, err
	}
	setup = a.use(setup)
	collection = slices.Clone(collection)
	for i, name := range collection {
		collection[i] = a.send(name)
	}
	return checker.CheckDeck(setup, a.sendJSON(deck), collection)
}

func (a *aliased) NextGame(north, south json.RawMessage, seed uint64) error {
	series, err := Ability[core.SeriesPlayer](a.subject.Engine)
	if err != nil {
		return err
	}
	return series.NextGame(a.sendJSON(north), a.sendJSON(south), seed)
}

func (a *aliased) SeriesOutcome() (core.Outcome, error) {
	series, err := Ability[core.SeriesPlayer](a.subject.Engine)
	if err != nil {
		return core.Outcome{}, err
	}
	return series.SeriesOutcome()
}
