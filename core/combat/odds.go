package combat

import (
	"fmt"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A Sampling says how some odds were estimated, as their cases were too many to count. It is zero for odds
// that are exact.
type Sampling struct {
	Samples int `json:"samples,omitempty"`
	// Low and High bound the 95% interval.
	Low  *float64 `json:"low,omitempty"`
	High *float64 `json:"high,omitempty"`
}

// An Alternative is another reading of a ruling, under which an answer is otherwise.
type Alternative struct {
	Ruling core.RuleID `json:"ruling"`
	// Option picks the reading, as in "summoning_delay=true". It is "" if none does.
	Option string `json:"option,omitempty"`
	// Text gives the answer under it, in a sentence.
	Text string `json:"text"`
}

// TellOdds words some odds, and says how they were sampled, if they were.
func (s Sampling) TellOdds(odds float64) string {
	if s.Samples == 0 {
		return prose.Percent(odds)
	}
	const format = "about %s (sampled from %d cases; 95%% interval %s to %s)"
	return fmt.Sprintf(format, prose.Percent(odds), s.Samples, prose.Percent(*s.Low), prose.Percent(*s.High))
}
