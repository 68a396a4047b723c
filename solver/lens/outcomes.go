package lens

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/bits"
	"slices"

	"github.com/infotrail/infotrail/solver/world"
)

// unforeseen is the prior weight shared by the outcomes that only a changed
// world can bring. With none, their information would be infinite.
const unforeseen = 1e-3

// indexSize is the most packed spans whose outcomes are tabulated.
const indexSize = 1 << 12

// law returns the random walk's stationary law of the keys that key gives to
// spans of h cycles, with room for those of the worlds that this one becomes.
func law[K cmp.Ordered](l *world.Layout, h int, key func([]world.Step) K) (keys []K, weights []float64) {
	mass := map[K]float64{}
	eachSpan(l, l.Cells, 0, h, func(span []world.Step, p float64) { mass[key(span)] += p })

	later := map[K]bool{}
	note := func(span []world.Step, _ float64) {
		if k := key(span); mass[k] == 0 {
			later[k] = true
		}
	}
	// Avoidance brings something new only where a cell could never be empty.
	cells, shunned := slices.Clone(l.Cells), false
	for i, cell := range cells {
		if l.Avoid > 0 && cell.Rate == 1 && cell.Prize > 0 {
			cells[i].Rate, shunned = 0.5, true
		}
	}
	if shunned {
		eachSpan(l, cells, 0, h, note)
	}
	// A mirrored world has the same totals, so only single steps can be new.
	if l.Flip > 0 && h == 1 {
		slices.Reverse(cells)
		eachSpan(l, cells, 1, h, note)
	}
	for k := range later {
		mass[k] = unforeseen / float64(len(later))
	}

	keys = slices.Sorted(maps.Keys(mass))
	for _, k := range keys {
		weights = append(weights, mass[k])
	}
	normalise(weights)
	return keys, weights
}

// listTotals finds the outcomes of the Reward lens.
func (l *Lens) listTotals() {
	units, o := l.layout.Units, &l.Outcomes
	l.bits = uint(bits.Len(uint(len(units) - 1)))
	l.slack = 1e-14 * max(-units[0], units[len(units)-1])
	if l.Horizon == 1 {
		l.slack = 0
	}
	totals, weights := law(l.layout, l.Horizon, func(span []world.Step) (total float64) {
		for _, s := range span {
			total += units[s.Level]
		}
		return total
	})
	for i, total := range totals {
		if i > 0 && total-totals[i-1] <= l.slack {
			o.Prior[len(o.Prior)-1] += weights[i]
			continue
		}
		l.edges = append(l.edges, total)
		o.Utility = append(o.Utility, total/l.layout.Scale)
		o.Prior = append(o.Prior, weights[i])
	}
	o.Names = totalNames(o.Utility, l.layout.Levels, l.Horizon)

	if spans := 1 << (l.bits * uint(l.Horizon)); spans <= indexSize {
		l.index = make([]int32, indexSize)
		for span := range spans {
			l.index[span] = int32(l.findTotal(span))
		}
	}
}

// findTotal returns the outcome of a span's packed levels, or -1 for a total
// that is none. Only a span that straddles the flip can have such a total.
func (l *Lens) findTotal(span int) int {
	var total float64
	for i := l.Horizon - 1; i >= 0; i-- {
		level := span >> (uint(i) * l.bits) & (1<<l.bits - 1)
		if level >= len(l.layout.Units) {
			return -1
		}
		total += l.layout.Units[level]
	}
	at, _ := slices.BinarySearch(l.edges, total-l.slack)
	if at == len(l.edges) || math.Abs(l.edges[at]-total) > l.slack {
		return -1
	}
	return at
}

// triple numbers a step by reward, then cell, then action.
func (l *Lens) triple(s world.Step) int {
	return (int(s.Level)*len(l.layout.Cells)+int(s.From))*3 + int(s.Action)
}

// listTriples finds the outcomes of the Joint lens.
func (l *Lens) listTriples() {
	levels, cells, o := l.layout.Levels, len(l.layout.Cells), &l.Outcomes
	var triples []int
	triples, o.Prior = law(l.layout, 1, func(span []world.Step) int { return l.triple(span[0]) })
	l.index = slices.Repeat([]int32{-1}, len(levels)*cells*3)
	names := totalNames(levels, levels, 1)
	for i, triple := range triples {
		level, cell, z := triple/3/cells, triple/3%cells, world.Action(triple%3)
		l.index[triple] = int32(i)
		o.Names = append(o.Names, fmt.Sprintf("cell %d, %v: %s", cell+1, world.ActionNames[z], names[level]))
		o.Utility = append(o.Utility, levels[level])
		o.Cell = append(o.Cell, cell)
		o.Action = append(o.Action, z)
	}
}
