package agent

import (
	"math"

	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/world"
)

// pair is the memory of one action in one cell.
type pair struct {
	mean, deviation float64 // of the rewards; both 0 with no counts
	// Totals over all counts, the starting ones included. Sums are in the
	// layout's units, so that equal means are equal to the last bit.
	n, sum, squares float64
	// seen counts the only rewards that the action can bring: nothing, the
	// prize of the cell it leads to, and that cell's prize after the flip.
	seen [3]float64
}

// row is the memory of one cell, by action.
type row [3]pair

// add counts a reward n times.
func (p *pair) add(units, n float64) {
	p.n += n
	p.sum += float64(n * units)
	p.squares += float64(n * units * units)
}

// summary says what a rule reads of a pair, besides its counts.
type summary bool

const meanOnly, withDeviation summary = false, true

// summarise brings a summary up to date. It needs n > 0.
func (p *pair) summarise(s summary, scale float64) {
	units := p.n * scale
	p.mean = p.sum / units
	if s == withDeviation {
		p.deviation = math.Sqrt(math.Abs(float64(p.squares*p.n)-float64(p.sum*p.sum))) / units
	}
}

// total returns the number of counts in the cell.
func (r *row) total() float64 { return r[0].n + r[1].n + r[2].n }

// levels returns the level that each of a pair's seen counts stands for.
func (p *Policy) levels(cell, z int) [3]uint8 {
	l := p.layout
	to := l.Move(cell, world.Action(z))
	return [3]uint8{l.Nothing, l.Rewards(0)[to][1].Level, l.Rewards(1)[to][1].Level}
}

const (
	// faint is the count below which a memory is gone. Without it a greedy
	// agent would prefer a long-dead cell to an untried one for ever.
	faint = 0.01
	// grain is the step to which faded counts are rounded, to keep sums exact.
	grain = 0x1p-28
)

// fade shrinks what the agent has seen in a cell. Starting counts stay.
func (a *Agent) fade(cell int) {
	p := a.policy
	for z := range a.memory[cell] {
		m := &a.memory[cell][z]
		seen := m.seen
		*m = p.blank
		for i, level := range p.outcomes[cell][z] {
			if n := float64(math.RoundToEven(seen[i]*(1-p.forget)/grain) * grain); n >= faint {
				m.seen[i] = n
				m.add(p.layout.Units[level], n)
			}
		}
		if m.n > 0 {
			m.summarise(p.reads, p.layout.Scale)
		}
	}
}

// table is a cell's memory as counts by reward and action.
type table struct {
	counts [7][3]float64 // for nothing, and each prize that the three actions can bring
	rows   int
	// Each of the other levels has only its starting counts.
	others, start float64
}

// tabulate fills an empty table with the memory of a cell.
func (a *Agent) tabulate(t *table, cell uint8) {
	p := a.policy
	var levels [len(t.counts)]uint8
	for z := range a.memory[cell] {
		for i, n := range a.memory[cell][z].seen {
			if n == 0 {
				continue
			}
			level, at := p.outcomes[cell][z][i], 0
			for at < t.rows && levels[at] != level {
				at++
			}
			if at == t.rows {
				levels[at], t.counts[at] = level, [3]float64{p.start, p.start, p.start}
				t.rows++
			}
			t.counts[at][z] += n
		}
	}
	t.others, t.start = float64(len(p.layout.Levels)-t.rows), p.start
}

// pooled returns Σ n·ln n over the rewards' counts, pooled over actions.
func (t *table) pooled() float64 {
	sum := float64(t.others * nLogN(3*t.start))
	for _, c := range t.counts[:t.rows] {
		sum += nLogN(c[0] + c[1] + c[2])
	}
	return sum
}

// joint returns Σ n·ln n over the counts of each reward with each action.
func (t *table) joint() float64 {
	sum := float64(3 * t.others * nLogN(t.start))
	for _, c := range t.counts[:t.rows] {
		sum += nLogN(c[0]) + nLogN(c[1]) + nLogN(c[2])
	}
	return sum
}

func nLogN(n float64) float64 {
	if n < 1e-300 {
		return 0
	}
	return float64(n * random.Log(n))
}
