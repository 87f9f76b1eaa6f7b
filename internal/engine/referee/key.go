package referee

import (
	"encoding/binary"

	"github.com/duelrules/duelrules/internal/engine/fingerprint"
	"github.com/duelrules/duelrules/internal/limit"
)

// horizon is more actions than any search looks ahead.
const horizon = 1000

// AppendKey appends the referee's part of a game's key. The count of actions matters only
// near its limit.
func (r *Referee) AppendKey(key []byte) []byte {
	key = binary.LittleEndian.AppendUint64(key, uint64(r.Chance))
	key = r.Unknown.AppendKey(key)
	return fingerprint.Numbers(key, int32(r.Outcome.Result), max(r.Actions, limit.Actions-horizon))
}
