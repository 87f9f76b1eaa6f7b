package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// dictionary returns every word, for the JSON Schema and for the error of a word that does not fit.
func dictionary() vocabulary.Dictionary {
	d := language.Dictionary(whereTargetFits)
	for _, w := range keywordWords {
		d.Add("keywords", vocabulary.Entry{Word: string(w.name), Doc: w.doc})
	}
	d["keyword"] = d["keywords"]
	for _, element := range groups[:elements] {
		d.Add("watch", vocabulary.Entry{Word: string(element), Doc: element.title()})
	}
	neutral := vocabulary.Entry{Word: string(Neutral), Doc: "Of no one element", Fits: "no energy is of it"}
	d["element"] = append(slices.Clone(d["watch"]), neutral)
	for _, w := range triggerWords {
		fits := "it is for " + vocabulary.Code(w.on...) + prose.If(!w.canBeAttached(), ", and cannot be `attached`")
		if w.Name != "" {
			d.Add("when", vocabulary.Entry{Word: w.Name, Doc: w.Doc, Fits: fits})
		}
	}
	for _, w := range deedWords {
		d.Add("do", ability.DeedEntry(language, &w.Deed, w.actsOn(), w.everyTarget()))
	}
	return d
}

// everyTarget returns what a deed can act on, at any moment of any kind of card.
func (w *deedWord) everyTarget() (targets []Target) {
	for _, kind := range kinds {
		for _, trigger := range triggerWords {
			targets = append(targets, w.targets(kind, trigger.Word())...)
		}
	}
	return targets
}

func whereTargetFits(name string) string {
	switch t := vocabulary.Find(targetWords, Target(name)); {
	case t.Anchor == ability.Subject:
		return "it needs a trigger that has a subject"
	case t.Anchor == ability.Choice:
		return "it needs a chosen target"
	case t.Anchor == ability.Affected:
		return "it follows another effect"
	case t.stands == nil:
		return ""
	case t.Chosen:
		return "it is chosen by the owner, on a spell or rune, or at `replace`"
	case !t.stands(CreatureCard, OnDeath):
		return "it is for a creature, but not on `death`"
	case !t.stands(CreatureCard, OnSummon):
		return "it is for `death`"
	}
	return "it is for a creature"
}
