package decklist

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// An aside is a section of cards that are no part of the deck. No game has one, so it is
// refused as soon as it has a card.
type aside struct {
	line    int
	heading string
	refused bool
}

type asideKind int

const (
	noAside asideKind = iota
	sideDeck
	maybeList
)

var (
	// These say what a section is, whatever follows them.
	sideTitle  = spelling.Pattern(`\bside ?(b[oar]{2,3}d|deck)(s|ed|ing)?\b`)
	maybeTitle = spelling.Pattern(`\b(maybe ?(board|list|deck|pile)|wish ?(list|board))s?\b`)
	// These do so only alone, or among fillers.
	sideWord  = spelling.Pattern(`^(side|sb|reserve|bench|spare|swap|backup|sub|substitute|cut|not|unused|outside)s?$`)
	maybeWord = spelling.Pattern(`^(maybe|mb|consider(ing|ed|ation)?|candidate|idea|wanted|try|might|` +
		`possible|possibilitie|possibly|potential|alternative|alternate)s?$`)
	fillers = strings.Fields("my the a our some other card cards deck list board pile section in for to under " +
		"later add adds additions include includes options these those x")

	// hedge is a word that may speak of such a section, and denial one with which a title is only mentioned.
	hedge  = spelling.Pattern(`\b(side|maybe)\b`)
	denial = spelling.Pattern(`\b(no|not|without|from|with|after|post|pre|main|sided)\b`)
	// remark follows a title, and none says that its section is empty.
	remark = spelling.Pattern(`(:|\(| [-–—] ).*`)
	none   = spelling.Pattern(`(?i): ?(none|no|empty|n/a)\b`)
)

func hasTitle(words string) bool {
	return sideTitle().MatchString(words) || maybeTitle().MatchString(words)
}

// wordsOf returns the words of a text, in lower case and without fillers.
func wordsOf(text string) string {
	words := strings.FieldsFunc(spelling.Look(spelling.Clip(text)), func(r rune) bool { return !unicode.IsLetter(r) })
	isFiller := func(word string) bool { return slices.Contains(fillers, word) }
	for i := 1; i < len(words); i++ {
		if joined := words[i-1] + words[i]; isFiller(words[i]) && hasTitle(joined) { // as in "side deck"
			words[i-1] = joined
		}
	}
	return strings.Join(slices.DeleteFunc(words, isFiller), " ")
}

// asideOf returns what a heading reads as.
func asideOf(heading string) asideKind {
	words := wordsOf(remark().ReplaceAllString(strings.Trim(heading, ornaments+"("), ""))
	title := words // a short heading may have its title anywhere, as in "Anti-aggro sideboard"
	if strings.Count(words, " ") > 2 || denial().MatchString(words) {
		title, _, _ = strings.Cut(words, " ")
	}
	switch {
	case maybeTitle().MatchString(title) || maybeWord().MatchString(words):
		return maybeList
	case sideTitle().MatchString(title) || sideWord().MatchString(words):
		return sideDeck
	}
	return noAside
}

// beginAside reports whether a heading or a comment is that of a side deck or a maybe-list.
// A collection may have a side deck, whose cards are owned too.
func (r *reader) beginAside(heading string) bool {
	kind := asideOf(heading)
	switch {
	case kind == noAside:
		return false
	case none().MatchString(heading) || kind == sideDeck && r.deck == nil:
	default:
		r.aside = &aside{line: r.line, heading: heading}
	}
	return true
}

// isRemark reports whether a comment that begins as such a heading does goes on as none
// would: with cards of its own, or with a sentence.
func (r *reader) isRemark(comment string) bool {
	label, value, _ := strings.Cut(comment, ":")
	value = strings.TrimSpace(value)
	first, _, _ := strings.Cut(value, ",")
	_, listsCards := r.find(first)
	goesOn := value != "" && !isCount().MatchString(value) && !none().MatchString(comment)
	isPreamble := len(r.listed) == 0 && strings.Count(wordsOf(comment), " ") > 2
	return listsCards || goesOn && !hasTitle(wordsOf(label)) || isPreamble
}

// asideLine reads such a heading with its colon, after which cards may follow.
func (r *reader) asideLine(heading, value string) error {
	switch {
	case value == "" || isCount().MatchString(value):
		r.beginAside(heading)
		return nil
	case none().MatchString(":" + value):
		return nil
	case asideOf(heading) == sideDeck && r.deck == nil:
		return r.addSeveral(value, "")
	}
	return r.noSuchSection(heading)
}

func (r *reader) refuseAside() {
	if !r.aside.refused {
		r.aside.refused = true
		r.mistakes.Add(r.aside.line, mistake.AtLine(r.aside.line, r.noSuchSection(r.aside.heading)))
	}
}

func (r *reader) noSuchSection(heading string) error {
	owner := "this game"
	if r.deck == nil {
		owner = "a collection"
	}
	return fmt.Errorf("%s has no %s; remove that section%s", owner, spelling.Quote(strings.Trim(heading, ornaments)),
		prose.If(commentMark().MatchString(heading), ", or the comment if the cards below it do count"))
}

// noteMention says that a comment which may speak of a side deck leaves nothing out.
func (r *reader) noteMention(comment string) {
	words := wordsOf(comment)
	mentions := hasTitle(words) || hedge().MatchString(words)
	if r.deck != nil && r.aside == nil && (mentions || asideOf(comment) != noAside) {
		r.note(r.line, "%s is only a comment, so the cards with and below it count in the deck", spelling.Quote(comment))
	}
}
