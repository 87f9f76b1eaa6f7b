package question

import (
	"fmt"
	"strings"

	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/inquiry"
)

// AddAlternatives adds to an answer each alternative to a ruling that reverses it, if its question asks for
// them. Ask answers the question under other options.
func AddAlternatives[A, Options any](
	f Form[A], answer *A, all []inquiry.Alternative[Options], ask func(Options) (A, error),
) {
	a := f.Common(answer)
	for _, alternative := range all {
		under, err := ask(alternative.Options)
		other := f.Common(&under)
		if err != nil || other.BestFound { // the table cannot be set up so, or the answer is no sure one
			continue
		}
		isSame := a.Legal == other.Legal && a.Lethal == other.Lethal && f.ending(*answer) == f.ending(under)
		if isSame && a.AttackerFalls == other.AttackerFalls && a.TargetFalls == other.TargetFalls {
			continue
		}
		verdict := strings.Replace(other.Verdict, sampleCaution, "", 1)
		a.Alternatives = append(a.Alternatives, combat.Alternative{
			Ruling: alternative.Ruling,
			Option: alternative.Setting,
			Text:   fmt.Sprintf("With %s (%s): %s", alternative.Setting, alternative.Ruling, verdict),
		})
	}
}
