package ability

import (
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
)

// Words returns the words of the protocol's vocabulary that an effect's parts need: one for
// each key, at any depth, and one for each word under those.
func Words(p *parts.Parts) (words []string) {
	eachKey(reflect.ValueOf(*p), false, func(key string, value reflect.Value) {
		words = append(words, vocabulary.Key+key)
		if word, isWord := value.Interface().(parts.Word); isWord {
			words = append(words, wordUnder(key, word)...)
		}
	})
	return words
}

func wordUnder(key string, word parts.Word) []string {
	switch key {
	case "read", "stat", "highest", "lowest":
		return vocabulary.Prefixed(vocabulary.Read, word)
	case "is", "not":
		return vocabulary.Prefixed(vocabulary.State, word)
	case "from":
		return vocabulary.Prefixed(vocabulary.Cause, word)
	case "to":
		return vocabulary.Prefixed(vocabulary.Zone, word)
	case "of", "at":
		return vocabulary.Prefixed(vocabulary.Target, word)
	case "keyword":
		return vocabulary.Prefixed(vocabulary.Keyword, word)
	}
	return nil
}

// eachKey visits the keys of a struct that are given, or all of them, and the keys within those.
func eachKey(v reflect.Value, all bool, visit func(key string, value reflect.Value)) {
	if v.Kind() != reflect.Struct || !all && v.IsZero() {
		return
	}
	for _, member := range jsonkey.Members(v) {
		if all || !member.Value.IsZero() {
			visit(member.Key, member.Value)
			eachKey(member.Value, all, visit)
		}
	}
}

// AllWords returns every word that [Words] can in this game, those of its targets and keywords aside.
func (l *Language) AllWords() (words []string) {
	eachKey(reflect.ValueOf(parts.Parts{}), true, func(key string, _ reflect.Value) {
		if !slices.Contains(l.Lacks, key) {
			words = append(words, vocabulary.Key+key)
		}
	})
	return slices.Concat(
		words,
		vocabulary.Prefixed(vocabulary.Key, "tags"),
		vocabulary.Prefixed(vocabulary.Position, l.PositionKeys...),
		vocabulary.Prefixed(vocabulary.Read, l.readings()...),
		vocabulary.Prefixed(vocabulary.State, vocabulary.Words(l.States, nil)...),
		vocabulary.Prefixed(vocabulary.Cause, causeNames...),
		vocabulary.Prefixed(vocabulary.Zone, vocabulary.Words(l.Destinations, nil)...),
		vocabulary.Prefixed(vocabulary.Target, ofChosen, ofEach),
	)
}

func (l *Language) readings() []parts.Word {
	return append(vocabulary.Words(l.Stats, nil), readCount, readAmount, readAffected, readKilled, readAchieved)
}

// TagWords returns the word that a card with some tags needs.
func TagWords(tags []parts.Word) []string {
	if len(tags) == 0 {
		return nil
	}
	return []string{vocabulary.Key + "tags"}
}
