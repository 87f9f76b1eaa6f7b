package ability

import (
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/read/enum"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// A Compiler makes the [Scripts] of a set of cards.
type Compiler struct {
	*Scripts
	// reads and summary are noted here, as games share their scripts while a program's deed compiles.
	reads   map[parts.Word]bool
	summary Summary
	// readsNeighbors says that an effect reaches some.
	readsNeighbors bool
	notes          uint16
	// unknown is the first name that a filter of the card gives and the set lacks.
	unknown error
	// adding is the card that is being compiled.
	adding cardset.ID
	asks   []ask
}

// NewCompiler returns one for a set that has some names.
func NewCompiler(l *Language, names *cardset.Index) *Compiler {
	scripts := &Scripts{Language: l, names: names, cards: make([]Script, names.Size())}
	scripts.cards[unknown.Creature.Of(names)].isCreature = true
	return &Compiler{Scripts: scripts, reads: map[parts.Word]bool{}}
}

// Add compiles a card that has been checked. Its script is complete once the set is.
func (c *Compiler) Add(card Card) (*Script, error) {
	id := c.names.Find(card.Name)
	c.adding = id
	c.unknown = nil
	s := &c.cards[id]
	*s = Script{
		name:       id,
		kind:       parts.Word(card.Kind),
		element:    parts.Word(enum.Standard(card.Element)),
		isCreature: card.IsCreature,
		tags:       card.Tags,
		numbers:    card.Numbers,
		keywords:   card.Keywords,
		effects:    make([]effect, 0, len(card.Effects)),
	}
	s.readsResults = slices.ContainsFunc(card.Effects, func(e Effect) bool { return e.readsResults() })
	for i, ability := range abilitiesOf(card.Effects) {
		e := c.effect(&card.Effects[i])
		e.records = s.readsResults && !card.Effects[i].onlyCountsResults()
		e.isSimple = e.isSimple && !e.records
		if c.unknown != nil {
			return nil, mistake.At(c.unknown, "effects", i)
		}
		e.index = uint8(i)
		e.ability = uint8(ability)
		s.add(e)
		c.summary.add(&e)
		c.readsNeighbors = c.readsNeighbors || e.target.Relation == Beside
	}
	return s, nil
}

// Finish follows the last card. Its error is that of the set's [cardset.Index.Err].
func (c *Compiler) Finish() (*Scripts, error) {
	c.indexTags()
	c.linkAll()
	if err := c.names.Err(); err != nil {
		return nil, err
	}
	c.Scripts.reads = c.reads
	c.Scripts.notes = c.notes
	c.Scripts.asks = c.asks
	c.Summary = c.summary
	c.remembers = !c.Asks && (c.summary.Reads || c.readsNeighbors && !c.HasLanes)
	return c.Scripts, nil
}

func (c *Compiler) effect(from *Effect) effect {
	e := effect{
		own:        from.Own,
		when:       from.When,
		deed:       from.Do,
		moments:    from.When.Moments,
		modifiers:  from.modifiers(),
		amount:     int32(from.Amount),
		health:     int32(from.Health),
		keyword:    from.Keyword,
		causes:     causeWords[from.From],
		bounds:     boundsOf(from.If.AtLeast, from.If.AtMost),
		percent:    int32(from.Percent),
		lasts:      int32(from.Lasts),
		uses:       int32(from.Uses),
		mode:       uint8(from.Mode),
		random:     uint8(from.Random),
		picks:      uint8(from.Picks),
		leastPicks: uint8(from.MinPicks.Or(from.Picks)),
		repeat:     uint8(max(1, from.Repeat)),
		perTurn:    uint8(from.PerTurn),
		picker:     pickers[from.Picker],
		route:      c.routeOf(from),
		isElse:     from.Else,
		isOptional: from.Optional,
		isRequired: from.Required,
		isAttached: from.Attached,
		isLasting:  from.isLasting(),
	}
	if e.deed.Brings {
		e.brings = &brought{name: from.Brings, tag: from.Tagged}
	}
	e.about = c.filter(&from.About, "about")
	e.by = c.filter(&from.By, "by")
	e.filter = c.filter(&from.Filter, "filter")
	e.cards = c.filter(&from.Cards, "cards")
	e.condition = c.count(&from.If.Count, "if")
	e.count = c.count(&from.Count, "count")
	e.selection = c.selection(from.Target, e.filter)
	if from.At != "" {
		at := c.selection(c.target(from.At), nil)
		e.at = &at
	}
	e.onlyCreatures = e.onlyCreatures || e.deed.OfCreatures || e.route.leadsTo(PlayZone) && e.form == ofPile
	e.isOffered = e.picks > 0 && e.target.Pile == Deck
	e.window = windowOf(from, e.route)
	isOwn := e.deed.Custom != nil || e.deed.task != 0 || e.route != nil
	e.isDirect = !isOwn && e.brings == nil && !e.isLasting && !e.modifiers.Has(Base|Control)
	e.isSimple = e.findSimple()
	return e
}

var pickers = map[parts.Word]vocabulary.Sides{byOwner: vocabulary.Own, byOpponent: vocabulary.Enemy}

func (c *Compiler) selection(target *Target, f *filter) selection {
	if target.Pile.isHistory() {
		c.notes |= 1 << target.Pile
	}
	return selectionOf(target, f)
}

// modifiers returns what an effect does while it is in force.
func (e *Effect) modifiers() (all Modifiers) {
	if e.Do.Modifies != Bonus {
		return e.Do.Modifies
	}
	if e.Amount != 0 {
		all |= Bonus
	}
	if e.Health != 0 {
		all |= healthBonus
	}
	return all
}

// namedStat returns the stat that an effect reads, or nil if the word is left out.
func (c *Compiler) namedStat(name parts.Word) *Stat {
	if name == "" {
		return nil
	}
	c.reads[name] = true
	return c.stat(name)
}

func (c *Compiler) namedState(name parts.Word) *State {
	if name == "" {
		return nil
	}
	return c.state(name)
}

// brought is the card that an effect brings, by its name or by a tag.
type brought struct {
	name string
	tag  parts.Word
	// cards are those among which chance picks.
	cards []cardset.ID
}

// A tagged is the cards with a tag that can be brought into play, or else to a hand.
type tagged struct {
	tag    parts.Word
	toHand bool
}

// indexTags goes by name, so that chance picks alike in any set that has the cards.
func (s *Scripts) indexTags() {
	ids := slices.DeleteFunc(s.names.AllIDs(), func(id cardset.ID) bool { return len(s.cards[id].tags) == 0 })
	slices.SortFunc(ids, func(x, y cardset.ID) int { return strings.Compare(s.names.Name(x), s.names.Name(y)) })
	s.tagged = map[tagged][]cardset.ID{}
	for _, id := range ids {
		for _, tag := range s.cards[id].tags {
			for _, toHand := range [...]bool{false, true} {
				if key := (tagged{tag, toHand}); s.canBeBrought(id, toHand) {
					s.tagged[key] = append(s.tagged[key], id)
				}
			}
		}
	}
}

func (s *Scripts) canBeBrought(card cardset.ID, toHand bool) bool {
	if toHand {
		return slices.Contains(s.Held, s.cards[card].kind)
	}
	return s.cards[card].isCreature
}

// abilitiesOf returns, for each activated effect, the number of its ability, from 0.
func abilitiesOf(effects []Effect) []int {
	numbers := make([]int, len(effects))
	next := 0
	for i := range effects {
		if e := &effects[i]; e.When.Moments == Activated {
			if !e.Also {
				next++
			}
			numbers[i] = next - 1
		}
	}
	return numbers
}
