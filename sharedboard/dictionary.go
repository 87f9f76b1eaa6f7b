package sharedboard

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// dictionary returns every word, for the JSON Schema and for the error of a word that does not fit.
func dictionary() vocabulary.Dictionary {
	d := language.Dictionary(whereTargetFits)
	for _, w := range keywordWords {
		d.Add("keywords", vocabulary.Entry{Word: string(w.name), Doc: w.doc, Fits: w.fits()})
	}
	d["keyword"] = d["keywords"]
	for _, w := range triggerWords {
		d.Add("when", vocabulary.Entry{Word: w.Name, Doc: w.Doc, Fits: "it is for " + vocabulary.Code(w.on...)})
	}
	for _, w := range deedWords {
		d.Add("do", ability.DeedEntry(language, &w.Deed, w.actsOn(), w.everyTarget()))
	}
	return d
}

func (w keywordWord) fits() string {
	if w.fights {
		return "it is for beings"
	}
	return "it is for all but heroes, and cannot be granted"
}

// everyTarget returns what a deed can act on, at any moment of any kind of card.
func (w *deedWord) everyTarget() (targets []Target) {
	for _, kind := range kinds {
		for _, trigger := range triggerWords {
			targets = append(targets, w.targets(kind, &trigger)...)
		}
	}
	return targets
}

func whereTargetFits(name string) string {
	switch t := findTarget(Target(name)); {
	case t.Chosen:
		return "it is chosen by the controller, on `play` or `activated`"
	case t.Anchor == ability.Subject:
		return "it needs a trigger that has a subject"
	case t.Anchor == ability.Choice:
		return "it needs a chosen target"
	case t.Anchor == ability.Affected:
		return "it follows another effect"
	case Target(name) == Neighbors:
		return "it is for a being"
	case Target(name) == Self:
		return "it is for a being or aura, which on `destroyed` is in the Afterlife"
	}
	return ""
}
