package ability

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// Text returns a sentence, without its capital and full stop, for each run of a card's
// effects that happen together.
func (l *Language) Text(card Card) (sentences []string) {
	if len(card.Tags) > 0 {
		sentences = append(sentences, "tags: "+prose.List(card.Tags))
	}
	if slices.ContainsFunc(card.Effects, func(e Effect) bool { return e.Mode > 0 }) {
		sentences = append(sentences, "choose one mode as you play it")
	}
	return append(sentences, l.sentences(&card, false)...)
}

// sentences words a card's own effects, or else those that it attaches.
func (l *Language) sentences(card *Card, attached bool) (sentences []string) {
	abilities := abilitiesOf(card.Effects)
	var last *writer
	for i := range card.Effects {
		w := &writer{Language: l, Effect: &card.Effects[i], card: card, ability: abilities[i]}
		if w.Attached != attached || w.isGate() && w.Do.task == choosing && w.Target.Sorts == Player {
			continue
		}
		w.lookAround(i, abilities)
		w.heading = w.when()
		switch {
		case last != nil && w.heading == last.heading:
			sentences[len(sentences)-1] += w.linkTo(last) + w.clause()
		case w.heading == "":
			sentences = append(sentences, w.opening()+w.clause())
		default:
			sentences = append(sentences, w.heading+": "+w.opening()+w.clause())
		}
		last = w
	}
	return sentences
}

// A writer words one effect.
type writer struct {
	*Language
	*Effect
	card    *Card
	ability int
	heading string
	// chooser is the first effect with a chosen target that happens with this one.
	chooser *Effect
	// choosesAhead has the sentence begin with that choice, as some part refers to it.
	choosesAhead bool
	// choiceIsKnown says that it has been mentioned.
	choiceIsKnown bool
	// previous is the effect before this one, if any, whose results this one can read.
	previous *Effect
	// origin is the last of those that has a target of its own.
	origin *Effect
	// before is the one just before it, if any.
	before *Effect
}

func (w *writer) lookAround(index int, abilities []int) {
	for i := range w.card.Effects {
		e := &w.card.Effects[i]
		if abilities[i] != w.ability || !w.goesWith(e) {
			continue
		}
		if i < index {
			w.before = e
		}
		if i < index && !e.onlyCountsResults() {
			w.previous = e
		}
		if w.previous == e && e.Target.Anchor != Affected {
			w.origin = e
		}
		if e.Target.Chosen && w.chooser == nil {
			w.chooser = e
			w.choiceIsKnown = i < index
		}
		isAhead := w.chooser == nil || w.chooser == e // of the words that choose it
		needsChoice := e.Target.Anchor == Choice || refersToChoice(e.Parts) || e.Target.Chosen && e.If != parts.Condition{}
		w.choosesAhead = w.choosesAhead || isAhead && needsChoice
	}
	isInHeading := strings.Contains(w.When.Text, "{choice}")
	w.choosesAhead = w.choosesAhead && w.chooser != nil && !isInHeading
	w.choiceIsKnown = w.choiceIsKnown || w.choosesAhead || isInHeading
}

func refersToChoice(p *parts.Parts) bool {
	return slices.ContainsFunc(Words(p), func(word string) bool { return strings.HasSuffix(word, ":"+string(ofChosen)) })
}

func (w *writer) when() string {
	if w.pricesItself() {
		return ""
	}
	blanks, subject := w.Blanks(), w.subject(vocabulary.Both, false)
	isOfTrigger := !w.Do.Modifies.Has(ofDamage | Ward)
	maps.Copy(blanks, vocabulary.Blanks{
		"subject":           subject.text,
		"subject takes":     subject.states("take"),
		"another":           w.subject(vocabulary.Both, true).text,
		"another is played": w.playing(),
		"another of yours":  w.subject(vocabulary.Own, true).text,
		"an enemy":          w.subject(vocabulary.Enemy, true).text,
		" from":             prose.If(isOfTrigger, w.from()),
		" by":               prose.If(isOfTrigger, w.by(" from ")),
		" from subject":     prose.If(w.About != parts.Filter{}, " from "+subject.text),
	})
	if w.Also {
		blanks = w.opener().Blanks()
	}
	if w.chooser != nil {
		blanks["choice"] = w.choice(w.chooser, "in")
	}
	hasOthers := slices.Max(abilitiesOf(w.card.Effects)) > 0
	blanks["ability"] = "activate" + prose.If(hasOthers, fmt.Sprint(" ability ", w.ability+1))
	blanks[" once a turn"] = prose.If(w.opener().PerTurn <= 1, " once a turn")
	when := blanks.Fill(w.When.Text)
	if w.Attached && w.When.Moments == Passive {
		when = ""
	}
	if w.When.Name == "" && w.About != (parts.Filter{}) { // a trap's
		when += " and is " + w.predicate(&Target{Anchor: Subject}, &w.About)
	}
	return prose.Commas(when, prose.If(w.Mode > 0, fmt.Sprint("mode ", w.Mode)), w.onlyIf(when))
}

// onlyIf words the conditions of the required effects that happen with this one, to follow some heading.
func (w *writer) onlyIf(heading string) string {
	var conditions []string
	for i := range w.card.Effects {
		if e := &w.card.Effects[i]; e.isGate() && w.goesWith(e) {
			gate := writer{Language: w.Language, Effect: e, card: w.card}
			conditions = append(conditions, gate.condition(&e.If))
		}
	}
	return prose.If(len(conditions) > 0, prose.If(heading == "", "play ")+"only if "+prose.And(conditions...))
}

// isGate reports whether an effect's condition is one for its whole card.
func (e *Effect) isGate() bool { return e.Required && e.If != parts.Condition{} }

// playing words the play that a trigger waits for.
func (w *writer) playing() string {
	about := w.About
	about.Side = ""
	anyones := *w
	anyones.Effect = &Effect{Parts: &parts.Parts{About: about, Attached: w.Attached}, When: w.When, Target: w.Target, Do: w.Do}
	card := anyones.subject(vocabulary.Both, w.About.Side != enemySide).text
	who := map[parts.Word]string{ownSide: "you play ", enemySide: "the opponent plays ", "": "either player plays "}
	return who[w.About.Side] + card
}

// opener returns the first effect of an activated ability, which has its cost.
func (w *writer) opener() *Effect {
	for i, ability := range abilitiesOf(w.card.Effects) {
		if e := &w.card.Effects[i]; e.When.Moments == Activated && ability == w.ability {
			return e
		}
	}
	return w.Effect
}

func (w *writer) opening() string {
	limit := prose.If(w.PerTurn == 1 && w.When.Moments != Activated, "once a turn, ") + prose.If(w.PerTurn > 1, fmt.Sprintf("up to %d times a turn, ", w.PerTurn))
	if !w.choosesAhead {
		return limit
	}
	return limit + "choose " + w.choice(w.chooser, "in") + "; "
}

func (w *writer) linkTo(last *writer) string {
	switch {
	case w.continuesElse():
		return ", then "
	case w.Else:
		return "; "
	case last.Optional:
		return "; if you do, "
	case last.Required && !w.hasOwnCondition(), w.Required && last.If == parts.Condition{} && !last.Else:
		return ", then "
	case w.If == parts.Condition{} && (last.Else || last.If != parts.Condition{}):
		return "; " + prose.If(w.When.Moments != Passive, "then, ") + "in any case, "
	case w.When.Moments == Passive:
		return "; "
	case w.If != parts.Condition{}:
		return "; then, "
	}
	return ", then "
}

func (w *writer) clause() string {
	template := w.withEqualTo(w.template())
	text := w.blanks(template).Fill(template)
	if !strings.Contains(template, " lasts}") {
		text += w.lasts()
	}
	if w.Optional {
		text = "you may " + text
	}
	return prose.If(w.Else && !w.continuesElse(), "otherwise, ") +
		prose.If(w.hasOwnCondition(), "if "+w.condition(&w.If)+", ") +
		text +
		w.counted(template) +
		prose.If(w.Percent%100 != 0, " (that share is rounded down)") +
		prose.If(w.Repeat == 2, ", twice") +
		prose.If(w.Repeat > 2, fmt.Sprintf(", %d times", w.Repeat)) +
		prose.If(w.Repeat > 1 && w.Random > 0, " (picking anew each time)") +
		prose.If(w.Required && w.Target.Sorts != Player, " (you must be able to)")
}

// hasOwnCondition reports whether the effect has an "if" that nothing before it has said.
func (w *writer) hasOwnCondition() bool {
	wantsAny := parts.Condition{Count: parts.Count{Read: readAffected}, AtLeast: core.Given(1)}
	repeatsAcceptance := w.If == wantsAny && w.before != nil && w.before.Optional
	return w.If != parts.Condition{} && !w.Required && !repeatsAcceptance
}

// continuesElse reports whether the effect is a second one of the same "otherwise".
func (w *writer) continuesElse() bool {
	return w.Else && w.before != nil && w.before.Else && w.before.If == parts.Condition{} && w.If == parts.Condition{}
}

// template returns the deed's text for this effect.
func (w *writer) template() string {
	switch d := w.Do; {
	case w.isReordering():
		return "look at " + topOf(w.Top, w.Target).text + ", and put them back in any order"
	case w.When.Moments == Passive && d.Standing != "":
		return d.Standing
	case d.Modifies == Cost && w.Uses > 0 && !w.pricesItself():
		return "{next priced cost} {size} {more}{ no lasts}"
	case d.task == choosing && w.Random > 0:
		return "pick {target}"
	case d.Modifies == Attach && w.Target.Sorts == Player && w.Target.Sides == vocabulary.Own && w.Lasts > 0:
		return "{for turns}: “{attached}”{ no lasts}"
	case w.To == ToGone.Name:
		return "remove {target} from the game"
	case w.isOpponentsDiscard():
		return "the opponent discards {target}"
	case d.Name == FetchCards.Name && !w.Target.Pile.isHidden():
		return "put {target} into your hand"
	case d.OnPlayer != "" && (w.Target.Sorts == Player || w.Filter.Kind == playerKind || d.Modifies == Attach && w.Target.Anchor == Self):
		return d.OnPlayer
	}
	return w.Do.Text
}

func (w *writer) isReordering() bool {
	isPlain := *w.Parts == parts.Parts{Top: w.Top, Picks: w.Top, To: ToDeckTop.Name, If: w.If, Else: w.Else,
		Mode: w.Mode, Also: w.Also, Optional: w.Optional, About: w.About, Attached: w.Attached}
	return isPlain && w.Top > 1 && !w.Do.Route.Copies
}
