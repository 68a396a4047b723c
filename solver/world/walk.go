package world

import (
	"slices"

	"github.com/infotrail/infotrail/solver/sim"
)

// RandomWalk visits the ways in which so many cycles of a random walk can go in
// the long run, at the starting rates, each with its exact probability. The work
// grows fivefold or more with each cycle of the length.
func (l *layout) RandomWalk(length int, visit func(span []sim.Step, probability float64)) {
	l.eachSpan(l.config.Cells, beforeFlip, length, visit)
}

// LaterSpans visits the spans that avoidance or the flip may make possible.
func (l *layout) LaterSpans(length int, visit func(span []sim.Step)) {
	note := func(span []sim.Step, _ float64) { visit(span) }
	// Avoidance brings something new only where a cell could never be empty. Any
	// rate below 1 shows what.
	cells := slices.Clone(l.config.Cells)
	shunned := false
	for i, cell := range cells {
		if l.config.Avoid > 0 && cell.Rate == 1 && cell.Prize > 0 {
			cells[i].Rate = 0.5
			shunned = true
		}
	}
	if shunned {
		l.eachSpan(cells, beforeFlip, length, note)
	}
	// A mirrored world has the same totals, so only single steps can be new.
	if l.config.Flip > 0 && length == 1 {
		slices.Reverse(cells)
		l.eachSpan(cells, afterFlip, length, note)
	}
}

// eachSpan is RandomWalk for the given cells, which are in the order of the era.
//
// A span arrives in at most as many neighbouring cells as it has cycles. So for
// each leftmost cell, this takes the law of where the walk is and which of those
// cells are full, and follows every path from there.
func (l *layout) eachSpan(cells []Cell, era, length int, visit func([]sim.Step, float64)) {
	c := chain{Config: Config{Cells: cells, Ring: l.config.Ring, Under: l.config.Under}}
	paths := 1
	for range length {
		paths *= actions
	}
	span := make([]sim.Step, length)
	// visitFinds visits the span's moves with each set of steps that find a prize.
	visitFinds := func() {
		for found, p := range c.finds(span) {
			if p == 0 {
				continue
			}
			for i := range span {
				paid := l.payouts[era][span[i].Next][found>>i&1]
				span[i].Reward, span[i].Level = paid.reward, paid.level
			}
			visit(span, p/float64(paths))
		}
	}
	for leftmost := range cells {
		c.solve(leftmost, length)
		// Places are counted without wrapping, so that on a ring too each path
		// has exactly one leftmost arrival.
		for start := leftmost - 1; start <= leftmost+length; start++ {
			if !c.Ring && (start < 0 || start >= len(cells)) {
				continue
			}
			for path := range paths {
				if c.follow(span, start, path) == leftmost {
					visitFinds()
				}
			}
		}
	}
}

// follow fills in the moves of a path from a place, and returns its leftmost
// arrival. The digits of path, in base 3, are its actions.
func (c *chain) follow(span []sim.Step, place, path int) (leftmost int) {
	cell := (place + len(c.Cells)) % len(c.Cells)
	leftmost = place + 1
	for i := range span {
		action := path % actions
		path /= actions
		span[i] = sim.Step{State: cell, Action: action, Next: c.Move(cell, action)}
		cell = span[i].Next
		if c.Ring {
			place += action - Stay
		} else {
			place = cell
		}
		leftmost = min(leftmost, place)
	}
	return leftmost
}

// finds returns, for each set of a span's steps, the probability of starting
// where the span does and finding prizes in exactly those steps, given its moves.
// A set has bit i for step i. The result is valid until the next call.
func (c *chain) finds(span []sim.Step) []float64 {
	sets := 1 << len(span)
	c.findings = zeros(c.findings, sets)
	c.ways = zeros(c.ways, sets)
	c.arrivals = c.arrivals[:0]
	for i := range span {
		c.arrivals = append(c.arrivals, c.lastArrival(span[:i+1]))
	}
	for full := range c.masks() {
		ways := c.ways
		ways[0] = c.law[c.state(span[0].State, full)]
		for i, arrival := range c.arrivals {
			p := arrival.fresh
			if full&arrival.lying != 0 {
				p = 1
			}
			for found := range 1 << i {
				ways[found|1<<i] = ways[found] * p
				ways[found] *= 1 - p
			}
		}
		for found, p := range ways {
			c.findings[found] += p
		}
	}
	return c.findings
}

// arrival says what the walk may find in the cell where a step ends.
type arrival struct {
	fresh float64 // the chance that a prize has appeared during the span
	lying int     // the cell's bit, if a prize from before the span may still lie there
}

// lastArrival returns the arrival of the last of some steps.
func (c *chain) lastArrival(steps []sim.Step) arrival {
	cell := steps[len(steps)-1].Next
	a := arrival{lying: c.bit(cell)}
	if a.lying == 0 {
		return a
	}
	for _, step := range slices.Backward(steps) {
		if step.State != cell || c.Under {
			a.fresh += (1 - a.fresh) * c.rate(cell)
		}
		if step.State == cell { // the walk had emptied it
			a.lying = 0
			break
		}
	}
	return a
}
