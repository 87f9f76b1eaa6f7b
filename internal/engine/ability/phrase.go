package ability

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// The phrases of targets, filters, counts and conditions.

func possessive(who string) string {
	switch {
	case who == "you":
		return "your"
	case strings.HasSuffix(who, "s"):
		return who + "'"
	}
	return who + "'s"
}

func article(noun string) string {
	if strings.ContainsAny(noun[:1], "aeiou") {
		return "an " + noun
	}
	return "a " + noun
}

func (w *writer) target() string {
	f := &w.Filter
	t := w.reached(w.Target, f)
	switch {
	case t.Chosen && w.choosesAhead:
		return w.theChoice()
	case t.Chosen && w.choiceIsKnown && t.Again != "":
		return t.Again
	case t.Anchor == Subject && t.Relation == Itself:
		return w.theSubject() + w.proviso(f)
	case w.Random == 1:
		return "a random one of " + w.group(t, f)
	case w.Random > 1:
		return fmt.Sprintf("%d, picked at random, of %s", w.Random, w.group(t, f))
	case w.Picks > 0:
		picker := cmp.Or(prose.If(t.Pile == Hand && t.Sides == vocabulary.Enemy, "their"), "your")
		return fmt.Sprintf("%s choice of %s of %s", picker, w.picks(), w.group(t, f))
	case t.Anchor == Choice:
		return "the neighbors of " + w.theChoice() + inPlural(w.clauses(f))
	case t.Chosen && compares(f):
		return t.Text + w.clauses(f) + " (you break a tie)"
	case t.Many == "" && !t.Chosen:
		return t.Text + w.proviso(f)
	case f.Limit > 0 && !t.Chosen:
		return w.group(t, f)
	case t.Sorts == Player && *f != parts.Filter{}:
		return "each " + w.Player + w.clauses(f)
	}
	return w.narrowed(t.Text, t, *f)
}

// reached returns a target of creatures and players without its players, if a filter lets none pass.
func (w *writer) reached(t *Target, f *parts.Filter) *Target {
	isOfCreatures := func(stat parts.Word) bool { return stat != "" && !w.stat(stat).Of.Has(Player) }
	asksOfCard := f.Kind != "" && f.Kind != playerKind || f.Name != "" || f.Tag != "" || f.Keyword != "" || f.Beside != ""
	if t.Sorts != Creature|Player || !asksOfCard && !slices.ContainsFunc([]parts.Word{f.Stat, f.Highest, f.Lowest}, isOfCreatures) {
		return t
	}
	for i, other := range w.Targets {
		if other.Sorts == Creature && other.Sides == t.Sides && other.Chosen == t.Chosen && other.Anchor == t.Anchor &&
			other.Relation == t.Relation && (other.Many == "") == (t.Many == "") {
			return &w.Targets[i]
		}
	}
	return t
}

// group words the things of a target that pass a filter, in the plural.
func (w *writer) group(t *Target, f *parts.Filter) string {
	if f.Limit == 0 {
		return inPlural(w.narrowed(t.Many, t, *f))
	}
	rest := *f
	rest.Limit = 0
	number := cmp.Or(prose.If(f.Limit == 1, "one"), fmt.Sprint(f.Limit))
	if f.Highest != "" || f.Lowest != "" {
		return "the " + number + " of " + w.group(t, &rest)
	}
	end := cmp.Or(prose.If(t.Pile == Deck, "top"), "first")
	return fmt.Sprintf("the %s %s of %s", end, number, w.group(t, &rest))
}

// narrowed puts a filter's kind before the word "card" of a pile's text, and its other keys behind.
func (w *writer) narrowed(text string, t *Target, f parts.Filter) string {
	if t.Pile != 0 && f.Kind != "" && strings.Contains(text, " card") {
		text = strings.Replace(text, " card", " "+string(f.Kind)+" card", 1)
		f.Kind = ""
	}
	return text + w.clauses(&f)
}

var inPlural = strings.NewReplacer(" that is ", " that are ").Replace

// proviso words a filter on a target that is one thing.
func (w *writer) proviso(f *parts.Filter) string {
	return prose.If(*f != parts.Filter{}, " (if it is"+w.predicate(f, "")+")")
}

// predicate words a filter to follow "is". Not is "" or " not".
func (w *writer) predicate(f *parts.Filter, not string) string {
	switch clauses := w.clauses(f); *f {
	case parts.Filter{Is: f.Is}, parts.Filter{Side: f.Side}, parts.Filter{Name: f.Name}, parts.Filter{Beside: f.Beside}:
		return not + strings.TrimPrefix(clauses, " that is")
	default:
		return not + " one" + clauses
	}
}

func (w *writer) theChoice() string {
	if w.chooser != nil && w.chooser.Target.Sorts == Creature {
		return "the chosen " + w.Creature
	}
	return "the chosen target"
}

func (w *writer) picks() string {
	if least, given := w.MinPicks.Get(); given {
		return fmt.Sprintf("%d to %d", least, w.Picks)
	}
	return cmp.Or(prose.If(w.Picks == 1, "one"), fmt.Sprint(w.Picks))
}

// subjectNoun returns what the trigger's subject can be, without an article.
func (w *writer) subjectNoun() string {
	switch sorts := w.When.Subject; {
	case w.About.Kind == playerKind, sorts == Player:
		return w.Player
	case w.About.Kind != "":
		return string(w.About.Kind)
	case sorts.Has(Loose):
		return "card"
	case sorts.Has(Player):
		return w.Creature + " or " + w.Player
	}
	return w.Creature
}

func (w *writer) theSubject() string {
	if w.Target.Anchor == Subject && w.Target.Name != "subject" {
		return w.Target.Text
	}
	return "that " + w.subjectNoun()
}

// subject words what a trigger waits for.
func (w *writer) subject(isOther bool) string {
	rest, noun := w.About, w.subjectNoun()
	rest.Side, rest.Kind = "", ""
	switch side := w.About.Side; {
	case noun == w.Player && side == ownSide:
		noun = "you"
	case noun == w.Player && side == enemySide:
		noun = "the opponent"
	case side == enemySide:
		noun = "an enemy " + noun
	case isOther && (w.About.Kind == "" || string(w.About.Kind) == w.card.Kind):
		noun = "another " + noun + prose.If(side == ownSide, " of yours")
	default:
		noun = article(noun) + prose.If(side == ownSide, " of yours")
	}
	return noun + w.clauses(&rest)
}

// plural words the cards that pass a filter.
func (w *writer) plural(f *parts.Filter) string {
	rest := *f
	rest.Kind = ""
	return string(cmp.Or(f.Kind, "card")) + "s" + w.clauses(&rest)
}

// clauses words a filter, to follow a noun.
func (w *writer) clauses(f *parts.Filter) string {
	if *f == (parts.Filter{}) {
		return ""
	}
	all := []string{
		prose.If(f.Side == ownSide, "on your side"),
		prose.If(f.Side == enemySide, "on the opponent's side"),
		prose.If(f.Kind != "", "of the kind "+string(f.Kind)),
		prose.If(f.Name != "", "named "+f.Name),
		prose.If(f.Tag != "", "with the tag "+prose.Capital(string(f.Tag))),
		prose.If(f.NotTag != "", "without the tag "+prose.Capital(string(f.NotTag))),
		prose.If(f.Element != "", "of the element "+prose.Capital(string(f.Element))),
		prose.If(f.Keyword != "", "with "+prose.Capital(string(f.Keyword))),
		prose.If(f.Is != "", "that is "+w.state(f.Is).Text),
		prose.If(f.Not == IsSelf.Name, "other than this one"),
		prose.If(f.Not != IsSelf.Name && f.Not != "", "that is not "+w.state(f.Not).Text),
		prose.If(f.Beside != "", "next to "+f.Beside),
		prose.If(f.Stat != "", "with "+w.stat(f.Stat).Text+" "+boundsText(f.AtLeast, f.AtMost)),
	}
	all = slices.DeleteFunc(all, func(clause string) bool { return clause == "" })
	return prose.If(len(all) > 0, " "+prose.And(all...)) +
		prose.If(f.Highest != "", " with the highest "+w.stat(f.Highest).Text) +
		prose.If(f.Lowest != "", " with the lowest "+w.stat(f.Lowest).Text) +
		prose.If(f.Limit > 0, fmt.Sprintf(" (only the first %d, in that order)", f.Limit))
}

func boundsText(least, most core.Optional) string {
	_, hasLeast := least.Get()
	_, hasMost := most.Get()
	switch {
	case least == most || !hasLeast && most.Or(1) == 0:
		return most.String()
	case hasLeast && hasMost:
		return fmt.Sprintf("from %v to %v", least, most)
	case hasLeast:
		return fmt.Sprintf("at least %v", least)
	}
	return fmt.Sprintf("at most %v", most)
}

func (w *writer) count(c *parts.Count) string {
	text := w.reading(c.Read, c.Of, &c.Filter)
	if c.Roll > 0 {
		text = fmt.Sprintf("a roll of 1 to %d", c.Roll)
	}
	if c.Less != (parts.Reading{}) {
		text += " less " + w.reading(c.Less.Read, c.Less.Of, &parts.Filter{})
	}
	rounded := cmp.Or(prose.If(c.RoundUp, "up"), "down")
	return prose.Commas(
		text,
		prose.If(c.Times != 0, fmt.Sprint("times ", c.Times)),
		prose.If(c.Divide > 1, fmt.Sprintf("divided by %d and rounded %s", c.Divide, rounded)),
		prose.If(c.Plus > 0, fmt.Sprint("plus ", c.Plus)),
		prose.If(c.Plus < 0, fmt.Sprint("minus ", -c.Plus)),
		prose.If(c.Max > 0, fmt.Sprint("but at most ", c.Max)),
	)
}

func (w *writer) reading(read, of parts.Word, f *parts.Filter) string {
	target, stat := w.reached(w.Language.target(of), f), w.stat(read).Text
	switch {
	case read == readAmount:
		return "the amount of that " + cmp.Or(prose.If(w.When.OfDamage, "damage"), "healing")
	case read == readAffected:
		return "the number just affected"
	case read == readCount && target.Many == "":
		return "the number of " + w.one(target) + w.clauses(f)
	case read == readCount && strings.HasPrefix(target.Many, "the opponent"):
		return "the number of " + w.group(target, f)
	case read == readCount:
		return "the number of " + strings.TrimPrefix(w.group(target, f), "the ")
	case of == ofEach:
		return cmp.Or(prose.If(w.Target.Many != "", "each one's "), "its ") + stat
	case target.Many != "":
		return "the " + prose.If(f.Limit != 1, "total ") + stat + " of " + w.group(target, f)
	case target.Sorts == Player:
		return possessive(target.Text) + " " + stat
	}
	return "the " + stat + " of " + w.one(target) + w.clauses(f)
}

// one words a target that names one thing at most.
func (w *writer) one(target *Target) string {
	switch {
	case target.Name == "subject":
		return "that " + w.subjectNoun()
	case target.Anchor == Choice:
		return w.theChoice()
	}
	return target.Text
}

func (w *writer) condition(c *parts.Condition) string {
	isPlain := c.Count == parts.Count{Read: readCount, Of: c.Of, Filter: c.Filter}
	wantsAny := c.AtLeast == core.Given(1) && c.AtMost == core.Optional{}
	wantsNone := c.AtMost == core.Given(0)
	target := w.Language.target(c.Of)
	switch {
	case !isPlain || !wantsAny && !wantsNone || target.Many != "" && c.Filter == parts.Filter{}:
		return w.count(&c.Count) + " is " + boundsText(c.AtLeast, c.AtMost)
	case target.Many != "":
		return target.Many + " include " + cmp.Or(prose.If(wantsAny, "one"), "none") + w.clauses(&c.Filter)
	case c.Filter != parts.Filter{}:
		return w.one(target) + " is" + w.predicate(&c.Filter, prose.If(wantsNone, " not"))
	case wantsNone && target.isAnchor():
		return w.one(target) + " has left play"
	}
	return w.one(target) + " is " + prose.If(wantsNone, "not ") + "there"
}

// LastingText words what lasts on a thing, for a drawing of the board.
func LastingText(all []parts.Lasting) string {
	var cards []string
	for _, l := range all {
		cards = append(cards, l.Card+prose.If(l.Turns > 0, " ("+prose.Count(l.Turns, "turn")+")"))
	}
	return prose.If(len(all) > 0, "under "+prose.And(cards...))
}
