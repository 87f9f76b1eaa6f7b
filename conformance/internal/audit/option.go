package audit

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/internal/read/ruleterm"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// dropNearMisses forgets each number under which the values of its ruling still differ, as it
// is only the nearest to what the engine does. It reports whether there was one.
func (e *engine) dropNearMisses(samples []sample) (hasDropped bool) {
	for _, option := range e.Game.Options.All {
		if e.found[option.Name] == "" || !option.IsNumber() {
			continue
		}
		e.studyDiffering(samples)
		pointsToIt := func(d blame.Doubt) bool { return d.Ruling == option.Ruling && len(d.Keys) > 0 }
		if len(doubting(samples, pointsToIt)) > 0 {
			delete(e.found, option.Name)
			hasDropped = true
		}
	}
	return hasDropped
}

func (e *engine) studyDiffering(samples []sample) {
	e.inParallel(len(samples), func(i int) {
		s := &samples[i]
		if s.trail.agrees() || s.trail.isStudied {
			return
		}
		if studied, err := s.under(e.found).study(s.trail.chance); err == nil {
			s.trail = studied
		}
	})
}

// assume has our engine take over the options whose differences would only be gone past.
func (e *engine) assume() {
	for name, value := range e.found {
		option, _ := e.Game.Options.Find(name) // it was found among them
		if e.Written || ruleterm.Covers(e.Ignore, option.Ruling) {
			e.assumed[name] = value
		}
	}
	e.Adopted = slices.DeleteFunc(e.Adopted, func(o Option) bool { return e.assumed[o.Name] != o.Value })
}

// findOptions reports whether it has found any that take some games further, and none less far.
func (e *engine) findOptions(samples []sample) (hasFound bool) {
	e.studyDiffering(samples)
	doubtful := map[string][]int{}
	for _, option := range e.Game.Options.All {
		doubtful[option.Name] = doubting(samples, func(d blame.Doubt) bool { return d.Ruling == option.Ruling })
	}
	for _, option := range e.Game.Options.All {
		value := e.bestValue(option, samples, doubtful[option.Name])
		if value != "" && e.tryOnAll(option, value, samples) {
			hasFound = true
		}
	}
	return hasFound
}

// doubting returns the first few games in which a doubt that passes a test may explain a
// difference, the earliest differences first.
func doubting(samples []sample, test func(blame.Doubt) bool) (games []int) {
	const enough = 3
	rank := map[int]int{}
	for i, s := range samples {
		rank[i] = slices.IndexFunc(s.trail.findings, func(f *finding) bool {
			mayExplain := func(d blame.Doubt) bool { return test(d) && d.BearsOn(f.Keys) }
			return len(f.Breaches) == 0 && slices.ContainsFunc(f.Doubts, mayExplain)
		})
		if rank[i] >= 0 {
			games = append(games, i)
		}
	}
	slices.SortStableFunc(games, func(a, b int) int { return rank[a] - rank[b] })
	return games[:min(len(games), enough)]
}

// bestValue returns that of an option under which some games go furthest, if any is better than the present one.
func (e *engine) bestValue(option settings.Option, samples []sample, games []int) (best string) {
	trails := make([]*trail, len(games))
	for i, game := range games {
		trails[i] = samples[game].trail
	}
	for _, value := range option.Values() {
		if len(games) == 0 || value == samples[games[0]].under(e.found).valueOf(option) {
			continue
		}
		var others []*trail
		for i := 0; i < len(games) && !slices.Contains(others, nil); i++ {
			others = append(others, samples[games[i]].under(e.with(option, value)).skimAgainst(trails[i]))
		}
		if isBetter(others, trails) {
			best, trails = value, others
		}
	}
	return best
}

// tryOnAll adds a value to the options that have been found, if no game speaks against it.
func (e *engine) tryOnAll(option settings.Option, value string, samples []sample) bool {
	options := e.with(option, value)
	trails, others := make([]*trail, len(samples)), make([]*trail, len(samples))
	e.inParallel(len(samples), func(i int) {
		trails[i] = samples[i].trail
		others[i] = samples[i].under(options).skimAgainst(trails[i])
	})
	if !isBetter(others, trails) {
		return false
	}
	e.found = options
	found := Option{Option: option, Value: value}
	for i := range samples {
		if others[i].outdoes(trails[i]) {
			found.Games++
		}
		samples[i].trail = others[i]
	}
	e.Adopted = append(e.Adopted, found)
	return true
}

func (e *engine) with(option settings.Option, value string) settings.Choices {
	options := maps.Clone(e.found)
	options[option.Name] = value
	return options
}

// isBetter reports whether some trails from skimAgainst are all there, and one is better than the present one.
func isBetter(trails, present []*trail) (isBetter bool) {
	for i, t := range trails {
		if t == nil {
			return false
		}
		isBetter = isBetter || t.outdoes(present[i])
	}
	return isBetter
}

func (p play) under(options settings.Choices) play {
	p.setup = p.setup.under(options)
	return p
}

// valueOf returns that of an option which a setup plays by.
func (s *setup) valueOf(option settings.Option) string {
	var own map[string]json.RawMessage
	_ = json.Unmarshal(s.text.Options(), &own) // they are an object
	if value, isSet := own[option.Name]; isSet {
		return string(value)
	}
	return option.Default
}
