package referee

import (
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
)

// Facts fill the blanks of an event's sentence: {player}, {opponent}, {card},
// {other}, {n} and {m}.
type Facts struct {
	Player      core.Player
	Card, Other cardset.ID
	N, M        int32
}

// Listening reports whether events are wanted. Only a sentence that must be
// computed needs to ask.
func (r *Referee) Listening() bool { return r.Listener != nil }

// Tell reports a public event.
func (r *Referee) Tell(rule core.RuleID, kind, sentence string, facts Facts) {
	if r.Listener != nil {
		r.emit(rule, kind, sentence, "", facts)
	}
}

// Confide reports an event whose details only facts.Player may know. The
// opponent hears masked; if that is empty, the event is public after all.
func (r *Referee) Confide(rule core.RuleID, kind, sentence, masked string, facts Facts) {
	if r.Listener != nil {
		r.emit(rule, kind, sentence, masked, facts)
	}
}

func (r *Referee) emit(rule core.RuleID, kind, sentence, masked string, facts Facts) {
	r.Listener(core.Event{
		Kind:   kind,
		Rule:   rule,
		Player: facts.Player,
		Card:   r.Names.Name(facts.Card),
		Amount: int(facts.N),
		Text:   r.fill(sentence, facts),
		Masked: r.fill(masked, facts),
	})
}

// fill makes one pass, so that braces in a card's name stay as they are.
func (r *Referee) fill(sentence string, facts Facts) string {
	var b strings.Builder
	for sentence != "" {
		var text, blank string
		text, sentence, _ = strings.Cut(sentence, "{")
		blank, sentence, _ = strings.Cut(sentence, "}")
		b.WriteString(text)
		switch blank {
		case "player":
			b.WriteString(facts.Player.String())
		case "opponent":
			b.WriteString(facts.Player.Opponent().String())
		case "card":
			b.WriteString(r.Names.Name(facts.Card))
		case "other":
			b.WriteString(r.Names.Name(facts.Other))
		case "n":
			b.WriteString(strconv.Itoa(int(facts.N)))
		case "m":
			b.WriteString(strconv.Itoa(int(facts.M)))
		}
	}
	return b.String()
}
