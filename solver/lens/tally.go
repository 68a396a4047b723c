package lens

import (
	"unsafe"

	"github.com/infotrail/infotrail/solver/sim"
)

// NoOutcome is the outcome of a cycle that counts none, such as one before the
// first full span.
const NoOutcome = -1

// Tally counts outcomes from the start of a run.
type Tally struct {
	// Last is the outcome that the latest cycle counted, or NoOutcome. Under Choice
	// it is the action, in whichever cell.
	Last int

	// counts has one place for cycles that count no outcome, which spares a
	// branch, and then one for each outcome (under Choice, each cell and action).
	counts []int32
	recent int // the latest span, packed
	filled int // cycles seen, up to one less than the horizon
}

// Reset empties a tally for use with this lens, reusing its storage.
func (l *Lens) Reset(t *Tally) {
	size := len(l.Outcomes.Prior)
	if l.Kind == Choice {
		size *= l.shape.States
	}
	*t = Tally{Last: NoOutcome, counts: append(t.counts[:0], make([]int32, 1+size)...)}
}

// Set makes the tally an independent copy of another, reusing its storage.
func (t *Tally) Set(from *Tally) {
	storage := t.counts[:0]
	storage = append(storage, from.counts...)
	*t = *from
	t.counts = storage
}

// Bytes returns the size of a copy's counts.
func (t *Tally) Bytes() int { return len(t.counts) * int(unsafe.Sizeof(t.counts[0])) }

// Add counts one outcome, or none for NoOutcome.
func (t *Tally) Add(outcome int) {
	t.Last = outcome
	t.counts[1+outcome]++
}

// Count adds the next batch of a run, of at most sim.BatchSize steps, to its tally.
func (l *Lens) Count(t *Tally, steps []sim.Step) {
	switch l.Kind {
	case Reward:
		l.countTotals(t, steps)
	case Joint:
		for i := range steps {
			t.Add(int(l.index[l.triple(&steps[i])]))
		}
	case Choice:
		for i := range steps {
			step := &steps[i]
			t.counts[1+step.State*l.shape.Actions+step.Action]++
			t.Last = step.Action
		}
	}
}

// countTotals counts the span that ends with each step.
func (l *Lens) countTotals(t *Tally, steps []sim.Step) {
	for ; t.filled < l.Horizon-1 && len(steps) > 0; t.filled++ {
		t.recent = l.extend(t.recent, &steps[0])
		steps = steps[1:]
	}
	switch {
	case len(steps) == 0:
	case l.index == nil:
		for i := range steps {
			t.recent = l.extend(t.recent, &steps[i])
			t.Add(l.findTotal(t.recent))
		}
	case l.Horizon == 1 && len(l.units) <= bytesPerWord:
		l.countFewLevels(t, steps)
	default:
		l.countIndexed(t, steps)
	}
}

// extend returns a packed span with a step added, and without its oldest if it
// was full.
func (l *Lens) extend(span int, step *sim.Step) int {
	return (span<<l.levelBits + step.Level) & l.spanMask()
}

// spanMask returns the bits that a packed span uses.
func (l *Lens) spanMask() int { return 1<<(l.levelBits*l.Horizon) - 1 }

// countIndexed counts spans whose outcomes are in the index. It takes four steps
// in each turn of its loop, as a turn is slow in WebAssembly.
func (l *Lens) countIndexed(t *Tally, steps []sim.Step) {
	span, counts := t.recent, t.counts
	shift, mask := 1<<l.levelBits, l.spanMask()
	index := (*[indexSize]int32)(l.index) // an array needs no check of bounds
	count := func(step *sim.Step) {
		span = (span*shift + step.Level) & mask
		counts[1+index[uint(span)%indexSize]]++
	}
	for ; len(steps) >= 4; steps = steps[4:] {
		count(&steps[0])
		count(&steps[1])
		count(&steps[2])
		count(&steps[3])
	}
	for i := range steps {
		count(&steps[i])
	}
	t.recent = span
	t.Last = int(index[span])
}

const bytesPerWord = 8

// countFewLevels counts single steps with up to eight levels. It gives each level
// a byte of one word, which a batch cannot overflow. Adding to that word is quicker
// than adding to counts in memory, where each addition waits for the one before.
func (l *Lens) countFewLevels(t *Tally, steps []sim.Step) {
	t.Last = int(l.index[steps[len(steps)-1].Level])
	var word uint64
	one := func(step *sim.Step) uint64 { return 1 << (uint(step.Level) % bytesPerWord * 8) }
	for ; len(steps) >= 4; steps = steps[4:] {
		word += one(&steps[0]) + one(&steps[1]) + one(&steps[2]) + one(&steps[3])
	}
	for i := range steps {
		word += one(&steps[i])
	}
	for level := 0; word != 0; level++ {
		t.counts[1+l.index[level]] += int32(uint8(word))
		word >>= 8
	}
}

// Counts writes how often each outcome was counted after one tally and up to
// another. Only Choice reads cell.
func (l *Lens) Counts(dst []float64, after, upTo *Tally, cell int) {
	first := 1
	if l.Kind == Choice {
		first += l.shape.Actions * cell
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
