package ability

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// The words for counts and conditions.

// isPlain reports whether a count is one number as it is read.
func isPlain(c *parts.Count) bool { return *c == parts.Count{Read: c.Read, Of: c.Of, Filter: c.Filter} }

// forEach words the effect's count to follow "for each", or returns "" if it takes an X.
func (w *writer) forEach() string {
	c := &w.Count
	isCapped := *c == parts.Count{Read: c.Read, Of: c.Of, Filter: c.Filter, Max: c.Max}
	if !isCapped || w.Do.Sets || w.Do.Modifies.Has(Base|Cap) || c.Filter.Limit > 0 {
		return ""
	}
	switch t := w.Language.target(c.Of); {
	case c.Read == readKilled:
		return "of those that died"
	case c.Read == readAffected && w.follows(func(e *Effect) bool { return e.Target.Pile != 0 }):
		return "of those cards"
	case c.Read == readAffected:
		return "one affected"
	case w.ownNoun(c) != "":
		return w.ownNoun(c)
	case c.Read == AttachedCards.Name && c.Of == ofEach:
		return "card attached to it"
	case c.Read == AttachedCards.Name && !t.IsGroup && c.Filter == parts.Filter{}:
		return "card attached to " + w.one(t)
	case c.Read != readCount || !t.IsGroup:
		return ""
	case t.Anchor == Affected && c.Filter == parts.Filter{}:
		return "of those that" + cmp.Or(prose.If(w.follows(func(e *Effect) bool { return e.Do.Route == Route{} }), " survived"), " moved")
	default:
		n := w.nounOf(t, &c.Filter, "in")
		return n.words("", "friendly", false) + prose.If(n.where == "" && n.sides == vocabulary.Both, " in play")
	}
}

// ownNoun returns one of the things that a count reads the owner's number of, if its stat has such a noun.
func (w *writer) ownNoun(c *parts.Count) string {
	t := w.Language.target(c.Of)
	return prose.If(t.Sorts == Player && t.Sides == vocabulary.Own, w.stat(c.Read).Noun)
}

func (w *writer) follows(meets func(*Effect) bool) bool {
	return w.previous != nil && meets(w.previous)
}

// count words a count that is taken some times.
func (w *writer) count(c *parts.Count, factor int) string {
	text := w.reading(c.Read, c.Of, &c.Filter)
	if c.Roll > 0 {
		text = rollText(c, 0)
	}
	if c.Roll > 0 && c.Plus > 0 && factor == 1 && *c == (parts.Count{Roll: c.Roll, Of: c.Of, Plus: c.Plus}) {
		return rollText(c, c.Plus)
	}
	if c.Less != (parts.Reading{}) {
		text += " minus " + w.reading(c.Less.Read, c.Less.Of, &parts.Filter{})
	}
	text = prose.Commas(
		text,
		prose.If(c.Times != 0, fmt.Sprint("times ", c.Times)),
		prose.If(c.Divide > 1, fmt.Sprintf("divided by %d and rounded %s", c.Divide, cmp.Or(prose.If(c.RoundUp, "up"), "down"))),
		prose.If(c.Plus > 0, fmt.Sprint("plus ", c.Plus)),
		prose.If(c.Plus < 0, fmt.Sprint("minus ", -c.Plus)),
		prose.If(c.Max > 0, fmt.Sprint("but at most ", c.Max)),
	)
	switch {
	case factor == 1:
		return text
	case isPlain(c) || *c == parts.Count{Roll: c.Roll}:
		return fmt.Sprintf("%d times %s", factor, text)
	}
	return fmt.Sprintf("%s, all times %d", text, factor)
}

func rollText(c *parts.Count, plus int) string {
	return fmt.Sprintf("a random number from %d to %d", 1+plus, c.Roll+plus) + prose.If(c.Of == ofEach, ", picked anew for each")
}

func (w *writer) reading(read, of parts.Word, f *parts.Filter) string {
	t, stat := w.Language.target(of), w.stat(read)
	switch {
	case read == readAmount:
		return "the amount of that " + cmp.Or(prose.If(w.When.OfDamage, "damage"), "healing")
	case read == readAffected:
		return "the number just affected"
	case read == readKilled:
		return "the number of those that died"
	case read == readAchieved:
		return w.achievement()
	case read == readCount && t.IsGroup && f.Limit == 0:
		return "the number of " + w.nounOf(t, f, "in").words("", "friendly", true)
	case read == readCount && !t.IsGroup:
		is := parts.Condition{Count: parts.Count{Read: read, Of: of, Filter: *f}, AtLeast: core.Given(1)}
		return "(1 if " + w.condition(&is) + ", and otherwise 0)"
	case read == readCount:
		return "the number of " + w.group(t, f, "in", true).text
	case of == ofEach:
		return "its " + stat.Text
	case t.IsGroup:
		group := w.group(t, f, "in", true)
		if group.text == "it" {
			return possessive("that "+cmp.Or(prose.If(w.previous.Target.Pile != 0, "card"), "one")) + " " + stat.Text
		}
		isOne := !group.isPlural && group.text != "each of those"
		return "the " + prose.If(!isOne, "total ") + stat.Text + " of " + strings.TrimPrefix(group.text, "each of ")
	case t.Sorts == Player:
		return possessive(t.Text) + " " + cmp.Or(stat.OfPlayer, stat.Text)
	}
	return "the " + stat.Text + " of " + w.group(t, f, "in", true).text
}

// achievement words the health that the effect before, or else the trigger, has really taken or given.
func (w *writer) achievement() string {
	isHealing := w.When.Moments == AnyHealed
	if w.previous != nil {
		isHealing = w.previous.Do.Name == "heal"
	}
	return "the " + w.Life + " actually " + cmp.Or(prose.If(isHealing, "restored"), "lost") + " that way"
}

func (w *writer) condition(c *parts.Condition) string {
	wantsAny := c.AtLeast == core.Given(1) && c.AtMost == core.Optional{}
	wantsNone := c.AtMost == core.Given(0)
	t := w.Language.target(c.Of)
	isNumber := isPlain(&c.Count) && c.Read == readCount && c.Filter.Limit == 0
	switch {
	case c.Count == parts.Count{Roll: c.Roll}:
		hits := min(c.Roll, c.AtMost.Or(c.Roll)) - max(1, c.AtLeast.Or(1)) + 1
		return fmt.Sprintf("you win a %d in %d chance", max(0, hits), c.Roll)
	case isPlain(&c.Count) && w.ownNoun(&c.Count) != "" && (wantsAny || wantsNone):
		card, done, _ := strings.Cut(w.ownNoun(&c.Count), " you have ")
		return "you have " + strings.Replace(done, " ", " "+cmp.Or(prose.If(wantsAny, "an"), "no ")+card+" ", 1)
	case isPlain(&c.Count) && c.Read == readKilled && (wantsAny || wantsNone):
		return w.deaths(wantsAny)
	case isPlain(&c.Count) && c.Read == readAffected && (wantsAny || wantsNone):
		return cmp.Or(prose.If(wantsAny, "you did"), "you did not")
	case isNumber && t.IsGroup && (t.Anchor != Affected || !w.followsOne()):
		return w.presence(c, w.nounOf(t, &c.Filter, "in"))
	case !isNumber || !wantsAny && !wantsNone:
		return w.count(&c.Count, 1) + " is " + boundsAfter(c.AtLeast, c.AtMost)
	}
	one := cmp.Or(prose.If(t.Anchor == Affected, "it"), w.one(t))
	mayHaveLeft := c.Of == ofChosen && w.choiceIsKnown && w.follows(func(e *Effect) bool { return e.Target.Chosen })
	switch {
	case c.Filter != parts.Filter{} && wantsAny && mayHaveLeft:
		return one + " is still in play and is " + w.predicate(t, &c.Filter)
	case c.Filter != parts.Filter{}:
		return strings.Replace(one+" is "+prose.If(wantsNone, "not ")+w.predicate(t, &c.Filter), "you is", "you are", 1)
	case t.isAnchor():
		return one + cmp.Or(prose.If(wantsNone, " has left play"), " is still in play")
	case t.Relation == Facing:
		return cmp.Or(prose.If(wantsNone, "no "), "a ") + w.Creature + " faces " + w.anchor(t.Anchor)
	}
	return one + " is " + prose.If(wantsNone, "not ") + "there"
}

func (w *writer) deaths(wantsAny bool) string {
	if w.followsOne() {
		return "it " + cmp.Or(prose.If(wantsAny, "dies"), "survives")
	}
	return cmp.Or(prose.If(wantsAny, "any"), "none") + " of those dies"
}

// presence words a condition on the number of some things.
func (w *writer) presence(c *parts.Condition, n noun) string {
	least, most := c.AtLeast, c.AtMost
	isOne := most == core.Given(0) || least == core.Given(1) && most == core.Optional{}
	owner, history := n.sides, prose.If(w.Language.target(c.Of).Pile.isHistory(), n.where)
	hasOwner := n.where == "" && (owner == vocabulary.Own || owner == vocabulary.Enemy)
	if hasOwner {
		n.sides = 0
	}
	if history != "" {
		n.where = ""
	}
	things := n.some(boundsBefore(least, most), "")
	if most == core.Given(0) {
		things = "no " + n.words("", "friendly", false)
	} else if most == core.Given(1) && least.Or(0) == 0 || least == most && most == core.Given(1) {
		things, isOne = boundsBefore(least, most)+" "+n.words("", "friendly", false), true
	} else if isOne {
		things = n.a("")
	}
	switch {
	case strings.HasPrefix(history, "that "):
		return things + strings.TrimPrefix(history, "that")
	case history != "":
		return things + cmp.Or(prose.If(isOne, " has"), " have") + " been " + history
	case hasOwner:
		return cmp.Or(prose.If(owner == vocabulary.Own, "you have "), "the opponent has ") + things
	}
	return cmp.Or(prose.If(isOne, "there is "), "there are ") + things + prose.If(n.where == "", " in play")
}
