package lens

import "github.com/infotrail/infotrail/solver/world"

// Tally counts outcomes from the start of a run.
type Tally struct {
	// Last is the outcome that the latest cycle counted, or -1. Under Choice it
	// is the action, in whichever cell.
	Last int

	// counts has one place for cycles that count no outcome, which spares a
	// branch, and then one for each outcome (under Choice, each cell and action).
	counts []int32
	recent int // the latest levels, packed, the last lowest
	filled int // cycles seen, up to the horizon
}

// Reset empties a tally for use with this lens, reusing its storage.
func (l *Lens) Reset(t *Tally) {
	size := len(l.Outcomes.Prior)
	if l.Kind == Choice {
		size *= len(l.layout.Cells)
	}
	*t = Tally{Last: -1, counts: append(t.counts[:0], make([]int32, 1+size)...)}
}

// Set makes the tally an independent copy of another, reusing its storage.
func (t *Tally) Set(from *Tally) {
	storage := t.counts[:0]
	storage = append(storage, from.counts...)
	*t = *from
	t.counts = storage
}

// Bytes returns the size of a copy's counts.
func (t *Tally) Bytes() int { return 4 * len(t.counts) }

// Add counts one outcome, or none for -1.
func (t *Tally) Add(outcome int) {
	t.Last = outcome
	t.counts[1+outcome]++
}

// Count adds the next batch of a run, of at most world.Period steps, to its tally.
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
			t.counts[1+3*int(s.From)+int(s.Action)]++
			t.Last = int(s.Action)
		}
	}
}

// countLevels counts a batch of single cycles with up to eight levels, in the
// bytes of one word: each count in memory would wait for the one before.
func (l *Lens) countLevels(t *Tally, steps []world.Step) {
	t.Last = int(l.index[steps[len(steps)-1].Level])
	var word uint64
	one := func(s *world.Step) uint64 { return 1 << (s.Level & 7 * 8) }
	for ; len(steps) >= 8; steps = steps[8:] {
		word += one(&steps[0]) + one(&steps[1]) + one(&steps[2]) + one(&steps[3]) + one(&steps[4]) + one(&steps[5]) + one(&steps[6]) + one(&steps[7])
	}
	for i := range steps {
		word += one(&steps[i])
	}
	for level := 0; word != 0; level, word = level+1, word>>8 {
		t.counts[1+l.index[level]] += int32(word & 0xff)
	}
}

func (l *Lens) countTotals(t *Tally, steps []world.Step) {
	recent, base := t.recent, 1<<l.bits
	mask := 1<<(int(l.bits)*l.Horizon) - 1
	for ; t.filled < l.Horizon-1 && len(steps) > 0; t.filled++ {
		recent, steps = recent*base+int(steps[0].Level), steps[1:]
	}
	switch {
	case len(steps) == 0:
	case l.index == nil:
		for _, s := range steps {
			recent = (recent*base + int(s.Level)) & mask
			t.Add(l.findTotal(recent))
		}
	case l.Horizon == 1 && l.bits <= 3:
		l.countLevels(t, steps)
	default:
		counts, index := t.counts, (*[indexSize]int32)(l.index)
		count := func(s *world.Step) {
			recent = recent*base + int(s.Level)
			counts[1+index[recent&mask&(indexSize-1)]]++
		}
		for ; len(steps) >= 4; steps = steps[4:] { // a turn of a loop is dear in WebAssembly
			count(&steps[0])
			count(&steps[1])
			count(&steps[2])
			count(&steps[3])
		}
		for i := range steps {
			count(&steps[i])
		}
		t.Last = int(index[recent&mask])
	}
	t.recent = recent
}

// Counts writes how often each outcome was counted after one tally and up to
// another. Only Choice reads cell.
func (l *Lens) Counts(dst []float64, after, upTo *Tally, cell int) {
	first := 1
	if l.Kind == Choice {
		first += 3 * cell
	}
	for i := range dst {
		dst[i] = float64(upTo.counts[first+i] - after.counts[first+i])
	}
}

// Measure turns counts into their empirical measure, in place.
func (l *Lens) Measure(counts []float64) {
	var n float64
	for _, count := range counts {
		n += count
	}
	if n == 0 {
		copy(counts, l.Outcomes.Prior)
		return
	}
	for i, p := range l.Outcomes.Prior {
		counts[i] = (counts[i] + float64(l.Strength*p)) / (n + l.Strength)
	}
}
