package solve

// A progress counts the work of all the searches for one answer.
type progress struct {
	tell              func(done, total int)
	done, told, total int
}

// newProgress returns nil if nobody is to be told.
func newProgress(config Config, budget int) *progress {
	if config.Progress == nil {
		return nil
	}
	p := &progress{tell: config.Progress, total: budget}
	if config.Rulings {
		p.total += budget / 2
	}
	return p
}

func (p *progress) add(work int) {
	const mostTellings = 200
	p.done += work
	if p.done-p.told > p.total/mostTellings {
		p.told = p.done
		p.tell(min(p.done, p.total), p.total)
	}
}
