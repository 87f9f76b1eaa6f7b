package ability_test

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
)

// What is in force, worked out from nothing but a position and the rulings' words. It shares no
// code with the interpreter, and keeps nothing.

type card struct {
	Name    string   `json:"name"`
	Tags    []string `json:"tags"`
	Cost    int      `json:"cost"`
	Attack  int      `json:"attack"`
	Health  int      `json:"health"`
	Effects []effect `json:"effects"`
}

type effect struct {
	When    string `json:"when"`
	Do      string `json:"do"`
	Target  string `json:"target"`
	Amount  int    `json:"amount,omitempty"`
	Health  int    `json:"health,omitempty"`
	Keyword string `json:"keyword,omitempty"`
	parts.Parts
}

type creature struct {
	card
	side, place                        int
	wounds, attackChange, healthChange int
	granted                            []string
	lasting                            []parts.Lasting
	silenced                           bool
}

type table struct {
	cards     map[string]card
	creatures []*creature
	// lasting is on the players.
	lasting [2][]parts.Lasting
}

// The stages in which passive effects settle. Each reads the game without its own and the later ones.
const (
	ofHealth = iota
	ofAttack
	ofKeywords
	settled
)

// A reader is an effect's card, as it reads the game at a stage.
type reader struct {
	*table
	self  *creature
	stage int
}

func (r reader) group(target string) (group []*creature) {
	for _, c := range r.creatures {
		isOwn := c.side == r.self.side
		if target == "self" && c == r.self || target == "own" && isOwn || target == "enemy" && !isOwn || target == "all" {
			group = append(group, c)
		}
	}
	return group
}

func (r reader) stat(c *creature, name parts.Word) int {
	switch name {
	case "attack":
		return r.attack(c, r.stage)
	case "health":
		return max(0, r.health(c, r.stage)-c.wounds)
	case "printed-attack":
		return c.Attack
	}
	return c.Cost
}

func within(n int, least, most core.Optional) bool { return n >= least.Or(n) && n <= most.Or(n) }

func (r reader) filtered(group []*creature, f parts.Filter) (kept []*creature) {
	for _, c := range group {
		switch {
		case f.Tag != "" && !slices.Contains(c.Tags, string(f.Tag)):
		case f.NotTag != "" && slices.Contains(c.Tags, string(f.NotTag)):
		case f.Not == "self" && c == r.self:
		case f.Keyword != "" && !slices.Contains(r.keywords(c, r.stage), string(f.Keyword)):
		case f.Stat != "" && !within(r.stat(c, f.Stat), f.AtLeast, f.AtMost):
		default:
			kept = append(kept, c)
		}
	}
	if f.Highest == "" && f.Lowest == "" {
		return kept
	}
	ranks := map[*creature]int{}
	for _, c := range kept {
		ranks[c] = r.stat(c, cmp.Or(f.Highest, f.Lowest))
	}
	all := slices.Clone(kept)
	return slices.DeleteFunc(kept, func(c *creature) bool {
		return slices.ContainsFunc(all, func(other *creature) bool {
			return f.Highest != "" && ranks[other] > ranks[c] || f.Lowest != "" && ranks[other] < ranks[c]
		})
	})
}

func (r reader) count(c parts.Count) (n int) {
	if c == (parts.Count{}) {
		return 1
	}
	for _, counted := range r.filtered(r.group(string(c.Of)), c.Filter) {
		if c.Read == "" {
			n++
		} else {
			n += r.stat(counted, c.Read)
		}
	}
	n = n*cmp.Or(c.Times, 1)/cmp.Or(c.Divide, 1) + c.Plus
	return max(0, min(n, cmp.Or(c.Max, n)))
}

func (r reader) holds(c parts.Condition) bool {
	return c == parts.Condition{} || within(r.count(c.Count), c.AtLeast, c.AtMost)
}

// eachPassive visits the passive effects of a deed whose conditions hold.
func (t *table) eachPassive(deed string, stage int, visit func(reader, effect)) {
	for _, source := range t.creatures {
		for _, e := range source.Effects {
			if r := (reader{t, source, stage}); e.When == "passive" && e.Do == deed && !source.silenced && r.holds(e.If) {
				visit(r, e)
			}
		}
	}
}

// eachPassiveOn visits those of a stage that reach a creature, unless the game is read without them.
// With each come its source and its count.
func (t *table) eachPassiveOn(c *creature, deed string, stage, readAt int, visit func(*creature, effect, int)) {
	if readAt <= stage {
		return
	}
	t.eachPassive(deed, stage, func(r reader, e effect) {
		if slices.Contains(r.filtered(r.group(e.Target), e.Filter), c) {
			visit(r.self, e, r.count(e.Count))
		}
	})
}

func (t *table) effectOf(l parts.Lasting) effect { return t.cards[l.Card].Effects[l.Effect-1] }

func (t *table) health(c *creature, readAt int) int {
	health := c.Health + c.healthChange
	for _, l := range c.lasting {
		health += l.Health
	}
	t.eachPassiveOn(c, "boost", ofHealth, readAt, func(_ *creature, e effect, times int) { health += e.Health * times })
	return health
}

func (t *table) attack(c *creature, readAt int) int {
	attack := c.Attack
	for _, side := range []int{c.side, 1 - c.side} { // so that an enemy's holds
		t.eachPassiveOn(c, "set-attack", ofAttack, readAt, func(source *creature, e effect, times int) {
			if source.side == side {
				attack = e.Amount * times
			}
		})
	}
	t.eachPassiveOn(c, "boost", ofAttack, readAt, func(_ *creature, e effect, times int) { attack += e.Amount * times })
	for _, l := range c.lasting {
		attack += l.Amount
	}
	return max(0, attack+c.attackChange)
}

func (t *table) keywords(c *creature, readAt int) []string {
	keywords := slices.Clone(c.granted)
	for _, l := range c.lasting {
		keywords = append(keywords, t.effectOf(l).Keyword)
	}
	t.eachPassiveOn(c, "grant", ofKeywords, readAt, func(_ *creature, e effect, _ int) {
		keywords = append(keywords, e.Keyword)
	})
	slices.Sort(keywords)
	return slices.DeleteFunc(slices.Compact(keywords), func(keyword string) bool { return keyword == "" })
}

// price returns what a side would pay for a card, and whether it is barred.
func (t *table) price(side int, played card) (price int, isBarred bool) {
	isMeant := func(e effect) bool { return e.Cards.Tag == "" || slices.Contains(played.Tags, string(e.Cards.Tag)) }
	isOnSide := func(r reader, e effect) bool { return (e.Target == "owner") == (r.self.side == side) && isMeant(e) }
	price = played.Cost
	t.eachPassive("cost", settled, func(r reader, e effect) {
		if isOnSide(r, e) {
			price += e.Amount * r.count(e.Count)
		}
	})
	for _, l := range t.lasting[side] {
		if isMeant(t.effectOf(l)) {
			price += l.Amount
		}
	}
	t.eachPassive("bar", settled, func(r reader, e effect) { isBarred = isBarred || isOnSide(r, e) })
	return max(0, price), isBarred
}
