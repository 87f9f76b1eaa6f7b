package shardbound

import (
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
	for _, w := range triggerWords {
		d.Add("trigger", vocabulary.Entry{Word: string(w.name), Doc: prose.Capital(w.text)})
	}
	for _, w := range momentWords {
		d.Add("when", vocabulary.Entry{Word: w.Name, Doc: w.Doc})
	}
	for _, w := range deedWords {
		d.Add("do", ability.DeedEntry(language, &w.Deed, w.actsOn(), w.everyTarget()))
	}
	return d
}

// everyTarget returns what a deed can act on, on any kind of card.
func (w *deedWord) everyTarget() (targets []Target) {
	for _, kind := range kinds {
		targets = append(targets, w.targets(kind)...)
	}
	return targets
}

func whereTargetFits(name string) string {
	switch t := vocabulary.Find(targetWords, Target(name)); {
	case t.Choosable != nil || t.Chosen && t.Pile != 0:
		return "it is chosen by the owner, for the one deed that lists it"
	case t.Chosen:
		return "it is chosen by the owner"
	case Target(name) == Subject:
		return "it needs a `when` that has a subject"
	case t.Anchor == ability.Affected:
		return "it follows another effect"
	case t.on != nil:
		return "it is for " + vocabulary.Code(t.on...)
	}
	return ""
}
