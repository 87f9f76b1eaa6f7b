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

// A noun is the words for some things: what a target names, as a filter narrows it.
type noun struct {
	// states go before the word for its side, and adjectives after it.
	states, adjectives []string
	// head is in the singular. Player is the word for a player, if one can be among them too, and joint
	// goes between the two.
	head, player, joint string
	// choice says who picks them.
	choice  string
	sides   vocabulary.Sides
	isOther bool
	// where is their pile, or their place. The clauses follow it.
	where   string
	clauses []string
}

// nounOf returns that of a target. In is the word that goes before a pile.
func (w *writer) nounOf(t *Target, f *parts.Filter, in string) noun {
	n := w.nounFor(t.filtered(), t.Sides, f)
	n.isOther = n.isOther || t.Relation == Apart && (w.hasSelf() || t.Sorts == Vacancy)
	if t.Noun != "" && f.Kind == "" {
		n.head = t.Noun
	}
	if t.Sorts == Fixture && n.head == w.Fixture && w.TrapZone != "" {
		n.states = append(n.states, "set")
	}
	if t.Pile != 0 && n.head == "card" && w.isOfCreatures(t) {
		n.head = w.Creature
	}
	switch {
	case t.Pile.isHistory():
		n.where = t.Where
	case t.Pile != 0:
		n.where = cmp.Or(prose.If(t.Pile == Gone, "from"), in) + " " + t.Where
		if t.Sides != vocabulary.Both {
			n.sides = 0
		}
	case t.Relation == Beside:
		n.where, n.sides = "next to "+w.anchor(t.Anchor), sideWords[f.Side]
	case t.Anchor == Affected:
		n.where = "among those"
	}
	return n
}

// isOfCreatures reports whether a pile has only creatures, or the effect takes only those.
func (w *writer) isOfCreatures(t *Target) bool {
	isDeployed := t == w.Target && (w.Do.OfCreatures || w.routeOf(w.Effect).leadsTo(PlayZone))
	return isDeployed || t.Pile == TurnArrivals || t.Pile == TurnDeaths
}

// nounFor returns that of some sorts of thing that pass a filter.
func (w *writer) nounFor(sorts Sorts, sides vocabulary.Sides, f *parts.Filter) noun {
	n := noun{sides: cmp.Or(sideWords[f.Side], sides), isOther: f.Not == IsSelf.Name}
	switch {
	case f.Kind == playerKind || sorts == Player:
		n.head = w.Player
	case f.Kind != "":
		n.head = string(f.Kind)
	case sorts.Has(Loose):
		n.head = "card"
	case sorts == Fixture:
		n.head = w.Fixture
	case sorts == Vacancy:
		n.head = "empty lane"
	default:
		n.head = w.Creature
		n.player = prose.If(sorts.Has(Player) && w.passesPlayers(f), w.Player)
	}
	w.addState(&n, f.Is, false)
	w.addState(&n, f.Not, true)
	n.adjectives = slices.DeleteFunc([]string{
		prose.Capital(string(f.Element)),
		prose.If(f.NotTag != "", "non-"+prose.Capital(string(f.NotTag))),
		prose.Capital(string(f.Tag)),
	}, isEmpty)
	n.clauses = slices.DeleteFunc(append([]string{
		prose.If(f.Name != "", "named "+f.Name),
		prose.If(f.Beside != "", "next to "+f.Beside),
		w.having(f),
	}, n.clauses...), isEmpty)
	return n
}

func isEmpty(text string) bool { return text == "" }

// passesPlayers reports whether a filter asks for nothing that only a card has.
func (w *writer) passesPlayers(f *parts.Filter) bool {
	isOfCards := func(stat parts.Word) bool { return stat != "" && !w.stat(stat).Of.Has(Player) }
	asksOfCard := f.Is == IsPlain.Name || f.Name != "" || f.Beside != "" || cmp.Or(f.Tag, f.Keyword, f.Element) != ""
	return !asksOfCard && !slices.ContainsFunc([]parts.Word{f.Stat, f.Highest, f.Lowest}, isOfCards)
}

func (w *writer) addState(n *noun, word parts.Word, isDenied bool) {
	state := w.state(word)
	switch {
	case word == "" || isDenied && word == IsSelf.Name:
	case state.isPlain:
		n.clauses = append(n.clauses, "with "+cmp.Or(prose.If(isDenied, "an"), "no")+" effect or keyword of its own")
	case !isDenied && state.Adjective != "":
		n.states = append(n.states, state.Adjective)
	case isDenied && state.Opposite != "":
		n.states = append(n.states, state.Opposite)
	case isDenied && state.Anchor == Affected:
		n.clauses = append(n.clauses, "except "+cmp.Or(prose.If(w.followsOne(), "that one"), "those"))
	case isDenied && state.Anchor != 0 && state.Relation == Itself:
		n.clauses = append(n.clauses, "other than "+w.anchor(state.Anchor))
	default:
		n.clauses = append(n.clauses, "that is "+prose.If(isDenied, "not ")+state.Text)
	}
}

// having words a filter's keyword and its stats.
func (w *writer) having(f *parts.Filter) string {
	bounded := w.stat(f.Stat).Text + " " + boundsAfter(f.AtLeast, f.AtMost)
	switch isCounted := f.Stat == AttachedCards.Name; {
	case readsGame(f):
		bounded = w.stat(f.Stat).Text + " " + w.compared(f)
	case isCounted && f.AtMost == core.Given(0):
		bounded = "no attachment"
	case isCounted && f.AtLeast == core.Given(1) && f.AtMost == core.Optional{}:
		bounded = "an attachment"
	case isCounted:
		bounded = boundsBefore(f.AtLeast, f.AtMost) + " attachments"
	}
	all := slices.DeleteFunc([]string{
		prose.Capital(string(f.Keyword)),
		prose.If(f.Stat != "", bounded),
		prose.If(f.Highest != "", "the highest "+w.stat(f.Highest).Text),
		prose.If(f.Lowest != "", "the lowest "+w.stat(f.Lowest).Text),
	}, isEmpty)
	return prose.If(len(all) > 0, "with "+prose.And(all...))
}

// compared words the bounds of a filter that reads them from the game.
func (w *writer) compared(f *parts.Filter) string {
	than := func(word string, bound parts.Reading) string {
		if bound == (parts.Reading{}) {
			return ""
		}
		return word + " than " + w.reading(bound.Read, bound.Of, &parts.Filter{})
	}
	isFixed := cmp.Or(f.AtLeast, f.AtMost) != core.Optional{}
	bounds := []string{prose.If(isFixed, boundsAfter(f.AtLeast, f.AtMost)), than("more", f.MoreThan), than("less", f.LessThan)}
	return prose.And(slices.DeleteFunc(bounds, isEmpty)...)
}

// boundsAfter words some bounds to follow a stat, and boundsBefore to go before a noun or after "is".
func boundsAfter(least, most core.Optional) string {
	_, hasLeast := least.Get()
	_, hasMost := most.Get()
	switch {
	case least == most || !hasLeast && most.Or(1) == 0:
		return most.String()
	case hasLeast && hasMost:
		return fmt.Sprintf("%v to %v", least, most)
	case hasLeast:
		return fmt.Sprintf("%v or more", least)
	}
	return fmt.Sprintf("%v or less", most)
}

func boundsBefore(least, most core.Optional) string {
	_, hasLeast := least.Get()
	_, hasMost := most.Get()
	switch {
	case least == most || !hasLeast && most.Or(1) == 0:
		return "exactly " + most.String()
	case hasLeast && hasMost:
		return fmt.Sprintf("from %v to %v", least, most)
	case hasLeast:
		return fmt.Sprintf("at least %v", least)
	}
	return fmt.Sprintf("at most %v", most)
}

func plural(head string) string {
	if strings.HasSuffix(head, "ero") {
		return head + "es"
	}
	return head + "s"
}

func article(words string) string {
	if strings.ContainsAny(words[:1], "aeiouAEIOU") && !strings.HasPrefix(strings.ToLower(words), "uni") {
		return "an " + words
	}
	return "a " + words
}

// words returns the noun without a determiner. Lead goes before its adjectives, and own is the word for
// the owner's side, if any.
func (n noun) words(lead, own string, isPlural bool) string {
	head := []string{n.head, n.player}
	clauses := strings.Join(n.clauses, " ")
	if isPlural {
		head = []string{plural(n.head), prose.If(n.player != "", plural(n.player))}
		clauses = strings.NewReplacer("that is ", "that are ", "of its own", "of their own").Replace(clauses)
	}
	all := slices.Concat(
		[]string{lead, prose.If(n.isOther, "other")},
		n.states,
		[]string{prose.If(n.sides == vocabulary.Enemy, "enemy"), prose.If(n.sides == vocabulary.Own, own)},
		n.adjectives,
		[]string{strings.Join(slices.DeleteFunc(head, isEmpty), cmp.Or(n.joint, " or ")), n.choice},
	)
	if strings.HasPrefix(n.where, "in ") || strings.HasPrefix(n.where, "from ") || strings.HasPrefix(n.where, "among ") {
		all = append(all, clauses, n.where)
	} else {
		all = append(all, n.where, clauses)
	}
	return strings.Join(slices.DeleteFunc(all, isEmpty), " ")
}

// onePlayer returns the words for the player who is among the things, if there is just one and nothing narrows that.
func (n noun) onePlayer(player string) string {
	if player != n.player && player != n.head || len(n.states)+len(n.adjectives)+len(n.clauses) > 0 || player == "" {
		return ""
	}
	return map[vocabulary.Sides]string{vocabulary.Own: "you", vocabulary.Enemy: "the opponent"}[n.sides]
}

func (n noun) withoutPlayer() noun {
	n.player = ""
	return n
}

// a words any one of them.
func (n noun) a(lead string) string {
	words := n.words(lead, "friendly", false)
	if lead == "" && n.isOther {
		return "an" + words
	}
	return article(words)
}

// some words a number of them, which is in words or figures.
func (n noun) some(number, lead string) string { return number + " " + n.words(lead, "friendly", true) }

// each words all of them, to take a verb in the singular.
func (n noun) each() string {
	if who := n.onePlayer(n.player); who != "" {
		return who + " and " + n.withoutPlayer().each()
	}
	n.joint = " and "
	if n.sides == vocabulary.Own {
		return "each of your " + n.words("", "", true)
	}
	return "each " + n.words("", "", false)
}

// all words all of them, in the plural.
func (n noun) all() string {
	if who := n.onePlayer(n.player); who != "" {
		return who + " and " + n.withoutPlayer().all()
	}
	n.joint = " and "
	if n.sides == vocabulary.Own {
		return "your " + n.words("", "", true)
	}
	return "all " + n.words("", "", true)
}
