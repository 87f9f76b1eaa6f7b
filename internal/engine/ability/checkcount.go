package ability

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/fieldcheck"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/enum"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// The checks of conditions, counts and filters.

func (c *checker) checkIf(condition *parts.Condition) error {
	if condition.AtLeast == (core.Optional{}) && condition.AtMost == (core.Optional{}) {
		condition.AtLeast = core.Given(1)
	}
	isEach := func(of parts.Word) bool { return enum.Standard(string(of)) == string(ofEach) }
	isPerTarget := isEach(condition.Of) || isEach(condition.Less.Of)
	return mistake.First(
		c.checkCount(&condition.Count),
		checkBounds(condition.AtLeast, condition.AtMost),
		unless(!isPerTarget, true, "of", `a condition holds for the whole effect; use "filter" for each target`),
	)
}

func checkBounds(least, most core.Optional) error {
	return mistake.First(
		mistake.Range("at_least", least.Or(0), 0, limit.Sum),
		mistake.Range("at_most", most.Or(limit.Sum), least.Or(0), limit.Sum),
	)
}

func (c *checker) checkCount(count *parts.Count) error {
	if count.Roll > 0 && enum.Standard(string(count.Of)) == string(ofEach) {
		count.Of = ofEach
	}
	reads := count.Read != "" || count.Of != "" && count.Of != ofEach || count.Filter != parts.Filter{}
	err := mistake.First(
		mistake.Range("roll", count.Roll, 0, limit.Stat),
		unless(!reads, count.Roll > 0, "roll", `it takes the place of "read" and "filter", and its "of" can only be "each"`),
		unless(!c.isPassive(), count.Roll > 0, "roll", "a passive effect does not roll"),
		mistake.Range("times", count.Times, -limit.Stat, limit.Stat),
		mistake.Range("divide", count.Divide, 0, limit.Stat),
		unless(count.Divide > 1, count.RoundUp, "round_up", `it needs "divide"`),
		mistake.Range("plus", count.Plus, -limit.Stat, limit.Stat),
		mistake.Range("max", count.Max, 0, limit.Stat),
	)
	if err == nil && count.Roll == 0 {
		err = c.checkReading(&count.Read, &count.Of, &count.Filter)
	}
	if err == nil && count.Less != (parts.Reading{}) {
		err = mistake.At(c.checkReading(&count.Less.Read, &count.Less.Of, &parts.Filter{}), "less")
	}
	return err
}

func (c *checker) checkReading(read, of *parts.Word, f *parts.Filter) error {
	*read = cmp.Or(*read, readCount)
	if err := fieldcheck.Pick(read, "read", "a count", c.readings()...); err != nil {
		return err
	}
	hasFilter := *f != parts.Filter{}
	if kind, isNoStat := readingKinds[*read]; isNoStat && kind != ofNumber {
		follows := len(c.earlier) > 0 && !c.isPassive()
		whose := fmt.Sprintf("%q", *read)
		return mistake.First(
			fieldcheck.Unused("of", whose, *of != ""),
			fieldcheck.Unused("filter", whose, hasFilter),
			unless(c.When.HasAmount, *read == readAmount, "read", "this trigger has no amount"),
			unless(follows || kind == ofAchieved && c.When.HasAmount, kind != ofAmount, "read",
				"no effect happens before this one"),
		)
	}
	targets := vocabulary.Words(c.Targets, func(t *Target) bool { return !t.Chosen })
	if err := c.pickUnchosen(of, "of", "a count", append(targets, ofChosen, ofEach)); err != nil {
		return err
	}
	target := c.target(*of)
	sorts := target.filtered()
	if *of == ofEach {
		sorts = c.Target.filtered()
	}
	isSecret := target.Pile.isHidden() || *of == ofEach && c.Target.Pile.isHidden()
	return mistake.First(
		c.checkTargetAnchor(target, "of"),
		mistake.At(c.checkResults(target, *read), "of"),
		unless(c.stat(*read).Of.Has(sorts), *read != readCount, "read", "%q has no %s", *of, *read),
		unless(*read == readCount && !hasFilter, isSecret, "of",
			"the cards of %q are hidden, so only their number can be read", *of),
		mistake.At(c.checkFilter(f, sorts), "filter"),
		mistake.At(c.checkSide(f, target), "filter"),
	)
}

// checkResults checks that the effect before can leave, as the "affected", something of which a word can be read.
func (c *checker) checkResults(target *Target, read parts.Word) error {
	if target.Anchor != Affected {
		return nil
	}
	for _, e := range slices.Backward(c.earlier) {
		if e.onlyCountsResults() {
			continue
		}
		route := c.routeOf(e)
		isSeen := e.Do.task == showing || route != nil && (route.IsShown || !pileOf[route.Zone].isHidden())
		switch {
		case e.If != parts.Condition{} || e.Else: // an earlier one may have left them
			return nil
		case e.Target.Pile.isHidden() && !isSeen:
			return fmt.Errorf(`the cards that %q reaches stay hidden, so they are not "affected"; add "shown", or use "show"`, e.Do.Name)
		case e.Target.Sorts == Player && !e.Do.Brings && read != readCount && read != "" && !c.stat(read).Of.Has(Player):
			return fmt.Errorf(`what %q has "affected" is a %s, who has no %s`, e.Do.Name, c.Player, read)
		}
		return nil
	}
	return nil
}

// compares reports whether a filter judges things against each other.
func compares(f *parts.Filter) bool { return f.Highest != "" || f.Lowest != "" || f.Limit != 0 }

func readsGame(f *parts.Filter) bool { return cmp.Or(f.LessThan, f.MoreThan) != parts.Reading{} }

// checkFilter checks a filter on some sorts of thing.
func (c *checker) checkFilter(f *parts.Filter, sorts Sorts) error {
	if *f == (parts.Filter{}) {
		return nil
	}
	return c.checkFilterOf(f, sorts, c.kindsOf(sorts))
}

func (c *checker) checkFilterOf(f *parts.Filter, sorts Sorts, kinds []parts.Word) error {
	if *f == (parts.Filter{}) {
		return nil
	}
	f.Name = spelling.Tidy(f.Name)
	f.Beside = spelling.Tidy(f.Beside)
	stats := optional(vocabulary.Words(c.Stats, func(s *Stat) bool { return s.Of.Has(sorts) }))
	states := optional(vocabulary.Words(c.States, func(s *State) bool {
		return sorts.Has(Creature|Player|Fixture) || s.Anchor == Affected || s.isPlain
	}))
	const whose = "this filter"
	err := mistake.First(
		fieldcheck.Pick(&f.Side, "side", whose, "", ownSide, enemySide),
		fieldcheck.Pick(&f.Kind, "kind", whose, optional(kinds)...),
		tidyLabel(&f.Tag, "tag"),
		tidyLabel(&f.NotTag, "not_tag"),
		c.tidyElement(&f.Element),
		fieldcheck.Pick(&f.Keyword, "keyword", whose, optional(c.Keywords)...),
		fieldcheck.Pick(&f.Is, "is", whose, states...),
		fieldcheck.Pick(&f.Not, "not", whose, states...),
		fieldcheck.Pick(&f.Stat, "stat", whose, stats...),
		fieldcheck.Pick(&f.Highest, "highest", whose, stats...),
		fieldcheck.Pick(&f.Lowest, "lowest", whose, stats...),
		checkBounds(f.AtLeast, f.AtMost),
		mistake.Range("limit", f.Limit, 0, mostPicks),
		unless(sorts.Has(Creature), f.Beside != "", "beside", "only a %s has neighbors", c.Creature),
	)
	return mistake.First(
		err,
		c.checkAnchor(c.state(f.Is).Anchor, "is"),
		c.checkAnchor(c.state(f.Not).Anchor, "not"),
		checkSense(f),
		mistake.At(c.checkBound(&f.LessThan), "less_than"),
		mistake.At(c.checkBound(&f.MoreThan), "more_than"),
	)
}

// checkBound checks the number with which a filter compares a stat.
func (c *checker) checkBound(bound *parts.Reading) error {
	if *bound == (parts.Reading{}) {
		return nil
	}
	err := c.checkReading(&bound.Read, &bound.Of, &parts.Filter{})
	isLate := bound.Of == ofChosen || c.target(bound.Of).Anchor == Choice
	return mistake.First(err,
		unless(bound.Of != ofEach, true, "of", "a stat is not compared with its own thing's"),
		unless(!c.Target.Chosen, isLate, "of", "the filter is asked before the choice is made"))
}

func checkSense(f *parts.Filter) error {
	isBounded := f.AtLeast != core.Optional{} || f.AtMost != core.Optional{} || readsGame(f)
	return mistake.First(
		unless(isBounded, f.Stat != "", "stat", `it needs "at_least" or "at_most", or "less_than" or "more_than"`),
		unless(f.Stat != "", isBounded, "stat", `its bounds need a "stat"`),
		unless(f.Highest == "", f.Lowest != "", "lowest", `give "highest" or "lowest", and not both`),
		unless(f.Is != f.Not, f.Not != "", "not", `nothing both is and is not %q`, f.Not),
		unless(f.Tag != f.NotTag, f.NotTag != "", "not_tag", `nothing both has and lacks the tag %q`, f.Tag),
	)
}

func (c *checker) checkSide(f *parts.Filter, target *Target) error {
	isOfHolder := c.Attached && target.Anchor == Self // which may be of either side
	return unless(isOfHolder || target.Sides.Has(f.Side == ownSide), f.Side != "", "side", "%q has nothing of that side", target.Name)
}

// kindsOf returns the kinds that things of some sorts can be.
func (l *Language) kindsOf(sorts Sorts) (kinds []parts.Word) {
	switch {
	case sorts.Has(Loose | Fixture):
		kinds = slices.Clone(l.Kinds)
	case sorts.Has(Creature):
		kinds = slices.Clone(l.CreatureKinds)
	}
	if sorts.Has(Player) {
		kinds = append(kinds, playerKind)
	}
	return kinds
}

func (l *Language) tidyElement(element *parts.Word) error {
	if l.Elements == nil {
		return tidyLabel(element, "element")
	}
	return fieldcheck.Pick(element, "element", "this filter", optional(l.Elements)...)
}

// tidyLabel checks a free word, and rewrites it in its standard form.
func tidyLabel(word *parts.Word, key string) error {
	if err := fieldcheck.Label(spelling.Tidy(string(*word))); err != nil {
		return mistake.At(err, key)
	}
	*word = parts.Word(enum.Standard(string(*word)))
	return nil
}

// TidyTags returns a copy of a card's tags, in standard form and without repeats.
func TidyTags(tags []parts.Word) (tidied []parts.Word, err error) {
	if err := mistake.Most("tags", len(tags), limit.Tags); err != nil {
		return nil, err
	}
	for _, tag := range tags {
		if err := tidyLabel(&tag, "tags"); err != nil {
			return nil, err
		}
		if tag == "" {
			return nil, mistake.At(errors.New("a tag is empty"), "tags")
		}
		if !slices.Contains(tidied, tag) {
			tidied = append(tidied, tag)
		}
	}
	return tidied, nil
}
