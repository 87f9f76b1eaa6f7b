// Package conformance checks an engine against the rules.
//
// A [Subject] is an implementation of [core.Engine] for one of the games; [Dial] makes
// subjects of a command in any language. A [Suite] runs the scenarios on subjects, and
// returns a [Report] with a verdict on each rule. [Compare] plays one in step with our
// engine until they differ.
//
// In a test, [Features] runs a game's scenarios as subtests, and [Properties] its
// invariants. [Serve] lets the duelrules command reach a Go engine.
package conformance

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/protocol"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Subject is an engine under test. Its engine is used by one goroutine at a
// time, so give each parallel test its own.
type Subject struct {
	// Game is "shardbound", "wyrdstone" or "sharedboard".
	Game string
	// Engine may have any of core's optional abilities. Whatever needs one that
	// it lacks, or gets errors.ErrUnsupported from it, is skipped.
	Engine core.Engine
	// Options are those that it plays by, where they are not the defaults, such
	// as "creature_places": 3.
	Options map[string]any
	// Settable names the options of which a core.Setup may ask it any value.
	Settable []string
	// Vocabulary lists the words that it knows, such as "keyword:piercing";
	// docs/protocol.md has them. With none it gets only plain creatures. [References] have all.
	Vocabulary []string
	// Cards names those that it has built in, which need no vocabulary. [Compare] plays
	// them, given their description.
	Cards []string
	// RuleIDs has the rules that it cites checked against this project's IDs.
	RuleIDs bool
	// WrittenOnly has Features and a Suite run only the written level.
	WrittenOnly bool
}

// References returns a new engine of this project's for each game.
func References() (subjects []Subject) {
	for _, game := range games.All() {
		subjects = append(subjects, public(game.Reference(nil)))
	}
	return subjects
}

func public(s undertest.Subject) Subject {
	options := map[string]any{}
	for name, value := range s.Options {
		options[name] = json.RawMessage(value)
	}
	return Subject{
		Game:       s.Game.Name,
		Engine:     s.Engine,
		Options:    options,
		Settable:   s.Settable,
		Vocabulary: slices.Clone(s.Vocabulary),
		Cards:      s.Cards,
		RuleIDs:    s.RuleIDs,
	}
}

func (s Subject) checked() (undertest.Subject, error) {
	game, err := games.All().Find(s.Game)
	if err != nil {
		return undertest.Subject{}, err
	}
	if s.Engine == nil {
		return undertest.Subject{}, errors.New("the subject has no engine")
	}
	subject := undertest.Subject{
		Game:       game,
		Engine:     s.Engine,
		Settable:   s.Settable,
		Vocabulary: s.Vocabulary,
		Cards:      s.Cards,
		RuleIDs:    s.RuleIDs,
	}
	subject.Options, err = game.Choose(settings.From(s.Options))
	return subject, mistake.First(err, subject.Check())
}

// subjectOf returns the one among some subjects that plays a game.
func subjectOf(game *undertest.Game, subjects []Subject) (Subject, error) {
	var found []Subject
	for _, s := range subjects {
		if spelling.Fold(s.Game) == game.Name {
			found = append(found, s)
		}
	}
	switch len(found) {
	case 0:
		return Subject{}, &protocol.Fault{What: "does not offer " + game.Name}
	case 1:
		return found[0], nil
	}
	return Subject{}, fmt.Errorf("%d subjects play %s; give one for each game", len(found), game.Name)
}

// under is checked for a subject that is to play by some more options.
func (s Subject) under(choices settings.Choices) (undertest.Subject, error) {
	subject, err := s.checked()
	if err != nil {
		return subject, err
	}
	return subject.Under(choices)
}
