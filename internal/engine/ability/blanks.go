package ability

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// What fills the blanks of a deed's text.

// verbBlank matches a blank that is the target with a verb, such as {target:draw}.
var verbBlank = spelling.Pattern(`\{(targets?):([a-z ]+)\}`)

func (w *writer) blanks(template string) vocabulary.Blanks {
	blanks := w.Blanks()
	maps.Copy(blanks, w.numbers())
	maps.Copy(blanks, w.aims())
	maps.Copy(blanks, w.hits())
	maps.Copy(blanks, w.moves())
	for _, match := range verbBlank().FindAllStringSubmatch(template, -1) {
		blanks[match[1]+":"+match[2]] = w.withVerb(w.target(match[1] == "targets"), match[2])
	}
	return blanks
}

// withVerb returns a phrase as the one that does something, in a form that can follow "you may" if need be.
func (w *writer) withVerb(who phrase, verb string) string {
	if up, down, isSigned := strings.Cut(verb, " or "); isSigned {
		verb = cmp.Or(prose.If(w.Amount < 0, down), up)
	}
	switch {
	case w.Optional && who.text != you:
		return "have " + who.text + " " + verb
	case w.Do.Modifies.Has(ofDamage):
		return who.states(verb)
	}
	return who.does(verb)
}

// aims returns the blanks that are about what the effect acts on.
func (w *writer) aims() vocabulary.Blanks {
	target := w.target(false)
	cards := w.nounFor(Loose, 0, &w.Cards)
	if cards.head == "card" && w.Do.task != detaching {
		cards.head = cmp.Or(w.Playable, cards.head)
	}
	blanks := vocabulary.Blanks{
		"target":        cmp.Or(prose.If(target.text == you && !w.hasSelf(), "yourself"), target.text),
		"any targets":   strings.TrimPrefix(w.target(true).text, "all "),
		"player cannot": cmp.Or(prose.If(w.Target.IsGroup, "neither "+w.Player+" can"), target.text+" cannot"),
		"targets":       w.target(true).text,
		"target's":      possessive(target.text),
		"their":         cmp.Or(prose.If(target.text == you, "your"), "their"),
		"them":          cmp.Or(prose.If(target.isPlural, "them"), "it"),
		"this":          w.anchor(Self),
		"life":          cmp.Or(vocabulary.Find(w.Stats, parts.Word("health")).OfPlayer, w.Life),
		"deed":          w.Do.Name,
		" lasts":        w.lasts(),
		"priced":        cards.words("", "", true),
		"priced cost":   possessive(target.text) + " " + cards.words("", "", true) + " cost",
		"attachments":   cmp.Or(prose.If(w.Amount > 0, "the "+w.newest(cards)), "all "+cards.words("attached", "", true)),
		"choosers":      cmp.Or(w.by(""), "any card"),
		"place":         "put " + w.anchor(Self) + " just before " + target.text,
	}
	blanks["for turns"] = strings.TrimSpace(w.lasts())
	blanks["next priced cost"], blanks[" no lasts"] = w.nextPlays(cards, target), ""
	if w.pricesItself() {
		blanks["priced cost"] = "this card costs"
	}
	if w.Target.Relation == Apart && w.Picks == 1 && w.MinPicks == core.Given(0) && w.Filter == (parts.Filter{}) {
		blanks["place"] = "put " + w.anchor(Self) + " in any place on your board"
	}
	if w.Do.Modifies == Attach && !w.Attached {
		blanks["attached"] = strings.TrimSuffix(prose.Sentences(w.sentences(w.card, true)...), ".")
		blanks[" still yours"] = prose.If(w.Target.Sides.Has(false) && saysYou().MatchString(blanks["attached"]),
			" (read from your side, whoever has it)")
	}
	return blanks
}

var saysYou = spelling.Pattern(`(?i)\b(you|your|opponent|enemy|friendly|draw|gain|summon)\b`)

// nextPlays words the cards whose cost an effect with uses changes, with their verb.
func (w *writer) nextPlays(cards noun, player phrase) string {
	within := prose.If(w.Lasts > 1, " within") + prose.If(w.Lasts > 0, " "+w.turns())
	if w.Uses == 1 {
		return "the next " + cards.words("", "", false) + " that " + player.states("play") + within + " costs"
	}
	return "the next " + cards.some(strconv.Itoa(w.Uses), "") + " that " + player.states("play") + within + " cost"
}

func (w *writer) newest(cards noun) string {
	if w.Amount == 1 {
		return cards.words("newest attached", "", false)
	}
	return cards.some(strconv.Itoa(w.Amount), "newest attached")
}

var causeNouns = map[parts.Word]string{
	fromSpell:   "spells",
	fromAbility: "abilities",
	fromEffect:  "spells and abilities",
}

// hits returns the blanks that are about damage and strikes.
func (w *writer) hits() vocabulary.Blanks {
	dealers := w.target(true)
	blanks := vocabulary.Blanks{" from": w.from(), " in what": w.from(), " by": w.by(" by "), " at": "", "at": ""}
	if w.Do.Modifies.Has(Cap) {
		blanks[" by"] = w.by(" from ")
	}
	if causeNouns[w.From] != "" {
		blanks[" by"] = w.by(" of ")
	}
	if w.Target.Sorts == Player {
		dealers = phrase{possessive(dealers.text) + " " + cmp.Or(causeNouns[w.From], "cards"), true}
		blanks[" in what"] = prose.If(w.From == fromFight, w.from())
	}
	blanks["dealers deal"] = dealers.states("deal")
	if w.At != "" {
		at := w.group(w.Language.target(w.At), &parts.Filter{}, "in", false).text
		if w.Target.Chosen {
			at = strings.Replace(at, "next to "+w.theChoice(), "next to it", 1)
		}
		blanks["at"] = cmp.Or(prose.If(w.At == ofEach, "itself"), at)
		blanks[" at"] = " " + blanks["at"]
	}
	return blanks
}

func (w *writer) from() string {
	switch w.From {
	case "":
		return ""
	case fromFight:
		return " in a fight"
	}
	return cmp.Or(prose.If(w.Do.Modifies.Has(Prevent|Redirect|Expose), " by "), " from ") + causeNouns[w.From]
}

// by words the cards that deal a hit, or that choose, after some word.
func (w *writer) by(word string) string {
	switch w.By {
	case parts.Filter{}:
		return ""
	case parts.Filter{Is: IsSelf.Name}:
		return word + w.anchor(Self)
	}
	return word + w.nounFor(Loose, vocabulary.Both, &w.By).words("", "friendly", true)
}

// moves returns the blanks that are about a move between zones.
func (w *writer) moves() vocabulary.Blanks {
	target := w.target(false)
	blanks := vocabulary.Blanks{
		"to":          "to a random empty lane of its side",
		" shown":      prose.If(w.Shown, ", revealed"),
		"a copy":      cmp.Or(prose.If(target.isPlural, "copies"), "a copy"),
		"its owner's": w.owners(target),
	}
	if r := w.routeOf(w.Effect); r != nil && r.IsGiven {
		whose := map[vocabulary.Sides]string{0: w.owners(target), vocabulary.Own: "your", vocabulary.Enemy: "the opponent's"}
		blanks["to"] = strings.ReplaceAll(vocabulary.Find(w.Destinations, w.To).Text, "{whose}", whose[r.whose])
	}
	return blanks
}

// owners words whose the cards of a target are.
func (w *writer) owners(target phrase) string {
	switch t := w.Target; {
	case (t.Pile != 0 || t.Sorts == Fixture) && t.Sides != vocabulary.Both && (t.Anchor != Self || !w.Attached):
		return possessive(w.holder(t))
	case target.isPlural:
		return "their owner's"
	}
	return "its owner's"
}

// numbers returns the blanks that are about how much it does. A number that is counted is X, unless it
// is "for each" of something.
func (w *writer) numbers() vocabulary.Blanks {
	amount, size := strconv.Itoa(w.Amount), strconv.Itoa(max(w.Amount, -w.Amount))
	change := fmt.Sprintf("%+d", w.Amount)
	card := cmp.Or(w.Brings, article("random "+prose.Capital(string(w.Tagged))+" card"))
	blanks := vocabulary.Blanks{
		"cards": cmp.Or(prose.If(w.Amount == 1, "a card"), prose.Count(w.Amount, "card")),
		"stats": fmt.Sprintf("%+d/%+d", w.Amount, w.Health),
		"card":  card,
		"more":  cmp.Or(prose.If(w.Amount < 0, "less"), "more"),
	}
	if w.Count != (parts.Count{}) && w.forEach() == "" {
		amount, size, change = "X", "X", change[:1]+"X"
		blanks["cards"] = "X cards"
		blanks["stats"] = multiple(w.Amount) + "/" + multiple(w.Health)
	}
	if w.Count != (parts.Count{}) {
		blanks["count"] = w.count(&w.Count, 1)
	}
	blanks["amount"], blanks["size"], blanks["change"] = amount, size, change
	blanks[" by amount"] = prose.If(w.Amount != 0, ", by "+strings.TrimPrefix(change, "+")+",")
	blanks["copies of card"] = cmp.Or(prose.If(amount == "1", "a copy"), amount+" copies") + " of " + card
	blanks["tokens"] = cmp.Or(prose.If(amount == "1", "a token"), amount+" tokens") + " of " + card
	if w.Brings != "" {
		blanks["tokens"] = cmp.Or(prose.If(amount == "1", article(card)+" token"), amount+" "+card+" tokens")
	}
	blanks["rise"] = cmp.Or(prose.If(w.Percent > 0, fmt.Sprint(w.Percent, "%")), amount)
	blanks["portion"] = cmp.Or(prose.If(w.preventsAll(), "all damage"), blanks["rise"]+" damage of each hit")
	if w.Percent > 0 {
		blanks["portion"] = blanks["rise"] + " of the damage"
	}
	return blanks
}

func multiple(n int) string {
	text := fmt.Sprintf("%+d", n)
	if n == 1 || n == -1 {
		text = text[:1]
	}
	return text + prose.If(n != 0, "X")
}

// withEqualTo rewrites a deed's text for an amount that is one number as it is read, so that it needs no X.
func (w *writer) withEqualTo(template string) string {
	isOneNumber := w.Count != parts.Count{} && isPlain(&w.Count) && w.forEach() == "" && w.Amount == 1
	switch {
	case !isOneNumber:
	case strings.HasSuffix(template, " to {amount}"):
		return strings.TrimSuffix(template, "{amount}") + "{count}"
	case w.Do.Modifies == 0 && strings.Contains(template, "{amount} "):
		return strings.Replace(template, "{amount} ", "", 1) + " equal to {count}"
	}
	return template
}

// counted words the effect's count, to follow the rest.
func (w *writer) counted(template string) string {
	factor := max(w.Amount, -w.Amount)
	switch {
	case w.Count == parts.Count{}, strings.Contains(template, "{count}"):
		return ""
	case w.forEach() != "":
		return " for each " + w.forEach() + prose.If(w.Count.Max > 0, fmt.Sprintf(" (counting at most %d)", w.Count.Max))
	case strings.Contains(template, "{stats}"):
		factor = 1
	}
	return " (X is " + w.count(&w.Count, factor) + ")"
}

// turns words those for which the effect lasts.
func (w *writer) turns() string {
	switch w.Lasts {
	case 1:
		return "this turn"
	case 2:
		return "this turn and the one after it"
	}
	return fmt.Sprintf("%d turns (this one, and the next %d of either player)", w.Lasts, w.Lasts-1)
}

func (w *writer) lasts() string {
	hits := cmp.Or(prose.If(w.Uses == 1, "hit"), prose.Count(w.Uses, "hit"))
	text := prose.If(w.Lasts > 1, " for") + prose.If(w.Lasts > 0, " "+w.turns()) + prose.If(w.Uses > 0, " (only the next "+hits+")")
	isForGood := w.isLasting() && text == "" && w.Do.Modifies.Has(ofDamage|Cost|Bar|Ward|Aim)
	return text + prose.If(isForGood, " from now on")
}

func (e *Effect) preventsAll() bool { return e.Amount == 0 && e.Percent == 0 }
