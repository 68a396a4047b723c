package lens

import "github.com/infotrail/infotrail/solver/world"

// Tally counts outcomes from the start of a run.
type Tally struct {
	// Last is the outcome that the latest cycle counted, or -1. Under Choice it
	// is the action, in whichever cell.
	Last int

	counts []int32 // by outcome; under Choice, by cell and action
	recent uint32  // the packed levels of the latest span
	filled int     // cycles seen, up to the horizon
}

// Reset empties a tally for use with this lens, reusing its storage.
func (l *Lens) Reset(t *Tally) {
	size := len(l.Outcomes.Prior)
	if l.Kind == Choice {
		size *= len(l.layout.Cells)
	}
	*t = Tally{Last: -1, counts: append(t.counts[:0], make([]int32, size)...)}
}

// Set makes the tally an independent copy of another, reusing its storage.
func (t *Tally) Set(from *Tally) {
	counts := append(t.counts[:0], from.counts...)
	*t = *from
	t.counts = counts
}

// Bytes returns the size of a copy's counts.
func (t *Tally) Bytes() int { return 4 * len(t.counts) }

// Add counts one outcome, or none for -1.
func (t *Tally) Add(outcome int) {
	if t.Last = outcome; outcome >= 0 {
		t.counts[outcome]++
	}
}

// Count adds the next steps of a run to its tally.
func (l *Lens) Count(t *Tally, steps []world.Step) {
	switch l.Kind {
	case Reward:
		l.countTotals(t, steps)
	case Joint:
		for _, s := range steps {
			t.Add(int(l.index[l.triple(s)]))
		}
	case Choice:
		for _, s := range steps {
			t.counts[3*int(s.From)+int(s.Action)]++
			t.Last = int(s.Action)
		}
	}
}

func (l *Lens) countTotals(t *Tally, steps []world.Step) {
	recent, bits, index := t.recent, l.bits&31, l.index
	mask := uint32(1)<<(bits*uint(l.Horizon)) - 1
	for ; t.filled < l.Horizon-1 && len(steps) > 0; t.filled++ {
		recent, steps = recent<<bits|uint32(steps[0].Level), steps[1:]
	}
	for _, s := range steps {
		recent = (recent<<bits | uint32(s.Level)) & mask
		if int(recent) < len(index) {
			t.Add(int(index[recent]))
		} else {
			t.Add(l.findTotal(recent))
		}
	}
	t.recent = recent
}

// Measure writes the empirical measure of what was counted after one tally and
// up to another. Only Choice reads cell.
func (l *Lens) Measure(dst []float64, after, upTo *Tally, cell int) {
	prior, first := l.Outcomes.Prior, 0
	if l.Kind == Choice {
		first = 3 * cell
	}
	var n float64
	for i := range prior {
		dst[i] = float64(upTo.counts[first+i] - after.counts[first+i])
		n += dst[i]
	}
	if n == 0 {
		copy(dst, prior)
		return
	}
	for i, p := range prior {
		dst[i] = (dst[i] + float64(l.Strength*p)) / (n + l.Strength)
	}
}
