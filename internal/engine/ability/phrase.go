package ability

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// The phrases for what an effect acts on, and for the subject of its trigger.

// A phrase is some things in words.
type phrase struct {
	text     string
	isPlural bool
}

const you = "you"

func possessive(who string) string {
	switch {
	case who == you:
		return "your"
	case strings.HasSuffix(who, "s"):
		return who + "'"
	}
	return who + "'s"
}

// does returns the phrase as the subject of a verb. For the owner it is the bare verb.
func (p phrase) does(verb string) string {
	if p.text == you {
		return verb
	}
	return p.states(verb)
}

// states is does with the subject always said.
func (p phrase) states(verb string) string {
	switch {
	case p.isPlural || p.text == you:
		return p.text + " " + verb
	case verb == "have":
		return p.text + " has"
	}
	return p.text + " " + verb + "s"
}

func (w *writer) hasSelf() bool { return w.card.IsCreature || w.card.IsFixture || w.Attached }

// anchor words the thing that a target counts from.
func (w *writer) anchor(a Anchor) string {
	switch {
	case a == Choice:
		return w.theChoice()
	case a == Subject:
		return w.theSubject()
	case a == Each:
		return "it"
	case w.card.IsCreature || w.Attached:
		return "this " + w.Creature
	}
	return "this card"
}

func (w *writer) theChoice() string {
	if w.chooser == nil {
		return "the chosen target"
	}
	n := w.nounOf(w.chooser.Target, &w.chooser.Filter, "in")
	return "the chosen " + cmp.Or(prose.If(n.player != "", "target"), n.head)
}

func (w *writer) theSubject() string {
	if w.When.Name == "" {
		return cmp.Or(prose.If(w.chooser == nil, "that enemy"), "the enemy that set this trap off")
	}
	n := w.nounFor(w.When.Subject, vocabulary.Both, &w.About)
	if who := n.onePlayer(w.Player); who != "" && n.player == "" {
		return who
	}
	return "that " + n.head + prose.If(n.player != "", " or "+n.player)
}

// subject words what a trigger waits for, among the things of some sides.
func (w *writer) subject(sides vocabulary.Sides, isOther bool) phrase {
	n := w.nounFor(w.When.Subject, sides, &w.About)
	if who := n.onePlayer(w.Player); who != "" {
		return phrase{text: who + prose.If(n.player != "", " or "+n.withoutPlayer().a("")), isPlural: false}
	}
	isOfItsKind := w.hasSelf() && !w.isOnPlayer() && (w.About.Kind == "" || string(w.About.Kind) == w.card.Kind || w.Attached)
	n.isOther = n.isOther || isOther && isOfItsKind && n.sides != vocabulary.Enemy
	return phrase{text: n.a("")}
}

// isOnPlayer reports whether the effect is one that its card attaches to a player.
func (w *writer) isOnPlayer() bool {
	isGiver := func(e Effect) bool { return e.Do.Modifies == Attach && e.Target.Sorts == Player }
	return w.Attached && slices.ContainsFunc(w.card.Effects, isGiver)
}

// target words what the effect acts on. AsWhole has a group in the plural, and not each of it.
func (w *writer) target(asWhole bool) phrase {
	t, f := w.Target, &w.Filter
	in := cmp.Or(prose.If(w.routeOf(w.Effect) != nil && w.To != ToGone.Name, "from"), "in")
	n := w.nounOf(t, f, in)
	if w.isOpponentsDiscard() {
		n.where = ""
	}
	switch {
	case t.Chosen && w.choiceIsKnown && w.Do.task != choosing:
		return phrase{text: w.theChoice()}
	case t.Chosen:
		return phrase{text: w.choice(w.Effect, in)}
	case w.Top > 0 || w.Rest:
		return w.ofTop(in)
	case w.Random+w.Picks > 0 && f.Limit > 0:
		picked := w.picked(noun{head: n.head})
		picked.text += " among " + w.group(t, f, "in", true).text
		return picked
	case w.Random+w.Picks > 0:
		return w.picked(n)
	}
	return w.group(t, f, in, asWhole)
}

// choice words the chosen target of an effect, as it is first mentioned.
func (w *writer) choice(e *Effect, in string) string {
	n := w.nounOf(e.Target, &e.Filter, in)
	switch {
	case e.Target.Choosable != nil:
		return e.Target.Text + w.proviso(e.Target, &e.Filter)
	case n.head == w.Player && n.onePlayer(w.Player) != "":
		return n.onePlayer(w.Player)
	case e.Filter.Limit > 0:
		return "one of " + w.limited(e.Target, &e.Filter, n).text
	case compares(&e.Filter):
		return "the " + n.words("", "friendly", false) + " (you break a tie)"
	}
	return n.a("")
}

// group words all that a target without a choice names.
func (w *writer) group(t *Target, f *parts.Filter, in string, asWhole bool) phrase {
	n := w.nounOf(t, f, in)
	switch {
	case t.Anchor == Affected && *f == parts.Filter{}:
		return w.theAffected()
	case t.Leftmost && *f != parts.Filter{}:
		return phrase{text: "the " + n.words("leftmost", "friendly", false)}
	case !t.IsGroup:
		return phrase{text: w.one(t) + w.proviso(t, f)}
	case n.head == w.Player && n.onePlayer(w.Player) != "":
		return phrase{text: n.onePlayer(w.Player)}
	case f.Limit > 0:
		return w.limited(t, f, n)
	case t == w.Target && w.isOpponentsDiscard():
		return phrase{text: "their whole hand"}
	case t.Pile == Hand && n.words("", "", false) == "card "+n.where && !w.Do.Route.Copies:
		return phrase{text: possessive(w.holder(t)) + " whole hand"}
	case asWhole || t.Pile != 0 && w.routeOf(w.Effect) != nil && !w.Do.Route.Copies:
		return phrase{n.all(), true}
	}
	return phrase{n.each(), n.onePlayer(n.player) != ""}
}

func (w *writer) holder(t *Target) string {
	return cmp.Or(prose.If(t.Sides == vocabulary.Own, you), "the opponent")
}

// one words a target that names one thing at most.
func (w *writer) one(t *Target) string {
	if t.isAnchor() {
		return w.anchor(t.Anchor)
	}
	return t.Text
}

// theAffected words what the effect before has reached.
func (w *writer) theAffected() phrase {
	if w.followsOne() {
		return phrase{text: "it"}
	}
	return phrase{text: "each of those"}
}

// followsOne reports whether the effect before reaches one thing at most.
func (w *writer) followsOne() bool {
	e := w.previous
	if e != nil && e.Target.Anchor == Affected {
		e = w.origin
	}
	if e == nil || e.Repeat > 1 || e.Target.Anchor == Affected || e.Do.task == striking {
		return false
	}
	isOne := !e.Target.IsGroup || e.Random == 1 || e.Picks == 1 || e.Top == 1 || e.Filter.Limit == 1
	return isOne && (!e.Do.Brings || e.Amount <= 1 && e.Count == parts.Count{})
}

// proviso words a filter on a target that is one thing.
func (w *writer) proviso(t *Target, f *parts.Filter) string {
	return prose.If(*f != parts.Filter{}, " (if it is "+w.predicate(t, f)+")")
}

// predicate words a filter to follow "is".
func (w *writer) predicate(t *Target, f *parts.Filter) string {
	switch *f {
	case parts.Filter{Is: f.Is}:
		return w.state(f.Is).Text
	case parts.Filter{Not: f.Not}:
		return "not " + w.state(f.Not).Text
	}
	sorts := t.filtered()
	switch {
	case t.Anchor == Subject:
		sorts = w.When.Subject
	case t.Anchor == Choice && w.chooser != nil:
		sorts = w.chooser.Target.filtered()
	}
	return w.nounFor(sorts, vocabulary.Both, f).a("")
}

// limited words the things that a filter's limit keeps.
func (w *writer) limited(t *Target, f *parts.Filter, n noun) phrase {
	end := w.firstOf(t)
	switch {
	case f.Highest != "" || f.Lowest != "":
		end = ""
	case t.Pile == Deck && *f == parts.Filter{Limit: f.Limit}:
		return topOf(f.Limit, t)
	}
	tie := prose.If(end == "" && w.Picks+w.Random == 0, " (on a tie, the "+w.firstOf(t)+")")
	if f.Limit == 1 {
		return phrase{text: "the " + n.words(end, "friendly", false) + tie}
	}
	return phrase{"the " + n.some(strconv.Itoa(f.Limit), end) + tie, true}
}

// firstOf words the end from which a target's things are taken.
func (w *writer) firstOf(t *Target) string {
	switch {
	case t.Pile == Deck:
		return "topmost"
	case t.Pile != 0:
		return "oldest"
	case w.HasLanes:
		return "leftmost"
	}
	return "first"
}

func topOf(cards int, deck *Target) phrase {
	if cards == 1 {
		return phrase{text: "the top card of " + deck.Where}
	}
	return phrase{fmt.Sprintf("the top %d cards of %s", cards, deck.Where), true}
}

// ofTop words the target of an effect on the top of a deck.
func (w *writer) ofTop(in string) phrase {
	cards := topOf(w.Top, w.Target)
	if w.Rest {
		cards = phrase{"the rest of those cards", true}
	}
	n := w.nounOf(w.Target, &w.Filter, in)
	n.where = "among " + cards.text
	switch {
	case w.Random+w.Picks > 0:
		return w.picked(n)
	case w.Filter.Limit > 0:
		return w.limited(&Target{Pile: Deck, Where: w.Target.Where}, &w.Filter, n)
	case n.words("", "", false) == "card "+n.where:
		return cards
	}
	return phrase{n.all(), true}
}

// picked words the things that chance or a player picks.
func (w *writer) picked(n noun) phrase {
	if w.Random == 1 {
		return phrase{text: n.a("random")}
	}
	if w.Random > 1 {
		return phrase{n.some(strconv.Itoa(w.Random), "different random"), true}
	}
	switch {
	case w.isPickedByOpponent() && w.isOpponentsDiscard():
		n.choice = "of their choice"
	case w.isPickedByOpponent():
		n.choice = "of the opponent's choice"
	case w.Do.task != choosing:
		n.choice = "of your choice"
	}
	least, most := w.MinPicks.Or(w.Picks), w.Picks
	text := n.some(strconv.Itoa(most), "")
	switch {
	case most == 1 && least == 1:
		text = n.a("")
	case most == 1:
		text = "up to one " + n.words("", "friendly", false)
	case least == 0:
		text = "up to " + text
	case least == most-1:
		text = fmt.Sprintf("%d or %s", least, text)
	case least < most:
		text = fmt.Sprintf("%d to %s", least, text)
	}
	return phrase{text, most > 1}
}

// isOpponentsDiscard reports whether the effect is best worded as the opponent's doing.
func (w *writer) isOpponentsDiscard() bool {
	isOfTheirHand := w.Do.Name == DiscardCards.Name && w.Target.Name == EnemyHand.Name
	return isOfTheirHand && w.Picker != byOwner && !w.Optional && (w.Random+w.Picks > 0 || w.Filter == parts.Filter{})
}

func (w *writer) isPickedByOpponent() bool {
	isTheirHand := w.Target.Pile == Hand && w.Target.Sides == vocabulary.Enemy
	return w.Picker == byOpponent || w.Picker == "" && isTheirHand
}

// LastingText words what lasts on a thing, for a drawing of the board.
func LastingText(all []parts.Lasting) string {
	var cards []string
	for _, l := range all {
		if l.Times == 0 {
			cards = append(cards, l.Card+prose.If(l.Turns > 0, " ("+prose.Count(l.Turns, "turn")+")"))
		}
	}
	return prose.If(len(cards) > 0, "under "+prose.And(cards...))
}
