package ability

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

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
		sentences = append(sentences, "pick one mode as you play it")
	}
	return append(sentences, l.sentences(&card, false)...)
}

// sentences words a card's own effects, or else those that it attaches.
func (l *Language) sentences(card *Card, attached bool) (sentences []string) {
	abilities := abilitiesOf(card.Effects)
	var last *writer
	for i := range card.Effects {
		w := &writer{Language: l, Effect: &card.Effects[i], card: card, ability: abilities[i]}
		if w.Attached != attached {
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
}

func (w *writer) lookAround(index int, abilities []int) {
	for i := range w.card.Effects {
		e := &w.card.Effects[i]
		if abilities[i] != w.ability || !w.goesWith(e) {
			continue
		}
		if e.Target.Chosen && w.chooser == nil {
			w.chooser = e
			w.choiceIsKnown = i < index
		}
		w.choosesAhead = w.choosesAhead || e.Target.Anchor == Choice || refersToChoice(e.Parts)
	}
	w.choosesAhead = w.choosesAhead && w.chooser != nil
	w.choiceIsKnown = w.choiceIsKnown || w.choosesAhead
}

func refersToChoice(p *parts.Parts) bool {
	return slices.ContainsFunc(Words(p), func(word string) bool { return strings.HasSuffix(word, ":"+string(ofChosen)) })
}

func (w *writer) when() string {
	if w.pricesItself() {
		return ""
	}
	blanks := w.Blanks()
	maps.Copy(blanks, vocabulary.Blanks{
		"ability":       strconv.Itoa(w.ability + 1),
		"subject":       w.subject(false),
		"another":       w.subject(true),
		" about":        w.clauses(&w.About),
		" from":         prose.If(!w.Do.Modifies.Has(ofDamage), w.from()),
		" from subject": prose.If(w.About != parts.Filter{}, " from "+w.subject(false)),
	})
	if w.Also {
		blanks = w.opener().Blanks()
		blanks["ability"] = strconv.Itoa(w.ability + 1)
	}
	when := blanks.Fill(w.When.Text)
	if w.Attached && w.When.Moments == Passive {
		when = ""
	}
	return prose.Commas(when, prose.If(w.Mode > 0, fmt.Sprint("mode ", w.Mode)))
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
	if !w.choosesAhead {
		return ""
	}
	return "choose " + w.chooser.Target.Text + w.clauses(&w.chooser.Filter) + "; "
}

func (w *writer) linkTo(last *writer) string {
	switch {
	case w.Else:
		return "; "
	case last.Optional:
		return "; if you do, "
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
	blanks := w.Blanks()
	maps.Copy(blanks, w.numbers())
	maps.Copy(blanks, w.aims())
	text := blanks.Fill(w.Do.Text)
	if !strings.Contains(w.Do.Text, "{ lasts}") {
		text += w.lasts()
	}
	return prose.If(w.Else, "otherwise ") +
		prose.If(w.If != parts.Condition{}, "if "+w.condition(&w.If)+", ") +
		prose.If(w.Optional, "you may ") +
		text +
		prose.If(w.Repeat > 1, fmt.Sprintf(", %d times over", w.Repeat)) +
		w.whereX()
}

// aims returns the blanks that are about what the effect acts on.
func (w *writer) aims() vocabulary.Blanks {
	target := w.target()
	blanks := vocabulary.Blanks{
		"target":     target,
		"have them ": prose.If(target != "you", "have "+target+" "),
		"base ":      prose.If(w.When.Moments == Passive, "base "),
		"deed":       w.Do.Name,
		" from":      w.from(),
		" lasts":     w.lasts(),
		"dealer":     target + w.from(),
		"priced":     "this card",
		"card":       cmp.Or(w.Brings, "a random card with the tag "+prose.Capital(string(w.Tagged))),
	}
	if w.Target.Sorts == Player {
		blanks["dealer"] = possessive(target) + " " + dealers[w.From]
		blanks["priced"] = possessive(target) + " " + w.plural(&w.Cards)
	}
	if w.Do.Modifies == Attach && !w.Attached {
		blanks["attached"] = strings.TrimSuffix(prose.Sentences(w.sentences(w.card, true)...), ".")
		blanks[" still yours"] = prose.If(w.Target.Sides.Has(false), " (it stays your ability, whoever holds it)")
	}
	return blanks
}

var dealers = map[parts.Word]string{
	"":          "cards",
	fromFight:   "cards in a fight",
	fromSpell:   "spells",
	fromAbility: "abilities",
	fromEffect:  "spells and abilities",
}

func (w *writer) from() string {
	switch w.From {
	case "":
		return ""
	case fromFight:
		return " in a fight"
	case fromEffect:
		return " outside a fight"
	}
	return " by " + dealers[w.From]
}

// numbers returns the blanks that are about how much it does. A counted number is X.
func (w *writer) numbers() vocabulary.Blanks {
	amount, change := strconv.Itoa(w.Amount), fmt.Sprintf("%+d", w.Amount)
	blanks := vocabulary.Blanks{
		"cards": prose.Count(w.Amount, "card"),
		"stats": fmt.Sprintf("%+d/%+d", w.Amount, w.Health),
	}
	if w.Count != (parts.Count{}) {
		amount, change = "X", change[:1]+"X"
		blanks["cards"] = "X cards"
		blanks["stats"] = multiple(w.Amount) + "/" + multiple(w.Health)
	}
	blanks["amount"] = amount
	blanks["change"] = change
	blanks[" by amount"] = prose.If(w.Amount != 0, ", by "+strings.TrimPrefix(change, "+")+",")
	blanks["copies of "] = prose.If(amount != "1" && amount != "0", amount+" copies of ")
	blanks["rise"] = cmp.Or(prose.If(w.Percent > 0, fmt.Sprint(w.Percent, "%")), amount)
	blanks["portion"] = cmp.Or(prose.If(w.preventsAll(), "all damage"), blanks["rise"]+" of any damage")
	return blanks
}

func multiple(n int) string {
	text := fmt.Sprintf("%+d", n)
	if n == 1 || n == -1 {
		text = text[:1]
	}
	return text + prose.If(n != 0, "X")
}

func (w *writer) whereX() string {
	if w.Count == (parts.Count{}) {
		return ""
	}
	factor := max(w.Amount, -w.Amount)
	if strings.Contains(w.Do.Text, "{stats}") || factor == 1 {
		return " (X is " + w.count(&w.Count) + ")"
	}
	isOneNumber := w.Count == parts.Count{Read: w.Count.Read, Of: w.Count.Of, Filter: w.Count.Filter, Roll: w.Count.Roll}
	return fmt.Sprintf(" (X is %d times %s%s)", factor, prose.If(!isOneNumber, "Y; Y is "), w.count(&w.Count))
}

func (w *writer) lasts() (text string) {
	switch {
	case w.Lasts == 1:
		text = " this turn"
	case w.Lasts == 2:
		text = " until the next turn ends"
	case w.Lasts > 2:
		text = fmt.Sprintf(" for this turn and the next %d of either player", w.Lasts-1)
	}
	if w.Uses > 0 {
		text += " (the next " + cmp.Or(prose.If(w.Uses == 1, "time"), fmt.Sprint(w.Uses, " times")) + " only)"
	}
	isForGood := w.isLasting() && text == "" && w.Do.Modifies.Has(ofDamage|Cost|Bar)
	return text + prose.If(isForGood, " from now on")
}

func (e *Effect) preventsAll() bool { return e.Amount == 0 && e.Percent == 0 }
