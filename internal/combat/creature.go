package combat

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/numeral"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// Names are the cards that a question may use.
type Names struct {
	// All has every card's name.
	All []string
	// Own holds those that come from the user's files; the rest are samples.
	Own map[string]bool

	folded map[string]string
}

func (n *Names) find(name string) string {
	if n.folded == nil {
		n.folded = make(map[string]string, len(n.All))
		for _, each := range n.All {
			n.folded[spelling.Fold(each)] = each
		}
	}
	return n.folded[spelling.Fold(name)]
}

// A dialect is how one game's creatures are typed.
type dialect struct {
	*Names
	stats   [2]string         // their names
	form    string            // an example, for errors
	words   map[string]string // each with the word that it stands for
	changes bool              // whether "+500" is a word
}

// A creature is a card's name or a stat line, and the words after it.
type creature struct {
	name   string
	stats  []int
	words  []string
	change int
}

func (c creature) has(word string) bool { return slices.Contains(c.words, word) }

func (d dialect) isSample(c creature) bool { return c.name != "" && !d.Own[c.name] }

var (
	spacedSlash = regexp.MustCompile(` ?/ ?`)
	// A comma between digits is only ever a thousands separator.
	token = regexp.MustCompile(`(?:\d(?:,\d)+|[^ ,])+`)
)

// read reads a creature. Role names it in errors.
func (d dialect) read(role, text string) (creature, error) {
	c, err := d.parse(spelling.Tidy(text))
	if err != nil {
		return c, fmt.Errorf("%s %s: %w", role, spelling.Quote(text), err)
	}
	return c, nil
}

func (d dialect) parse(text string) (c creature, err error) {
	c.name, text = d.leadingName(text)
	text = strings.NewReplacer("−", "-", "face down", "facedown").Replace(strings.ToLower(text))
	tokens := token.FindAllString(spacedSlash.ReplaceAllString(text, "/"), -1)
	if c.name == "" {
		switch {
		case len(tokens) == 0:
			return c, fmt.Errorf("give a card's name or stats such as %s", d.form)
		case d.words[tokens[0]] != "":
		case strings.ContainsAny(tokens[0][:1], "0123456789+-/."):
			c.stats, err = d.parseStats(tokens[0])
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

// leadingName splits off the longest card name with which the text begins.
func (d dialect) leadingName(text string) (name, rest string) {
	for end := min(len(text), 4*limit.NameRunes); end > 0; end-- {
		if end == len(text) || text[end] == ' ' || text[end] == '|' || text[end] == ',' && !betweenDigits(text, end) {
			if name := d.find(text[:end]); name != "" {
				return name, text[end:]
			}
		}
	}
	return "", text
}

func betweenDigits(text string, at int) bool {
	return at+1 < len(text) && strings.Trim(text[at-1:at]+text[at+1:at+2], "0123456789") == ""
}

func (d dialect) unknownName(tokens []string) error {
	for len(tokens) > 1 && (d.words[tokens[len(tokens)-1]] != "" || strings.ContainsAny(tokens[len(tokens)-1][:1], "+-")) {
		tokens = tokens[:len(tokens)-1]
	}
	name := strings.Join(tokens, " ")
	_, isCard := spelling.Nearest(name, d.All)
	if _, isWord := spelling.Nearest(name, d.wordList()); isWord && !isCard {
		return mistake.Unknown("word", name, d.wordList())
	}
	if isCard {
		return mistake.Unknown("card", name, d.All)
	}
	return fmt.Errorf("%w; or give stats such as %s", mistake.Unknown("card", name, d.All), d.form)
}

func (d dialect) wordList() []string { return slices.Sorted(maps.Keys(d.words)) }

func (d dialect) parseStats(text string) (stats []int, err error) {
	parts := strings.Split(text, "/")
	if len(parts) > len(d.stats) {
		return nil, fmt.Errorf("a creature has two stats, as in %s", d.form)
	}
	for i, part := range parts {
		n, err := parseNumber(part)
		if err != nil {
			return nil, fmt.Errorf("its %s %w, as in %s", d.stats[i], err, d.form)
		}
		stats = append(stats, n)
	}
	return stats, nil
}

// parseNumber's errors complete a sentence about the number.
func parseNumber(text string) (int, error) {
	switch n, err := numeral.Decimal(text); {
	case text == "":
		return 0, errors.New("is missing; give a whole number")
	case text[0] == '-':
		return 0, fmt.Errorf("cannot be negative; give 0 to %d", limit.Stat)
	case errors.Is(err, strconv.ErrRange) || n > limit.Stat:
		return 0, fmt.Errorf("is beyond the limit of %d; give 0 to %[1]d", limit.Stat)
	case err != nil && strings.Contains(text, ","):
		return 0, fmt.Errorf("%s has a comma between digits, which only separates thousands; give two stats with a slash", spelling.Quote(text))
	case err != nil:
		return 0, fmt.Errorf("%s is no whole number; give digits, and set words apart with commas", spelling.Quote(text))
	default:
		return n, nil
	}
}

func (d dialect) parseWord(c *creature, word string) error {
	switch sign := word[:1]; {
	case d.words[word] != "":
		c.words = append(c.words, d.words[word])
	case d.changes && (sign == "+" || sign == "-"):
		n, err := parseNumber(word[1:])
		if err != nil {
			return fmt.Errorf("its change %w, as in +500", err)
		}
		if sign == "-" {
			n = -n
		}
		c.change = int(limit.Add(int32(c.change), int32(n)))
	case strings.ContainsAny(sign, "0123456789+-"):
		return fmt.Errorf("the number %s is out of place; give a name or stats once and first, then words, as in %s", spelling.Quote(word), d.form)
	default:
		return mistake.Unknown("word", word, d.wordList())
	}
	return nil
}

// withWords adds the keywords that a creature was given to those of its card.
func withWords[Keyword ~string](keywords []Keyword, c creature, all ...Keyword) []Keyword {
	for _, keyword := range all {
		if c.has(string(keyword)) && !slices.Contains(keywords, keyword) {
			keywords = append(keywords, keyword)
		}
	}
	return keywords
}

// body returns the attack and health of a creature that is a stat line.
func (d dialect) body(role, text string, c creature) (attack, health int, err error) {
	if len(c.stats) != 2 || c.stats[1] == 0 {
		return 0, 0, fmt.Errorf("%s %s: give ATTACK/HEALTH, with health from 1, as in %s", role, spelling.Quote(text), d.form)
	}
	return c.stats[0], c.stats[1], nil
}

// title returns how a verdict speaks of a creature.
func (c creature) title(attack, health int) string {
	return strings.TrimSpace(fmt.Sprintf("%s %d/%d", c.name, attack, health))
}
