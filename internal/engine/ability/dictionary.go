package ability

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/fieldcheck"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// Things words some sorts of thing, in the plural.
func (l *Language) Things(sorts Sorts) string {
	return prose.Commas(
		prose.If(sorts.Has(Creature), l.Creature+"s"),
		prose.If(sorts.Has(Player), l.Player+"s"),
		prose.If(sorts.Has(Fixture) && l.Fixture != "", l.Fixture+"s"),
		prose.If(sorts.Has(Vacancy), "empty lanes"),
		prose.If(sorts.Has(Loose), "cards out of play"),
	)
}

// Dictionary returns the words of the parts. A game adds its keywords, triggers and deeds. Where says where each
// target can stand, or is empty for anywhere.
func (l *Language) Dictionary(where func(target string) string) vocabulary.Dictionary {
	d := vocabulary.Dictionary{}
	for _, kind := range l.AllKinds {
		d.Add("kind", entry{Word: string(kind), Doc: "A kind of card", Fits: "nothing here can be of that kind"})
	}
	d["Filter.kind"] = append(slices.Clone(d["kind"]),
		entry{Word: string(playerKind), Doc: "A " + l.Player, Fits: "nothing here can be a " + l.Player})
	for _, zone := range l.Destinations {
		d.Add("to", entry{Word: string(zone.Name), Doc: prose.Capital(zone.Doc())})
	}
	for _, state := range l.States {
		d.Add("is", entry{Word: string(state.Name), Doc: prose.Capital(state.Text), Fits: "it is not said of a card out of play"})
	}
	for _, stat := range l.Stats {
		d.Add("stat", entry{Word: string(stat.Name), Doc: prose.Capital(stat.Text), Fits: "it is read of " + l.Things(stat.Of)})
	}
	for _, key := range []string{"highest", "lowest", "read"} {
		d[key] = slices.Clone(d["stat"])
	}
	d["not"] = d["is"]
	l.addTargets(d, where)
	for key, words := range commonWords {
		d[key] = append(d[key], words...)
	}
	return d
}

type entry = vocabulary.Entry

func (l *Language) addTargets(d vocabulary.Dictionary, where func(target string) string) {
	for _, t := range l.Targets {
		target := entry{Word: t.Name, Doc: prose.Capital(t.Text), Fits: where(t.Name)}
		d.Add("target", target)
		if t.Chosen {
			continue
		}
		d.Add("of", target)
		if t.Pile == 0 && t.Sorts.Has(Creature|Player) {
			d.Add("at", target)
		}
	}
}

// commonWords are those that no game's table has.
var commonWords = vocabulary.Dictionary{
	"side": {{Word: string(ownSide), Doc: "Of the card's owner"}, {Word: string(enemySide), Doc: "Of the opponent"}},
	"whose": {
		{Word: string(ownSide), Doc: "That of the effect's owner"},
		{Word: string(enemySide), Doc: "The opponent's"},
		{Word: string(itsSide), Doc: "That of the card's own side"},
	},
	"picker": {{Word: string(byOwner), Doc: "The card's owner"}, {Word: string(byOpponent), Doc: "The opponent"}},
	"from": {
		{Word: string(fromFight), Doc: "Of an attack or a strike"},
		{Word: string(fromSpell), Doc: "Of a spell"},
		{Word: string(fromAbility), Doc: "Of any other card's effect"},
		{Word: string(fromEffect), Doc: "Of a spell or an ability"},
	},
	"read": {
		{Word: string(readCount), Doc: "How many there are. It is the default."},
		{Word: string(readAmount), Doc: "The damage or healing of the trigger"},
		{Word: string(readAffected), Doc: "How many the effect before has reached"},
		{Word: string(readKilled), Doc: "How many of those that the effect before has reached have left play"},
		{Word: string(readAchieved), Doc: "The health that was really lost or regained, by the effect before or in the trigger"},
	},
	"of": {{Word: string(ofChosen), Doc: "The chosen target"}, {Word: string(ofEach), Doc: "The one that is being affected"}},
	"at": {{Word: string(ofChosen), Doc: "The chosen target"}, {Word: string(ofEach), Doc: "The striker itself"}},
}

// DeedEntry returns the entry of a deed that can act on some sorts of thing, and have some targets.
func DeedEntry[T ~string](l *Language, deed *Deed, actsOn Sorts, targets []T) vocabulary.Entry {
	e := entry{Word: deed.Name, Doc: deed.Doc, Fits: "it acts on " + l.Things(actsOn)}
	for _, target := range l.Targets {
		if slices.Contains(targets, T(target.Name)) {
			e.Targets = append(e.Targets, target.Name)
		}
	}
	return e
}

// PickTarget is fieldcheck.Pick for the target of a deed that can act on some sorts of thing. Only, unless
// nil, has the few to which the deed is kept.
func PickTarget[T ~string](l *Language, target *T, whose string, actsOn Sorts, only, allowed []T) error {
	return fieldcheck.Because(fieldcheck.Pick(target, "target", whose, allowed...), func(word string) string {
		t := vocabulary.Find(l.Targets, parts.Word(word))
		isOfOtherSort := !actsOn.Has(t.filtered()) || t.Anchor == 0 && t.filtered()&^actsOn != 0
		switch {
		case t.Name == "":
			return ""
		case isOfOtherSort:
			return fmt.Sprintf("it names %s, and the deed acts on %s", l.Things(t.filtered()), l.Things(actsOn))
		case only != nil && !slices.Contains(only, T(word)):
			return "the deed takes only a few targets"
		}
		return ""
	})
}

// pickUnchosen is fieldcheck.Pick for a key that takes a target which needs no choice.
func (l *Language) pickUnchosen(target *parts.Word, key, whose string, allowed []parts.Word) error {
	return fieldcheck.Because(fieldcheck.Pick(target, key, whose, allowed...), func(word string) string {
		t := vocabulary.Find(l.Targets, parts.Word(word))
		if t.Chosen {
			return `it needs a choice; make it an effect's "target", and write "chosen" here`
		}
		return prose.If(t.Name != "", "it names "+l.Things(t.filtered()))
	})
}
