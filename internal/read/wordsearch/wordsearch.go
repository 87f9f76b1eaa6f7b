// Package wordsearch ranks short texts by how well they answer a player's question. It
// ignores punctuation, filler and word endings, and knows the words of the genre.
package wordsearch

import (
	"maps"
	"math"
	"slices"
)

// An Entry is a text, with the other words by which people ask for it.
type Entry struct{ Text, SearchWords string }

// The constants of BM25, and the weights of what it counts.
const (
	saturation   = 1.2 // how soon a repeated term stops counting
	lengthWeight = 0.6 // how far a long entry is marked down

	searchWordWeight = 1.5 // against a word of the text
	meaningWeight    = 0.7 // against a word that the question has itself
	pairWeight       = 0.4 // of two terms in a row
	compoundWeight   = 0.3 // of each term of a word that has two
)

// Scores returns how well each entry answers a question: 0 if they share no term, and
// otherwise more for more terms, for rarer ones, and for terms in the question's order.
func Scores(entries []Entry, question string) []float64 {
	counts := make([]map[string]float64, len(entries))
	lengths := make([]float64, len(entries))
	var meanLength float64
	for i, entry := range entries {
		counts[i], lengths[i] = entry.count()
		meanLength += lengths[i] / float64(len(entries))
	}
	scores := make([]float64, len(entries))
	asked := weigh(question)
	for _, term := range slices.Sorted(maps.Keys(asked)) { // so that sums round alike in every run
		worth := asked[term] * rarity(counts, term)
		for i := range entries {
			if count := counts[i][term]; count > 0 {
				damping := saturation * (1 - lengthWeight + lengthWeight*lengths[i]/meanLength)
				scores[i] += worth * count / (count + damping)
			}
		}
	}
	return scores
}

// SharedWords counts the words of a question that an entry has itself.
func (e Entry) SharedWords(question string) int {
	counts, _ := e.count()
	shared := 0.0
	for _, phrase := range phrases(question) {
		for i, term := range phrase {
			if counts[term] > 0 {
				shared += shareOfWord(phrase, i)
			}
		}
	}
	return int(math.Round(shared))
}

// count returns how often an entry has each term and pair, and its length in terms.
func (e Entry) count() (counts map[string]float64, length float64) {
	counts = map[string]float64{}
	add := func(text string, weight float64) {
		for _, phrase := range phrases(text) {
			length += float64(len(phrase))
			for _, term := range slices.Concat(phrase, pairs(phrase)) {
				counts[term] += weight
			}
			for _, term := range meanings(phrase) {
				counts[term] += weight * meaningWeight
			}
		}
	}
	add(e.Text, 1)
	add(e.SearchWords, searchWordWeight)
	return counts, length
}

// weigh returns what a question asks for.
func weigh(question string) map[string]float64 {
	weights := map[string]float64{}
	add := func(terms []string, weight float64) {
		for _, term := range terms {
			weights[term] = max(weights[term], weight)
		}
	}
	for _, phrase := range phrases(question) {
		for i := range phrase {
			add(phrase[i:i+1], shareOfWord(phrase, i))
		}
		add(meanings(phrase), meaningWeight)
		add(pairs(phrase), pairWeight)
	}
	return weights
}

// shareOfWord returns how much of a word a phrase's term is. A word of the genre in two terms, such as
// "face-down", would otherwise outweigh the rest of a question.
func shareOfWord(phrase []string, i int) float64 {
	for _, pair := range pairs(phrase[max(0, i-1):min(i+2, len(phrase))]) {
		if _, isOneWord := meaningOf()[pair]; isOneWord {
			return compoundWeight
		}
	}
	return 1
}

func rarity(counts []map[string]float64, term string) float64 {
	holders := 0.0
	for _, count := range counts {
		if count[term] > 0 {
			holders++
		}
	}
	return math.Log(1 + (float64(len(counts))-holders+0.5)/(holders+0.5))
}
