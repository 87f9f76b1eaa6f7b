package ability

// The work that effects cost, for the budgets of searches.

// countWork counts a step that may have asked about all that is in force.
func (in *Interpreter) countWork() { in.ref.Work += 1 + int64(in.inForce.weight) }

// weight returns how many steps a question about a passive effect may take.
func (e *effect) weight() int32 {
	if e.compares() {
		return 1 + perSide/4
	}
	return 1
}
