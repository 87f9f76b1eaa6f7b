package ability

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// An Answer is one to the question of the queue's first use.
type Answer struct {
	Kind AnswerKind
	// Option is what it chooses.
	Option Ref
}

// An AnswerKind is a kind of [Answer].
type AnswerKind uint8

// The kinds.
const (
	Chooses AnswerKind = iota
	Accepts
	Declines
)

// EachAnswer visits those that the question has, with a declining one last.
func (in *Interpreter) EachAnswer(visit func(Answer)) {
	u := &in.Waiting()[0]
	q := in.Question(u)
	in.options(u, q, func(r Ref) bool {
		visit(Answer{Chooses, r})
		return true
	})
	if q == Whether {
		visit(Answer{Kind: Accepts})
	}
	if q == Whether || q == Pick && len(in.picked) >= int(in.first(u).leastPicks) {
		visit(Answer{Kind: Declines})
	}
}

// AnswerWithCard returns the one that chooses a side's card, of the pile that the question is about.
func (in *Interpreter) AnswerWithCard(side core.Player, card cardset.ID) Answer {
	u := &in.Waiting()[0]
	e := in.first(u)
	if in.needsAim(u) {
		e = in.script(u.Card).chooser(u.Effects)
	}
	return Answer{Chooses, CardRef(side, e.target.Pile, card)}
}

var answerSentences = [...]string{
	Chooses:  "{player} chooses for {card}",
	Accepts:  "{player} goes on with {card}",
	Declines: "{player} declines the rest of an effect of {card}",
}

// Answer gives one of p's. A pick is affected at once. Any question can be declined here, as when time runs out.
func (in *Interpreter) Answer(p core.Player, answer Answer) {
	u := in.Waiting()[0] // a copy, as the queue may grow
	in.ref.Tell(in.scripts.Rules.Asking, "answer", answerSentences[answer.Kind], referee.Facts{Player: p, Card: u.Card})
	switch q := in.Question(&u); {
	case answer.Kind == Accepts:
		u.Marks |= accepted
	case answer.Kind == Declines && q == Pick:
		u.Marks |= stopped
	case answer.Kind == Declines:
		u.Effects = 0
	case q == Which:
		u.Aim(answer.Option)
	default:
		in.pick(&u, in.first(&u), answer.Option)
	}
	in.Waiting()[0] = u
}

func (in *Interpreter) pick(u *Use, e *effect, r Ref) {
	if e.records && len(in.picked) == 0 {
		u.record = in.newRecord()
	}
	if e.records {
		u.recording = u.record
	}
	in.apply(u, e, []Ref{r})
	u.recording = 0
	if r.Sort() == Loose {
		r = Nothing // only their number matters, and a name could be a secret
	}
	in.picked = append(in.picked, r)
}
