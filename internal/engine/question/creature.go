package question

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A Dialect is how one game's creatures are typed.
type Dialect struct {
	// Cards are those that a question may name.
	Cards *cardset.Index
	// Stats are the names of a creature's two, and Form is an example, for errors.
	Stats [2]string
	Form  string
	// Words has each word that may follow a creature, with the one that it stands for.
	Words map[string]string
	// Changes is how many of the stats a word such as "+2/+1" can change.
	Changes int
	// Numbers are the words that take one, as in "wounds=3".
	Numbers []string
}

// Words returns a dialect's own words, and some keywords, which stand for themselves.
func Words[Keyword ~string](keywords []Keyword, own map[string]string) map[string]string {
	for _, keyword := range keywords {
		own[string(keyword)] = string(keyword)
	}
	return own
}

// A Creature is a card's name or a stat line, and the words after it.
type Creature struct {
	Name string
	Card cardset.ID // of that name
	// Sample says that the name is a sample card's.
	Sample bool
	Stats  []int
	// Changes are those of the stats.
	Changes [2]int
	// Numbers has those that were given, by their words.
	Numbers map[string]int
	words   []string
}

// Wounds is the word for the damage that a creature has taken.
const Wounds = "wounds"

// Has reports whether the creature was given a word, in any of its spellings.
func (c Creature) Has(word string) bool { return slices.Contains(c.words, word) }

var (
	spacedSlash = spelling.Pattern(` ?/ ?`)
	numbered    = spelling.Pattern(`\b(wounds|damage|level|cost) ?[=: ] ?(-?\d)`)
	// A comma between digits is only ever a thousands separator.
	token = spelling.Pattern(`(?:\d(?:,\d)+|[^ ,])+`)
)

var errOutOfPlace = errors.New("is out of place")

// Read reads a creature. Role names it in errors.
func (d Dialect) Read(role, text string) (Creature, error) {
	c, err := d.parse(spelling.Tidy(text))
	if errors.Is(err, errOutOfPlace) {
		err = fmt.Errorf("%w; put | between the creatures of a row", err)
	}
	if err != nil {
		return c, fmt.Errorf("%s %s: %w", role, spelling.Quote(text), err)
	}
	return c, nil
}

func (d Dialect) parse(text string) (c Creature, err error) {
	c.Name, text = d.LeadingName(text)
	c.Card = d.Cards.Find(c.Name)
	c.Sample = d.Cards.IsSample(c.Card)
	tokens := d.split(text)
	if c.Name == "" {
		switch {
		case len(tokens) == 0:
			return c, fmt.Errorf("give a card's name or stats such as %s", d.Form)
		case d.Words[tokens[0]] != "":
		case strings.ContainsAny(tokens[0][:1], "0123456789+-/."):
			c.Stats, err = d.parseStats(tokens[0])
			tokens = tokens[1:]
		default:
			return c, d.unknownName(tokens)
		}
	}
	for _, word := range tokens {
		err = mistake.First(err, d.parseWord(&c, word))
	}
	return c, err
}

var respelt = strings.NewReplacer("−", "-", "face down", "facedown")

func (d Dialect) split(text string) (tokens []string) {
	switch word := strings.TrimPrefix(text, ","); { // which is all that a grid of cards has
	case word == "":
		return nil
	case d.Words[word] != "":
		return []string{word}
	}
	text = respelt.Replace(strings.ToLower(text))
	text = numbered().ReplaceAllString(text, "$1=$2")
	return token().FindAllString(spacedSlash().ReplaceAllString(text, "/"), -1)
}

// LeadingName splits off the longest card name with which the text begins.
func (d Dialect) LeadingName(text string) (name, rest string) {
	for end := min(len(text), 4*limit.NameRunes); end > 0; end-- {
		if !endsName(text, end) {
			continue
		}
		if name := d.Cards.Name(d.Cards.Find(text[:end])); name != "" {
			return name, text[end:]
		}
	}
	return "", text
}

func endsName(text string, at int) bool {
	return at == len(text) || text[at] == ' ' || text[at] == '|' || text[at] == ',' && !betweenDigits(text, at)
}

func (d Dialect) isWord(token string) bool {
	return d.Words[token] != "" || strings.ContainsAny(token[:1], "+-") || strings.Contains(token, "=")
}

func betweenDigits(text string, at int) bool {
	return at+1 < len(text) && strings.Trim(text[at-1:at]+text[at+1:at+2], "0123456789") == ""
}

func (d Dialect) unknownName(tokens []string) error {
	for len(tokens) > 1 && d.isWord(tokens[len(tokens)-1]) {
		tokens = tokens[:len(tokens)-1]
	}
	name := strings.Join(tokens, " ")
	_, isCard := spelling.Nearest(name, d.Cards.AllNames())
	if _, isWord := spelling.Nearest(name, d.wordList()); isWord && !isCard {
		return mistake.Unknown("word", name, d.wordList())
	}
	if isCard {
		return mistake.Unknown("card", name, d.Cards.AllNames())
	}
	return fmt.Errorf("%w; or give stats such as %s", mistake.Unknown("card", name, d.Cards.AllNames()), d.Form)
}

func (d Dialect) wordList() []string {
	words := slices.Sorted(maps.Keys(d.Words))
	for _, word := range d.Numbers {
		words = append(words, word+"=N")
	}
	return words
}

func (d Dialect) parseStats(text string) (stats []int, err error) {
	parts := strings.Split(text, "/")
	if len(parts) > len(d.Stats) {
		return nil, fmt.Errorf("a creature has two stats, as in %s", d.Form)
	}
	for i, part := range parts {
		n, err := parseNumber(part)
		if err != nil {
			return nil, fmt.Errorf("its %s %w, as in %s", d.Stats[i], err, d.Form)
		}
		stats = append(stats, n)
	}
	return stats, nil
}

// parseNumber's errors complete a sentence about the number.
func parseNumber(text string) (int, error) {
	switch n, err := spelling.Decimal(text); {
	case text == "":
		return 0, errors.New("is missing; give a whole number")
	case text[0] == '-':
		return 0, fmt.Errorf("cannot be negative; give 0 to %d", limit.Stat)
	case errors.Is(err, strconv.ErrRange) || n > limit.Stat:
		return 0, fmt.Errorf("is beyond the limit of %d; give 0 to %[1]d", limit.Stat)
	case err != nil && strings.Contains(text, ","):
		return 0, fmt.Errorf(
			"%s has a comma between digits, which only separates thousands; give two stats with a slash",
			spelling.Quote(text))
	case err != nil:
		return 0, fmt.Errorf("%s is no whole number; give digits, and set words apart with commas",
			spelling.Quote(text))
	default:
		return n, nil
	}
}

func (d Dialect) parseWord(c *Creature, word string) error {
	switch sign := word[:1]; {
	case d.Words[word] != "":
		c.words = append(c.words, d.Words[word])
	case d.Changes > 0 && (sign == "+" || sign == "-"):
		return d.parseChanges(c, word)
	case strings.Contains(word, "="):
		return d.parseNumbered(c, word)
	case strings.ContainsAny(sign, "0123456789+-"):
		return fmt.Errorf("the number %s %w; give a name or stats once and first, then words, as in %s",
			spelling.Quote(word), errOutOfPlace, d.Form)
	default:
		return mistake.Unknown("word", word, d.wordList())
	}
	return nil
}

func (d Dialect) parseChanges(c *Creature, word string) error {
	changes := strings.Split(word, "/")
	if len(changes) > d.Changes {
		return fmt.Errorf("%s changes too much; a boost changes only %s",
			spelling.Quote(word), prose.And(d.Stats[:d.Changes]...))
	}
	for i, change := range changes {
		digits, isLoss := strings.CutPrefix(change, "-")
		n, err := parseNumber(strings.TrimPrefix(digits, "+"))
		if err != nil {
			return fmt.Errorf("its change %w, as in +500", err)
		}
		if isLoss {
			n = -n
		}
		c.Changes[i] = int(limit.Add(int32(c.Changes[i]), int32(n)))
	}
	return nil
}

func (d Dialect) parseNumbered(c *Creature, word string) error {
	name, digits, _ := strings.Cut(word, "=")
	if name == "damage" {
		name = Wounds
	}
	if d.Words[name] != "" {
		return fmt.Errorf("%s takes no number", name)
	}
	if !slices.Contains(d.Numbers, name) {
		return mistake.Unknown("word", name, d.wordList())
	}
	if _, isGiven := c.Numbers[name]; isGiven {
		return fmt.Errorf("%s is given twice", name)
	}
	n, err := parseNumber(digits)
	if err != nil {
		return fmt.Errorf("the number for %s %w", name, err)
	}
	if c.Numbers == nil {
		c.Numbers = map[string]int{}
	}
	c.Numbers[name] = n
	return nil
}

// WithWords adds the keywords that a creature was given to those of its card.
func WithWords[Keyword ~string](keywords []Keyword, c Creature, all []Keyword) []Keyword {
	for _, keyword := range all {
		if c.Has(string(keyword)) && !slices.Contains(keywords, keyword) {
			keywords = append(slices.Clip(keywords), keyword)
		}
	}
	return keywords
}

// Body returns the attack and health of a creature that is a stat line.
func (d Dialect) Body(role, text string, c Creature) (attack, health int, err error) {
	if len(c.Stats) != 2 || c.Stats[1] == 0 {
		return 0, 0, fmt.Errorf("%s %s: give ATTACK/HEALTH, with health from 1, as in %s",
			role, spelling.Quote(text), d.Form)
	}
	return c.Stats[0], c.Stats[1], nil
}

// Title returns how a verdict speaks of a creature.
func (c Creature) Title(attack, health int) string {
	return strings.TrimSpace(c.Name + " " + strconv.Itoa(attack) + "/" + strconv.Itoa(health))
}
